package ndmigrate;

import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.ConditionalExpressionTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.ParenthesizedTree;
import com.sun.source.tree.PrimitiveTypeTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.TypeCastTree;
import com.sun.source.tree.UnaryTree;
import com.sun.source.util.TreePath;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import ndmigrate.BufferClass.ViewConstructor;
import ndmigrate.Protocol.Remark;
import ndmigrate.ViewFlow.Slot;

/** Writes the offset of a buffer that may be a view, for a place where the buffer is used. */
final class ViewOffsets {
  /**
   * @param reads the expressions of the old text that it repeats
   */
  record Offset(String text, boolean isOperand, List<TreePath> reads) {
    static final Offset ZERO = new Offset("0", true, List.of());

    String operand() {
      return isOperand ? text : "(" + text + ")";
    }

    /** The other comes second, and keeps its own grouping. */
    Offset plus(Offset other) {
      if (this == ZERO || other == ZERO) {
        return this == ZERO ? other : this;
      }
      String first = text.contains("?") ? operand() : text;
      return new Offset(first + " + " + other.operand(), false, joined(reads, other.reads));
    }
  }

  private final Unit unit;
  private final Edits edits;
  private final ViewFlow flow;
  private final Map<Slot, String> parameters;

  /** Of each creation of a view, since its text is replaced. */
  private final Map<Tree, Offset> ofCreations = new HashMap<>();

  /** Parameters holds the names of those that the recipients gain. */
  ViewOffsets(Unit unit, Edits edits, ViewFlow flow, Map<Slot, String> parameters) {
    this.unit = unit;
    this.edits = edits;
    this.flow = flow;
    this.parameters = parameters;
  }

  private static List<TreePath> joined(List<TreePath> some, List<TreePath> more) {
    return Stream.concat(some.stream(), more.stream()).toList();
  }

  /** An argument, in the offset's type and as it is evaluated where it stands. */
  Offset asGiven(TreePath number) {
    Tree leaf = number.getLeaf();
    boolean isOperand =
        leaf instanceof BinaryTree
            ? leaf.getKind() == Tree.Kind.MULTIPLY
            : !(leaf instanceof ConditionalExpressionTree) && Syntax.targetOf(leaf) == null;
    return Syntax.isZero(number)
        ? Offset.ZERO
        : new Offset(edits.textOf(leaf), isOperand, List.of());
  }

  void noteCreation(TreePath creation, ViewConstructor view) {
    List<TreePath> arguments = Syntax.arguments(creation);
    TreePath given = arguments.get(view.offset());
    Offset before = view.isRelative() ? of(arguments.get(view.parent())) : Offset.ZERO;
    Offset own = asGiven(given);
    String type = flow.buffer.offsetType();
    if (own != Offset.ZERO) {
      boolean needsCast =
          before == Offset.ZERO && !Typing.simpleName(new Typing(unit).typeOf(given)).equals(type);
      String operand = given.getLeaf() instanceof BinaryTree ? "(" + own.text + ")" : own.operand();
      own =
          needsCast
              ? new Offset("(" + type + ") " + operand, true, List.of(given))
              : new Offset(own.text, own.isOperand, List.of(given));
    }
    ofCreations.put(creation.getLeaf(), before.plus(own));
  }

  /** Of the object that a member is taken from, be that written or not. */
  Offset ofOwner(TreePath member) {
    TreePath owner = ownerOf(member);
    return owner == null ? ofSlot(member, ViewFlow.THE_OBJECT) : of(owner);
  }

  /** Null if none is written. */
  static TreePath ownerOf(TreePath member) {
    return member.getLeaf() instanceof MemberSelectTree select
        ? Syntax.child(member, select.getExpression())
        : Syntax.receiver(member);
  }

  Offset of(TreePath buffer) {
    TreePath node = Syntax.bare(buffer);
    if (ofCreations.containsKey(node.getLeaf())) {
      return ofCreations.get(node.getLeaf());
    }
    if (node.getLeaf() instanceof ConditionalExpressionTree choice) {
      return ofChoice(node, choice);
    }
    if (flow.isDataOfArray(unit, node)) {
      return ofArray(node);
    }
    if (node.getLeaf().toString().equals("this")) {
      return ofSlot(node, ViewFlow.THE_OBJECT);
    }
    TreePath local = Locals.declarationOf(node);
    if (local == null || Locals.isEverAssigned(local)) {
      return Offset.ZERO;
    }
    Offset offset = Offset.ZERO;
    if (local.getParentPath().getLeaf() instanceof MethodTree method) {
      offset = ofSlot(local, method.getParameters().indexOf(local.getLeaf()));
    } else if (Locals.initializerOf(local) != null) {
      offset = of(Locals.initializerOf(local));
    }
    if (offset != Offset.ZERO) {
      requireWithin(Syntax.enclosing(local, ClassTree.class), node);
    }
    return offset;
  }

  /** An inner class may give any name another sense. */
  private void requireWithin(TreePath type, TreePath use) {
    if (Syntax.enclosing(use, ClassTree.class).getLeaf() != type.getLeaf()) {
      String text = "an inner class uses a view of the code around it; pass it the array";
      flow.blockers.add(new Remark(unit.place(use), text));
    }
  }

  private Offset ofSlot(TreePath within, int position) {
    TreePath method = Syntax.enclosing(within, MethodTree.class);
    String name =
        method == null ? null : parameters.get(new Slot(unit.trees().getElement(method), position));
    return name == null ? Offset.ZERO : new Offset(name, true, List.of());
  }

  private Offset ofChoice(TreePath node, ConditionalExpressionTree choice) {
    Offset one = of(Syntax.child(node, choice.getTrueExpression()));
    Offset other = of(Syntax.child(node, choice.getFalseExpression()));
    if (one == Offset.ZERO && other == Offset.ZERO) {
      return Offset.ZERO;
    }
    TreePath test = Syntax.child(node, choice.getCondition());
    return new Offset(
        "%s ? %s : %s".formatted(edits.textOf(test.getLeaf()), one.text, other.text),
        false,
        joined(List.of(test), joined(one.reads, other.reads)));
  }

  private Offset ofArray(TreePath data) {
    String member =
        data.getLeaf() instanceof MethodInvocationTree
            ? unit.profile().one("offset") + "()"
            : flow.buffer.offsetName();
    TreePath array = ownerOf(data);
    if (array != null) {
      return new Offset(edits.textOf(array.getLeaf()) + "." + member, true, List.of(array));
    }
    requireWithin(flow.array.type, data);
    TreePath method = Syntax.enclosing(data, MethodTree.class);
    boolean isHidden = method != null && Locals.namesIn(method).contains(member);
    return new Offset(isHidden ? "this." + member : member, true, List.of());
  }

  /** Whether the offset's text, written in that call or statement, gives what the view had. */
  boolean holdsIn(Offset offset, TreePath user) {
    Effects effects = new Effects(unit);
    return offset.reads.stream()
        .allMatch(
            read ->
                isConstant(read, user)
                    || (Syntax.isInside(read, user.getLeaf())
                        && effects.isPure(read)
                        && Syntax.all(user, ExpressionTree.class).stream()
                            .allMatch(
                                part -> part.getLeaf() == user.getLeaf() || hasNoEffect(part))));
  }

  private boolean hasNoEffect(TreePath node) {
    return Effect.of(unit, node) == Effect.NONE || ofCreations.containsKey(node.getLeaf());
  }

  /** Whether it is made of literals and of variables that never change, and no name is hidden. */
  private boolean isConstant(TreePath expression, TreePath user) {
    TreePath method = Syntax.enclosing(user, MethodTree.class);
    for (TreePath part : Syntax.all(expression, ExpressionTree.class)) {
      Tree leaf = part.getLeaf();
      TreePath local = Locals.declarationOf(part);
      boolean holds;
      if (local != null) {
        holds = !Locals.isEverAssigned(local);
      } else if (leaf instanceof IdentifierTree || leaf instanceof MemberSelectTree) {
        Element named = unit.trees().getElement(part);
        holds =
            named != null
                && (named instanceof TypeElement || named.getModifiers().contains(Modifier.FINAL))
                && (method == null || !Locals.namesIn(method).contains(leaf.toString()));
      } else {
        holds =
            leaf instanceof LiteralTree
                || leaf instanceof ParenthesizedTree
                || leaf instanceof TypeCastTree
                || leaf instanceof ConditionalExpressionTree
                || ((leaf instanceof BinaryTree || leaf instanceof UnaryTree) && hasNoEffect(part));
      }
      if (!holds && !(leaf instanceof PrimitiveTypeTree)) {
        return false;
      }
    }
    return true;
  }
}
