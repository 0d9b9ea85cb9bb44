package ndmigrate;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreePath;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.util.ElementFilter;
import ndmigrate.Protocol.Signature;

/**
 * A native method that takes arrays in pieces, judged by its parameters' types and names.
 *
 * @param pointers the data and the shape of each array, or of each list of arrays
 */
record Unpacked(
    String name, int arity, List<Integer> pointers, boolean hasList, boolean isDeprecated)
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
            .map(param -> Syntax.simpleName(param.getType().toString().split("<")[0]))
            .toList(),
        method.getParameters().stream().map(VariableTree::getName).toList(),
        Syntax.hasAnnotation(method.getModifiers(), "Deprecated"));
  }

  /** A class file keeps no names, so every parameter of a shape's type may be one. */
  private static Unpacked of(Profile profile, ExecutableElement method) {
    List<String> types =
        method.getParameters().stream().map(param -> Typing.simpleName(param.asType())).toList();
    return of(
        profile,
        method.getSimpleName(),
        types,
        types.stream()
            .map(type -> SHAPE_TYPES.contains(type) ? profile.one("shapeWords") : "")
            .toList(),
        method.getAnnotation(Deprecated.class) != null);
  }

  private static Unpacked of(
      Profile profile,
      CharSequence name,
      List<String> types,
      List<? extends CharSequence> names,
      boolean isDeprecated) {
    List<String> single = List.of(DeclaredTypes.POINTER, profile.className("interop"));
    boolean hasCount =
        IntStream.range(0, types.size())
            .anyMatch(
                i ->
                    List.of("int", "long").contains(types.get(i))
                        && profile.hasWord("countWords", names.get(i)));
    List<Integer> pointers = new ArrayList<>();
    boolean hasList = false;
    for (int i = 1; i < types.size(); i++) {
      boolean isList = types.get(i - 1).equals(Lists.TYPE) && hasCount;
      boolean typesFit =
          isList
              ? SHAPE_TYPES.contains(types.get(i)) || types.get(i).equals(Lists.TYPE)
              : single.contains(types.get(i - 1))
                  && (SHAPE_TYPES.contains(types.get(i)) || single.contains(types.get(i)));
      boolean isDeviceTwin =
          (isList || pointers.contains(i - 2)) && isOnDevice(profile, names.get(i - 1), names);
      if (typesFit
          && namesShape(profile, names.get(i))
          && !profile.hasWord("shapeWords", names.get(i - 1))
          && !isDeviceTwin) {
        pointers.addAll(List.of(i - 1, i));
        hasList |= isList;
      }
    }
    return new Unpacked(name.toString(), types.size(), pointers, hasList, isDeprecated);
  }

  private static boolean namesShape(Profile profile, CharSequence name) {
    return profile.hasWord("shapeWords", name) && !profile.hasWord("tableWords", name);
  }

  /** As dX is, and dx beside x. */
  private static boolean isOnDevice(
      Profile profile, CharSequence name, List<? extends CharSequence> names) {
    return profile.hasWord("deviceWords", name)
        || profile.all("deviceWords").stream()
            .anyMatch(word -> names.stream().anyMatch(host -> (word + host).contentEquals(name)));
  }
}
