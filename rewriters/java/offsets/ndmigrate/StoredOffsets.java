package ndmigrate;

import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreePath;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import javax.lang.model.element.Modifier;

/** Finds the fields in which buffer classes keep a view's offset. */
final class StoredOffsets {
  private StoredOffsets() {}

  static void find(Project project, BiConsumer<Unit, TreePath> report) {
    Profile profile = project.profile();
    List<Source> sources = new ArrayList<>(project.sources().values());
    sources.removeIf(
        source ->
            source.isExcluded()
                || project.isGenerated(source)
                || !source.text().contains("Buffer"));
    List<Unit> units = new ArrayList<>(Compiler.parse(project, sources));
    units.forEach(Unit::requireReadable);
    units.removeIf(unit -> candidatesIn(unit).isEmpty());
    List<String> buffers = List.of(profile.className("buffer"), profile.className("interop"));
    for (Unit unit : Compiler.attribute(project, units)) {
      for (TreePath field : candidatesIn(unit)) {
        if (Typing.hasName(new Typing(unit).lineageOf(field.getParentPath()), buffers)) {
          report.accept(unit, field);
        }
      }
    }
  }

  static List<TreePath> candidatesIn(Unit unit) {
    return Syntax.all(unit.root(), VariableTree.class).stream()
        .filter(StoredOffsets::isIntegerField)
        .filter(field -> isOffset(unit, field))
        .toList();
  }

  private static boolean isIntegerField(TreePath declaration) {
    VariableTree field = (VariableTree) declaration.getLeaf();
    return declaration.getParentPath().getLeaf() instanceof ClassTree
        && !field.getModifiers().getFlags().contains(Modifier.STATIC)
        && List.of("int", "long").contains(field.getType().toString());
  }

  /** It is named or used as an offset, and is no cursor, which would move. */
  private static boolean isOffset(Unit unit, TreePath field) {
    String name = ((VariableTree) field.getLeaf()).getName().toString();
    List<TreePath> uses = usesOf(name, field.getParentPath());
    return uses.stream().noneMatch(use -> advances(use, name))
        && (unit.profile().hasWord("offsetWords", name)
            || uses.stream().anyMatch(use -> startsView(unit, use)));
  }

  private static List<TreePath> usesOf(String field, TreePath within) {
    return Syntax.all(within, ExpressionTree.class).stream()
        .filter(
            node ->
                node.getLeaf() instanceof IdentifierTree
                    || (node.getLeaf() instanceof MemberSelectTree select
                        && Syntax.nameOf(select.getExpression()).equals("this")))
        .filter(node -> Syntax.nameOf(node.getLeaf()).equals(field))
        .filter(node -> !Locals.isMethodName(node) && Locals.declarationOf(node) == null)
        .toList();
  }

  private static boolean advances(TreePath use, String field) {
    TreePath parent = use.getParentPath();
    return Locals.isAssigned(use)
        && (!(parent.getLeaf() instanceof AssignmentTree assignment)
            || !usesOf(field, Syntax.child(parent, assignment.getExpression())).isEmpty());
  }

  /** Whether it is the offset that a view factory is given, or the count of elements in that. */
  private static boolean startsView(Unit unit, TreePath use) {
    for (TreePath outer = use; outer != null; outer = outer.getParentPath()) {
      if (unit.profile().lists("viewFactories", Syntax.calleeOf(outer))
          && !Syntax.arguments(outer).isEmpty()) {
        TreePath offset = Syntax.arguments(outer).get(Syntax.arguments(outer).size() - 1);
        return Syntax.bare(new Origins(unit).elementsIn(offset).orElse(offset)).getLeaf()
            == use.getLeaf();
      }
    }
    return false;
  }
}
