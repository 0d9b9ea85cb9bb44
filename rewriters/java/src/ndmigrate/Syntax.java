package ndmigrate;

import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.BlockTree;
import com.sun.source.tree.CaseTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompoundAssignmentTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.ModifiersTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.ParameterizedTypeTree;
import com.sun.source.tree.ParenthesizedTree;
import com.sun.source.tree.ReturnTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.TypeCastTree;
import com.sun.source.tree.UnaryTree;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreeScanner;
import java.util.ArrayList;
import java.util.List;

/** Ways through a tree that need no types. */
final class Syntax {
  private Syntax() {}

  static String simpleName(String qualified) {
    return qualified.substring(qualified.lastIndexOf('.') + 1);
  }

  static String packageOf(String qualified) {
    return qualified.substring(0, Math.max(0, qualified.lastIndexOf('.')));
  }

  static String qualify(String packageName, String name) {
    return packageName.isEmpty() ? name : packageName + "." + name;
  }

  /** The nodes of a kind at or below the root, each after those inside it. */
  static List<TreePath> all(TreePath root, Class<? extends Tree> kind) {
    List<TreePath> found = new ArrayList<>();
    new TreeScanner<Void, TreePath>() {
      @Override
      public Void scan(Tree node, TreePath parent) {
        if (node != null) {
          TreePath path =
              parent == null ? new TreePath(root.getCompilationUnit()) : child(parent, node);
          node.accept(this, path);
          if (kind.isInstance(node)) {
            found.add(path);
          }
        }
        return null;
      }
    }.scan(root.getLeaf(), root.getParentPath());
    return found;
  }

  static TreePath child(TreePath parent, Tree node) {
    return new TreePath(parent, node);
  }

  static boolean isInside(TreePath node, Tree outer) {
    for (Tree each : node) {
      if (each == outer) {
        return true;
      }
    }
    return false;
  }

  /** The expression inside any parentheses, and casts that keep the value. */
  static TreePath bare(TreePath node) {
    if (node.getLeaf() instanceof ParenthesizedTree wrapped) {
      return bare(child(node, wrapped.getExpression()));
    }
    if (node.getLeaf() instanceof TypeCastTree cast
        && cast.getType().getKind() != Tree.Kind.PRIMITIVE_TYPE) {
      return bare(child(node, cast.getExpression()));
    }
    return node;
  }

  /** The expression with the parentheses and casts that are around it. */
  static TreePath dressed(TreePath node) {
    Tree parent = node.getParentPath().getLeaf();
    return parent instanceof ParenthesizedTree || parent instanceof TypeCastTree
        ? dressed(node.getParentPath())
        : node;
  }

  /** The name that is called, selected or referred to; empty for any other node. */
  static String nameOf(Tree node) {
    if (node instanceof MethodInvocationTree call) {
      return nameOf(call.getMethodSelect());
    }
    if (node instanceof MemberSelectTree select) {
      return select.getIdentifier().toString();
    }
    if (node instanceof MemberReferenceTree reference) {
      return reference.getName().toString();
    }
    return node instanceof IdentifierTree name ? name.getName().toString() : "";
  }

  /** The simple name of a class as it is written, without type arguments. */
  static String typeName(Tree type) {
    return nameOf(type instanceof ParameterizedTypeTree generic ? generic.getType() : type);
  }

  /** The name that the node calls; empty if it is no call. */
  static String calleeOf(TreePath node) {
    return node.getLeaf() instanceof MethodInvocationTree call ? nameOf(call) : "";
  }

  /** What a call or a method reference is made on; null if it names nothing. */
  static TreePath receiver(TreePath node) {
    if (node.getLeaf() instanceof MemberReferenceTree reference) {
      return child(node, reference.getQualifierExpression());
    }
    return node.getLeaf() instanceof MethodInvocationTree call
            && call.getMethodSelect() instanceof MemberSelectTree select
        ? child(child(node, select), select.getExpression())
        : null;
  }

  /** Of a call or a creation; none for any other node. */
  static List<TreePath> arguments(TreePath call) {
    List<? extends Tree> written =
        call.getLeaf() instanceof MethodInvocationTree invocation
            ? invocation.getArguments()
            : call.getLeaf() instanceof NewClassTree creation ? creation.getArguments() : List.of();
    return written.stream().map(argument -> child(call, argument)).toList();
  }

  /** The nearest node of that kind around it; null if there is none. */
  static TreePath enclosing(TreePath node, Class<? extends Tree> kind) {
    TreePath outer = node.getParentPath();
    return outer == null || kind.isInstance(outer.getLeaf()) ? outer : enclosing(outer, kind);
  }

  /** The members of a class that are of one kind. */
  static List<TreePath> members(TreePath type, Class<? extends Tree> kind) {
    return ((ClassTree) type.getLeaf())
        .getMembers().stream().filter(kind::isInstance).map(member -> child(type, member)).toList();
  }

  /** What a method returns in its only statement; null if it does anything else. */
  static TreePath soleResultOf(TreePath method) {
    BlockTree body = ((MethodTree) method.getLeaf()).getBody();
    return body != null
            && body.getStatements().size() == 1
            && body.getStatements().get(0) instanceof ReturnTree result
            && result.getExpression() != null
        ? child(child(child(method, body), result), result.getExpression())
        : null;
  }

  /** For a message. */
  static String quoted(TreePath expression) {
    return "'" + bare(expression).getLeaf() + "'";
  }

  static boolean isNull(TreePath node) {
    return bare(node).getLeaf().getKind() == Tree.Kind.NULL_LITERAL;
  }

  static boolean isZero(TreePath node) {
    if (bare(node).getLeaf() instanceof TypeCastTree cast) {
      return isZero(child(bare(node), cast.getExpression()));
    }
    return bare(node).getLeaf() instanceof LiteralTree literal
        && literal.getValue() instanceof Number number
        && number.doubleValue() == 0;
  }

  /** What an assignment or an increment changes; null for any other node. */
  static Tree targetOf(Tree node) {
    if (node instanceof AssignmentTree assignment) {
      return assignment.getVariable();
    }
    if (node instanceof CompoundAssignmentTree assignment) {
      return assignment.getVariable();
    }
    return switch (node.getKind()) {
      case PREFIX_INCREMENT, PREFIX_DECREMENT, POSTFIX_INCREMENT, POSTFIX_DECREMENT ->
          ((UnaryTree) node).getExpression();
      default -> null;
    };
  }

  /** Whether the node is evaluated whenever the expression or statement around it is. */
  static boolean isAlwaysEvaluatedBy(TreePath node, Tree outer) {
    for (Tree each : node) {
      boolean evaluatesAll =
          switch (each.getKind()) {
            case METHOD_INVOCATION, MEMBER_SELECT, PARENTHESIZED, TYPE_CAST, ASSIGNMENT -> true;
            case EXPRESSION_STATEMENT, VARIABLE, RETURN -> true;
            default -> each == node.getLeaf();
          };
      if (!evaluatesAll || each == outer) {
        return evaluatesAll;
      }
    }
    return false;
  }

  static boolean isLoop(Tree node) {
    return switch (node.getKind()) {
      case FOR_LOOP, ENHANCED_FOR_LOOP, WHILE_LOOP, DO_WHILE_LOOP -> true;
      default -> false;
    };
  }

  /** Whether the node's code may run many times for one run of what is around it. */
  static boolean repeats(Tree node) {
    return isLoop(node) || node instanceof LambdaExpressionTree;
  }

  /** The statements of a block or of a case with a colon; empty for any other node. */
  static List<? extends StatementTree> statementsOf(Tree node) {
    if (node instanceof CaseTree branch && branch.getStatements() != null) {
      return branch.getStatements();
    }
    return node instanceof BlockTree block ? block.getStatements() : List.of();
  }

  static boolean hasAnnotation(ModifiersTree modifiers, String name) {
    return modifiers.getAnnotations().stream()
        .anyMatch(annotation -> nameOf(annotation.getAnnotationType()).equals(name));
  }
}
