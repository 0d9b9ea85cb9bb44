package ndmigrate;

import static ndmigrate.Protocol.NO_PARAM;

import com.sun.source.util.TreePath;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import ndmigrate.Protocol.Group;

/**
 * How one call gives one array as a handle. The plain form hands the old arguments to the scope.
 *
 * @param method the method of the scope that makes the handle; empty to pass null
 * @param operands what that method is given
 * @param variant the call that gives the scope which takes a null shape; or empty
 * @param readsArray whether the scope reads the parts from the array itself
 */
record Passing(
    Parts parts, String method, List<Operand> operands, String variant, boolean readsArray) {
  /**
   * @param param the old parameter that it comes from; none for the count of a list, which stays
   * @param node null to pass null
   * @param adapter the call on the scope that turns it into an address, as a format; or empty
   */
  record Operand(int param, TreePath node, String adapter) {}

  static Passing choose(Parts parts, DeclaredTypes types, HandleClass handle, boolean isConverted)
      throws Refusal {
    return new Chooser(parts, parts.group(), types, handle, isConverted).choose();
  }

  /** Whether the list asks the scope for a count that is evaluated in its own place. */
  boolean asksForCount() {
    return operands.stream().anyMatch(operand -> operand.adapter.equals(Lists.STORED_COUNT));
  }

  private record Chooser(
      Parts parts, Group group, DeclaredTypes types, HandleClass handle, boolean isConverted) {

    Passing choose() throws Refusal {
      if (group.isList()) {
        return list();
      }
      if (parts.isAbsent(group.shape())) {
        if (!group.parts().stream().allMatch(parts::isAbsent)) {
          throw new Refusal("it passes parts of an array with no shape");
        }
        if (!isConverted) {
          return new Passing(parts, "", List.of(), "", false);
        }
      }
      requireDeviceShapeKept();
      Passing plain = plain();
      String method = group.isInterop() ? "of" : "ofHost";
      if (!handle.readsArraysWith(method)
          || plain.operands.stream().anyMatch(operand -> !operand.adapter.isEmpty())) {
        return withShapeBuffer(plain);
      }
      WholeArray rules = new WholeArray(parts);
      Optional<TreePath> array = rules.array();
      List<Operand> operands = new ArrayList<>();
      if (array.isPresent()) {
        operands.add(new Operand(group.data(), array.get(), ""));
      } else if (rules.namesBuffers()) {
        operands.add(new Operand(group.data(), parts.data().buffer(), ""));
        operands.add(new Operand(group.shape(), parts.shape().buffer(), ""));
      } else {
        return withShapeBuffer(plain);
      }
      if (!parts.isAbsent(group.deviceShape())) {
        operands.add(shape(group.deviceShape()));
      }
      return new Passing(parts, method, operands, plain.variant, array.isPresent());
    }

    /**
     * Where the call itself asks an array's shape buffer for its pointer, the scope does so sooner.
     */
    private Passing withShapeBuffer(Passing plain) {
      if (!handle.declares("shapeOf") || !new WholeArray(parts).namesShapeBuffer()) {
        return plain;
      }
      List<Operand> operands = new ArrayList<>(plain.operands);
      operands.replaceAll(
          operand ->
              operand.param != group.shape()
                  ? operand
                  : new Operand(
                      operand.param,
                      parts.shape().buffer(),
                      operand.adapter.isEmpty() ? "shapeOf(%s)" : operand.adapter));
      return new Passing(parts, plain.method, operands, plain.variant, false);
    }

    private Passing list() throws Refusal {
      if (group.isInterop() || group.shapeIsInBuffer()) {
        throw new Refusal("no list of handles can be made from a list of buffers");
      }
      if (!group.sharesShape() && group.parts().stream().allMatch(parts::isAbsent)) {
        return new Passing(parts, "", List.of(), "", false);
      }
      if (group.sharesShape() && parts.isAbsent(group.shape())) {
        throw new Refusal("it passes a list of arrays with no shape");
      }
      if (group.testsShape() && !handle.borrowsShapes() && parts.shapeMayBeNull()) {
        throw new Refusal("the function asks whether a shape is null, and one of these may be");
      }
      String method = Lists.methodFor(parts);
      handle.require(method, "make a list of handles");
      requireType(group.data(), List.of(Lists.TYPE));
      if (!group.sharesShape()) {
        requireType(group.shape(), List.of(Lists.TYPE));
      }
      List<Operand> operands = new ArrayList<>();
      operands.add(unchanged(group.data()));
      operands.add(group.sharesShape() ? shape(group.shape()) : unchanged(group.shape()));
      operands.add(Lists.countOf(parts));
      operands.addAll(onlyEvaluated());
      return new Passing(parts, method, operands, "", false);
    }

    /** The unused parts that cannot be dropped. */
    private List<Operand> onlyEvaluated() {
      Effects effects = new Effects(parts.unit());
      return group.unusedParts().stream()
          .filter(param -> !effects.isPure(parts.argument(param)))
          .map(param -> new Operand(param, parts.argument(param), ""))
          .toList();
    }

    private boolean passesDeviceShape() {
      return !parts.isAbsent(group.deviceShape()) && !group.shapeIsInBuffer();
    }

    /** A null handle needs a body that guards it, and loses the other parts. */
    private String variant() throws Refusal {
      if (!parts.shapeMayBeNull()) {
        return "";
      }
      if (isConverted) {
        if (!handle.borrowsShapes()) {
          throw new Refusal("its shape may be null, and only the old form knows what to pass then");
        }
      } else if (group.needsShape() && !parts.isGuarded()) {
        return "";
      } else if ((parts.isGuarded() || group.mayBeNull())
          && (group.needsShape() || group.mayLackParts() || !parts.mayLackOnlyShape())) {
        return ".optional()";
      } else if (group.testsShape() && !handle.borrowsShapes()) {
        throw new Refusal("the function asks whether the shape is null, and this one may be");
      }
      handle.require("shapeless", "keep the data of a shape that may be null");
      return ".shapeless()";
    }

    private void requireDeviceShapeKept() throws Refusal {
      if (group.deviceShape() == NO_PARAM || group.shapeIsInBuffer()) {
        return;
      }
      boolean mayBeNull =
          !Parts.isKnown(parts.deviceShape())
              || (parts.deviceShape().allowsNull() && !parts.sharesArray(parts.deviceShape()));
      if (mayBeNull && group.usesDeviceShape() && group.testsDevice()) {
        throw new Refusal(
            "it may pass no device shape, and the function asks whether there is one");
      }
      if (parts.isAbsent(group.deviceShape())) {
        return;
      }
      handle.requireDeviceShapes();
      if (group.usesDeviceShape()
          && !handle.borrowsShapes()
          && !parts.sharesArray(parts.deviceShape())) {
        throw new Refusal(
            "the handle makes its own device shape, and the one passed may not be the host"
                + " shape's twin");
      }
    }

    private Passing plain() throws Refusal {
      boolean hasDeviceShape = passesDeviceShape();
      List<Operand> operands = new ArrayList<>();
      String method;
      if (group.isInterop()) {
        method = "overBuffer";
        requireType(group.data(), List.of(parts.unit().profile().className("interop")));
        operands.addAll(List.of(unchanged(group.data()), shape(group.shape())));
        if (hasDeviceShape) {
          operands.add(shape(group.deviceShape()));
        }
      } else if (hasDeviceShape
          || (!parts.isAbsent(group.deviceData())
              && group.deviceData() > group.shape()
              && handle.offers("overPointers"))) {
        method = "overPointers";
        operands.addAll(
            List.of(
                pointer(group.data()),
                shape(group.shape()),
                pointer(group.deviceData()),
                hasDeviceShape ? shape(group.deviceShape()) : unchanged(NO_PARAM)));
      } else {
        method = "overPointer";
        operands.addAll(
            List.of(pointer(group.data()), pointer(group.deviceData()), shape(group.shape())));
      }
      if (!parts.isAbsent(group.offset())) {
        requireType(group.offset(), List.of("long", "int", "short", "byte"));
        operands.add(unchanged(group.offset()));
        method += group.inBytes() ? "AtByte" : "";
      }
      operands.addAll(onlyEvaluated());
      return new Passing(parts, method, operands, variant(), false);
    }

    private Operand unchanged(int param) {
      return new Operand(param, parts.isAbsent(param) ? null : parts.argument(param), "");
    }

    private Operand pointer(int param) throws Refusal {
      if (parts.isAbsent(param)) {
        return unchanged(param);
      }
      String type = types.of(param, DeclaredTypes.POINTER);
      String width = DeclaredTypes.WIDTHS.get(type);
      if (width == null) {
        throw cannotTake(param, type);
      }
      if (width.isEmpty()) {
        return unchanged(param);
      }
      handle.require("typed", "count the position of a " + type + " in elements");
      return new Operand(param, parts.argument(param), "typed(%s, " + width + ")");
    }

    private Operand shape(int param) throws Refusal {
      if (parts.isAbsent(param)) {
        return unchanged(param);
      }
      if (group.shapeIsInBuffer()) {
        requireType(param, List.of(parts.unit().profile().className("interop")));
        handle.require("shapeIn", "take a shape from a buffer");
        return new Operand(param, parts.argument(param), "shapeIn(%s)");
      }
      List<String> names = new ArrayList<>(List.of("LongPointer", "long[]", "LongBuffer"));
      boolean isUntyped =
          param == group.shape() ? group.shapeIsUntyped() : group.deviceShapeIsUntyped();
      names.add(isUntyped ? 0 : names.size(), DeclaredTypes.POINTER);
      String type = requireType(param, names);
      if (type.equals(DeclaredTypes.POINTER)) {
        handle.require("shapeAt", "take a shape whose position counts bytes");
        return new Operand(param, parts.argument(param), "shapeAt(%s)");
      }
      if (!DeclaredTypes.isCopied(type)) {
        return unchanged(param);
      }
      if (isConverted ? handle.borrowsShapes() : group.needsOwnShape()) {
        throw new Refusal(
            "the handle would have a copy of "
                + Syntax.quoted(parts.argument(param))
                + ", and the function may write or keep its shape; pass a LongPointer");
      }
      return new Operand(param, parts.argument(param), "shape(%s)");
    }

    /** The first of the names is the usual one. */
    private String requireType(int param, List<String> names) throws Refusal {
      String type = parts.isAbsent(param) ? names.get(0) : types.of(param, names.get(0));
      if (!names.contains(type)) {
        throw cannotTake(param, type);
      }
      return type;
    }

    private Refusal cannotTake(int param, String type) {
      return new Refusal(
          "no handle can be made from " + Syntax.quoted(parts.argument(param)) + " as " + type);
    }
  }
}
