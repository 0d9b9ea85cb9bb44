# nd4j-2024.yaml, continued.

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
  # Accessors. The class below calls the first of each list, and so may stand in for that one alone.
  # Methods of an array.
  data: [data]
  shape: [shapeInfoDataBuffer] # may replace the data of a compressed array
  offset: [offset]            # elements
  # Methods that are called on a buffer, or take one first.
  interopOf: [opaqueBuffer, getOpaqueDataBuffer]
  hostPointer: [addressPointer]
  shapePointer: [addressPointer, pointer, retrieveHostPointer, getHostPointer]
  deviceShapePointer: [getPointer]
  elementSize: [getElementSize, width]
  # If the first of 'interopOf' returns what one of these makes, the class deletes that view where 'isNewView' holds.
  viewMakers: [createView, dbCreateView]
  isNewView: data.offset() > 0 && data.getElementSize() > 0 # to delete a view at byte 0 would close the storage
  deleters: [deleteDataBuffer] # delete a view, and leave its storage
  # Getters with no effect, which give the same again if only harmless code ran in between.
  # Here and under 'harmless', a name with no class stands for every method of that name.
  pure:
    - org.nd4j.linalg.api.buffer.DataBuffer.dataType
    - org.nd4j.linalg.api.buffer.DataBuffer.length
    - org.nd4j.linalg.api.buffer.DataType.width
    - org.nd4j.linalg.api.ndarray.INDArray.dataType
    - org.nd4j.linalg.api.ndarray.INDArray.isScalar
    - org.nd4j.linalg.api.ndarray.INDArray.length
    - org.nd4j.linalg.api.ops.BroadcastOp.dimensions
    - org.nd4j.linalg.api.ops.IndexAccumulation.dimensions
    - org.nd4j.linalg.api.ops.Op.opNum
    - org.nd4j.linalg.api.ops.Op.x
    - org.nd4j.linalg.api.ops.Op.y
    - org.nd4j.linalg.api.ops.Op.z
    - org.nd4j.linalg.api.ops.ReduceOp.dimensions
    - org.nd4j.linalg.api.ops.ScalarOp.dimensions
    - org.nd4j.linalg.api.ops.ScalarOp.scalar
    - org.nd4j.linalg.api.ops.executioner.DefaultOpExecutioner.getX
    - org.nd4j.linalg.api.ops.executioner.DefaultOpExecutioner.getY
    - org.nd4j.linalg.api.ops.executioner.DefaultOpExecutioner.getZ
  # Methods that must still be called, but change no pointer, no shape, and nothing that a getter or accessor gives.
  harmless:
    - org.bytedeco.javacpp.PointerPointer.new
    - org.nd4j.common.primitives.Pair.getFirst
    - org.nd4j.common.primitives.Pair.getSecond
    - org.nd4j.jita.allocator.Allocator.getHostPointer
    - org.nd4j.jita.allocator.Allocator.getPointer
    - org.nd4j.jita.allocator.impl.AtomicAllocator.getInstance
    - org.nd4j.linalg.api.ndarray.INDArray.castTo
    - org.nd4j.linalg.api.ops.Op.extraArgsDataBuff
    - org.nd4j.linalg.api.ops.impl.summarystats.Variance.isBiasCorrected
    - org.nd4j.linalg.cpu.nativecpu.ops.NativeOpExecutioner.getPointerForExtraArgs
    - org.nd4j.linalg.jcublas.buffer.AddressRetriever.retrieveHostPointer
    - org.nd4j.nativeblas.LongPointerWrapper.new
  rebinders: [setData, setShapeAndStride, setShape, setStride, setOrder, transposei, permutei] # never harmless
  setDeviceShape: setOpaqueNDArraySpecialShapeInfo
  # One byte. A C API that copies shapes gets it in place of a null one, if the function cannot tell.
  standInShape: 1, 1, 1, 32768, 1, 99
  # In the texts below, a paragraph or item is left out if the project has nothing for one of its placeholders.
  # For isNewView, standInShape and setDeviceShape, only the line is.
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
    - void ${setDeviceShape}(${handle} array, @Cast("const sd::LongType*") LongPointer specialShapeInfo);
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
    import java.util.function.LongSupplier;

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
            private enum NullShape { THROWS, GIVES_NULL, IS_PASSED }

            private final List<Runnable> releases;
            private final List<Runnable> waiting;
            private final List<Object> owners;
            private final NullShape nullShape;
            private final boolean isLate;

            public Scope() {
                releases = new ArrayList<>();
                waiting = new ArrayList<>();
                owners = new ArrayList<>();
                nullShape = NullShape.THROWS;
                isLate = false;
            }

            private Scope(Scope whole, NullShape nullShape, boolean isLate) {
                releases = whole.releases;
                waiting = whole.waiting;
                owners = whole.owners;
                this.nullShape = nullShape;
                this.isLate = isLate;
            }

            /** This scope, but giving a null handle for a null array or shape, where it would throw. */
            public Scope optional() {
                return new Scope(this, NullShape.GIVES_NULL, isLate);
            }

            /** This scope, but giving a handle with the other parts if the shape is null. */
            public Scope shapeless() {
                return new Scope(this, NullShape.IS_PASSED, isLate);
            }

            /**
             * This scope, but its handles wait for {@code finish}. A native call looks at its pointers only after its last
             * argument has run, which may have moved them.
             */
            public Scope late() {
                return new Scope(this, nullShape, true);
            }

            /** Makes the handles that wait, and gives its argument back. */
            public <T> T finish(T last) { makeWaiting(); return last; }
            public boolean finish(boolean last) { makeWaiting(); return last; }
            public byte finish(byte last) { makeWaiting(); return last; }
            public char finish(char last) { makeWaiting(); return last; }
            public short finish(short last) { makeWaiting(); return last; }
            public int finish(int last) { makeWaiting(); return last; }
            public long finish(long last) { makeWaiting(); return last; }
            public float finish(float last) { makeWaiting(); return last; }
            public double finish(double last) { makeWaiting(); return last; }

            /** The whole array, over the ${interop} of its ${buffer}. An empty one has a shape and no buffer. */
            public ${handle} of(${array} array) {
                return of(array, null);
            }

            public ${handle} of(${array} array, LongPointer deviceShape) {
                if (array == null) return over(null, null, deviceShape, 0, false);
                // The shape first: to read it makes a compressed array replace its data.
                LongPointer shape = pointerTo(array.${shape}());
                ${buffer} data = array.${data}();
                owners.add(array);
                ${interop} storage = storageOf(data);
                return over(storage, shape, deviceShape, ${bytesBeforeArray}, true);
            }

            /** The whole array, over the host pointer of its ${buffer}. */
            public ${handle} ofHost(${array} array) {
                if (array == null) return over(null, null, null, null, 0, false);
                LongPointer shape = pointerTo(array.${shape}());
                ${buffer} data = array.${data}();
                owners.add(array);
                owners.add(data);
                if (data == null) return over(null, shape, null, null, 0, false);
                return over(data.${hostPointer}(), shape, null, null, ${elementsBeforeArray}, false);
            }

            /** The elements of one buffer, through its ${interop}, in the shape that another holds. */
            public ${handle} of(${buffer} data, ${buffer} shape) {
                return of(data, shape, null);
            }

            public ${handle} of(${buffer} data, ${buffer} shape, LongPointer deviceShape) {
                ${interop} storage = storageOf(data);
                return over(storage, pointerTo(shape), deviceShape, 0, false);
            }

            public ${handle} overBuffer(${interop} buffer, LongPointer shape) {
                return over(buffer, shape, null, 0, false);
            }

            public ${handle} overBuffer(${interop} buffer, LongPointer shape, LongPointer deviceShape) {
                return over(buffer, shape, deviceShape, 0, false);
            }

            /** Starts {@code offset} elements after the start of the buffer. */
            public ${handle} overBuffer(${interop} buffer, LongPointer shape, long offset) {
                return over(buffer, shape, null, offset, false);
            }

            public ${handle} overBuffer(${interop} buffer, LongPointer shape, LongPointer deviceShape, long offset) {
                return over(buffer, shape, deviceShape, offset, false);
            }

            public ${handle} overBufferAtByte(${interop} buffer, LongPointer shape, long byteOffset) {
                return over(buffer, shape, null, byteOffset, true);
            }

            public ${handle} overBufferAtByte(${interop} buffer, LongPointer shape, LongPointer deviceShape,
                    long byteOffset) {
                return over(buffer, shape, deviceShape, byteOffset, true);
            }

            /** Either pointer may be null. As for any parameter of class Pointer, positions count bytes: see {@code typed}. */
            public ${handle} overPointer(Pointer host, Pointer device, LongPointer shape) {
                return over(host, shape, device, null, 0, false);
            }

            /** Starts {@code offset} elements after the pointers. */
            public ${handle} overPointer(Pointer host, Pointer device, LongPointer shape, long offset) {
                return over(host, shape, device, null, offset, false);
            }

            public ${handle} overPointerAtByte(Pointer host, Pointer device, LongPointer shape, long byteOffset) {
                return over(host, shape, device, null, byteOffset, true);
            }

            /** As {@code overPointer}, with a shape for each side. */
            public ${handle} overPointers(Pointer host, LongPointer shape, Pointer device, LongPointer deviceShape) {
                return over(host, shape, device, deviceShape, 0, false);
            }

            public ${handle} overPointers(Pointer host, LongPointer shape, Pointer device, LongPointer deviceShape,
                    long offset) {
                return over(host, shape, device, deviceShape, offset, false);
            }

            public ${handle} overPointersAtByte(Pointer host, LongPointer shape, Pointer device, LongPointer deviceShape,
                    long byteOffset) {
                return over(host, shape, device, deviceShape, byteOffset, true);
            }

            /** Where a pointer stands whose position counts elements of {@code width} bytes. */
            public Pointer typed(Pointer pointer, int width) {
                return pointer == null ? null : new Derived(() -> pointer.address() + pointer.position() * width);
            }

            /** A native copy of a shape, which lasts as long as the scope. */
            public LongPointer shape(long[] shape) {
                return shape == null ? null : new Derived(() -> addressOfCopy(new LongPointer(shape)));
            }

            public LongPointer shape(LongBuffer shape) {
                if (shape == null) return null;
                return new Derived(() -> {
                    LongBuffer rest = shape.duplicate();
                    ((java.nio.Buffer) rest).limit(rest.capacity());
                    long[] values = new long[rest.remaining()];
                    rest.get(values);
                    return addressOfCopy(new LongPointer(values));
                });
            }

            /** Gives the handle. The other argument is there only to be evaluated. */
            public ${handle} ignoring(${handle} handle, Object evaluated) {
                return handle;
            }

            @Override
            public void close() {
                while (!releases.isEmpty()) releases.remove(releases.size() - 1).run();
                waiting.clear();
                owners.clear();
            }

            private LongPointer pointerTo(${buffer} shape) {
                owners.add(shape);
                return shape == null ? null : (LongPointer) shape.${shapePointer}();
            }

            private ${interop} storageOf(${buffer} data) {
                if (data == null) return null;
                owners.add(data);
                ${interop} storage = data.${interopOf}();
                if (${isNewView}) releases.add(() -> ${natives}.${deleters}(storage)); // nobody else would
                return storage;
            }

            private long addressOfCopy(LongPointer copy) {
                releases.add(copy::close);
                return copy.address();
            }

            private ${handle} over(${interop} buffer, LongPointer shape, LongPointer deviceShape, long offset,
                    boolean inBytes) {
                return make(info -> ${natives}
                        .createOpaqueNDArrayOverBuffer(buffer, info, offset, inBytes), buffer, shape, null, deviceShape);
            }

            private ${handle} over(Pointer host, LongPointer shape, Pointer device, LongPointer deviceShape, long offset,
                    boolean inBytes) {
                return make(info -> ${natives}
                        .createOpaqueNDArrayOverPointer(host, device, info, offset, inBytes), host, shape, device, deviceShape);
            }

            private ${handle} make(Function<LongPointer, ${handle}> create, Pointer host, LongPointer shape,
                    Pointer device, LongPointer deviceShape) {
                Pointer[] parts = {host, shape, device, deviceShape};
                owners.add(parts);
                if (isLate) {
                    ${handle} promised = new ${handle}(null);
                    waiting.add(() -> {
                        for (Pointer part : parts) {
                            if (part instanceof Derived) ((Derived) part).update();
                        }
                        ${handle} made = new Scope(this, nullShape, false).make(create, host, shape, device, deviceShape);
                        promised.address = made == null ? 0 : made.address;
                    });
                    return promised;
                }
                LongPointer info = shape;
                if (shape == null || shape.isNull()) {
                    if (nullShape == NullShape.THROWS) throw new NullPointerException("the array or its shape is null");
                    if (nullShape == NullShape.GIVES_NULL) return null;
                    info = shape(new long[] {${standInShape}}); // the library needs one, and the function reads none
                }
                ${handle} handle = create.apply(info);
                if (handle == null) {
                    throw new IllegalArgumentException("cannot make a handle: " + ${lastError});
                }
                releases.add(() -> {
                    ${natives}.deleteNDArray(handle);
                    handle.setNull();
                });
                if (deviceShape != null) ${natives}.${setDeviceShape}(handle, deviceShape);
                return handle;
            }

            private void makeWaiting() {
                waiting.forEach(Runnable::run);
                waiting.clear();
            }
        }

        /** An address that is worked out from something else, which it keeps reachable. */
        private static final class Derived extends LongPointer {
            private final LongSupplier source;

            Derived(LongSupplier source) {
                super((Pointer) null);
                this.source = source;
                update();
            }

            void update() {
                address = source.getAsLong();
            }
        }
    }
