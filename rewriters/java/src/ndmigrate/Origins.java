package ndmigrate;

import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.ConditionalExpressionTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreePath;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Says which array an argument is a part of, through casts, null guards and unchanged locals. */
record Origins(Unit unit) {
  enum Part {
    DATA_BUFFER,
    SHAPE_BUFFER,
    INTEROP,
    HOST_POINTER,
    SHAPE_POINTER,
    DEVICE_SHAPE_POINTER,
    /** An interop buffer that a view factory made at the array's own offset. */
    VIEW,
    ELEMENT_OFFSET,
    BYTE_OFFSET
  }

  /**
   * @param array the expression that gives the array, where it was evaluated
   * @param buffer the call that gives its data buffer or shape buffer, or null
   * @param allowsNull whether the value is null, and nothing is thrown, if the array is null
   */
  record Origin(Part part, TreePath array, TreePath buffer, boolean allowsNull) {
    Origin as(Part other) {
      return new Origin(other, array, buffer, allowsNull);
    }
  }

  /** A value that is null if the tested expression is. */
  private record Guard(TreePath tested, TreePath value) {}

  /** Empty unless the expression is one of those parts of an array. */
  Optional<Origin> of(TreePath expression, Part... parts) {
    return trace(expression).filter(origin -> List.of(parts).contains(origin.part()));
  }

  private Optional<Origin> trace(TreePath expression) {
    TreePath node = valueOf(expression);
    Optional<Guard> guard = guardOf(node);
    if (guard.isPresent()) {
      return trace(guard.get().value()).flatMap(inner -> guarded(inner, guard.get().tested()));
    }
    Optional<TreePath> count = elementsIn(node);
    if (count.isPresent()) {
      return of(count.get(), Part.ELEMENT_OFFSET).map(origin -> origin.as(Part.BYTE_OFFSET));
    }
    return node.getLeaf() instanceof MethodInvocationTree ? traceCall(node) : Optional.empty();
  }

  /** What an unchanged local was given, or else the expression itself; without casts. */
  TreePath valueOf(TreePath expression) {
    TreePath node = Syntax.bare(expression);
    TreePath local = Locals.declarationOf(node);
    TreePath value = local == null ? null : Locals.initializerOf(local);
    return value != null && new Effects(unit).keepsValue(local, node) ? valueOf(value) : node;
  }

  /** The count in "count * size of an element". */
  Optional<TreePath> elementsIn(TreePath bytes) {
    TreePath node = Syntax.bare(bytes);
    if (node.getLeaf() instanceof BinaryTree product && product.getKind() == Tree.Kind.MULTIPLY) {
      TreePath left = Syntax.child(node, product.getLeftOperand());
      TreePath right = Syntax.child(node, product.getRightOperand());
      if (isElementSize(left) != isElementSize(right)) {
        return Optional.of(isElementSize(left) ? right : left);
      }
    }
    return Optional.empty();
  }

  private boolean isElementSize(TreePath factor) {
    return unit.profile().lists("elementSize", Syntax.calleeOf(valueOf(factor)));
  }

  private Optional<Origin> traceCall(TreePath call) {
    Profile profile = unit.profile();
    String name = Syntax.calleeOf(call);
    TreePath subject = Effects.subjectOf(call);
    if (subject == null) {
      return Optional.empty();
    }
    if (profile.lists("viewFactories", name)) {
      return traceView(Syntax.arguments(call));
    }
    Part own =
        profile.lists("data", name)
            ? Part.DATA_BUFFER
            : profile.lists("shape", name)
                ? Part.SHAPE_BUFFER
                : profile.lists("offset", name) ? Part.ELEMENT_OFFSET : null;
    if (own != null) {
      boolean isOfArray =
          Syntax.arguments(call).isEmpty() && new Typing(unit).mayBe(subject, "array");
      return Optional.of(new Origin(own, subject, call, false)).filter(origin -> isOfArray);
    }
    return of(subject, Part.DATA_BUFFER, Part.SHAPE_BUFFER)
        .flatMap(
            buffer ->
                partOfBuffer(buffer.part(), name)
                    .map(part -> new Origin(part, buffer.array(), buffer.buffer(), false)));
  }

  private Optional<Part> partOfBuffer(Part buffer, String accessor) {
    Map<String, Part> parts =
        buffer == Part.DATA_BUFFER
            ? Map.of("interopOf", Part.INTEROP, "hostPointer", Part.HOST_POINTER)
            : Map.of(
                "shapePointer",
                Part.SHAPE_POINTER,
                "deviceShapePointer",
                Part.DEVICE_SHAPE_POINTER);
    return parts.keySet().stream()
        .sorted()
        .filter(key -> unit.profile().lists(key, accessor))
        .findFirst()
        .map(parts::get);
  }

  private Optional<Origin> traceView(List<TreePath> arguments) {
    if (arguments.size() < 2) {
      return Optional.empty();
    }
    Optional<Origin> offset = of(arguments.get(arguments.size() - 1), Part.BYTE_OFFSET);
    return of(arguments.get(0), Part.INTEROP)
        .filter(whole -> offset.isPresent() && areSame(whole.array(), offset.get().array()))
        .map(whole -> whole.as(Part.VIEW));
  }

  private static Optional<Guard> guardOf(TreePath node) {
    if (!(node.getLeaf() instanceof ConditionalExpressionTree choice)) {
      return Optional.empty();
    }
    TreePath test = Syntax.bare(Syntax.child(node, choice.getCondition()));
    Tree.Kind kind = test.getLeaf().getKind();
    if (kind != Tree.Kind.EQUAL_TO && kind != Tree.Kind.NOT_EQUAL_TO) {
      return Optional.empty();
    }
    TreePath left = Syntax.child(test, ((BinaryTree) test.getLeaf()).getLeftOperand());
    TreePath right = Syntax.child(test, ((BinaryTree) test.getLeaf()).getRightOperand());
    TreePath ifTrue = Syntax.child(node, choice.getTrueExpression());
    TreePath ifFalse = Syntax.child(node, choice.getFalseExpression());
    boolean isEquality = kind == Tree.Kind.EQUAL_TO;
    return Optional.of(new Guard(Syntax.isNull(left) ? right : left, isEquality ? ifFalse : ifTrue))
        .filter(guard -> Syntax.isNull(left) || Syntax.isNull(right))
        .filter(guard -> Syntax.isNull(isEquality ? ifTrue : ifFalse));
  }

  private Optional<Origin> guarded(Origin inner, TreePath tested) {
    if (areSame(tested, inner.array())) {
      return Optional.of(new Origin(inner.part(), inner.array(), inner.buffer(), true));
    }
    // An empty array has no data buffer, and its handle has none either.
    return of(tested, Part.DATA_BUFFER)
        .filter(data -> inner.part() == Part.INTEROP || inner.part() == Part.HOST_POINTER)
        .filter(data -> areSame(data.array(), inner.array()))
        .map(data -> new Origin(inner.part(), inner.array(), inner.buffer(), data.allowsNull()));
  }

  /** Whether the value may be null by the code's own choice. */
  boolean spellsNull(TreePath expression) {
    TreePath node = valueOf(expression);
    if (node.getLeaf() instanceof ConditionalExpressionTree choice) {
      return spellsNull(Syntax.child(node, choice.getTrueExpression()))
          || spellsNull(Syntax.child(node, choice.getFalseExpression()));
    }
    TreePath local = Locals.declarationOf(node);
    if (local == null) {
      return Syntax.isNull(node);
    }
    return Stream.concat(
            Stream.ofNullable(Locals.initializerOf(local)),
            Locals.usesOf(local).stream()
                .map(TreePath::getParentPath)
                .filter(use -> use.getLeaf() instanceof AssignmentTree)
                .map(use -> Syntax.child(use, ((AssignmentTree) use.getLeaf()).getExpression())))
        .flatMap(value -> Syntax.all(value, LiteralTree.class).stream())
        .anyMatch(Syntax::isNull);
  }

  /** Whether two expressions provably gave one object, each where it stands. */
  boolean areSame(TreePath one, TreePath other) {
    TreePath first = aliased(one);
    TreePath second = aliased(other);
    boolean isInOrder = unit.start(first) <= unit.start(second);
    return readAlike(first, second)
        && new Effects(unit).holdsAt(isInOrder ? first : second, isInOrder ? second : first);
  }

  /** Whether two expressions are evidently meant to give one object, provably or not. */
  boolean readAlike(TreePath one, TreePath other) {
    return aliased(one).getLeaf().toString().equals(aliased(other).getLeaf().toString());
  }

  /** Follows locals that are only other names for a local. */
  private TreePath aliased(TreePath expression) {
    TreePath node = Syntax.bare(expression);
    TreePath local = Locals.declarationOf(node);
    TreePath value = local == null ? null : Locals.initializerOf(local);
    boolean isAlias =
        value != null
            && Locals.declarationOf(Syntax.bare(value)) != null
            && new Effects(unit).keepsValue(local, node);
    return isAlias ? aliased(value) : node;
  }
}
