# The built-in profile: libnd4j as of August 2024, and lib-ndarray.
# A .ndmigrate.yaml has the same keys, and each one that it sets replaces the value here.
version: 1

# Headers that foreign callers see. Every extern "C" function is on the boundary too.
boundary: ["**/NativeOps.h"]
# Functions whose pair and four-part forms convert although they are off the boundary.
convert: []
# Functions that rightly take an array in pieces.
keep: ["createOpaqueNDArray*"]
# Paths that are out of scope, as with --exclude.
exclude: []
# Other people's code, which is parsed but not edited. Submodules are such, but for those under "own".
vendored: []
own: []
# Changes to each compile command: flags to append, and globs of flags to drop.
flags: {add: [], remove: []}
# Words that mark a function as device code, even where they expand to nothing.
deviceMarkers: [__global__, __device__, SD_KERNEL, SD_DEVICE, SD_HOST_DEVICE, SD_OP_DEF]
# C has no overloads, so beside its shim a converted C function gets this after its name.
shimSuffix: NDArray

# A field is written ".name". An expression has "$" for the handle, and is only written, never recognised.
array:
  class: sd::NDArray
  header: <array/NDArray.h>
  handle: OpaqueNDArray
  data: buffer()              # offset added; null if the array has no storage
  typedData: bufferAsT()
  writesTypedData: true       # false if that accessor does more than a cast would
  deviceData: specialBuffer() # offset added; needs storage
  deviceDataFallsBackToHost: false
  shape: shapeInfo()
  deviceShape: specialShapeInfo()
  offset: offset()            # elements
  offsetInBytes: false
  base: ""                    # offset not added; only for an array with no storage class
  elementSize: sizeOfT()
  length: lengthOf()
  storage: dataBuffer()
  constStorage: getDataBuffer()
  # Functions whose result has no offset.
  factories:
    - sd::NDArrayFactory::create
    - sd::NDArrayFactory::create_
    - sd::NDArrayFactory::empty
    - sd::NDArrayFactory::linspace
    - sd::NDArrayFactory::valueOf
    - sd::NDArrayFactory::vector
    - sd::NDArray::dup
    - sd::NDArray::ulike
  # Methods that give an array other storage or another offset, as assignment does.
  rebinders: [reset, setBuffer, setOffset, streamline, swapUnsafe]
  # Methods that give the data pointer, offset added, plus their argument in elements.
  dataAt: [bufferWithOffset, bufferasTWithOffset, specialBufferWithOffset]
  # Functions that give a handle for the caller to delete, and those that delete one.
  creators: ["createOpaqueNDArray*"]
  deleters: [deleteNDArray]

storage:
  class: sd::DataBuffer
  base: primary()             # offset not added
  typedBase: primaryAsT()
  deviceBase: special()
  typedDeviceBase: specialAsT()
  byteLength: getLenInBytes()
  length: getNumElements()

# The buffer that crosses the boundary, with an offset inside it.
interop:
  class: sd::InteropDataBuffer
  header: <array/InteropDataBuffer.h>
  alias: OpaqueDataBuffer     # its name on the boundary
  data: primary()             # offset added
  deviceData: special()
  byteOffset: byteOffset()
  elementOffset: offset()
  setByteOffset: setByteOffset()
  storage: dataBuffer()
  constStorage: getDataBuffer()
  removableWhenUnused: false  # its destructor closes the storage
  viewFactories: [dbCreateView] # give a view of a buffer; the last argument is its offset in bytes

shape:
  integer: sd::LongType
  # Functions that read their argument as the shape of an array, and do not keep the pointer.
  readers: ["shape::*", "sd::ArrayOptions::*", "sd::DataTypeUtils::sizeOf*", "sd::ShapeUtils::*",
            sd::ConstantTadHelper::tadForDimensions, sd::ConstantShapeHelper::bufferForShapeInfo,
            sd::ConstantShapeHelper::createShapeInfoWithNoUnitiesForReduce]
  # Those among them that measure the shape information itself, and say nothing of an array.
  measures: ["shape::shapeInfo*Length"]
  lengths: [shape::length]
  indexers: [shape::getIndexOffset, shape::getOffset, shape::indexOffset] # give an element's place
  elementSizes: ["sd::DataTypeUtils::sizeOf*"]

# Words in parameter names. They are hints: types and use decide first.
names:
  data: [buffer, buff, buf, db, data, ptr, pointer, base, values, storage, v]
  shape: [shape, layout]
  offset: [offset, off]
  filler: [info, opaque, in]
  host: [h, host, primary]
  device: [d, dev, device, special]
  bytes: [byte, bytes]
  position: [index, idx, i, position, pos, row, column, col, length, len, count, size]
  table: [tad, offsets]

# Small C++11 classes that migrated code may need. Each is added only where it is used.
# Here and under 'api', a line that gets or sets the interop buffer's offset is left out once it has none.
support:
  # Built from (data, [deviceData,] shape[, offset[, inBytes]]); converts to a handle.
  pointerView:
    class: ArrayOverPointer
    definition: |
      // A view of memory that belongs to someone else.
      class ArrayOverPointer {
        sd::DataBuffer _buffer;
        sd::NDArray _array;

        static sd::LongType widthOf(const sd::LongType* info) { return sd::DataTypeUtils::sizeOf(info); }
        static sd::LongType bytesOf(const sd::LongType* info, sd::LongType firstByte) {
          sd::LongType last = 0;
          for (int axis = 0; axis < shape::rank(info); axis++)
            if (shape::stride(info)[axis] > 0) last += (shape::shapeOf(info)[axis] - 1) * shape::stride(info)[axis];
          return firstByte + (shape::length(info) == 0 ? 0 : (last + 1) * widthOf(info));
        }

       public:
        ArrayOverPointer(const void* host, const void* device, const sd::LongType* info, sd::LongType offset = 0,
                         bool inBytes = false)
            : _buffer(const_cast<void*>(host), const_cast<void*>(device),
                      bytesOf(info, inBytes ? offset : offset * widthOf(info)), sd::ArrayOptions::dataType(info)),
              _array(&_buffer, const_cast<sd::LongType*>(info), sd::LaunchContext::defaultContext(),
                     inBytes ? offset / widthOf(info) : offset) {}
        ArrayOverPointer(const void* host, const sd::LongType* info, sd::LongType offset = 0, bool inBytes = false)
            : ArrayOverPointer(host, nullptr, info, offset, inBytes) {}
        operator sd::NDArray*() { return &_array; }
      };
  # Built from (interopBuffer, shape[, offset[, inBytes]]); converts to a handle.
  # With a const shape, the view's constructor would lose to the one that takes void*.
  bufferView:
    class: ArrayOverBuffer
    definition: |
      // A view of an interop buffer, at the buffer's offset. An empty array has no buffer.
      class ArrayOverBuffer {
        sd::NDArray _array;

        static sd::LongType startOf(const sd::InteropDataBuffer* buffer, const sd::LongType* info, sd::LongType bytes) {
          if (buffer == nullptr) return 0;
          bytes += buffer->byteOffset();
          return bytes == 0 ? 0 : bytes / static_cast<sd::LongType>(sd::DataTypeUtils::sizeOf(info));
        }

       public:
        ArrayOverBuffer(const sd::InteropDataBuffer* buffer, const sd::LongType* info, sd::LongType offset = 0,
                        bool inBytes = false)
            : _array(buffer != nullptr ? buffer->getDataBuffer() : nullptr, const_cast<sd::LongType*>(info),
                     sd::LaunchContext::defaultContext(),
                     inBytes ? startOf(buffer, info, offset) : startOf(buffer, info, 0) + offset) {}
        operator sd::NDArray*() { return &_array; }
      };
  # Built from a handle; converts to an interop buffer.
  lender:
    class: BorrowedBuffer
    definition: |
      // Lends an array's storage to code that takes an interop buffer, for one statement.
      class BorrowedBuffer {
        union {
          sd::InteropDataBuffer _buffer;  // never destroyed, as that would close the storage
        };

       public:
        explicit BorrowedBuffer(const sd::NDArray* array) : _buffer(array != nullptr ? array->getDataBuffer() : nullptr) {
          if (_buffer.getDataBuffer() != nullptr) _buffer.setByteOffset(array->offset() * array->sizeOfT());
        }
        ~BorrowedBuffer() {}
        operator sd::InteropDataBuffer*() { return _buffer.getDataBuffer() != nullptr ? &_buffer : nullptr; }
      };

# The handle's C API. The declarations go to the end of the boundary header, and the definitions to each backend.
# A paragraph that names the interop buffer is left out where there is none. An empty text adds no API.
api:
  declarations: |
    typedef OpaqueNDArray* OpaqueNDArrayArr;

    // Each create function copies the shape, borrows the storage, and on failure gives null and sets the last error.

    /// `offset` is in elements from the start of the storage, and replaces any offset in `buffer`.
    /// `specialBuffer` is used if `buffer` is null. An empty array needs neither.
    OpaqueNDArray createOpaqueNDArray(OpaqueDataBuffer* shapeInfo, OpaqueDataBuffer* buffer,
                                      OpaqueDataBuffer* specialBuffer, sd::LongType offset);

    /// Starts `offset` elements, or bytes, after the start of `buffer`.
    OpaqueNDArray createOpaqueNDArrayOverBuffer(OpaqueDataBuffer* buffer, const sd::LongType* shapeInfo,
                                                sd::LongType offset, bool inBytes);

    /// Starts `offset` elements, or bytes, after two pointers, either of which may be null.
    OpaqueNDArray createOpaqueNDArrayOverPointer(void* host, void* device, const sd::LongType* shapeInfo,
                                                 sd::LongType offset, bool inBytes);

    /// Deletes a handle that one of the create functions made, and leaves its storage alone.
    void deleteNDArray(OpaqueNDArray array);

    /// In elements.
    sd::LongType getOpaqueNDArrayOffset(OpaqueNDArray array);
    sd::LongType getOpaqueNDArrayLength(OpaqueNDArray array);
    const sd::LongType* getOpaqueNDArrayShapeInfo(OpaqueNDArray array);

    /// The start of the storage, on the host and on the device. The offset is not added.
    void* getOpaqueNDArrayBuffer(OpaqueNDArray array);
    void* getOpaqueNDArraySpecialBuffer(OpaqueNDArray array);
  definitions: |
    // What a foreign caller's handle points to. One over loose pointers owns the buffer that wraps them.
    struct CreatedNDArray : sd::NDArray {
      sd::DataBuffer* wrapper;

      // With a const shape, the view's constructor would lose to the one that takes void*.
      CreatedNDArray(sd::DataBuffer* storage, bool isWrapper, const sd::LongType* info, sd::LongType offset)
          : sd::NDArray(storage, const_cast<sd::LongType*>(info), sd::LaunchContext::defaultContext(), offset),
            wrapper(isWrapper ? storage : nullptr) {}

      static sd::LongType widthOf(const sd::LongType* info) { return sd::DataTypeUtils::sizeOf(info); }
      static sd::LongType elementsIn(sd::LongType bytes, const sd::LongType* info) {
        return bytes == 0 ? 0 : bytes / widthOf(info);
      }

      static OpaqueNDArray fail(const char* message) {
        sd::LaunchContext::defaultContext()->errorReference()->setErrorCode(1);
        sd::LaunchContext::defaultContext()->errorReference()->setErrorMessage(message);
        return nullptr;
      }
    };

    OpaqueNDArray createOpaqueNDArray(OpaqueDataBuffer* shapeInfo, OpaqueDataBuffer* buffer,
                                      OpaqueDataBuffer* specialBuffer, sd::LongType offset) {
      if (shapeInfo == nullptr || shapeInfo->primary() == nullptr) return CreatedNDArray::fail("the shape is null");
      OpaqueDataBuffer* holder = buffer != nullptr ? buffer : specialBuffer;
      try {
        return new CreatedNDArray(holder != nullptr ? holder->getDataBuffer() : nullptr, false,
                                  static_cast<const sd::LongType*>(shapeInfo->primary()), offset);
      } catch (const std::exception& error) {
        return CreatedNDArray::fail(error.what());
      }
    }

    OpaqueNDArray createOpaqueNDArrayOverBuffer(OpaqueDataBuffer* buffer, const sd::LongType* shapeInfo,
                                                sd::LongType offset, bool inBytes) {
      if (shapeInfo == nullptr) return CreatedNDArray::fail("the shape is null");
      sd::LongType bytes = inBytes ? offset : 0;
      if (buffer != nullptr) bytes += buffer->byteOffset();
      try {
        return new CreatedNDArray(buffer != nullptr ? buffer->getDataBuffer() : nullptr, false, shapeInfo,
                                  CreatedNDArray::elementsIn(bytes, shapeInfo) + (inBytes ? 0 : offset));
      } catch (const std::exception& error) {
        return CreatedNDArray::fail(error.what());
      }
    }

    OpaqueNDArray createOpaqueNDArrayOverPointer(void* host, void* device, const sd::LongType* shapeInfo,
                                                 sd::LongType offset, bool inBytes) {
      if (shapeInfo == nullptr) return CreatedNDArray::fail("the shape is null");
      sd::DataBuffer* wrapper = nullptr;
      try {
        const sd::LongType first = inBytes ? CreatedNDArray::elementsIn(offset, shapeInfo) : offset;
        sd::LongType end = first + 1;
        for (int axis = 0; axis < shape::rank(shapeInfo); axis++)
          if (shape::stride(shapeInfo)[axis] > 0)
            end += (shape::shapeOf(shapeInfo)[axis] - 1) * shape::stride(shapeInfo)[axis];
        if (shape::length(shapeInfo) == 0) end = first;
        wrapper = new sd::DataBuffer(host, device, end * CreatedNDArray::widthOf(shapeInfo),
                                     sd::ArrayOptions::dataType(shapeInfo));
        return new CreatedNDArray(wrapper, true, shapeInfo, first);
      } catch (const std::exception& error) {
        delete wrapper;
        return CreatedNDArray::fail(error.what());
      }
    }

    void deleteNDArray(OpaqueNDArray array) {
      if (array == nullptr) return;
      sd::DataBuffer* wrapper = static_cast<CreatedNDArray*>(array)->wrapper;
      delete static_cast<CreatedNDArray*>(array);
      delete wrapper;
    }

    sd::LongType getOpaqueNDArrayOffset(OpaqueNDArray array) { return array->offset(); }

    sd::LongType getOpaqueNDArrayLength(OpaqueNDArray array) { return array->lengthOf(); }

    const sd::LongType* getOpaqueNDArrayShapeInfo(OpaqueNDArray array) { return array->shapeInfo(); }

    void* getOpaqueNDArrayBuffer(OpaqueNDArray array) {
      return array->dataBuffer() != nullptr ? array->dataBuffer()->primary() : nullptr;
    }

    void* getOpaqueNDArraySpecialBuffer(OpaqueNDArray array) {
      return array->dataBuffer() != nullptr ? array->dataBuffer()->special() : nullptr;
    }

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

# Said in the report of every migration that converts a function.
hazards:
  - >-
    In libnd4j (August 2024) every NDArray construction takes a global lock and adds a shape to a cache for good,
    because ShapeDescriptor::operator== compares pointers. With one handle for each call that is a leak: fix it first.
  - >-
    In nd4j (August 2024) a Java buffer with an offset allocates a native view on each opaqueBuffer(), and never
    frees it. Handles made in Java call that method: have it return the view that the buffer already holds.
