package ndmigrate;

import com.sun.source.tree.ModuleTree;
import com.sun.source.tree.RequiresTree;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Which sources may name the classes of which, by their Maven and Java modules. */
final class Modules {
  private final Project project;
  private final Map<String, Optional<Pom>> byFolder = new HashMap<>();

  Modules(Project project) {
    this.project = project;
  }

  /** True also where there is no module to say otherwise. */
  boolean mayName(Source user, Source used) {
    Pom from = pomOf(user.folder()).orElse(null);
    Pom to = pomOf(used.folder()).orElse(null);
    return from == null || to == null || from == to || (dependsOn(from, to) && reads(from, to));
  }

  /** For a message about a source that is in a module. */
  String nameOf(Source source) {
    return pomOf(source.folder()).orElseThrow().artifact();
  }

  private Optional<Pom> pomOf(String folder) {
    if (!byFolder.containsKey(folder)) {
      int parent = folder.lastIndexOf('/');
      byFolder.put(
          folder,
          Pom.in(folder)
              .or(() -> parent > 0 ? pomOf(folder.substring(0, parent)) : Optional.empty()));
    }
    return byFolder.get(folder);
  }

  private boolean dependsOn(Pom from, Pom to) {
    List<Pom> known =
        project.sources().values().stream()
            .flatMap(source -> pomOf(source.folder()).stream())
            .distinct()
            .toList();
    from.requireReadable();
    to.requireReadable();
    List<String> reached = new ArrayList<>(from.dependencies(List.of("compile", "provided")));
    for (int i = 0; i < reached.size() && !reached.contains(to.artifact()); i++) {
      for (Pom each : known) {
        if (each.artifact().equals(reached.get(i))) {
          each.dependencies(List.of("compile")).stream()
              .filter(next -> !reached.contains(next))
              .forEach(reached::add);
        }
      }
    }
    return reached.contains(to.artifact());
  }

  private boolean reads(Pom from, Pom to) {
    ModuleTree user = descriptorOf(from).orElse(null);
    ModuleTree used = user == null ? null : descriptorOf(to).orElse(null);
    return used == null
        || user.getDirectives().stream()
            .anyMatch(
                line ->
                    line instanceof RequiresTree required
                        && required.getModuleName().toString().equals(used.getName().toString()));
  }

  private Optional<ModuleTree> descriptorOf(Pom module) {
    return project.sources().values().stream()
        .filter(source -> source.className().equals("module-info"))
        .filter(source -> pomOf(source.folder()).orElse(null) == module)
        .findFirst()
        .map(source -> Compiler.parse(project, source).tree().getModule());
  }
}
