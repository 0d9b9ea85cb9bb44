package ndmigrate;

import java.util.ArrayList;
import java.util.Base64;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import ndmigrate.Protocol.Api;
import ndmigrate.Protocol.NativeFunction;
import ndmigrate.Protocol.Place;
import ndmigrate.Protocol.Remark;
import ndmigrate.Protocol.Rewrite;
import ndmigrate.Protocol.Upgraded;
import ndmigrate.Protocol.ViewFactory;
import ndmigrate.Uses.Kind;
import ndmigrate.Uses.Use;

/**
 * Moves sources that only use a library from its old jars to its new ones, and lists what is left.
 */
final class Upgrade {
  private final Project original;
  private final Profile profile;
  private final Jars before;
  private final Jars after;
  private final List<NativeFunction> functions;
  private final Map<String, Source> changed = new TreeMap<>();
  private final List<Remark> left = new ArrayList<>();
  private final List<String> moved = new ArrayList<>();
  private final Set<String> unsettled = new TreeSet<>();

  private Upgrade(Project project, Jars after, List<NativeFunction> functions) {
    original = project;
    profile = project.profile();
    before = new Jars(project.classPath());
    this.after = after;
    this.functions = functions;
  }

  static Upgraded run(Project project, Jars after, List<NativeFunction> functions) {
    return new Upgrade(project, after, functions).run();
  }

  private Upgraded run() {
    List<Source> own =
        original.sources().values().stream().filter(source -> !source.isExcluded()).toList();
    Compiler.parse(original, own).forEach(Unit::requireReadable);
    moveCalls();
    moveNativeViews();
    DataUses data = new DataUses(withBoth(), before, after);
    take(data.changed);
    left.addAll(data.left);
    listCalls();
    listEscapes();
    Set<String> paths = new TreeSet<>();
    own.forEach(source -> paths.add(source.path()));
    Set<String> listed = new HashSet<>();
    left.forEach(each -> listed.add(lineOf(each)));
    new Verification(original, List.of(), Set.of(), List.of())
        .newErrors(withNew(), paths).stream()
            .map(Trouble::remark)
            .filter(each -> listed.add(lineOf(each)))
            .forEach(left::add);
    Map<String, String> texts = new TreeMap<>();
    changed.forEach((path, source) -> texts.put(path, source.encode(source.text())));
    return new Upgraded(texts, moved, data.moved, left, data.settled, unsettled);
  }

  private static String lineOf(Remark remark) {
    return remark.where().file() + ":" + remark.where().line();
  }

  private void take(Collection<Source> edited) {
    edited.stream()
        .filter(source -> !source.equals(original.sources().get(source.path())))
        .forEach(source -> changed.put(source.path(), source));
  }

  private Project withNew() {
    return original.with(changed.values()).on(after.classPath, original.api());
  }

  /** Old calls resolve, and so do the classes that only the new jars have. */
  private Project withBoth() {
    Optional<Source> handle = after.sourceOf(profile.handle());
    // What the scope reads from a whole array depends on a profile that the library's owner chose.
    Api api =
        new Api(
            handle
                .filter(
                    text ->
                        text.mentions("overPointers")
                            && !text.text().contains(profile.one("standInShape")))
                .isPresent(),
            handle.filter(text -> text.mentions(profile.one("setDeviceShape"))).isPresent(),
            Set.of("of", "ofHost"));
    return original
        .with(changed.values())
        .with(handle.stream().toList())
        .on(Stream.concat(before.classPath.stream(), after.classPath.stream()).toList(), api);
  }

  /** Not those of a namesake that the project declares itself. */
  private List<Use<NativeFunction>> callsIn(Uses<NativeFunction> uses) {
    return uses.editable(Kind.CALL).stream()
        .filter(
            call ->
                Uses.methodsOf(new Typing(call.unit()).ownersOf(call.path()), call.function())
                    .noneMatch(this::isOwnNative))
        .toList();
  }

  private boolean isOwnNative(ExecutableElement method) {
    return method.getModifiers().contains(Modifier.NATIVE)
        && original.fileOf(outermostOf(method)).isPresent();
  }

  private static String outermostOf(Element member) {
    Element outer = member.getEnclosingElement();
    return outer.getKind() == ElementKind.PACKAGE ? member.toString() : outermostOf(outer);
  }

  private static List<CallPlan> plansOf(List<Use<NativeFunction>> calls, HandleClass handle) {
    return CallPlan.of(
        calls.stream().filter(call -> call.function().doubt().isEmpty()).toList(), handle);
  }

  private void moveCalls() {
    Project project = withBoth();
    HandleClass handle = new HandleClass(project, List.of());
    Map<Unit, List<CallPlan>> byUnit = new LinkedHashMap<>();
    for (CallPlan plan : plansOf(callsIn(new Uses<>(project, functions)), handle)) {
      if (plan.converts()) {
        byUnit.computeIfAbsent(plan.use().unit(), unit -> new ArrayList<>()).add(plan);
        moved.add(plan.use().function().name());
      }
    }
    byUnit.forEach(
        (unit, plans) -> {
          Edits edits = new Edits(unit);
          new CallEdits(unit, edits).apply(plans);
          take(List.of(Leftovers.tidy(project, unit, edits.result(), handle.imports())));
        });
  }

  private void listCalls() {
    Project project = withBoth();
    Uses<NativeFunction> uses = new Uses<>(project, functions);
    List<Use<NativeFunction>> calls = callsIn(uses);
    for (Use<NativeFunction> call : calls) {
      if (!call.function().doubt().isEmpty()) {
        unsettled.add(call.function().name());
        list(call.function(), call.place(), call.function().doubt());
      }
    }
    for (CallPlan plan : plansOf(calls, new HandleClass(project, List.of()))) {
      list(
          plan.use().function(),
          plan.use().place(),
          plan.converts() ? "it can be moved by another run" : plan.refusal());
    }
    for (NativeFunction function : functions) {
      uses.obstaclesTo(function).forEach(each -> list(function, each.where(), each.text()));
    }
  }

  private void list(NativeFunction function, Place where, String why) {
    left.add(
        new Remark(
            where,
            function.name()
                + ": "
                + why
                + (function.outline().isEmpty() ? "" : "; see " + function.outline())));
  }

  /** A view factory that has lost its last parameter gives the start of the storage. */
  private void moveNativeViews() {
    List<ViewFactory> factories = new ArrayList<>();
    for (NativeFunction function : functions) {
      if (profile.lists("viewFactories", function.name()) && function.dropsByteOffset()) {
        factories.add(
            new ViewFactory(
                function.name(), function.name(), function.arity(), function.arity() - 1, true));
      }
    }
    if (factories.isEmpty()) {
      return;
    }
    Project project = withNew();
    // A file is moved whole, and does not wait for the others.
    for (Source source : project.mentioning(factories.stream().map(ViewFactory::name).toList())) {
      Rewrite made = OffsetMove.run(project, factories, use -> use.unit().source() == source);
      if (made.troubles().isEmpty()) {
        made.texts()
            .forEach(
                (path, text) ->
                    take(List.of(Source.decode(path, Base64.getDecoder().decode(text), false))));
      }
      left.addAll(made.troubles());
    }
  }

  /** Where the new jars keep a native view's offset in its Java object. */
  private void listEscapes() {
    String view = KeptViews.nameOfClass(profile);
    if (after.find(view).isPresent() && before.find(view).isEmpty()) {
      left.addAll(ViewEscapes.in(withNew(), new Natives(original, after).bufferTakers()));
    }
  }
}
