# The built-in profile, continued.

# The Java side, for --java.
java:
  interfaces: [NativeOps]     # interfaces whose methods a native class implements
  natives: org.nd4j.nativeblas.NativeOpsHolder.getInstance().getDeviceNativeOps() # unless they are static
  lastError: lastErrorMessage
  generated: ["Targeted by JavaCPP"] # marks a generated source, near its top
  array: org.nd4j.linalg.api.ndarray.INDArray
  buffer: org.nd4j.linalg.api.buffer.DataBuffer
  interop: org.nd4j.nativeblas.OpaqueDataBuffer
  dataHasOffset: true         # an array's data buffer starts at its first element
  # Methods of an array.
  data: [data]
  shape: [shapeInfoDataBuffer]
  offset: [offset]            # elements
  rebinders: [setData, setShapeAndStride, setShape, setStride, setOrder, transposei, permutei]
  # Methods that are called on a buffer, or take one first.
  interopOf: [opaqueBuffer, getOpaqueDataBuffer]
  hostPointer: [addressPointer]
  shapePointer: [addressPointer, pointer, retrieveHostPointer, getHostPointer]
  deviceShapePointer: [getPointer]
  elementSize: [getElementSize, width]
  deleters: [deleteDataBuffer] # delete a view, and leave its storage
  # Getters with no effect, which give the same again if nothing ran in between.
  pure: [x, y, z, scalar, dimensions, getX, getY, getZ, opNum, getOpType, getInstance, dataType, length, isScalar]
  # In the texts below, a paragraph or line is left out if the project has nothing for one of its placeholders.
  imports:
    - org.bytedeco.javacpp.LongPointer
    - org.bytedeco.javacpp.Pointer
    - org.bytedeco.javacpp.annotation.Cast
    - org.bytedeco.javacpp.annotation.Name
    - org.bytedeco.javacpp.annotation.Opaque
  mappings:
    - new Info("${handle}").valueTypes("${class}")
    - new Info("${handle}Arr").cast().valueTypes("PointerPointer")
  api:
    - ${handle} createOpaqueNDArray(${interop} shapeInfo, ${interop} buffer, ${interop} specialBuffer, long offset);
    - ${handle} createOpaqueNDArrayOverBuffer(${interop} buffer, @Cast("const sd::LongType*") LongPointer shapeInfo, long offset, boolean inBytes);
    - ${handle} createOpaqueNDArrayOverPointer(Pointer host, Pointer device, @Cast("const sd::LongType*") LongPointer shapeInfo, long offset, boolean inBytes);
    - void deleteNDArray(${handle} array);
    - long getOpaqueNDArrayOffset(${handle} array);
    - long getOpaqueNDArrayLength(${handle} array);
    - '@Cast("const sd::LongType*") LongPointer getOpaqueNDArrayShapeInfo(${handle} array);'
    - Pointer getOpaqueNDArrayBuffer(${handle} array);
    - Pointer getOpaqueNDArraySpecialBuffer(${handle} array);
  class: |
    package ${package};

    import java.nio.LongBuffer;
    import java.util.ArrayList;
    import java.util.List;
    import java.util.function.Function;

    /** An array as native code takes it: storage, shape and offset behind one pointer. A {@link Scope} makes it. */
    @Opaque
    @Name("${nativeArray}")
    public class ${handle} extends Pointer {
        public ${handle}(Pointer p) {
            super(p);
        }

        /** Evaluates an expression in a scope of its own. */
        public static <T> T inScope(Function<Scope, T> expression) {
            try (Scope handles = new Scope()) {
                return expression.apply(handles);
            }
        }

        /** Makes handles, keeps what they borrow from reachable, and deletes them when it is closed. */
        public static final class Scope implements AutoCloseable {
            private final List<${handle}> made;
            private final List<Object> owners;
            private final boolean allowsAbsence;

            public Scope() {
                this(new ArrayList<>(), new ArrayList<>(), false);
            }

            private Scope(List<${handle}> made, List<Object> owners, boolean allowsAbsence) {
                this.made = made;
                this.owners = owners;
                this.allowsAbsence = allowsAbsence;
            }

            /** This scope, but giving a null handle for a null array or shape, where it would throw. */
            public Scope optional() {
                return new Scope(made, owners, true);
            }

            /** The whole array, at its own offset. An empty one has a shape and no buffer. */
            public ${handle} of(${array} array) {
                if (array == null) return absent();
                ${buffer} data = array.data();
                ${buffer} shape = array.shapeInfoDataBuffer();
                ${interop} storage = data == null ? null : data.opaqueBuffer();
                long offset = data == null ? 0 : array.offset();
                return keep(${natives}
                        .createOpaqueNDArray(shape.opaqueBuffer(), storage, null, offset), array, data, shape, storage);
            }

            /** The elements of one buffer, in the shape that another holds. */
            public ${handle} of(${buffer} data, ${buffer} shape) {
                owners.add(data);
                owners.add(shape);
                ${interop} storage = data == null ? null : data.opaqueBuffer();
                return overBuffer(storage, shape == null ? null : new LongPointer(shape.addressPointer()));
            }

            public ${handle} overBuffer(${interop} buffer, LongPointer shape) {
                return create(buffer, shape, 0, false);
            }

            /** Starts {@code offset} elements after the start of the buffer. */
            public ${handle} overBuffer(${interop} buffer, LongPointer shape, long offset) {
                return create(buffer, shape, offset, false);
            }

            public ${handle} overBufferAtByte(${interop} buffer, LongPointer shape, long byteOffset) {
                return create(buffer, shape, byteOffset, true);
            }

            /** Either pointer may be null. */
            public ${handle} overPointer(Pointer host, Pointer device, LongPointer shape) {
                return create(host, device, shape, 0, false);
            }

            /** Starts {@code offset} elements after the pointers. */
            public ${handle} overPointer(Pointer host, Pointer device, LongPointer shape, long offset) {
                return create(host, device, shape, offset, false);
            }

            public ${handle} overPointerAtByte(Pointer host, Pointer device, LongPointer shape, long byteOffset) {
                return create(host, device, shape, byteOffset, true);
            }

            /** A native copy of a shape. */
            public LongPointer shape(long[] shape) {
                return shape == null ? null : new LongPointer(shape);
            }

            public LongPointer shape(LongBuffer shape) {
                return shape == null ? null : new LongPointer(shape);
            }

            /** Gives the handle. The other argument is there only to be evaluated. */
            public ${handle} ignoring(${handle} handle, Object evaluated) {
                return handle;
            }

            @Override
            public void close() {
                for (${handle} handle : made) {
                    ${natives}.deleteNDArray(handle);
                    handle.setNull();
                }
                made.clear();
                owners.clear();
            }

            private ${handle} create(${interop} buffer, LongPointer shape, long offset, boolean inBytes) {
                if (shape == null || shape.isNull()) return absent();
                return keep(${natives}
                        .createOpaqueNDArrayOverBuffer(buffer, shape, offset, inBytes), buffer, shape);
            }

            private ${handle} create(Pointer host, Pointer device, LongPointer shape, long offset, boolean inBytes) {
                if (shape == null || shape.isNull()) return absent();
                return keep(${natives}
                        .createOpaqueNDArrayOverPointer(host, device, shape, offset, inBytes), host, device, shape);
            }

            private ${handle} absent() {
                if (allowsAbsence) return null;
                throw new NullPointerException("the array or its shape is null");
            }

            private ${handle} keep(${handle} handle, Object... borrowedFrom) {
                if (handle == null) {
                    throw new IllegalArgumentException("cannot make a handle: " + ${lastError});
                }
                made.add(handle);
                owners.add(borrowedFrom);
                return handle;
            }
        }
    }
