package ndmigrate;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** The JSON exchanged with JavaSide.cpp. The bytes of sources travel as Base64. */
final class Protocol {
  static final int NO_PARAM = -1;

  private Protocol() {}

  record Request(
      String command,
      Map<String, List<String>> profile,
      Api api,
      List<String> files,
      Set<String> excluded,
      Map<String, String> overlay,
      String classPath,
      String newClassPath,
      String shimSuffix,
      List<NativeFunction> functions,
      List<ViewFactory> factories,
      List<BufferTaker> takers,
      Set<String> checks) {}

  /**
   * What the handle's C API can do.
   *
   * @param borrowsShapes whether it points at a shape, also at a null one, and makes no copy
   * @param lacks the functions of the profile's that it does not have, and the scope's methods that
   *     must not be used
   */
  record Api(boolean borrowsShapes, boolean takesDeviceShape, Set<String> lacks) {}

  /** What Java knows a C function by. */
  interface Signature {
    String name();

    int arity();

    /** The parameters that must be pointers. They tell the function from a namesake. */
    List<Integer> pointers();

    /** What it is called after the change. */
    default String newName() {
      return name();
    }

    /** JavaCPP puts an underscore before a name that its class Pointer has too. */
    default List<String> javaNames() {
      return List.of(name(), "_" + name());
    }
  }

  /**
   * @param isConverted whether only its calls change, and nothing is known of its body
   * @param order for each new parameter the old one that gives it; empty if they keep their order
   * @param doubt why an upgrade has not paired it; empty if it has
   * @param outline its form in an upgrade's new jars
   * @param dropsByteOffset whether that lacks only the last parameter, which counted bytes
   */
  record NativeFunction(
      String name,
      String newName,
      int arity,
      List<Group> groups,
      List<String> handleNames,
      boolean isConverted,
      boolean keepsOldForm,
      List<Integer> order,
      String doubt,
      String outline,
      boolean dropsByteOffset)
      implements Signature {
    String renamed(CharSequence javaName) {
      return newName.equals(name) ? javaName.toString() : newName;
    }

    @Override
    public List<Integer> pointers() {
      return groups.stream().flatMap(group -> Stream.of(group.data(), group.shape())).toList();
    }
  }

  record ViewFactory(String name, String newName, int arity, int offset, boolean inBytes)
      implements Signature {
    /** It then only looks at the offset, and has another name. */
    boolean keepsOffset() {
      return !newName.equals(name);
    }

    @Override
    public List<Integer> pointers() {
      return List.of();
    }
  }

  /**
   * Any other C function that takes an interop buffer.
   *
   * @param needOffset the parameters whose offset it must be given, after its other arguments
   */
  record BufferTaker(String name, int arity, List<Integer> buffers, List<Integer> needOffset)
      implements Signature {
    @Override
    public List<Integer> pointers() {
      return needOffset;
    }
  }

  /**
   * The parameters that describe one array or a list of them, and what the function asks of them.
   *
   * @param count the parameter that counts a list; it is no part, and stays
   * @param hasDeviceHalf whether a list of data may go on with as many pointers on the device
   * @param mayBeNull whether the new body guards the handle
   * @param needsShape whether a run with a null shape is undefined
   * @param mayLackParts whether such a run depends on no other part
   */
  record Group(
      int data,
      int shape,
      int offset,
      int deviceData,
      int deviceShape,
      boolean isInterop,
      boolean shapeIsUntyped,
      boolean deviceShapeIsUntyped,
      boolean shapeIsInBuffer,
      boolean isList,
      boolean sharesShape,
      int count,
      boolean hasDeviceHalf,
      boolean inBytes,
      boolean needsOwnShape,
      boolean mayBeNull,
      boolean needsShape,
      boolean mayLackParts,
      boolean testsShape,
      boolean testsDevice,
      boolean usesDeviceShape) {
    /** The handle takes the data's place, and these go. */
    List<Integer> otherParts() {
      return Stream.of(shape, offset, deviceData, deviceShape).filter(i -> i != NO_PARAM).toList();
    }

    /** Those that the function never looks at. They may be on the device, and are not read. */
    List<Integer> unusedParts() {
      return Stream.of(
              isList ? deviceData : NO_PARAM, isList || shapeIsInBuffer ? deviceShape : NO_PARAM)
          .filter(i -> i != NO_PARAM)
          .toList();
    }

    List<Integer> parts() {
      return Stream.concat(Stream.of(data), otherParts().stream()).toList();
    }
  }

  /** The offset and the column count bytes. */
  record Place(String file, int offset, int line, int column) {}

  record Remark(Place where, String text) {}

  /** One that is at a call would be served by a shim. */
  record Obstacle(Place where, String text, boolean atCall) {}

  record CallReport(
      Place where,
      String refusal,
      List<Integer> mayPassNull,
      List<Integer> looseOffsets,
      List<String> suspects,
      boolean isRepeated) {}

  record UseReport(
      List<CallReport> calls, List<Obstacle> obstacles, List<Place> excludedMentions) {}

  /**
   * @param culprits for each function that was sent, the first trouble that it caused, or null
   */
  record Rewrite(
      Map<String, String> texts,
      Set<String> toRegenerate,
      List<Remark> troubles,
      List<Remark> culprits) {
    static Rewrite refused(List<Remark> troubles) {
      return new Rewrite(Map.of(), Set.of(), troubles, List.of());
    }
  }

  /** It is removed if it has no blocker. */
  record OffsetField(
      String owner, String name, Place where, List<Remark> blockers, int viewsMoved) {}

  /**
   * @param viewClass holds the offsets of the native views that Java keeps; empty if it keeps none
   */
  record Offsets(Rewrite edits, List<OffsetField> fields, String viewClass) {}

  /**
   * @param type the same for each of JavaCPP's forms of one C type
   */
  record DeclaredParam(String name, String type, String kind) {}

  record Declared(String owner, String name, String result, List<DeclaredParam> params) {}

  /**
   * @param hindrance why no call can be given a handle; empty if one can
   */
  record BothVersions(List<Declared> before, List<Declared> after, String hindrance) {}

  /**
   * Places are those in the new texts.
   *
   * @param calls the name of the function, for each call that was moved
   * @param unsettled the functions that are called, and not paired
   */
  record Upgraded(
      Map<String, String> texts,
      List<String> calls,
      int dataUses,
      List<Remark> left,
      List<Remark> settled,
      Set<String> unsettled) {}

  record Finding(Place where, int editorColumn, String check, String message, String sourceLine) {}
}
