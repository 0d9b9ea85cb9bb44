package ndmigrate;

import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.util.TreePath;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Maps the handle in each JavaCPP preset, next to its mapping of the interop buffer, or else of a
 * shape's integer.
 */
final class PresetEdits {
  private PresetEdits() {}

  /** The presets that do not map the handle yet, edited. */
  static List<Source> addMappings(Project project, List<String> mappings) {
    List<Source> presets = new ArrayList<>(project.mentioning(List.of("InfoMap")));
    presets.removeIf(Source::isExcluded);
    List<Source> edited = new ArrayList<>();
    for (Unit unit : Compiler.parse(project, presets)) {
      if (putOf(unit, project.profile().handle()).isEmpty()) {
        putOf(unit, project.profile().className("interop"))
            .or(() -> putOf(unit, project.profile().one("shapeInteger")))
            .ifPresent(put -> edited.add(addAfter(unit, put, mappings)));
      }
    }
    return edited;
  }

  /** The call put(new Info(..., name, ...)...). */
  private static Optional<TreePath> putOf(Unit unit, String name) {
    for (TreePath made : Syntax.all(unit.root(), NewClassTree.class)) {
      NewClassTree info = (NewClassTree) made.getLeaf();
      if (Syntax.nameOf(info.getIdentifier()).equals("Info")
          && info.getArguments().stream()
              .anyMatch(each -> each instanceof LiteralTree text && name.equals(text.getValue()))) {
        for (TreePath outer = made; outer != null; outer = outer.getParentPath()) {
          if (Syntax.calleeOf(outer).equals("put")) {
            return Optional.of(outer);
          }
        }
      }
    }
    return Optional.empty();
  }

  private static Source addAfter(Unit unit, TreePath put, List<String> mappings) {
    Source source = unit.source();
    int name = unit.nameStart(put.getLeaf());
    String indent = source.indentAt(name);
    if (!source.startsLine(name - 1)) {
      indent += unit.indentStep(put).repeat(2);
    }
    Edits edits = new Edits(unit);
    for (String mapping : mappings) {
      edits.insert(unit.end(put), source.newline() + indent + ".put(" + mapping + ")");
    }
    return edits.result();
  }
}
