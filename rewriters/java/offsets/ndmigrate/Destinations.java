package ndmigrate;

import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.ConditionalExpressionTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.ReturnTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreePath;
import java.util.List;

/**
 * Says where a value goes, through parentheses, casts, the branches of a choice and locals that are
 * never assigned. {@link Origins} goes the same way backwards.
 */
final class Destinations {
  private Destinations() {}

  /** The expressions that may be the value, and whose parents do something with it. */
  static List<TreePath> of(TreePath value) {
    TreePath whole = Syntax.dressed(value);
    TreePath user = whole.getParentPath();
    if (user.getLeaf() instanceof ConditionalExpressionTree choice
        && choice.getCondition() != whole.getLeaf()) {
      return of(user);
    }
    return Locals.isLocal(user) && !Locals.isEverAssigned(user) ? ofLocal(user) : List.of(whole);
  }

  static List<TreePath> ofLocal(TreePath declaration) {
    return Locals.usesOf(declaration).stream().flatMap(use -> of(use).stream()).toList();
  }

  /** The call that is made on the value; null if its user is none. */
  static TreePath callOn(TreePath value) {
    TreePath user = value.getParentPath();
    return user.getLeaf() instanceof MemberSelectTree && Locals.isMethodName(user)
        ? user.getParentPath()
        : null;
  }

  /** Which argument of its user the value is, or -1. */
  static int positionOf(TreePath value) {
    return Syntax.arguments(value.getParentPath()).stream()
        .map(TreePath::getLeaf)
        .toList()
        .indexOf(value.getLeaf());
  }

  static boolean isComparison(TreePath user) {
    return List.of(Tree.Kind.EQUAL_TO, Tree.Kind.NOT_EQUAL_TO).contains(user.getLeaf().getKind());
  }

  static boolean isNullTest(TreePath user) {
    return user.getLeaf() instanceof BinaryTree test
        && isComparison(user)
        && (Syntax.isNull(Syntax.child(user, test.getLeftOperand()))
            || Syntax.isNull(Syntax.child(user, test.getRightOperand())));
  }

  /** What becomes of the value, as the end of a sentence about it. */
  static String describe(TreePath value) {
    Tree user = value.getParentPath().getLeaf();
    if (user instanceof MemberSelectTree) {
      return "is asked for '" + Syntax.nameOf(user) + "'";
    }
    if (user instanceof MethodInvocationTree) {
      return "is given to " + Syntax.nameOf(user);
    }
    if (user instanceof NewClassTree creation) {
      return "is given to a new " + Syntax.typeName(creation.getIdentifier());
    }
    if (user instanceof VariableTree variable) {
      return "is stored in '" + variable.getName() + "'";
    }
    if (user instanceof AssignmentTree assignment) {
      return "is stored in '" + assignment.getVariable() + "'";
    }
    return user instanceof ReturnTree || user instanceof LambdaExpressionTree
        ? "is returned"
        : isComparison(value.getParentPath()) ? "is compared with another" : "is used as an object";
  }
}
