package ndmigrate;

import com.sun.source.tree.ArrayTypeTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.PrimitiveTypeTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreePath;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import ndmigrate.Protocol.BothVersions;
import ndmigrate.Protocol.BufferTaker;
import ndmigrate.Protocol.Declared;
import ndmigrate.Protocol.DeclaredParam;
import ndmigrate.Protocol.Signature;

/**
 * Describes the C functions that jars declare, so that they can be paired as those of headers are.
 */
final class Natives {
  private static final List<String> NUMBERS =
      List.of("Short", "Int", "Long", "Float", "Double", "Boolean", "Byte");

  private final Project project;
  private final Jars jars;

  Natives(Project project, Jars jars) {
    this.project = project;
    this.jars = jars;
  }

  /** Only those that the project's sources name. */
  static BothVersions compare(Project project, Jars before, Jars after, String suffix) {
    Set<String> words = new HashSet<>(project.profile().all("interfaces"));
    project.sources().values().forEach(source -> words.addAll(Words.in(source.text())));
    List.copyOf(words).forEach(word -> words.add(word + suffix));
    Natives old = new Natives(project, before);
    Natives current = new Natives(project, after);
    old.requireLibrary("--java-classpath must hold the library's old jars");
    current.requireLibrary("--to-classpath must hold the library's new jars");
    return new BothVersions(
        old.describe(words), current.describe(words), hindranceIn(project, after));
  }

  private void requireLibrary(String demand) {
    List<String> names = new ArrayList<>(project.profile().all("interfaces"));
    Stream.of("array", "interop").map(project.profile()::className).forEach(names::add);
    if (jars.named(names).isEmpty()) {
      throw new BadInput(demand + ", and has none of the classes " + String.join(", ", names));
    }
  }

  private static String hindranceIn(Project project, Jars after) {
    String name = project.profile().handle();
    Optional<TypeElement> handle = after.find(name);
    if (handle.stream()
        .flatMap(type -> type.getEnclosedElements().stream())
        .noneMatch(member -> member.getSimpleName().contentEquals("Scope"))) {
      return "the new jars have no " + name + ".Scope that makes and deletes handles";
    }
    return after.sourceOf(name).isPresent()
        ? ""
        : "the source of " + name + " is needed; add the library's sources to --to-classpath";
  }

  /** The profile's interfaces come first, as their methods are the ones that people write. */
  private List<TypeElement> owners(Set<String> words) {
    return jars.named(words).stream()
        .filter(type -> !nativesOf(type).isEmpty())
        .sorted(Comparator.comparing(type -> !isInterface(type)))
        .toList();
  }

  private boolean isInterface(TypeElement type) {
    return project.profile().lists("interfaces", type.getSimpleName());
  }

  private List<ExecutableElement> nativesOf(TypeElement type) {
    return ElementFilter.methodsIn(type.getEnclosedElements()).stream()
        .filter(method -> !method.getModifiers().contains(Modifier.PRIVATE))
        .filter(method -> isInterface(type) || method.getModifiers().contains(Modifier.NATIVE))
        .toList();
  }

  /** Those of the profile's interfaces that take an interop buffer. */
  List<Signature> bufferTakers() {
    List<Signature> takers = new ArrayList<>();
    for (TypeElement owner : jars.named(project.profile().all("interfaces"))) {
      for (ExecutableElement method : nativesOf(owner)) {
        List<? extends VariableElement> params = method.getParameters();
        List<Integer> buffers =
            IntStream.range(0, params.size())
                .filter(i -> kindOf(params.get(i), "").equals("Interop"))
                .boxed()
                .toList();
        takers.add(
            new BufferTaker(method.getSimpleName().toString(), params.size(), buffers, List.of()));
      }
    }
    return takers;
  }

  private List<Declared> describe(Set<String> words) {
    Map<String, TypeElement> declarers = new HashMap<>();
    Map<String, Declared> found = new LinkedHashMap<>();
    for (TypeElement owner : owners(words)) {
      Map<String, List<String>> names = parameterNamesIn(owner);
      for (ExecutableElement method : nativesOf(owner)) {
        String name = method.getSimpleName().toString();
        // A backend's class repeats the interface that it implements.
        if (!words.contains(name)
            || Typing.lineage(owner.asType()).stream()
                .skip(1)
                .anyMatch(base -> base == declarers.get(name))) {
          continue;
        }
        declarers.putIfAbsent(name, owner);
        List<? extends VariableElement> params = method.getParameters();
        List<String> given =
            names.get(keyOf(name, params.stream().map(param -> Typing.simpleName(param.asType()))));
        List<DeclaredParam> described = new ArrayList<>();
        for (VariableElement param : params) {
          String label = given == null ? "" : given.get(described.size());
          described.add(new DeclaredParam(label, typeOf(param.asType()), kindOf(param, label)));
        }
        found.putIfAbsent(
            keyOf(owner.getSimpleName() + "." + name, described.stream().map(DeclaredParam::type)),
            new Declared(
                owner.getSimpleName().toString(), name, typeOf(method.getReturnType()), described));
      }
    }
    return List.copyOf(found.values());
  }

  private static String keyOf(String name, Stream<String> types) {
    return name + types.toList();
  }

  /** A class file has no names for the parameters of a method without a body. */
  private Map<String, List<String>> parameterNamesIn(TypeElement owner) {
    Map<String, List<String>> names = new HashMap<>();
    for (Source source : jars.sourceOf(owner).stream().toList()) {
      for (TreePath node : Syntax.all(Compiler.parse(project, source).root(), MethodTree.class)) {
        MethodTree method = (MethodTree) node.getLeaf();
        if (node.getParentPath().getParentPath().getParentPath() == null) {
          names.put(
              keyOf(
                  method.getName().toString(),
                  method.getParameters().stream().map(param -> writtenName(param.getType()))),
              DeclarationEdits.parameterNamesOf(method));
        }
      }
    }
    return names;
  }

  private static String writtenName(Tree type) {
    return type instanceof ArrayTypeTree array
        ? writtenName(array.getType()) + "[]"
        : type instanceof PrimitiveTypeTree ? type.toString() : Syntax.typeName(type);
  }

  /** JavaCPP declares one C function with a pointer, with an NIO buffer and with an array. */
  private static String typeOf(TypeMirror type) {
    String name = Typing.simpleName(type);
    return NUMBERS.stream()
        .filter(
            each -> List.of(each + "Buffer", each.toLowerCase(Locale.ROOT) + "[]").contains(name))
        .map(each -> each + DeclaredTypes.POINTER)
        .findFirst()
        .orElse(name);
  }

  /** As ParamKind has them, and two more for handles. */
  private String kindOf(VariableElement param, String name) {
    Profile profile = project.profile();
    String type = typeOf(param.asType());
    String list = profile.handle() + "Arr";
    if (type.equals(profile.handle())) {
      return "Handle";
    }
    if (type.equals(list) || param.getAnnotationMirrors().toString().contains('"' + list + '"')) {
      return "HandleList";
    }
    if (type.equals(profile.className("interop"))) {
      return "Interop";
    }
    return switch (type) {
      case DeclaredTypes.POINTER -> "Data";
      case "LongPointer" -> "Shape";
      case "long", "int" -> "Integer";
      case Lists.TYPE -> "List";
      default -> DeclaredTypes.WIDTHS.containsKey(type) ? "TypedData" : "Other";
    };
  }
}
