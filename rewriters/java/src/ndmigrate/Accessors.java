package ndmigrate;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Which of the profile's accessors the project's array and buffer classes declare. */
final class Accessors {
  /** The profile's lists of accessors, by the key of the class that they are called on. */
  static final Map<String, List<String>> KEYS =
      Map.of(
          "array", List.of("data", "shape", "offset"),
          "buffer", List.of("interopOf", "hostPointer", "shapePointer", "elementSize"));

  /** After a class's key, that of the methods without parameters which it declares. */
  static final String METHODS = "Methods";

  private Accessors() {}

  /** Each list starts with an accessor that its class declares, if any is. */
  static Profile fit(Project project) {
    Map<String, List<String>> keys = new HashMap<>(project.profile().keys());
    Set<String> undeclared = new HashSet<>();
    KEYS.forEach(
        (owner, lists) -> {
          Set<String> declared = declaredBy(project, project.profile().one(owner));
          keys.put(owner + METHODS, declared == null ? List.of() : List.copyOf(declared));
          for (String key : declared == null ? List.<String>of() : lists) {
            List<String> names = new ArrayList<>(project.profile().all(key));
            names.sort(Comparator.comparing(name -> !declared.contains(name)));
            keys.put(key, names);
            if (names.stream().noneMatch(declared::contains)) {
              undeclared.add(key);
            }
          }
        });
    if (isGivenOffset(project)) {
      keys.put("dataHasOffset", List.of("false"));
    }
    return new Profile(keys, undeclared);
  }

  /** Whether an accessor of the buffer takes the offset, as it does once the array holds that. */
  private static boolean isGivenOffset(Project project) {
    Profile profile = project.profile();
    return typeNamed(project, profile.one("buffer")).stream()
        .flatMap(type -> type.getMembers().stream())
        .anyMatch(
            member ->
                member instanceof MethodTree method
                    && Stream.of("interopOf", "hostPointer")
                        .anyMatch(key -> profile.lists(key, method.getName()))
                    && method.getParameters().size() == 1
                    && profile.hasWord("offsetWords", method.getParameters().get(0).getName()));
  }

  /** The methods without parameters, also of supertypes; null if the class is out of sight. */
  private static Set<String> declaredBy(Project project, String className) {
    if (project.fileOf(className).isEmpty()) {
      return null;
    }
    Set<String> methods = new HashSet<>();
    List<String> classes = new ArrayList<>(List.of(className));
    for (int i = 0; i < classes.size(); i++) {
      for (ClassTree type : typeNamed(project, classes.get(i)).stream().toList()) {
        for (Tree member : type.getMembers()) {
          if (member instanceof MethodTree method && method.getParameters().isEmpty()) {
            methods.add(method.getName().toString());
          }
        }
        Stream.concat(
                Stream.ofNullable(type.getExtendsClause()), type.getImplementsClause().stream())
            .map(Syntax::typeName)
            .filter(parent -> !classes.contains(parent))
            .forEach(classes::add);
      }
    }
    return methods;
  }

  private static Optional<ClassTree> typeNamed(Project project, String className) {
    return project.fileOf(className).stream()
        .flatMap(source -> Compiler.parse(project, source).tree().getTypeDecls().stream())
        .filter(ClassTree.class::isInstance)
        .map(ClassTree.class::cast)
        .filter(type -> type.getSimpleName().contentEquals(Syntax.simpleName(className)))
        .findFirst();
  }
}
