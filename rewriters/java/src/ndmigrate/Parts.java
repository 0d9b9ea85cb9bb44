package ndmigrate;

import static ndmigrate.Protocol.NO_PARAM;

import com.sun.source.util.TreePath;
import java.util.List;
import ndmigrate.Origins.Certainty;
import ndmigrate.Origins.Origin;
import ndmigrate.Origins.Part;
import ndmigrate.Protocol.Group;

/** The arguments that one call passes for one array. An origin is null where none is known. */
record Parts(
    Unit unit,
    TreePath call,
    Group group,
    Origin data,
    Origin shape,
    Origin deviceShape,
    Origin offset) {

  static Parts of(Unit unit, TreePath call, Group group) {
    return new Parts(
        unit,
        call,
        group,
        group.isInterop()
            ? originOf(unit, call, group.data(), Part.INTEROP, Part.VIEW)
            : originOf(unit, call, group.data(), Part.HOST_POINTER),
        originOf(
            unit,
            call,
            group.shape(),
            group.shapeIsInBuffer() ? Part.SHAPE_INTEROP : Part.SHAPE_POINTER),
        originOf(unit, call, group.deviceShape(), Part.DEVICE_SHAPE_POINTER, Part.SHAPE_POINTER),
        originOf(unit, call, group.offset(), Part.ELEMENT_OFFSET, Part.BYTE_OFFSET));
  }

  private static Origin originOf(Unit unit, TreePath call, int param, Part... parts) {
    return param == NO_PARAM
        ? null
        : new Origins(unit).of(Syntax.arguments(call).get(param), parts).orElse(null);
  }

  static boolean isKnown(Origin origin) {
    return origin != null && origin.certainty() != Certainty.GUESSED;
  }

  TreePath argument(int param) {
    return Syntax.arguments(call).get(param);
  }

  /** Whether there is no such parameter, or it is surely given null or zero. */
  boolean isAbsent(int param) {
    if (param == NO_PARAM) {
      return true;
    }
    TreePath value = Origins.valueOf(argument(param));
    return Syntax.isNull(value) || Syntax.isZero(value);
  }

  /** Whether the part is known to be read from the array that the shape is read from. */
  boolean sharesArray(Origin part) {
    return isKnown(part)
        && isKnown(shape)
        && new Origins(unit).areSame(part.array(), shape.array());
  }

  /** Whether the offset is the array's own, in the unit that the function counts in. */
  boolean passesOwnOffset() {
    return sharesArray(offset)
        && sharesArray(data)
        && group.inBytes() == (offset.part() == Part.BYTE_OFFSET);
  }

  boolean hasLooseOffset() {
    return !isAbsent(group.offset()) && !passesOwnOffset();
  }

  /** False only if the shape is an array's, which the call would not get past if it were null. */
  boolean shapeMayBeNull() {
    if (!isKnown(shape)) {
      return true;
    }
    List<TreePath> arguments = Syntax.arguments(call);
    return shape.allowsNull()
        && (arguments.stream().anyMatch(new Effects(unit)::mayChangeObjects)
            || arguments.stream()
                .noneMatch(argument -> new Origins(unit).dereferences(argument, shape.array())));
  }

  /** Whether the code itself provides for there being no array. */
  boolean isGuarded() {
    return !group.isList()
        && (isAbsent(group.shape()) || (shape != null && shape.allowsNull() && shapeMayBeNull()));
  }

  /** Whether the call may pass some part together with a null shape. */
  boolean mayLackOnlyShape() {
    return shapeMayBeNull()
        && !group.parts().stream()
            .allMatch(
                param ->
                    param == group.shape()
                        || isAbsent(param)
                        || (isKnown(shape)
                            && new Origins(unit).isNullWith(argument(param), shape.array())));
  }

  /** What looks wrong in the call, and is kept; or empty. */
  String suspect() {
    if (shape == null || data == null) {
      return "";
    }
    String owner = Syntax.quoted(shape.array());
    if (!new Origins(unit).readAlike(data.array(), shape.array())) {
      return "the buffer of "
          + Syntax.quoted(data.array())
          + " is passed with the shape of "
          + owner;
    }
    boolean hasOffset = data.part() == Part.VIEW || unit.profile().dataHasOffset();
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
}
