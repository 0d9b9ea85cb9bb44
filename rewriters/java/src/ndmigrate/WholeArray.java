package ndmigrate;

import static ndmigrate.Protocol.NO_PARAM;

import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreePath;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import ndmigrate.Origins.Certainty;
import ndmigrate.Origins.Origin;
import ndmigrate.Origins.Part;
import ndmigrate.Protocol.Group;

/**
 * The rules by which a call may leave it to the scope to read an array's parts. The scope calls the
 * first accessor of each of the profile's lists, at the place of the data argument. So the call
 * must have used those very accessors, and they must give there what they gave where they stood.
 */
final class WholeArray {
  private final Parts parts;
  private final Unit unit;
  private final Group group;
  private final Origins origins;
  private final Effects effects;
  private final TreePath place;

  WholeArray(Parts parts) {
    this.parts = parts;
    unit = parts.unit();
    group = parts.group();
    origins = new Origins(unit);
    effects = new Effects(unit);
    place = parts.argument(group.data());
  }

  /**
   * The array, if all parts are its own. The scope reads the shape first, which only a call that
   * passed compressed bytes as the array's elements could tell.
   */
  Optional<TreePath> array() {
    if (!hasExactParts()
        || !parts.sharesArray(parts.data())
        || !startsWhereArrayDoes()
        || !(parts.isAbsent(group.deviceShape()) || !parts.shapeMayBeNull())
        || !readsHold()) {
      return Optional.empty();
    }
    return Stream.of(parts.data(), parts.shape())
        .map(Origin::array)
        .filter(
            array ->
                Syntax.isInside(array, place.getLeaf())
                    || (unit.end(array) <= unit.start(place) && effects.holdsAt(array, place)))
        .findFirst();
  }

  /**
   * Whether the call names the two buffers, so that the scope may keep them alive. The data's
   * accessor then runs after the shape's buffer is found, which must therefore change nothing.
   */
  boolean namesBuffers() {
    return hasExactParts()
        && parts.data().part() == Part.INTEROP
        && parts.isAbsent(group.offset())
        && group.data() < group.shape()
        && !effects.mayChangeObjects(parts.argument(group.shape()))
        && namesBuffer(parts.data(), place)
        && namesBuffer(parts.shape(), parts.argument(group.shape()));
  }

  /**
   * Whether the shape's argument is the scope's own accessor, called on an array's shape buffer.
   */
  boolean namesShapeBuffer() {
    return isExact(parts.shape())
        && parts.shape().part() == Part.SHAPE_POINTER
        && namesBuffer(parts.shape(), parts.argument(group.shape()));
  }

  private static boolean namesBuffer(Origin part, TreePath argument) {
    TreePath receiver = Syntax.receiver(Syntax.bare(argument));
    return receiver != null && Syntax.bare(receiver).getLeaf() == part.buffer().getLeaf();
  }

  /** A device shape is passed on as it is, and so comes to run before the scope's reads. */
  private boolean hasExactParts() {
    return isExact(parts.data())
        && isExact(parts.shape())
        && parts.isAbsent(group.deviceData())
        && (parts.isAbsent(group.deviceShape())
            || (group.isInterop()
                && !effects.mayChangeObjects(parts.argument(group.deviceShape()))));
  }

  private static boolean isExact(Origin origin) {
    return origin != null && origin.certainty() == Certainty.EXACT;
  }

  /**
   * The scope moves an interop buffer by the buffer's own element size, a pointer by the shape's.
   */
  private boolean startsWhereArrayDoes() {
    boolean isView = parts.data().part() == Part.VIEW;
    if (isView || unit.profile().dataHasOffset()) {
      return isView != unit.profile().dataHasOffset() && parts.isAbsent(group.offset());
    }
    return parts.passesOwnOffset()
        && isExact(parts.offset())
        && group.inBytes() == group.isInterop();
  }

  private boolean readsHold() {
    List<TreePath> replaced = new ArrayList<>();
    for (int param : List.of(group.data(), group.shape(), group.offset())) {
      if (param != NO_PARAM) {
        replaced.add(parts.argument(param));
      }
    }
    if (!replaced.stream().allMatch(effects::isPure)) {
      return false;
    }
    List<TreePath> dropped = new ArrayList<>();
    for (int i = 0; i < replaced.size(); i++) {
      for (TreePath local : localsIn(replaced.get(i))) {
        TreePath value = Locals.initializerOf(local);
        if (origins.of(value, Part.VIEW).isPresent()) {
          if (!viewHolds(local)) {
            return false;
          }
        } else if (origins.of(value, Part.values()).isEmpty()) {
          if (!staysValid(local)) {
            return false;
          }
        } else if (dropped.stream().noneMatch(other -> other.getLeaf() == local.getLeaf())) {
          dropped.add(local);
          replaced.add(value);
        }
      }
    }
    return dropped.stream().allMatch(local -> mayMoveToCall(local, replaced));
  }

  private static List<TreePath> localsIn(TreePath expression) {
    return Syntax.all(expression, IdentifierTree.class).stream()
        .filter(name -> !Locals.isMethodName(name))
        .map(Locals::declarationOf)
        .filter(local -> local != null && Locals.initializerOf(local) != null)
        .toList();
  }

  /** Of the locals that hold no part, only an element size is read anew by the scope. */
  private boolean staysValid(TreePath local) {
    TreePath value = Origins.valueOf(Locals.initializerOf(local));
    return !unit.profile().lists("elementSize", Syntax.calleeOf(value)) || allHolds(value);
  }

  /** Whether the expression holds at the call, as do the parts that it takes from locals. */
  private boolean allHolds(TreePath expression) {
    return effects.holdsAt(expression, place)
        && localsIn(expression).stream()
            .allMatch(
                local ->
                    origins.of(Locals.initializerOf(local), Part.values()).isPresent()
                        ? allHolds(Locals.initializerOf(local))
                        : staysValid(local));
  }

  /** A view is still made. Nothing but the call may be given it before it is deleted. */
  private boolean viewHolds(TreePath local) {
    TreePath making = Syntax.bare(Locals.initializerOf(local));
    if (Syntax.calleeOf(making).isEmpty()) {
      return false;
    }
    List<TreePath> arguments = Syntax.arguments(making);
    return allHolds(arguments.get(0))
        && allHolds(arguments.get(arguments.size() - 1))
        && Locals.usesOf(local).stream()
            .allMatch(
                use ->
                    Syntax.isInside(use, place.getLeaf())
                        || unit.profile().lists("deleters", Syntax.calleeOf(use.getParentPath())));
  }

  /**
   * Nothing else uses the local, so nothing has moved its pointer or kept it. The call follows it
   * surely and once, so what it threw and the views that it made stay the same.
   */
  private boolean mayMoveToCall(TreePath local, List<TreePath> replaced) {
    TreePath value = Locals.initializerOf(local);
    return Locals.usesOf(local).stream().allMatch(use -> isInsideAny(use, replaced))
        && Locals.standsAlone(unit, local)
        && leadsStraightToCall(local)
        && effects.holdsAt(value, place)
        && (!effects.readsShape(value)
            || effects.between(value, place).stream()
                .allMatch(node -> isInsideAny(node, replaced) || !maySeeData(node)));
  }

  private static boolean isInsideAny(TreePath node, List<TreePath> outers) {
    return outers.stream().anyMatch(outer -> Syntax.isInside(node, outer.getLeaf()));
  }

  private boolean leadsStraightToCall(TreePath local) {
    List<? extends StatementTree> block = Syntax.statementsOf(local.getParentPath().getLeaf());
    for (Tree statement : block.subList(block.indexOf(local.getLeaf()), block.size())) {
      if (Syntax.isInside(place, statement)) {
        return Syntax.isAlwaysEvaluatedBy(parts.call(), statement);
      }
      if (!(statement instanceof VariableTree)) {
        return false;
      }
    }
    return false;
  }

  /** Whether the node could tell that an array is still compressed. */
  private boolean maySeeData(TreePath node) {
    if (!(node.getLeaf() instanceof MethodInvocationTree)
        || origins
            .of(node, Part.SHAPE_BUFFER, Part.SHAPE_POINTER, Part.DEVICE_SHAPE_POINTER)
            .isPresent()) {
      return false;
    }
    TreePath receiver = Syntax.receiver(node);
    return Effect.of(unit, node) != Effect.NONE
        || receiver == null
        || new Typing(unit).mayBe(receiver, "array");
  }
}
