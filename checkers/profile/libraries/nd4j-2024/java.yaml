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
  # Accessors. Of each list, the class below calls the first that the array or buffer class declares, and so may stand
  # in for that one alone.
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
  # For the checks alone.
  elementAccess: [getDouble, getFloat, getInt, getLong, getNumber, put] # of a buffer; they take an index first
  storagePointer: [pointer]   # of a buffer; even a view gives the start of the storage
  fresh: [dup, create, createFromArray, createUninitialized, createUninitializedDetached, linspace, ones, scalar, ulike,
          valueArrayOf, zeros] # give an array that has no offset
  viewTests: [isView, originalOffset] # of an array; code that calls one minds views
  # If the first of 'interopOf' returns what one of these makes, the class deletes that view where 'isNewView' holds.
  viewMakers: [createView, dbCreateView]
  isNewView: data.offset() > 0 && data.getElementSize() > 0 # to delete a view at byte 0 would close the storage
  deleters: [deleteDataBuffer] # delete a view, and leave its storage
  # Getters with no effect, which give the same again if only harmless code ran in between.
  # Here and under 'harmless', a name with no class stands for every method of that name.
  pure:
    - java.util.Collection.size
    - java.util.Map.size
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
  # ${buffer_NAME} is a method of the buffer class, if it declares one without parameters.
  # For isNewView, standInShape and setDeviceShape, only the line is. Of neighbours with the same first line,
  # the first is taken that calls only what the project's C API has.
  imports:
    - org.bytedeco.javacpp.LongPointer
    - org.bytedeco.javacpp.Pointer
    - org.bytedeco.javacpp.PointerPointer
    - org.bytedeco.javacpp.SizeTPointer
    - org.bytedeco.javacpp.annotation.Cast
    - org.bytedeco.javacpp.annotation.Name
    - org.bytedeco.javacpp.annotation.Opaque
  mappings:
    - new Info("${handle}").valueTypes("${class}")
    - new Info("${handle}Arr").cast().valueTypes("PointerPointer")
  api:
    - ${handle} createOpaqueNDArray(${interop} shapeInfo, ${interop} buffer, ${interop} specialBuffer, long offset);
    - ${handle} createOpaqueNDArrayOverBuffer(${interop} buffer, @Cast("const ${shapeInteger}*") LongPointer shapeInfo, long offset, boolean inBytes);
    - ${handle} createOpaqueNDArrayOverPointer(Pointer host, Pointer device, @Cast("const ${shapeInteger}*") LongPointer shapeInfo, long offset, boolean inBytes);
    - long createOpaqueNDArrayAddressOverBuffer(${interop} buffer, @Cast("const ${shapeInteger}*") LongPointer shapeInfo, long offset, boolean inBytes);
    - long createOpaqueNDArrayAddressOverPointer(Pointer host, Pointer device, @Cast("const ${shapeInteger}*") LongPointer shapeInfo, long offset, boolean inBytes);
    - void ${setDeviceShape}(${handle} array, @Cast("const ${shapeInteger}*") LongPointer specialShapeInfo);
    - void deleteNDArray(${handle} array);
    - long getOpaqueNDArrayOffset(${handle} array);
    - long getOpaqueNDArrayLength(${handle} array);
    - '@Cast("const ${shapeInteger}*") LongPointer getOpaqueNDArrayShapeInfo(${handle} array);'
    - Pointer getOpaqueNDArrayBuffer(${handle} array);
    - Pointer getOpaqueNDArraySpecialBuffer(${handle} array);
  # Added where Java keeps native views, once the native buffer has no offset.
  viewClass: |
    /**
     * A view that starts inside its storage. The native buffer has no offset, so the calls that need one take it from
     * here. Keep a view as this object: a copy of its pointer starts where the storage does.
     */
    public final class ${view} extends ${interop} {
        private final long byteOffset;

        private ${view}(${interop} buffer, long byteOffset) {
            super(buffer);
            this.byteOffset = byteOffset;
        }

        public static ${interop} of(${interop} buffer, long byteOffset) {
            return buffer == null || byteOffset == 0 ? buffer : new ${view}(buffer, byteOffset);
        }

        /** Zero for any other buffer, and for null. */
        public static long byteOffsetOf(${interop} buffer) {
            return buffer instanceof ${view} ? ((${view}) buffer).byteOffset : 0;
        }
    }
  class: |
    package ${package};

    import java.nio.LongBuffer;
    import java.util.ArrayList;
    import java.util.List;
    import java.util.function.Function;
    import java.util.function.LongSupplier;
    import java.util.function.ToLongFunction;

    /** An array as native code takes it: storage, shape and offset behind one pointer. A {@link Scope} makes it. */
    @Opaque
    @Name("${nativeArray}")
    public class ${handle} extends Pointer {
        // Until its scope is closed: the handle that was made before it, and what it keeps reachable.
        private ${handle} older;
        private Object[] parts;
        private Object[] owners;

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

            private static final long COUNT_IS_STORED = Long.MIN_VALUE;

            private final Scope whole; // has the state, if this is a variant
            private final NullShape nullShape;
            private final boolean isLate;
            private ${handle} newest;
            private List<Runnable> releases;
            private List<Runnable> waiting;
            private long count;

            public Scope() {
                whole = this;
                nullShape = NullShape.THROWS;
                isLate = false;
            }

            private Scope(Scope other, NullShape nullShape, boolean isLate) {
                whole = other.whole;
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

            /** The whole array, over the ${interopOf}() of its ${buffer}. An empty one has a shape and no buffer. */
            public ${handle} of(${array} array) { return of(array, null); }
            public ${handle} of(${array} array, LongPointer deviceShape) {
                if (array == null) return over(null, null, deviceShape, 0, false);
                // The shape first: to read it makes a compressed array replace its data.
                ${buffer} shape = array.${shape}();
                LongPointer info = shape == null ? null : (LongPointer) shape.${shapePointer}();
                ${buffer} data = array.${data}();
                ${interop} storage = storageOf(data);
                return owning(over(storage, info, deviceShape, ${bytesBeforeArray}, true), array, data, shape);
            }

            /** The elements of one buffer, through its ${interopOf}(), in the shape that another holds. */
            public ${handle} of(${buffer} data, ${buffer} shape) { return of(data, shape, null); }
            public ${handle} of(${buffer} data, ${buffer} shape, LongPointer deviceShape) {
                ${interop} storage = storageOf(data);
                LongPointer info = shape == null ? null : (LongPointer) shape.${shapePointer}();
                return owning(over(storage, info, deviceShape, 0, false), data, shape);
            }

            private ${interop} storageOf(${buffer} data) {
                if (data == null) return null;
                ${interop} storage = data.${interopOf}();
                if (${isNewView}) onClose(() -> ${natives}.${deleters}(storage)); // nobody else would
                return storage;
            }

            /** The whole array, over the host pointer of its ${buffer}. */
            public ${handle} ofHost(${array} array) {
                if (array == null) return over(null, null, null, null, 0, false);
                ${buffer} shape = array.${shape}();
                LongPointer info = shape == null ? null : (LongPointer) shape.${shapePointer}();
                ${buffer} data = array.${data}();
                if (data == null) return owning(over(null, info, null, null, 0, false), array, shape);
                return owning(over(data.${hostPointer}(), info, null, null, ${elementsBeforeArray}, false), array, data, shape);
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

            /**
             * A handle for each of {@code count} pointers and shapes; a null list if there is none. The unused arguments
             * are there only to be evaluated.
             */
            public PointerPointer<${handle}> overLists(PointerPointer<?> data, PointerPointer<?> shapes, long count,
                    Object... unused) {
                return list(data, false, shapes, false, count);
            }

            /** As {@code overLists}. Where the data has room for them, the device's pointers follow the host's. */
            public PointerPointer<${handle}> overListsWithDevice(PointerPointer<?> data, PointerPointer<?> shapes,
                    long count, Object... unused) {
                return list(data, true, shapes, false, count);
            }

            /** Arrays of one shape. There is always a first, to tell it. */
            public PointerPointer<${handle}> overList(PointerPointer<?> data, LongPointer shape, long count,
                    Object... unused) {
                return list(data, false, shape, true, count);
            }

            /** Keeps a count that must be evaluated once, and gives it back. */
            public int count(int value) { whole.count = value; return value; }
            public long count(long value) { whole.count = value; return value; }

            /** Stands for the count that is kept when a list is made. */
            public long count() {
                return COUNT_IS_STORED;
            }

            /** Where a pointer stands whose position counts elements of {@code width} bytes. */
            public Pointer typed(Pointer pointer, int width) {
                return pointer == null ? null : new Derived(() -> pointer.address() + pointer.position() * width);
            }

            /** The shape at a pointer whose position counts bytes. */
            public LongPointer shapeAt(Pointer pointer) {
                return pointer == null ? null : new Derived(() -> pointer.address() + pointer.position());
            }

            /** What the buffer's ${shapePointer}() gives, which takes calls of native code. A constant shape needs none. */
            public LongPointer shapeOf(${buffer} shape) {
                LongPointer kept = keptPointerOf(shape);
                return kept != null ? kept : (LongPointer) shape.${shapePointer}();
            }
            public LongPointer shapeAt(${buffer} shape) {
                LongPointer kept = keptPointerOf(shape);
                return kept != null ? kept : shapeAt(shape.${shapePointer}());
            }
            private static LongPointer keptPointerOf(${buffer} shape) {
                Pointer kept = shape.${buffer_isConstant}() && shape.${buffer_offset}() == 0 ? shape.${buffer_pointer}() : null;
                return kept == null || kept.isNull() || kept.position() != 0 ? null : new Derived(kept::address);
            }

            /** The shape that a buffer holds. */
            public LongPointer shapeIn(${interop} buffer) {
                if (buffer == null) return null;
                return new Derived(() -> {
                    if (buffer.isNull()) return 0;
                    LongPointer ofBytes = null;
                    ofBytes = shape(new long[] {${standInShape}});
                    ${handle} reader = adopt(create(buffer, ofBytes, 0, true));
                    long start = addressOf(${natives}.getOpaqueNDArrayBuffer(reader));
                    return start == 0 ? 0 : start + ${natives}.getOpaqueNDArrayOffset(reader);
                });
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
                while (whole.newest != null) {
                    ${handle} handle = whole.newest;
                    whole.newest = handle.older;
                    ${natives}.deleteNDArray(handle);
                    handle.forget();
                }
                List<Runnable> due = whole.releases;
                whole.releases = null;
                whole.waiting = null;
                for (int i = due == null ? 0 : due.size(); i > 0; i--) due.get(i - 1).run();
            }

            private void onClose(Runnable release) {
                if (whole.releases == null) whole.releases = new ArrayList<>();
                whole.releases.add(release);
            }

            private void onFinish(Runnable making) {
                if (whole.waiting == null) whole.waiting = new ArrayList<>();
                whole.waiting.add(making);
            }

            private static ${handle} owning(${handle} handle, Object... owners) {
                if (handle != null) handle.owners = owners;
                return handle;
            }

            private long addressOfCopy(LongPointer copy) {
                onClose(copy::close);
                return copy.address();
            }

            private ${handle} over(${interop} buffer, LongPointer shape, LongPointer deviceShape, long offset,
                    boolean inBytes) {
                return make(info -> create(buffer, info, offset, inBytes), buffer, shape, null, deviceShape);
            }

            private ${handle} over(Pointer host, LongPointer shape, Pointer device, LongPointer deviceShape, long offset,
                    boolean inBytes) {
                return make(info -> create(host, device, info, offset, inBytes), host, shape, device, deviceShape);
            }

            private static long create(${interop} buffer, LongPointer shape, long offset, boolean inBytes) {
                return ${natives}
                        .createOpaqueNDArrayAddressOverBuffer(buffer, shape, offset, inBytes);
            }

            private static long create(${interop} buffer, LongPointer shape, long offset, boolean inBytes) {
                return addressOf(${natives}
                        .createOpaqueNDArrayOverBuffer(buffer, shape, offset, inBytes));
            }

            private static long create(Pointer host, Pointer device, LongPointer shape, long offset, boolean inBytes) {
                return ${natives}
                        .createOpaqueNDArrayAddressOverPointer(host, device, shape, offset, inBytes);
            }

            private static long create(Pointer host, Pointer device, LongPointer shape, long offset, boolean inBytes) {
                return addressOf(${natives}
                        .createOpaqueNDArrayOverPointer(host, device, shape, offset, inBytes));
            }

            private static long addressOf(Pointer pointer) {
                return pointer == null ? 0 : pointer.address();
            }

            private ${handle} make(ToLongFunction<LongPointer> create, Pointer host, LongPointer shape,
                    Pointer device, LongPointer deviceShape) {
                if (isLate) {
                    ${handle} promised = new ${handle}(null);
                    onClose(promised::forget);
                    onFinish(() -> {
                        Derived.update(host, shape, device, deviceShape);
                        ${handle} made = new Scope(this, nullShape, false).make(create, host, shape, device, deviceShape);
                        promised.address = addressOf(made);
                    });
                    return promised;
                }
                LongPointer info = shape;
                if (shape == null || shape.isNull()) {
                    if (nullShape == NullShape.THROWS) throw new NullPointerException("the array or its shape is null");
                    if (nullShape == NullShape.GIVES_NULL) return null;
                    info = shape(new long[] {${standInShape}}); // the library needs one, and the function reads none
                }
                ${handle} handle = adopt(create.applyAsLong(info));
                handle.parts = new Object[] {host, shape, device, deviceShape};
                if (deviceShape != null) ${natives}.${setDeviceShape}(handle, deviceShape);
                return handle;
            }

            private ${handle} adopt(long address) {
                if (address == 0) {
                    throw new IllegalArgumentException("cannot make a handle: " + ${lastError});
                }
                ${handle} handle = new ${handle}(null);
                handle.address = address;
                handle.older = whole.newest;
                whole.newest = handle;
                return handle;
            }

            private PointerPointer<${handle}> list(Pointer data, boolean hasDeviceHalf, Pointer shapes,
                    boolean sharesShape, long given) {
                HandleList list = new HandleList(data, shapes);
                onClose(list::release);
                Runnable filling = () -> {
                    if (isLate) Derived.update(shapes);
                    long count = given == COUNT_IS_STORED ? whole.count : given;
                    long length = sharesShape ? Math.max(count, 1) : shapes == null || shapes.isNull() ? 0 : count;
                    if (length <= 0) return;
                    long slots = hasDeviceHalf && data != null ? data.capacity() - data.position() : 0;
                    Slots pointers = new Slots(data), infos = new Slots(shapes), items = list.allocate(length);
                    Scope now = new Scope(this, NullShape.IS_PASSED, false);
                    for (long i = 0; i < length; i++) {
                        Pointer host = i < count ? pointers.at(i) : null;
                        Pointer device = count + i < slots ? pointers.at(count + i) : null;
                        LongPointer shape = sharesShape ? (LongPointer) shapes : infos.at(i);
                        items.put(i, now.over(host, shape, device, null, 0, false).address);
                    }
                };
                if (isLate) onFinish(filling);
                else filling.run();
                return list;
            }

            private void makeWaiting() {
                List<Runnable> due = whole.waiting;
                whole.waiting = null;
                if (due != null) due.forEach(Runnable::run);
            }
        }

        private void forget() {
            address = 0;
            older = null;
            parts = null;
            owners = null;
        }

        /** An address that is worked out from something else, which it keeps reachable. */
        private static final class Derived extends LongPointer {
            private final LongSupplier source;

            Derived(LongSupplier source) {
                super((Pointer) null);
                this.source = source;
                address = source.getAsLong();
            }

            static void update(Pointer... parts) {
                for (Pointer part : parts) {
                    if (part instanceof Derived) ((Derived) part).address = ((Derived) part).source.getAsLong();
                }
            }
        }

        /** The pointers in a list, as numbers. A null list holds null ones. */
        private static final class Slots extends SizeTPointer {
            Slots(Pointer list) {
                super((Pointer) null);
                address = Scope.addressOf(list);
                position = list == null ? 0 : list.position();
            }

            LongPointer at(long index) {
                long item = isNull() ? 0 : get(index);
                return item == 0 ? null : new Derived(() -> item);
            }
        }

        /** Null until it is allocated. It keeps the lists of parts reachable, and the collector has no work with it. */
        private static final class HandleList extends PointerPointer<${handle}> {
            private Pointer[] parts;

            HandleList(Pointer... parts) {
                super((Pointer) null);
                this.parts = parts;
            }

            Slots allocate(long length) {
                Pointer memory = malloc(length * Long.BYTES);
                if (memory == null) throw new OutOfMemoryError("cannot allocate a list of " + length + " handles");
                address = memory.address();
                return new Slots(this);
            }

            void release() {
                if (!isNull()) free(this);
                address = 0;
                parts = null;
            }
        }
    }
