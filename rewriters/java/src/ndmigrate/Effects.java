package ndmigrate;

import com.sun.source.tree.ArrayAccessTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.IfTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.SwitchTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.TypeCastTree;
import com.sun.source.util.TreePath;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** What evaluating an expression may change, and whether its value may change. */
record Effects(Unit unit) {
  private static final List<String> ACCESSOR_KEYS =
      List.of("pure", "data", "shape", "offset", "elementSize", "interopOf", "hostPointer");

  /** Whether it may be dropped. */
  boolean isPure(TreePath expression) {
    return Syntax.all(expression, ExpressionTree.class).stream().noneMatch(this::acts);
  }

  /** Whether the node itself has an effect, whatever its operands do. */
  boolean acts(TreePath node) {
    Tree leaf = node.getLeaf();
    return leaf instanceof MethodInvocationTree
        ? !isAccessor(node)
        : leaf instanceof NewClassTree || Syntax.targetOf(leaf) != null;
  }

  private boolean isAccessor(TreePath call) {
    Profile profile = unit.profile();
    String name = Syntax.calleeOf(call);
    if (ACCESSOR_KEYS.stream().anyMatch(key -> profile.lists(key, name))) {
      return true;
    }
    // Given an array or its data, the same methods may move memory.
    TreePath subject = subjectOf(call);
    return (profile.lists("shapePointer", name) || profile.lists("deviceShapePointer", name))
        && subject != null
        && profile.lists("shape", Syntax.calleeOf(Syntax.bare(subject)));
  }

  /** What an accessor reads: its first argument, or else its receiver. May be null. */
  static TreePath subjectOf(TreePath call) {
    List<TreePath> arguments = Syntax.arguments(call);
    return arguments.isEmpty() ? Syntax.receiver(call) : arguments.get(0);
  }

  /** Whether an expression that is evaluated on every way to the later node is the same there. */
  boolean holdsAt(TreePath expression, TreePath later) {
    if (!isPure(expression)) {
      return false;
    }
    List<TreePath> between = between(expression, later);
    for (TreePath part : Syntax.all(expression, ExpressionTree.class)) {
      TreePath local = Locals.isMethodName(part) ? null : Locals.declarationOf(part);
      if (local != null
          ? isChangedBy(local, between)
          : readsState(part) && mayAct(between, part, later)) {
        return false;
      }
    }
    return true;
  }

  /** Whether a local still has its first value at the later node. */
  boolean keepsValue(TreePath declaration, TreePath later) {
    return !isChangedBy(declaration, between(declaration, later));
  }

  /** Whether the node's value depends on more than locals. */
  private boolean readsState(TreePath node) {
    Tree leaf = node.getLeaf();
    if (leaf instanceof MethodInvocationTree) {
      String name = Syntax.nameOf(leaf);
      return !unit.profile().lists("offset", name)
          && !unit.profile().lists("elementSize", name)
          && !unit.profile().lists("data", name);
    }
    boolean isType =
        node.getParentPath().getLeaf() instanceof TypeCastTree cast && cast.getType() == leaf;
    return leaf instanceof ArrayAccessTree
        || (!Syntax.nameOf(leaf).isEmpty() && !Locals.isMethodName(node) && !isType);
  }

  private boolean mayAct(List<TreePath> between, TreePath earlier, TreePath later) {
    for (Tree outer : later) {
      boolean runsLater = outer instanceof LambdaExpressionTree || outer instanceof ClassTree;
      if (runsLater && !Syntax.isInside(earlier, outer)) {
        return true;
      }
    }
    return between.stream().anyMatch(node -> acts(node) && assignedLocal(node) == null);
  }

  private static Tree assignedLocal(TreePath node) {
    Tree target = Syntax.targetOf(node.getLeaf());
    return target == null ? null : localAt(Syntax.child(node, target));
  }

  private static Tree localAt(TreePath name) {
    TreePath declaration = name == null ? null : Locals.declarationOf(Syntax.bare(name));
    return declaration == null ? null : declaration.getLeaf();
  }

  private boolean isChangedBy(TreePath local, List<TreePath> nodes) {
    return nodes.stream()
        .anyMatch(
            node ->
                assignedLocal(node) == local.getLeaf()
                    || (unit.profile().lists("rebinders", Syntax.calleeOf(node))
                        && localAt(Syntax.receiver(node)) == local.getLeaf()));
  }

  /** The expressions that may be evaluated after the one node and before the other. */
  private List<TreePath> between(TreePath earlier, TreePath later) {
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
    int from = unit.end(earlier);
    int to = limit;
    return Syntax.all(common, ExpressionTree.class).stream()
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
