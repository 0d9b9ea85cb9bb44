package ndmigrate;

import com.sun.source.tree.CaseTree;
import com.sun.source.tree.CatchTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.EnhancedForLoopTree;
import com.sun.source.tree.ForLoopTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.SwitchTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.TryTree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreePath;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.stream.Collectors;

/** Local variables and parameters, found by Java's scope rules, so that no class path is needed. */
final class Locals {
  /** Each step of tracing a value asks this, and the answer takes a walk over the local's scope. */
  private static final Map<Tree, Boolean> IS_EVER_ASSIGNED = new WeakHashMap<>();

  private Locals() {}

  /** The declaration of the local that the node names; null if it names none. */
  static TreePath declarationOf(TreePath use) {
    if (!(use.getLeaf() instanceof IdentifierTree name)) {
      return null;
    }
    for (TreePath inner = use; inner.getParentPath() != null; inner = inner.getParentPath()) {
      TreePath outer = inner.getParentPath();
      for (TreePath visible : declaredBefore(outer, inner.getLeaf())) {
        if (visible.getLeaf() instanceof VariableTree variable
            && variable.getName().equals(name.getName())) {
          return outer.getLeaf() instanceof ClassTree ? null : visible;
        }
      }
    }
    return null;
  }

  private static List<TreePath> declaredBefore(TreePath outer, Tree inner) {
    Tree node = outer.getLeaf();
    if (node instanceof SwitchTree choice) {
      return choice.getCases().stream()
          .takeWhile(branch -> branch != inner && inner instanceof CaseTree)
          .flatMap(branch -> declaredBefore(Syntax.child(outer, branch), null).stream())
          .toList();
    }
    List<? extends Tree> declared = Syntax.statementsOf(node);
    if (node instanceof ClassTree type) {
      declared = type.getMembers();
    } else if (node instanceof MethodTree method) {
      declared = method.getParameters();
    } else if (node instanceof LambdaExpressionTree lambda) {
      declared = lambda.getParameters();
    } else if (node instanceof ForLoopTree loop) {
      declared = loop.getInitializer();
    } else if (node instanceof EnhancedForLoopTree loop && inner == loop.getStatement()) {
      declared = List.of(loop.getVariable());
    } else if (node instanceof CatchTree handler) {
      declared = List.of(handler.getParameter());
    } else if (node instanceof TryTree attempt
        && !(inner instanceof CatchTree)
        && inner != attempt.getFinallyBlock()) {
      declared = attempt.getResources();
    }
    List<TreePath> variables = new ArrayList<>();
    for (Tree each : declared) {
      if (each == inner && !(node instanceof ClassTree)) {
        break;
      }
      if (each instanceof VariableTree) {
        variables.add(Syntax.child(outer, each));
      }
    }
    return variables;
  }

  /** Whether the node declares a variable, and no field. */
  static boolean isLocal(TreePath node) {
    return node.getLeaf() instanceof VariableTree
        && !(node.getParentPath().getLeaf() instanceof ClassTree);
  }

  /** Of the parameters and locals anywhere in the method. */
  static Set<String> namesIn(TreePath method) {
    return Syntax.all(method, VariableTree.class).stream()
        .map(variable -> ((VariableTree) variable.getLeaf()).getName().toString())
        .collect(Collectors.toCollection(HashSet::new));
  }

  /** Null if the declaration has none. */
  static TreePath initializerOf(TreePath declaration) {
    Tree value = ((VariableTree) declaration.getLeaf()).getInitializer();
    return value == null ? null : Syntax.child(declaration, value);
  }

  static List<TreePath> usesOf(TreePath declaration) {
    String name = ((VariableTree) declaration.getLeaf()).getName().toString();
    TreePath scope = declaration.getParentPath();
    if (scope.getLeaf() instanceof CaseTree) {
      scope = scope.getParentPath();
    }
    return Syntax.all(scope, IdentifierTree.class).stream()
        .filter(use -> Syntax.nameOf(use.getLeaf()).equals(name) && !isMethodName(use))
        .filter(use -> declarationOf(use) != null)
        .filter(use -> declarationOf(use).getLeaf() == declaration.getLeaf())
        .toList();
  }

  static boolean isMethodName(TreePath name) {
    return name.getParentPath().getLeaf() instanceof MethodInvocationTree call
        && call.getMethodSelect() == name.getLeaf();
  }

  static boolean isAssigned(TreePath use) {
    TreePath target = Syntax.dressed(use);
    return Syntax.targetOf(target.getParentPath().getLeaf()) == target.getLeaf();
  }

  static boolean isEverAssigned(TreePath declaration) {
    return IS_EVER_ASSIGNED.computeIfAbsent(
        declaration.getLeaf(), key -> usesOf(declaration).stream().anyMatch(Locals::isAssigned));
  }

  /** Whether the declaration is a statement of a block, and declares no other variable. */
  static boolean standsAlone(Unit unit, TreePath declaration) {
    return Syntax.statementsOf(declaration.getParentPath().getLeaf()).stream()
                .filter(statement -> unit.start(statement) == unit.start(declaration))
                .count()
            == 1
        && Syntax.statementsOf(declaration.getParentPath().getLeaf())
            .contains(declaration.getLeaf());
  }

  /** Whether the type is left to the compiler, or to Lombok. */
  static boolean hasInferredType(Unit unit, VariableTree variable) {
    return variable.getType() == null
        || unit.end(variable.getType()) < 0
        || Syntax.nameOf(variable.getType()).equals("val");
  }
}
