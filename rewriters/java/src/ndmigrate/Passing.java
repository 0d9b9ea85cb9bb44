package ndmigrate;

import static ndmigrate.Protocol.NO_PARAM;

import com.sun.source.tree.ConditionalExpressionTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.util.TreePath;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import ndmigrate.Origins.Origin;
import ndmigrate.Origins.Part;
import ndmigrate.Protocol.Group;

/**
 * How one call gives one array as a handle.
 *
 * @param method the method of the scope that makes the handle; empty to pass null
 * @param operands what that method is given
 * @param evaluated a part that the handle does not need, but that has an effect; or null
 * @param suspect what looks wrong in the call, and is kept; or empty
 */
record Passing(
    String method, List<Operand> operands, TreePath evaluated, boolean mayBeNull, String suspect) {
  /**
   * @param node null to pass null
   * @param isLongs whether it is a shape in a Java array or NIO buffer, and not yet a pointer
   */
  record Operand(TreePath node, boolean isLongs) {}

  static Passing choose(Unit unit, TreePath call, Group group) throws Refusal {
    return new Chooser(unit, Syntax.arguments(call), group).choose();
  }

  /** Whether the call passes an offset that is neither zero nor provably the array's own. */
  static boolean hasLooseOffset(Unit unit, TreePath call, Group group) {
    Chooser chooser = new Chooser(unit, Syntax.arguments(call), group);
    return !chooser.isAbsent(group.offset()) && !chooser.passesOwnOffset();
  }

  private static final class Chooser {
    private final Unit unit;
    private final List<TreePath> arguments;
    private final Group group;
    private final Origins origins;
    private final Effects effects;
    private final Origin data;
    private final Origin shape;
    private final Origin deviceShape;

    Chooser(Unit unit, List<TreePath> arguments, Group group) {
      this.unit = unit;
      this.arguments = arguments;
      this.group = group;
      origins = new Origins(unit);
      effects = new Effects(unit);
      data =
          group.isInterop()
              ? originOf(group.data(), Part.INTEROP, Part.VIEW)
              : originOf(group.data(), Part.HOST_POINTER);
      shape = originOf(group.shape(), Part.SHAPE_POINTER);
      deviceShape = originOf(group.deviceShape(), Part.DEVICE_SHAPE_POINTER, Part.SHAPE_POINTER);
    }

    private Origin originOf(int param, Part... parts) {
      return param == NO_PARAM ? null : origins.of(arguments.get(param), parts).orElse(null);
    }

    private boolean isAbsent(int param) {
      if (param == NO_PARAM) {
        return true;
      }
      TreePath value = origins.valueOf(arguments.get(param));
      return Syntax.isNull(value) || Syntax.isZero(value);
    }

    private boolean isPure(int param) {
      return param == NO_PARAM || effects.isPure(arguments.get(param));
    }

    Passing choose() throws Refusal {
      if (isAbsent(group.shape())) {
        if (!isAbsent(group.data()) || !group.otherParts().stream().allMatch(this::isAbsent)) {
          throw new Refusal("it passes parts of an array with no shape");
        }
        return new Passing("", List.of(), null, true, "");
      }
      if (group.needsOwnShape()) {
        throw new Refusal("a handle has a copy of the shape, and the function writes or keeps it");
      }
      if (group.deviceShape() != NO_PARAM
          && isAbsent(group.deviceShape())
          && group.usesDeviceShape()
          && group.testsDevice()) {
        throw new Refusal("it passes no device shape, and the function asks whether there is one");
      }
      if (group.usesDeviceShape()
          && shape != null
          && deviceShape != null
          && !origins.readAlike(deviceShape.array(), shape.array())) {
        throw new Refusal("the device shape that it passes is not the host shape's twin");
      }
      if (shape == null && group.testsShape() && !mayBeNull()) {
        throw new Refusal("the function asks whether the shape is null, and this one may be");
      }
      requireOrderKept();
      TreePath evaluated = isPure(group.deviceShape()) ? null : arguments.get(group.deviceShape());
      TreePath array = wholeArray();
      if (array != null) {
        return new Passing("of", List.of(new Operand(array, false)), evaluated, mayBeNull(), "");
      }
      if (hasOwners()) {
        List<Operand> owners =
            List.of(new Operand(data.buffer(), false), new Operand(shape.buffer(), false));
        return new Passing("of", owners, evaluated, false, suspect());
      }
      String method =
          (group.isInterop() ? "overBuffer" : "overPointer")
              + (group.inBytes() && !isAbsent(group.offset()) ? "AtByte" : "");
      List<Operand> operands = rawParams().stream().map(this::operand).toList();
      return new Passing(method, operands, evaluated, mayBeNull(), suspect());
    }

    private Operand operand(int param) {
      TreePath node = param == NO_PARAM ? null : arguments.get(param);
      String type = param == group.shape() ? Typing.simpleName(new Typing(unit).typeOf(node)) : "";
      return new Operand(node, type.equals("long[]") || type.equals("LongBuffer"));
    }

    /** In the order in which the scope's methods take them. */
    private List<Integer> rawParams() {
      List<Integer> params = new ArrayList<>(List.of(group.data()));
      if (!group.isInterop()) {
        params.add(group.deviceData());
      }
      params.add(group.shape());
      if (!isAbsent(group.offset())) {
        params.add(group.offset());
      }
      return params;
    }

    /** The parts move to where the data stood, past whatever lies between. */
    private void requireOrderKept() throws Refusal {
      List<Integer> parts = new ArrayList<>(rawParams());
      parts.add(group.deviceShape());
      parts.removeIf(param -> param == NO_PARAM);
      List<Integer> order = new ArrayList<>(IntStream.range(0, arguments.size()).boxed().toList());
      order.removeIf(param -> param != group.data() && parts.contains(param));
      order.addAll(order.indexOf(group.data()) + 1, parts.subList(1, parts.size()));
      for (int i = 0; i < order.size(); i++) {
        for (int later : order.subList(i + 1, order.size())) {
          if (later < order.get(i)
              && (disturbs(later, order.get(i)) || disturbs(order.get(i), later))) {
            throw new Refusal(
                "a handle would change the order of arguments that have effects; put '"
                    + brief(arguments.get(isPure(later) ? order.get(i) : later))
                    + "' in a local");
          }
        }
      }
    }

    private boolean disturbs(int actor, int other) {
      if (isPure(actor)) {
        return false;
      }
      TreePath read = Syntax.bare(arguments.get(other));
      TreePath local = Locals.declarationOf(read);
      if (local != null) {
        return Locals.usesOf(local).stream()
            .anyMatch(
                use ->
                    Locals.isAssigned(use) && Syntax.isInside(use, arguments.get(actor).getLeaf()));
      }
      // An array's shape is not changed by fetching another of its parts.
      boolean isOwnShape =
          isPure(other)
              && (actor == group.data() || group.otherParts().contains(actor))
              && (other == group.shape()
                      ? shape
                      : other == group.deviceShape() ? deviceShape : null)
                  != null;
      return !(read.getLeaf() instanceof LiteralTree) && !isOwnShape;
    }

    /** The expression for the array, if the parts are provably all of it; else null. */
    private TreePath wholeArray() {
      if (data == null
          || shape == null
          || !hasOnlyHostParts()
          || !isPure(group.offset())
          || !origins.areSame(data.array(), shape.array())
          || !startsWhereArrayDoes()) {
        return null;
      }
      return Stream.of(data, shape)
          .map(Origin::array)
          .filter(array -> isAvailable(array, group.data()) || isAvailable(array, group.shape()))
          .findFirst()
          .orElse(null);
    }

    private boolean hasOnlyHostParts() {
      return isPure(group.data()) && isPure(group.shape()) && needsNoDeviceData();
    }

    private boolean needsNoDeviceData() {
      return group.deviceData() == NO_PARAM
          || (isAbsent(group.deviceData()) && !group.testsDevice());
    }

    /** A handle over an interop buffer has the buffer's offset however it is made. */
    private boolean mayGainOffset() {
      return group.isInterop() || !group.observesOffset();
    }

    private boolean startsWhereArrayDoes() {
      if (data.part() == Part.VIEW || unit.profile().dataHasOffset()) {
        return isAbsent(group.offset()) && mayGainOffset();
      }
      return passesOwnOffset();
    }

    private boolean passesOwnOffset() {
      Origin offset =
          originOf(group.offset(), group.inBytes() ? Part.BYTE_OFFSET : Part.ELEMENT_OFFSET);
      return offset != null && shape != null && origins.areSame(offset.array(), shape.array());
    }

    /** Whether the expression may stand in for the argument that it was traced from. */
    private boolean isAvailable(TreePath expression, int param) {
      TreePath argument = arguments.get(param);
      return Syntax.isInside(expression, argument.getLeaf())
          || (unit.end(expression) <= unit.start(argument)
              && effects.holdsAt(expression, argument));
    }

    /** Whether the two buffers can be named, so that the scope may keep them alive. */
    private boolean hasOwners() {
      return data != null
          && shape != null
          && data.part() != Part.VIEW
          && isAbsent(group.offset())
          && mayGainOffset()
          && needsNoDeviceData()
          && isOwner(data, group.data())
          && isOwner(shape, group.shape());
    }

    private boolean isOwner(Origin part, int param) {
      TreePath argument = arguments.get(param);
      boolean dropsNoEffect =
          Syntax.all(argument, ExpressionTree.class).stream()
              .allMatch(
                  node -> Syntax.isInside(node, part.buffer().getLeaf()) || !effects.acts(node));
      return !part.allowsNull() && dropsNoEffect && isAvailable(part.buffer(), param);
    }

    private boolean mayBeNull() {
      if (shape == null) {
        return (group.testsShape() && group.mayBeNull())
            || origins.spellsNull(arguments.get(group.shape()));
      }
      return shape.allowsNull() && arguments.stream().noneMatch(this::needsArray);
    }

    /** Whether the argument would have thrown, had the array been null. */
    private boolean needsArray(TreePath argument) {
      if (origins.of(argument, Part.values()).filter(Origin::allowsNull).isPresent()) {
        return false;
      }
      TreePath value = origins.valueOf(argument);
      return Syntax.all(value, ConditionalExpressionTree.class).isEmpty()
          && Syntax.all(value, MethodInvocationTree.class).stream()
              .map(Syntax::receiver)
              .anyMatch(receiver -> receiver != null && origins.readAlike(receiver, shape.array()));
    }

    private String suspect() {
      if (shape == null) {
        return "";
      }
      String owner = "'" + brief(shape.array()) + "'";
      if (data != null && !origins.readAlike(data.array(), shape.array())) {
        return "the buffer of '" + brief(data.array()) + "' is passed with the shape of " + owner;
      }
      if (data == null) {
        return "";
      }
      boolean hasOffset = data.part() == Part.VIEW || unit.profile().dataHasOffset();
      Origin offset = originOf(group.offset(), Part.ELEMENT_OFFSET, Part.BYTE_OFFSET);
      if (offset != null && hasOffset) {
        return "the offset of " + owner + " is added twice";
      }
      if (offset != null && group.inBytes() != (offset.part() == Part.BYTE_OFFSET)) {
        return "the offset of " + owner + " is passed in another unit than the function counts in";
      }
      return !hasOffset && isAbsent(group.offset())
          ? "the offset of " + owner + " is dropped, so a view would give the wrong elements"
          : "";
    }

    private static String brief(TreePath expression) {
      return Syntax.bare(expression).getLeaf().toString();
    }
  }
}
