package ndmigrate;

import com.sun.source.util.JavacTask;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Elements;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;

/** One version of a library on a class path: its classes, and the sources that come with them. */
final class Jars {
  /** The paths of a library's sources start so, and no file of the project's does. */
  private static final String HOME = "/<library>/";

  final List<File> classPath;
  private final Elements elements;
  private final Set<String> classes = new TreeSet<>();
  private final Map<String, JavaFileObject> sources = new HashMap<>();

  Jars(List<File> classPath) {
    this.classPath = classPath;
    JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
    StandardJavaFileManager files = javac.getStandardFileManager(null, Locale.ROOT, null);
    try {
      files.setLocation(StandardLocation.CLASS_PATH, classPath);
      files.setLocation(StandardLocation.SOURCE_PATH, List.of());
      Set<JavaFileObject.Kind> kinds =
          Set.of(JavaFileObject.Kind.CLASS, JavaFileObject.Kind.SOURCE);
      for (JavaFileObject file : files.list(StandardLocation.CLASS_PATH, "", kinds, true)) {
        String name = files.inferBinaryName(StandardLocation.CLASS_PATH, file);
        if (file.getKind() == JavaFileObject.Kind.SOURCE) {
          sources.putIfAbsent(name, file);
        } else if (!name.contains("$")) {
          classes.add(name);
        }
      }
    } catch (IOException failure) {
      throw new BadInput("cannot read the class path: " + failure);
    }
    elements =
        ((JavacTask) javac.getTask(null, files, said -> {}, List.of("-proc:none"), null, null))
            .getElements();
  }

  static boolean holds(String path) {
    return path.startsWith(HOME);
  }

  /** The top-level classes with these simple names. */
  List<TypeElement> named(Collection<String> simpleNames) {
    return classes.stream()
        .filter(name -> simpleNames.contains(Syntax.simpleName(name)))
        .map(elements::getTypeElement)
        .filter(Objects::nonNull)
        .toList();
  }

  /** The class of that name, or else the first of its simple name. */
  Optional<TypeElement> find(String name) {
    return named(Set.of(Syntax.simpleName(name))).stream()
        .min(Comparator.comparing(type -> !type.getQualifiedName().contentEquals(name)));
  }

  /** With those that it inherits. */
  List<ExecutableElement> methodsOf(TypeElement type, String name) {
    return ElementFilter.methodsIn(elements.getAllMembers(type)).stream()
        .filter(method -> method.getSimpleName().contentEquals(name))
        .toList();
  }

  /** It may be read, and not edited. */
  Optional<Source> sourceOf(TypeElement type) {
    String name = type.getQualifiedName().toString();
    if (!sources.containsKey(name)) {
      return Optional.empty();
    }
    try (InputStream bytes = sources.get(name).openInputStream()) {
      return Optional.of(
          Source.decode(HOME + name.replace('.', '/') + ".java", bytes.readAllBytes(), true));
    } catch (IOException failure) {
      throw new BadInput("cannot read the source of " + name + ": " + failure);
    }
  }

  Optional<Source> sourceOf(String name) {
    return find(name).flatMap(this::sourceOf);
  }
}
