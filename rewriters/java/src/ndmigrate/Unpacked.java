package ndmigrate;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreePath;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.util.ElementFilter;
import ndmigrate.Protocol.Signature;

/**
 * A native method that takes arrays in pieces, judged by its parameters' types and names.
 *
 * @param pointers the data and the shape of each array
 */
record Unpacked(String name, int arity, List<Integer> pointers, boolean isDeprecated)
    implements Signature {
  private static final List<String> SHAPE_TYPES = List.of("LongPointer", "LongBuffer", "long[]");

  /** Those that the sources declare, and those of the profile's interfaces on the class path. */
  static List<Unpacked> find(Project project) {
    Profile profile = project.profile();
    List<String> words = new ArrayList<>(profile.all("interfaces"));
    words.add("native");
    List<Unit> units = Compiler.parse(project, project.mentioning(words));
    Map<String, Unpacked> found = new TreeMap<>();
    Consumer<Unpacked> add =
        method -> {
          if (!method.pointers.isEmpty()
              && profile.all("keep").stream()
                  .noneMatch(glob -> Profile.matchesGlob(glob, method.name))) {
            found.merge(method.name + "/" + method.arity, method, (a, b) -> a.isDeprecated ? a : b);
          }
        };
    for (Unit unit : units) {
      for (TreePath path : Syntax.all(unit.root(), MethodTree.class)) {
        MethodTree method = (MethodTree) path.getLeaf();
        if (method.getModifiers().getFlags().contains(Modifier.NATIVE)
            || profile.lists(
                "interfaces", ((ClassTree) path.getParentPath().getLeaf()).getSimpleName())) {
          add.accept(of(profile, method));
        }
      }
    }
    for (String name : profile.all("interfaces")) {
      if (!units.isEmpty() && project.fileOf(name).isEmpty()) {
        String qualified = Syntax.qualify(Syntax.packageOf(profile.one("interop")), name);
        Stream.ofNullable(units.get(0).task().getElements().getTypeElement(qualified))
            .flatMap(type -> ElementFilter.methodsIn(type.getEnclosedElements()).stream())
            .forEach(method -> add.accept(of(profile, method)));
      }
    }
    return List.copyOf(found.values());
  }

  private static Unpacked of(Profile profile, MethodTree method) {
    return of(
        profile,
        method.getName(),
        method.getParameters().stream()
            .map(param -> Syntax.simpleName(param.getType().toString()))
            .toList(),
        method.getParameters().stream().map(VariableTree::getName).toList(),
        Syntax.hasAnnotation(method.getModifiers(), "Deprecated"));
  }

  /** A class file keeps no names, so every parameter may be a shape. */
  private static Unpacked of(Profile profile, ExecutableElement method) {
    return of(
        profile,
        method.getSimpleName(),
        method.getParameters().stream().map(param -> Typing.simpleName(param.asType())).toList(),
        Collections.nCopies(method.getParameters().size(), profile.one("shapeWords")),
        method.getAnnotation(Deprecated.class) != null);
  }

  private static Unpacked of(
      Profile profile,
      CharSequence name,
      List<String> types,
      List<? extends CharSequence> names,
      boolean isDeprecated) {
    List<Integer> pointers = new ArrayList<>();
    for (int i = 1; i < types.size(); i++) {
      boolean isDeviceTwin =
          pointers.contains(i - 2) && profile.hasWord("deviceWords", names.get(i - 1));
      if (List.of("Pointer", profile.className("interop")).contains(types.get(i - 1))
          && SHAPE_TYPES.contains(types.get(i))
          && profile.hasWord("shapeWords", names.get(i))
          && !profile.hasWord("tableWords", names.get(i))
          && !isDeviceTwin) {
        pointers.addAll(List.of(i - 1, i));
      }
    }
    return new Unpacked(name.toString(), types.size(), pointers, isDeprecated);
  }
}
