package ndmigrate;

import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreePath;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import javax.lang.model.element.Modifier;
import ndmigrate.Protocol.NativeFunction;
import ndmigrate.Uses.Use;

/**
 * A Java class or interface that declares C functions, and so must declare the handle's C API too.
 *
 * @param method one of its declarations, which shows how they are written
 */
record Binding(Unit unit, TreePath method) {
  /** The owners of the declarations, and the profile's interfaces. Generated ones come last. */
  static List<Binding> findAll(
      Project project, List<Unit> parsed, List<Use<NativeFunction>> declarations) {
    Map<Tree, Binding> byOwner = new LinkedHashMap<>();
    Consumer<Binding> add =
        binding -> byOwner.putIfAbsent(binding.method.getParentPath().getLeaf(), binding);
    for (String name : project.profile().all("interfaces")) {
      project
          .fileOf(name)
          .filter(source -> !source.isExcluded())
          .map(
              source ->
                  parsed.stream()
                      .filter(unit -> unit.source() == source)
                      .findFirst()
                      .orElseGet(() -> Compiler.parse(project, source)))
          .flatMap(Binding::ofInterface)
          .ifPresent(add);
    }
    declarations.forEach(use -> add.accept(new Binding(use.unit(), use.path())));
    return byOwner.values().stream()
        .sorted(Comparator.comparing(binding -> project.isGenerated(binding.unit.source())))
        .toList();
  }

  /** For a trial without functions: the first class that has a native method. */
  static Optional<Binding> firstNative(Project project) {
    return project.mentioning(List.of("native")).stream()
        .filter(source -> !source.isExcluded())
        .map(source -> Compiler.parse(project, source))
        .flatMap(
            unit ->
                Syntax.all(unit.root(), MethodTree.class).stream()
                    .map(method -> new Binding(unit, method)))
        .filter(Binding::isNative)
        .findFirst();
  }

  private boolean isNative() {
    return ((MethodTree) method.getLeaf()).getModifiers().getFlags().contains(Modifier.NATIVE);
  }

  private static Optional<Binding> ofInterface(Unit unit) {
    return Syntax.all(unit.root(), MethodTree.class).stream()
        .filter(method -> ((MethodTree) method.getLeaf()).getBody() == null)
        .filter(method -> method.getParentPath().getParentPath().getLeaf() == unit.tree())
        .findFirst()
        .map(method -> new Binding(unit, method));
  }
}
