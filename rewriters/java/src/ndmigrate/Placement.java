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
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.StreamSupport;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/**
 * Where the scope goes that releases a call's handles.
 *
 * @param node the block, the statement or the expression that the form applies to
 * @param name the scope's variable
 * @param type what the form must spell out: the local's type, or a cast for the call's result
 */
record Placement(Form form, TreePath node, String name, String type) {
  enum Form {
    /** The statement is in a scope already. */
    SHARED,
    /** The scope joins the try statement whose block this is. */
    RESOURCE,
    STATEMENT,
    /** The local is declared before the scope, and assigned in it. */
    DECLARATION,
    /** The call is all of a lambda's body, and has no result. */
    LAMBDA_BODY,
    EXPRESSION
  }

  /** Earlier holds the placements of the calls before this one in the file, and inside it. */
  static Placement of(
      Unit unit, TreePath call, Collection<Placement> earlier, List<TreePath> allCalls)
      throws Refusal {
    Placement chosen = formFor(unit, call, allCalls);
    if (chosen.form == Form.SHARED) {
      return chosen;
    }
    Tree scoped = chosen.node.getLeaf();
    Set<String> inner =
        earlier.stream()
            .filter(other -> other.node.getLeaf() != scoped)
            .filter(
                other ->
                    Syntax.isInside(other.node, scoped)
                        || Syntax.isInside(call, other.node.getLeaf()))
            .map(Placement::name)
            .collect(Collectors.toSet());
    return earlier.stream()
        .filter(other -> other.node.getLeaf() == scoped && other.form != Form.SHARED)
        .findFirst()
        .orElseGet(
            () ->
                new Placement(
                    chosen.form,
                    chosen.node,
                    freeName(unit, call, chosen.node, inner),
                    chosen.type));
  }

  /** The innermost statement, lambda or case around the node. */
  private static TreePath ownerOf(TreePath node) {
    TreePath outer = node;
    while (!(outer.getLeaf() instanceof StatementTree
        || outer.getLeaf() instanceof LambdaExpressionTree
        || outer.getLeaf() instanceof CaseTree)) {
      outer = outer.getParentPath();
    }
    return outer;
  }

  private static Placement formFor(Unit unit, TreePath call, List<TreePath> allCalls)
      throws Refusal {
    TreePath outer = ownerOf(call);
    TreePath around = outer.getParentPath();
    if (outer.getLeaf() instanceof LambdaExpressionTree lambda
        && lambda.getParameters().size() == 1
        && namesScope(unit, Syntax.child(outer, lambda.getParameters().get(0)))) {
      return new Placement(
          Form.SHARED, outer, lambda.getParameters().get(0).getName().toString(), "");
    }
    if (around.getParentPath() != null
        && around.getParentPath().getLeaf() instanceof TryTree attempt
        && attempt.getBlock() == around.getLeaf()
        && mayOutlive(unit, outer)) {
      for (Tree resource : attempt.getResources()) {
        if (resource instanceof VariableTree scope && isScope(unit, scope)) {
          return new Placement(Form.SHARED, outer, scope.getName().toString(), "");
        }
      }
      return new Placement(Form.RESOURCE, around, "", "");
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
    return aroundSiblings(unit, call, allCalls)
        .orElse(new Placement(Form.EXPRESSION, call, "", primitive));
  }

  /**
   * Whether a statement's handles may last to the end of its block: it makes them once, and what
   * follows neither takes long nor deletes what they borrow.
   */
  private static boolean mayOutlive(Unit unit, TreePath statement) {
    return Syntax.all(statement.getParentPath(), Tree.class).stream()
        .filter(node -> unit.start(node) >= unit.start(statement))
        .noneMatch(
            node ->
                Syntax.isLoop(node.getLeaf())
                    || unit.profile().lists("deleters", Syntax.calleeOf(node)));
  }

  /** One lambda for all the calls of an expression, if that can be written. */
  private static Optional<Placement> aroundSiblings(
      Unit unit, TreePath call, List<TreePath> allCalls) {
    TreePath whole = call;
    while (whole.getParentPath().getLeaf() instanceof ExpressionTree
        && !(whole.getParentPath().getLeaf() instanceof LambdaExpressionTree)) {
      whole = whole.getParentPath();
    }
    TreePath common = call;
    for (TreePath other : allCalls) {
      if (Syntax.isInside(other, whole.getLeaf())
          && ownerOf(other).getLeaf() == ownerOf(call).getLeaf()) {
        while (!Syntax.isInside(other, common.getLeaf())) {
          common = common.getParentPath();
        }
      }
    }
    // The type of other expressions may depend on where they stand.
    TypeMirror type = new Typing(unit).typeOf(common);
    if (type == null
        || !type.getKind().isPrimitive()
        || Syntax.all(common, Tree.class).stream().anyMatch(Placement::bindsLocal)) {
      return Optional.empty();
    }
    try {
      requireFitForLambda(unit, common);
    } catch (Refusal unfit) {
      return Optional.empty();
    }
    return Optional.of(new Placement(Form.EXPRESSION, common, "", type.toString()));
  }

  private static boolean bindsLocal(TreePath node) {
    return node.getLeaf() instanceof VariableTree || Syntax.targetOf(node.getLeaf()) != null;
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

  /** Where a scope's variable is visible. */
  private static Tree reachOf(TreePath scope) {
    Tree owner = scope.getParentPath().getLeaf();
    return owner instanceof TryTree attempt ? attempt.getBlock() : owner;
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
          || Syntax.isInside(call, reachOf(local))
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
