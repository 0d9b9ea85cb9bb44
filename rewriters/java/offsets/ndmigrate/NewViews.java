package ndmigrate;

import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.ConditionalExpressionTree;
import com.sun.source.tree.IfTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.ReturnTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreePath;
import java.util.List;
import java.util.regex.Pattern;

/**
 * Finds whether a buffer with an offset answers the scope with a new native view. The scope deletes
 * such a view, so the sources must show that it is never one which the buffer keeps.
 */
final class NewViews {
  private static final Pattern CALLED = Pattern.compile("(\\w+)\\(");

  private NewViews() {}

  static boolean areMadeIn(Project project, Binding binding) {
    Profile profile = project.profile();
    boolean canBeTold =
        project
            .fileOf(profile.one("buffer"))
            .filter(
                buffer ->
                    CALLED
                        .matcher(profile.one("isNewView"))
                        .results()
                        .allMatch(method -> buffer.text().contains(" " + method.group())))
            .isPresent();
    if (!canBeTold || !binding.unit().source().mentions(profile.one("deleters"))) {
      return false;
    }
    String accessor = profile.one("interopOf");
    List<TreePath> implementations =
        Compiler.parse(project, project.mentioning(List.of(accessor))).stream()
            .flatMap(unit -> Syntax.all(unit.root(), MethodTree.class).stream())
            .filter(
                node ->
                    node.getLeaf() instanceof MethodTree method
                        && method.getName().contentEquals(accessor)
                        && method.getParameters().isEmpty()
                        && method.getBody() != null)
            .toList();
    return !implementations.isEmpty()
        && implementations.stream().allMatch(method -> makesViewAtOffset(method, profile));
  }

  /** It returns what a maker gives, and nothing but the offset decides whether it does. */
  private static boolean makesViewAtOffset(TreePath method, Profile profile) {
    List<TreePath> nodes = Syntax.all(method, Tree.class);
    return nodes.stream()
            .anyMatch(
                node -> profile.lists("viewMakers", Syntax.calleeOf(node)) && isReturned(node))
        && nodes.stream().allMatch(node -> asksOnlyForOffset(node, profile));
  }

  private static boolean isReturned(TreePath value) {
    TreePath user = Syntax.dressed(value).getParentPath();
    return user.getLeaf() instanceof ReturnTree
        || (user.getLeaf() instanceof ConditionalExpressionTree && isReturned(user));
  }

  private static boolean asksOnlyForOffset(TreePath node, Profile profile) {
    Tree condition;
    if (node.getLeaf() instanceof IfTree choice) {
      condition = choice.getCondition();
    } else if (node.getLeaf() instanceof ConditionalExpressionTree choice) {
      condition = choice.getCondition();
    } else {
      return !Syntax.isLoop(node.getLeaf())
          && !List.of(Tree.Kind.CASE, Tree.Kind.CATCH).contains(node.getLeaf().getKind());
    }
    TreePath test = Syntax.bare(Syntax.child(node, condition));
    return test.getLeaf() instanceof BinaryTree comparison
        && profile.lists("offset", Syntax.nameOf(comparison.getLeftOperand()))
        && Syntax.isZero(Syntax.child(test, comparison.getRightOperand()));
  }
}
