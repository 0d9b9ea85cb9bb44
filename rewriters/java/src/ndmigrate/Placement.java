package ndmigrate;

import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.BlockTree;
import com.sun.source.tree.CaseTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.ForLoopTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.NewArrayTree;
import com.sun.source.tree.ReturnTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.ThrowTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.TryTree;
import com.sun.source.tree.VariableTree;
import com.sun.source.tree.YieldTree;
import com.sun.source.util.TreePath;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.StreamSupport;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/**
 * Where the scope goes that releases a call's handles.
 *
 * @param node the statement, the lambda or the call itself that the form applies to
 * @param name the scope's variable
 * @param type what the form must spell out: the local's type, or a cast for the call's result
 */
record Placement(Form form, TreePath node, String name, String type) {
  enum Form {
    /** The statement is in a scope of its own already. */
    SHARED,
    STATEMENT,
    /** The local is declared before the scope, and assigned in it. */
    DECLARATION,
    /** The call is all of a lambda's body, and has no result. */
    LAMBDA_BODY,
    EXPRESSION
  }

  /** Earlier holds the placements of the calls before this one in the file, and inside it. */
  static Placement of(Unit unit, TreePath call, Collection<Placement> earlier) throws Refusal {
    Placement chosen = formFor(unit, call);
    if (chosen.form == Form.SHARED) {
      return chosen;
    }
    Tree scoped = chosen.node.getLeaf();
    Set<String> inner =
        earlier.stream()
            .filter(other -> other.node.getLeaf() != scoped && Syntax.isInside(other.node, scoped))
            .map(Placement::name)
            .collect(Collectors.toSet());
    return earlier.stream()
        .filter(other -> other.node.getLeaf() == scoped)
        .findFirst()
        .orElseGet(
            () ->
                new Placement(
                    chosen.form,
                    chosen.node,
                    freeName(unit, call, chosen.node, inner),
                    chosen.type));
  }

  private static Placement formFor(Unit unit, TreePath call) throws Refusal {
    TreePath outer = call;
    while (!(outer.getLeaf() instanceof StatementTree
        || outer.getLeaf() instanceof LambdaExpressionTree
        || outer.getLeaf() instanceof CaseTree)) {
      outer = outer.getParentPath();
    }
    TreePath around = outer.getParentPath();
    if (Syntax.statementsOf(around.getLeaf()).equals(List.of(outer.getLeaf()))
        && around.getParentPath().getLeaf() instanceof TryTree attempt
        && attempt.getBlock() == around.getLeaf()
        && attempt.getResources().size() == 1
        && attempt.getResources().get(0) instanceof VariableTree scope
        && isScope(unit, scope)) {
      return new Placement(Form.SHARED, outer, scope.getName().toString(), "");
    }
    if (isWrappable(outer)) {
      return new Placement(Form.STATEMENT, outer, "", "");
    }
    TypeMirror result = new Typing(unit).typeOf(call);
    String primitive = result != null && result.getKind().isPrimitive() ? result.toString() : "";
    if (outer.getLeaf() instanceof VariableTree local
        && Locals.standsAlone(unit, outer)
        && !(local.getInitializer() instanceof NewArrayTree)) {
      if (!Locals.hasInferredType(unit, local)) {
        return new Placement(Form.DECLARATION, outer, "", "");
      }
      if (local.getInitializer() == call.getLeaf() && !primitive.isEmpty()) {
        return new Placement(Form.DECLARATION, outer, "", primitive);
      }
    }
    Tree parent = call.getParentPath().getLeaf();
    if (result != null
        && result.getKind() == TypeKind.VOID
        && parent instanceof LambdaExpressionTree) {
      return new Placement(Form.LAMBDA_BODY, call, "", "");
    }
    if (result == null && parent instanceof LambdaExpressionTree) {
      throw new Refusal("the type of its result is unknown; give the lambda a block for a body");
    }
    if (parent instanceof ExpressionStatementTree) {
      throw new Refusal("it is in the head of a for loop; make it a statement");
    }
    requireFitForLambda(unit, call);
    return new Placement(Form.EXPRESSION, call, "", primitive);
  }

  private static boolean isScope(Unit unit, VariableTree variable) {
    return isScopeType(unit, variable.getType());
  }

  static boolean isScopeType(Unit unit, Tree type) {
    return String.valueOf(type).endsWith(unit.profile().handle() + ".Scope");
  }

  /** Whether the call is made on a scope that a migration added, or on a variant of it. */
  static boolean isCallOnScope(Unit unit, TreePath call) {
    TreePath scope = Syntax.receiver(call);
    while (scope != null
        && List.of("optional", "shapeless", "late").contains(Syntax.calleeOf(scope))) {
      scope = Syntax.receiver(scope);
    }
    TreePath declaration = scope == null ? null : Locals.declarationOf(scope);
    return declaration != null && namesScope(unit, declaration);
  }

  private static boolean isWrappable(TreePath statement) {
    Tree node = statement.getLeaf();
    if (node instanceof ExpressionStatementTree expression) {
      boolean isInLoopHead =
          statement.getParentPath().getLeaf() instanceof ForLoopTree loop
              && loop.getStatement() != node;
      return !isInLoopHead
          && !List.of("this", "super").contains(Syntax.nameOf(expression.getExpression()));
    }
    // javac takes the value in "case A -> value;" for a yield statement, though none is written.
    boolean isRule =
        statement.getParentPath().getLeaf() instanceof CaseTree branch
            && branch.getCaseKind() == CaseTree.CaseKind.RULE;
    return node instanceof ReturnTree
        || node instanceof ThrowTree
        || (node instanceof YieldTree && !isRule);
  }

  private static void requireFitForLambda(Unit unit, TreePath call) throws Refusal {
    String advice = "; give the call a statement of its own";
    for (TreePath node : Syntax.all(call, ExpressionTree.class)) {
      TreePath local = Locals.isMethodName(node) ? null : Locals.declarationOf(node);
      if (local != null && !isEffectivelyFinal(local)) {
        throw new Refusal(
            "here it needs a lambda, which cannot use '" + node.getLeaf() + "'" + advice);
      }
      if (unit.trees().getElement(node) instanceof ExecutableElement method
          && !method.getThrownTypes().isEmpty()) {
        throw new Refusal(
            "here it needs a lambda, which cannot throw "
                + method.getThrownTypes().get(0)
                + advice);
      }
    }
  }

  /** A local that an earlier run split from its value is assigned once, in the next statement. */
  private static boolean isEffectivelyFinal(TreePath local) {
    List<TreePath> writes = Locals.usesOf(local).stream().filter(Locals::isAssigned).toList();
    return writes.isEmpty()
        || (writes.size() == 1
            && Locals.initializerOf(local) == null
            && local.getParentPath().getLeaf() instanceof BlockTree
            && writes.get(0).getParentPath().getLeaf() instanceof AssignmentTree
            && !isRepeatedWithin(writes.get(0), local.getParentPath().getLeaf()));
  }

  private static boolean isRepeatedWithin(TreePath node, Tree limit) {
    return StreamSupport.stream(node.spliterator(), false)
        .takeWhile(outer -> outer != limit)
        .anyMatch(Syntax::repeats);
  }

  static boolean isRepeated(TreePath call) {
    return isRepeatedWithin(call, null);
  }

  /** Whether the local is one that a migration made for a scope. */
  private static boolean namesScope(Unit unit, TreePath local) {
    TreePath owner = local.getParentPath();
    if (!(owner.getLeaf() instanceof LambdaExpressionTree)) {
      return isScope(unit, (VariableTree) local.getLeaf());
    }
    TreePath receiver = Syntax.receiver(owner.getParentPath());
    return receiver != null && Syntax.nameOf(receiver.getLeaf()).equals(unit.profile().handle());
  }

  /** A name that the member around the call has no other use for, and no scope around or in it. */
  private static String freeName(Unit unit, TreePath call, TreePath scoped, Set<String> inner) {
    TreePath member = call;
    for (TreePath outer = call; outer.getParentPath() != null; outer = outer.getParentPath()) {
      if (outer.getParentPath().getLeaf() instanceof ClassTree
          && !(outer.getLeaf() instanceof ClassTree)) {
        member = outer;
      }
    }
    Set<String> taken = new HashSet<>(inner);
    for (TreePath node : Syntax.all(member, Tree.class)) {
      TreePath local = node.getLeaf() instanceof VariableTree ? node : Locals.declarationOf(node);
      if (local == null) {
        taken.add(node.getLeaf() instanceof IdentifierTree ? Syntax.nameOf(node.getLeaf()) : "");
      } else if (!namesScope(unit, local)
          || Syntax.isInside(call, local.getParentPath().getLeaf())
          || Syntax.isInside(local, scoped.getLeaf())) {
        taken.add(((VariableTree) local.getLeaf()).getName().toString());
      }
    }
    String name = "handles";
    for (int number = 2; taken.contains(name); number++) {
      name = "handles" + number;
    }
    return name;
  }
}
