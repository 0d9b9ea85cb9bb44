package ndmigrate;

import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.ConditionalExpressionTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreePath;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Says which array an argument was read from, through casts, null guards and locals that are never
 * assigned. Whether it is still that array's part is for {@link WholeArray} to show.
 */
record Origins(Unit unit) {
  private static final Map<String, Part> OF_ARRAY =
      Map.of("data", Part.DATA_BUFFER, "shape", Part.SHAPE_BUFFER, "offset", Part.ELEMENT_OFFSET);
  private static final Map<String, Part> OF_DATA =
      Map.of("interopOf", Part.INTEROP, "hostPointer", Part.HOST_POINTER);
  private static final Map<String, Part> OF_SHAPE =
      Map.of(
          "shapePointer",
          Part.SHAPE_POINTER,
          "deviceShapePointer",
          Part.DEVICE_SHAPE_POINTER,
          "interopOf",
          Part.SHAPE_INTEROP);

  enum Part {
    DATA_BUFFER,
    SHAPE_BUFFER,
    INTEROP,
    HOST_POINTER,
    SHAPE_POINTER,
    DEVICE_SHAPE_POINTER,
    SHAPE_INTEROP,
    /** An interop buffer that a view factory made at the array's own offset. */
    VIEW,
    ELEMENT_OFFSET,
    BYTE_OFFSET
  }

  /** How much is known of the methods that gave a part. */
  enum Certainty {
    /** Only their names are in the profile. That is enough for a report. */
    GUESSED,
    /**
     * They are the profile's, but may give other memory than those that the handle's class calls.
     */
    LISTED,
    EXACT
  }

  /**
   * @param array the expression that gives the array, where it was evaluated
   * @param buffer the call that gives its data buffer or shape buffer, or null
   * @param allowsNull whether the value is null, and nothing is thrown, if the array is null
   */
  record Origin(
      Part part, TreePath array, TreePath buffer, boolean allowsNull, Certainty certainty) {
    Origin as(Part other, Certainty step) {
      return new Origin(
          other, array, buffer, allowsNull, Collections.min(List.of(certainty, step)));
    }

    Origin allowingNull(boolean allows) {
      return new Origin(part, array, buffer, allows, certainty);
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
      return of(count.get(), Part.ELEMENT_OFFSET)
          .map(origin -> origin.as(Part.BYTE_OFFSET, certaintyOfWidth(node, origin.array())));
    }
    return node.getLeaf() instanceof MethodInvocationTree ? traceCall(node) : Optional.empty();
  }

  /**
   * What a local that is never assigned was given, or else the expression itself; without casts.
   */
  static TreePath valueOf(TreePath expression) {
    TreePath node = Syntax.bare(expression);
    TreePath value = onlyValueOf(node);
    return value == null ? node : valueOf(value);
  }

  private static TreePath onlyValueOf(TreePath name) {
    TreePath local = Locals.declarationOf(name);
    return local == null || Locals.isEverAssigned(local) ? null : Locals.initializerOf(local);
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

  /** Exact if the product's element size is that of the array's own buffer. */
  private Certainty certaintyOfWidth(TreePath product, TreePath array) {
    BinaryTree factors = (BinaryTree) product.getLeaf();
    TreePath left = Syntax.child(product, factors.getLeftOperand());
    TreePath width =
        valueOf(isElementSize(left) ? left : Syntax.child(product, factors.getRightOperand()));
    return Optional.ofNullable(Syntax.receiver(width))
        .flatMap(buffer -> of(buffer, Part.DATA_BUFFER))
        .filter(buffer -> areSame(buffer.array(), array))
        .map(buffer -> buffer.as(Part.DATA_BUFFER, certaintyOf(width, "elementSize")).certainty())
        .orElse(Certainty.GUESSED);
  }

  private Certainty certaintyOf(TreePath call, String key) {
    Effect effect = Effect.of(unit, call);
    if (effect == Effect.ANY) {
      return Certainty.GUESSED;
    }
    return effect == Effect.NONE
            && unit.profile().one(key).equals(Syntax.calleeOf(call))
            && Syntax.arguments(call).isEmpty()
        ? Certainty.EXACT
        : Certainty.LISTED;
  }

  private Optional<Origin> traceCall(TreePath call) {
    List<TreePath> arguments = Syntax.arguments(call);
    TreePath subject = arguments.isEmpty() ? Syntax.receiver(call) : arguments.get(0);
    if (subject == null) {
      return Optional.empty();
    }
    if (unit.profile().lists("viewFactories", Syntax.calleeOf(call))) {
      return traceView(arguments);
    }
    Optional<String> own = keyOf(call, OF_ARRAY);
    if (own.isPresent()) {
      return own.filter(key -> arguments.isEmpty() && new Typing(unit).mayBe(subject, "array"))
          .map(key -> new Origin(OF_ARRAY.get(key), subject, call, false, certaintyOf(call, key)));
    }
    return of(subject, Part.DATA_BUFFER, Part.SHAPE_BUFFER)
        .flatMap(
            buffer -> {
              Map<String, Part> parts = buffer.part() == Part.DATA_BUFFER ? OF_DATA : OF_SHAPE;
              return keyOf(call, parts)
                  .map(
                      key -> buffer.as(parts.get(key), certaintyOf(call, key)).allowingNull(false));
            });
  }

  private Optional<String> keyOf(TreePath call, Map<String, Part> parts) {
    return parts.keySet().stream()
        .sorted()
        .filter(key -> unit.profile().lists(key, Syntax.calleeOf(call)))
        .findFirst();
  }

  private Optional<Origin> traceView(List<TreePath> arguments) {
    if (arguments.size() < 2) {
      return Optional.empty();
    }
    Optional<Origin> offset = of(arguments.get(arguments.size() - 1), Part.BYTE_OFFSET);
    return of(arguments.get(0), Part.INTEROP)
        .filter(whole -> offset.isPresent() && areSame(whole.array(), offset.get().array()))
        .map(whole -> whole.as(Part.VIEW, offset.get().certainty()));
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
      return Optional.of(inner.allowingNull(true));
    }
    // An empty array has no data buffer, and its handle has none either.
    return of(tested, Part.DATA_BUFFER)
        .filter(data -> inner.part() == Part.INTEROP || inner.part() == Part.HOST_POINTER)
        .filter(data -> areSame(data.array(), inner.array()))
        .map(data -> inner.as(inner.part(), data.certainty()).allowingNull(data.allowsNull()));
  }

  /** Whether the expression is null if the array is. */
  boolean isNullWith(TreePath expression, TreePath array) {
    return guardOf(valueOf(expression)).filter(guard -> areSame(guard.tested(), array)).isPresent();
  }

  /** Whether the expression would have thrown, had the array been null. */
  boolean dereferences(TreePath expression, TreePath array) {
    TreePath value = valueOf(expression);
    return Syntax.all(value, MethodInvocationTree.class).stream()
        .filter(call -> Syntax.isAlwaysEvaluatedBy(call, value.getLeaf()))
        .map(Syntax::receiver)
        .anyMatch(receiver -> receiver != null && areSame(receiver, array));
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
  static TreePath aliased(TreePath expression) {
    TreePath node = Syntax.bare(expression);
    TreePath value = onlyValueOf(node);
    return value != null && Locals.declarationOf(Syntax.bare(value)) != null
        ? aliased(value)
        : node;
  }
}
