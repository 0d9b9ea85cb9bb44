package ndmigrate;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreePath;
import com.sun.tools.javac.api.JavacTaskImpl;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import javax.lang.model.element.Element;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticListener;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;

/** Runs javac in memory. It goes on after errors, since a class path may be missing. */
final class Compiler {
  private static final List<String> OPTIONS =
      List.of(
          "-proc:none",
          "-nowarn",
          "-Xprefer:source",
          "-Xmaxerrs",
          "1000000",
          "-XDshould-stop.ifError=FLOW");
  private static final JavaCompiler JAVAC = ToolProvider.getSystemJavaCompiler();
  private static final StandardJavaFileManager FILES =
      JAVAC.getStandardFileManager(null, Locale.ROOT, null);

  private Compiler() {}

  /** Trees without types. */
  static List<Unit> parse(Project project, Collection<Source> sources) {
    return run(project, sources, Set.of());
  }

  static Unit parse(Project project, Source source) {
    return parse(project, List.of(source)).get(0);
  }

  /** Parses the files again, with types. Modules may repeat a class, so namesakes go apart. */
  static List<Unit> attribute(Project project, Collection<Unit> parsed) {
    Map<String, Integer> copies = new HashMap<>();
    Map<Integer, List<Source>> rounds = new TreeMap<>();
    Set<String> unnamedPackage = new HashSet<>();
    for (Unit unit : parsed) {
      int round = copies.merge(unit.className(), 1, Integer::sum);
      rounds.computeIfAbsent(round, key -> new ArrayList<>()).add(unit.source());
      if (unit.packageName().isEmpty()) {
        unnamedPackage.add(unit.source().folder());
      }
    }
    List<Unit> typed = new ArrayList<>();
    for (List<Source> round : rounds.values()) {
      List<Unit> units = run(project, round, unnamedPackage);
      attributeOnly(units);
      typed.addAll(units);
    }
    return typed;
  }

  /** The public analyze() would go on to the body of every class that these refer to. */
  private static void attributeOnly(List<Unit> units) {
    JavacTaskImpl task = (JavacTaskImpl) units.get(0).task();
    task.enter(null);
    List<Element> classes = new ArrayList<>();
    for (Unit unit : units) {
      for (Tree type : unit.tree().getTypeDecls()) {
        if (type instanceof ClassTree) {
          classes.add(unit.trees().getElement(new TreePath(unit.root(), type)));
        }
      }
    }
    classes.removeIf(Objects::isNull);
    task.analyze(classes);
  }

  private static List<Unit> run(
      Project project, Collection<Source> sources, Set<String> unnamedPackage) {
    if (sources.isEmpty()) {
      return List.of();
    }
    Map<URI, List<Diagnostic<?>>> errors = new HashMap<>();
    Function<JavaFileObject, List<Diagnostic<?>>> errorsOf =
        file -> errors.computeIfAbsent(file.toUri(), key -> new ArrayList<>());
    DiagnosticListener<JavaFileObject> listener =
        said -> {
          if (said.getKind() == Diagnostic.Kind.ERROR && said.getSource() != null) {
            errorsOf.apply(said.getSource()).add(said);
          }
        };
    List<SourceFiles.InMemory> files =
        sources.stream().map(source -> new SourceFiles.InMemory(source, "")).toList();
    SourceFiles manager = new SourceFiles(FILES, project, unnamedPackage);
    JavacTask task = (JavacTask) JAVAC.getTask(null, manager, listener, OPTIONS, null, files);
    List<Unit> units = new ArrayList<>();
    try {
      for (CompilationUnitTree tree : task.parse()) {
        SourceFiles.InMemory file = files.get(units.size());
        units.add(new Unit(project.profile(), file.source, tree, task, errorsOf.apply(file)));
      }
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
    return units;
  }
}
