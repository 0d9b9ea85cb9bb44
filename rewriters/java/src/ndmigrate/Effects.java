package ndmigrate;

import com.sun.source.tree.ArrayAccessTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.ForLoopTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.IfTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.SwitchTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.TypeCastTree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreePath;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** What evaluating an expression may change, and whether its value may change. */
record Effects(Unit unit) {
  /** Whether it may be dropped. */
  boolean isPure(TreePath expression) {
    return Syntax.all(expression, Tree.class).stream()
        .allMatch(node -> Effect.of(unit, node) == Effect.NONE);
  }

  /** Whether it may change an object, such as a pointer or an array. */
  boolean mayChangeObjects(TreePath expression) {
    return Syntax.all(expression, Tree.class).stream().anyMatch(this::mayDoAnything);
  }

  private boolean mayDoAnything(TreePath node) {
    return Effect.of(unit, node) == Effect.ANY;
  }

  /** Whether it asks an array for its shape, which makes a compressed one replace its data. */
  boolean readsShape(TreePath expression) {
    return Syntax.all(expression, MethodInvocationTree.class).stream()
        .anyMatch(call -> unit.profile().lists("shape", Syntax.calleeOf(call)));
  }

  /** Whether an expression that is evaluated on every way to the later node is the same there. */
  boolean holdsAt(TreePath expression, TreePath later) {
    return holdsDespite(expression, between(expression, later), later);
  }

  /** The same, once the later node has been evaluated too. */
  boolean holdsAfter(TreePath expression, TreePath later) {
    List<TreePath> nodes = new ArrayList<>(between(expression, later));
    nodes.addAll(Syntax.all(later, Tree.class));
    return holdsDespite(expression, nodes, later);
  }

  /** The same, where the nodes are all that may be evaluated on the way. */
  boolean holdsDespite(TreePath expression, List<TreePath> nodes, TreePath later) {
    if (!isPure(expression)) {
      return false;
    }
    boolean readsState = false;
    for (TreePath part : Syntax.all(expression, ExpressionTree.class)) {
      TreePath local = Locals.isMethodName(part) ? null : Locals.declarationOf(part);
      if (local != null ? isAssignedBy(local, nodes) : isHiddenBy(part, nodes)) {
        return false;
      }
      readsState |= local == null && readsState(part);
    }
    return !crossesInto(ClassTree.class, expression, later)
        && !(readsState
            && (crossesInto(LambdaExpressionTree.class, expression, later)
                || nodes.stream().anyMatch(this::mayDoAnything)));
  }

  /** Whether the node's value depends on more than locals. */
  private static boolean readsState(TreePath node) {
    Tree leaf = node.getLeaf();
    boolean isType =
        node.getParentPath().getLeaf() instanceof TypeCastTree cast && cast.getType() == leaf;
    return leaf instanceof ArrayAccessTree || (!Syntax.nameOf(leaf).isEmpty() && !isType);
  }

  /** Code in a lambda or a class runs at another time, and a class may give a name a new sense. */
  private static boolean crossesInto(Class<? extends Tree> kind, TreePath earlier, TreePath later) {
    for (Tree outer : later) {
      if (kind.isInstance(outer) && !Syntax.isInside(earlier, outer)) {
        return true;
      }
    }
    return false;
  }

  static boolean isAssignedBy(TreePath local, List<TreePath> nodes) {
    for (TreePath node : nodes) {
      Tree target = Syntax.targetOf(node.getLeaf());
      TreePath assigned =
          target == null ? null : Locals.declarationOf(Syntax.bare(Syntax.child(node, target)));
      if (assigned != null && assigned.getLeaf() == local.getLeaf()) {
        return true;
      }
    }
    return false;
  }

  /** Whether a variable takes the name of a field. */
  private static boolean isHiddenBy(TreePath field, List<TreePath> nodes) {
    return field.getLeaf() instanceof IdentifierTree name
        && nodes.stream()
            .anyMatch(
                node ->
                    node.getLeaf() instanceof VariableTree variable
                        && variable.getName().equals(name.getName()));
  }

  /** The nodes that may be evaluated after the one and before the other. */
  List<TreePath> between(TreePath earlier, TreePath later) {
    TreePath common = later;
    int limit = unit.start(later);
    Set<Tree> notTaken = new HashSet<>();
    while (!Syntax.isInside(earlier, common.getLeaf())) {
      if (Syntax.isLoop(common.getLeaf())) {
        limit = unit.end(common);
        notTaken.clear();
      }
      notTaken.addAll(alternativesTo(common));
      common = common.getParentPath();
    }
    if (common.getLeaf() instanceof ForLoopTree loop
        && loop.getInitializer().stream().anyMatch(first -> Syntax.isInside(earlier, first))) {
      limit = unit.end(common);
      notTaken.clear();
    }
    int from = unit.end(earlier);
    int to = limit;
    return Syntax.all(common, Tree.class).stream()
        .filter(node -> unit.end(node) > from && unit.end(node) <= to)
        .filter(
            node ->
                notTaken.stream()
                    .noneMatch(
                        branch ->
                            Syntax.isInside(node, branch) && !Syntax.isInside(earlier, branch)))
        .toList();
  }

  /** The earlier branches that cannot lead into this one. */
  private static List<? extends Tree> alternativesTo(TreePath branch) {
    Tree parent = branch.getParentPath().getLeaf();
    if (parent instanceof IfTree choice && choice.getElseStatement() == branch.getLeaf()) {
      return List.of(choice.getThenStatement());
    }
    if (parent instanceof SwitchTree choice) {
      return choice.getCases().stream()
          .takeWhile(each -> each != branch.getLeaf())
          .filter(each -> each.getStatements() == null || leaves(each))
          .toList();
    }
    return List.of();
  }

  private static boolean leaves(Tree statement) {
    List<? extends StatementTree> inner = Syntax.statementsOf(statement);
    return switch (statement.getKind()) {
      case BREAK, RETURN, THROW -> true;
      default -> !inner.isEmpty() && leaves(inner.get(inner.size() - 1));
    };
  }
}
