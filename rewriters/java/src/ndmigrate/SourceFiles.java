package ndmigrate;

import java.io.File;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;

/** Shows javac the project's sources as they are in memory. It reads one only when it needs it. */
final class SourceFiles extends ForwardingJavaFileManager<StandardJavaFileManager> {
  static class InMemory extends SimpleJavaFileObject {
    final Source source;
    private final String packageName;

    InMemory(Source source, String packageName) {
      super(new File(source.path()).toURI(), Kind.SOURCE);
      this.source = source;
      this.packageName = packageName;
    }

    @Override
    public CharSequence getCharContent(boolean ignoreEncodingErrors) {
      return source.text().replace(Source.BYTE_ORDER_MARK, ' ');
    }
  }

  /** A file that is only referred to. */
  private static final class Outlined extends InMemory {
    Outlined(Source source, String packageName) {
      super(source, packageName);
    }

    @Override
    public CharSequence getCharContent(boolean ignoreEncodingErrors) {
      return Outline.of(super.getCharContent(ignoreEncodingErrors).toString());
    }
  }

  private final Map<String, List<Source>> byFolder;
  private final Set<String> unnamedPackage;
  private final boolean hasClassPath;

  /** The classes in the folders of unnamedPackage belong to no package. */
  SourceFiles(StandardJavaFileManager base, Project project, Set<String> unnamedPackage) {
    super(base);
    this.unnamedPackage = unnamedPackage;
    hasClassPath = !project.classPath().isEmpty();
    byFolder =
        project.sources().values().stream()
            .filter(source -> !source.className().endsWith("-info"))
            .collect(Collectors.groupingBy(Source::folder, TreeMap::new, Collectors.toList()));
    try {
      base.setLocation(StandardLocation.CLASS_PATH, project.classPath());
    } catch (IOException failure) {
      throw new BadInput("cannot read --java-classpath: " + failure.getMessage());
    }
  }

  @Override
  public boolean hasLocation(Location location) {
    return location == StandardLocation.SOURCE_PATH || super.hasLocation(location);
  }

  /**
   * javac looks for each missing class in every module of the JDK. Without a class path thousands
   * are missing, so the other modules count as missing libraries too.
   */
  @Override
  public Iterable<Set<Location>> listLocationsForModules(Location location) throws IOException {
    if (hasClassPath || location != StandardLocation.SYSTEM_MODULES) {
      return super.listLocationsForModules(location);
    }
    return List.of(Set.of(getLocationForModule(location, "java.base")));
  }

  @Override
  public Iterable<JavaFileObject> list(
      Location location, String packageName, Set<JavaFileObject.Kind> kinds, boolean recurse)
      throws IOException {
    if (location != StandardLocation.SOURCE_PATH) {
      return super.list(location, packageName, kinds, recurse);
    }
    String ending = "/" + packageName.replace('.', '/');
    List<JavaFileObject> found = new ArrayList<>();
    byFolder.forEach(
        (folder, sources) -> {
          if (packageName.isEmpty() ? unnamedPackage.contains(folder) : folder.endsWith(ending)) {
            sources.forEach(source -> found.add(new Outlined(source, packageName)));
          }
        });
    return found;
  }

  @Override
  public JavaFileObject getJavaFileForInput(
      Location location, String className, JavaFileObject.Kind kind) throws IOException {
    return location == StandardLocation.SOURCE_PATH
        ? null
        : super.getJavaFileForInput(location, className, kind);
  }

  @Override
  public String inferBinaryName(Location location, JavaFileObject file) {
    return file instanceof InMemory ours
        ? Syntax.qualify(ours.packageName, ours.source.className())
        : super.inferBinaryName(location, file);
  }
}
