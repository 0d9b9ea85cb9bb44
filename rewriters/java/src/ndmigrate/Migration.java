package ndmigrate;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import ndmigrate.Protocol.NativeFunction;
import ndmigrate.Protocol.Obstacle;
import ndmigrate.Protocol.Remark;
import ndmigrate.Protocol.Rewrite;
import ndmigrate.Protocol.UseReport;
import ndmigrate.Uses.Kind;
import ndmigrate.Uses.Use;

/** The Java half of converting functions, and of ending their grace period. */
final class Migration {
  private Migration() {}

  static List<UseReport> survey(Project project, List<NativeFunction> functions) {
    Uses<NativeFunction> uses = new Uses<>(project, functions);
    List<Binding> bindings =
        Binding.findAll(project, uses.attributed(), uses.editable(Kind.DECLARATION));
    HandleClass handle = new HandleClass(project, bindings);
    List<CallPlan> plans = CallPlan.of(uses.editable(Kind.CALL), handle);
    List<UseReport> reports = new ArrayList<>();
    for (NativeFunction function : functions) {
      reports.add(
          new UseReport(
              plans.stream()
                  .filter(plan -> plan.use().function() == function)
                  .map(CallPlan::report)
                  .toList(),
              obstaclesTo(function, uses, handle),
              uses.all().stream()
                  .filter(use -> use.function() == function && use.unit().source().isExcluded())
                  .map(Use::place)
                  .toList()));
    }
    return reports;
  }

  private static List<Obstacle> obstaclesTo(
      NativeFunction function, Uses<NativeFunction> uses, HandleClass handle) {
    List<Obstacle> obstacles = new ArrayList<>(uses.obstaclesTo(function));
    for (Use<NativeFunction> use : uses.editable(Kind.DECLARATION)) {
      if (use.function() == function) {
        handle
            .obstacleIn(use.unit().source())
            .ifPresent(text -> obstacles.add(new Obstacle(use.place(), text, false)));
      }
    }
    return obstacles;
  }

  static Rewrite rewrite(Project project, List<NativeFunction> functions) {
    Uses<NativeFunction> uses = new Uses<>(project, functions);
    List<Use<NativeFunction>> declarations = uses.editable(Kind.DECLARATION);
    List<Binding> bindings = Binding.findAll(project, uses.attributed(), declarations);
    if (functions.isEmpty() && bindings.isEmpty()) {
      bindings = Binding.firstNative(project).stream().toList();
    }
    HandleClass handle = new HandleClass(project, bindings);
    List<CallPlan> plans = CallPlan.of(uses.editable(Kind.CALL), handle);
    List<Trouble> troubles = troublesOf(uses, functions, plans, !bindings.isEmpty());
    plans.removeIf(plan -> !plan.converts());

    Set<Unit> units = new LinkedHashSet<>();
    bindings.forEach(binding -> units.add(binding.unit()));
    plans.forEach(plan -> units.add(plan.use().unit()));
    Map<String, Source> changed = new TreeMap<>();
    for (Unit unit : units) {
      Edits edits = new Edits(unit);
      new CallEdits(unit, edits)
          .apply(plans.stream().filter(plan -> plan.use().unit() == unit).toList());
      DeclarationEdits declared = new DeclarationEdits(unit, edits);
      // JavaCPP does not carry a deprecation over, so its output would never be up to date.
      declared.convert(
          declarations.stream().filter(use -> use.unit() == unit).toList(),
          !project.isGenerated(unit.source()));
      bindings.stream()
          .filter(binding -> binding.unit() == unit && handle.obstacleIn(unit.source()).isEmpty())
          .forEach(binding -> declared.addMissing(binding.method(), handle.api()));
      changed.put(
          unit.source().path(), Leftovers.tidy(project, unit, edits.result(), handle.imports()));
    }
    if (!bindings.isEmpty()) {
      if (!handle.isInSources()) {
        Source created = handle.create();
        changed.put(created.path(), Leftovers.withImports(project, created, handle.imports()));
      }
      PresetEdits.addMappings(project.with(changed.values()), handle.mappings())
          .forEach(preset -> changed.put(preset.path(), preset));
    }
    return new Verification(project, uses.attributed(), handle.imports(), functions)
        .of(changed.values(), troubles);
  }

  /** What a shim serves is no trouble. */
  private static List<Trouble> troublesOf(
      Uses<NativeFunction> uses,
      List<NativeFunction> functions,
      List<CallPlan> plans,
      boolean hasBinding) {
    List<Trouble> troubles = new ArrayList<>();
    for (NativeFunction function : functions) {
      uses.obstaclesTo(function).stream()
          .filter(obstacle -> !(obstacle.atCall() && function.keepsOldForm()))
          .forEach(
              obstacle -> troubles.add(Trouble.of(function, obstacle.where(), obstacle.text())));
    }
    for (CallPlan plan : plans) {
      NativeFunction function = plan.use().function();
      if (!plan.converts() && !function.keepsOldForm()) {
        troubles.add(Trouble.of(function, plan.use().place(), plan.refusal()));
      } else if (!hasBinding && !function.keepsOldForm()) {
        String text = "no Java source declares it; name the folder that does with --java";
        troubles.add(Trouble.of(function, plan.use().place(), text));
      }
    }
    return troubles;
  }

  static Rewrite dropShims(Project project, List<NativeFunction> functions) {
    Uses<NativeFunction> uses = new Uses<>(project, functions);
    List<Trouble> troubles = uses.troubles();
    for (Use<NativeFunction> call : uses.editable(Kind.CALL)) {
      String text = "Java still calls the old form of " + call.function().name();
      troubles.add(new Trouble(call.function(), new Remark(call.place(), text)));
    }
    Map<Unit, Edits> edits = new LinkedHashMap<>();
    for (Use<NativeFunction> use : uses.editable(Kind.DECLARATION)) {
      new DeclarationEdits(use.unit(), edits.computeIfAbsent(use.unit(), Edits::new))
          .remove(use.path());
    }
    List<Source> changed = new ArrayList<>();
    edits.forEach(
        (unit, made) -> changed.add(Leftovers.tidy(project, unit, made.result(), Set.of())));
    return new Verification(project, uses.attributed(), Set.of(), functions).of(changed, troubles);
  }
}
