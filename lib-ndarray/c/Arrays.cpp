// The C functions that make, view, read and delete storage and arrays.
#include "Boundary.h"

using namespace sd;
using namespace sd::boundary;

struct NDArrayStorage {
  DataBufferRef reference;
};

namespace {

DataBuffer* bufferOf(NDArrayStorage* storage) { return storage == nullptr ? nullptr : storage->reference.get(); }

const LongType* shapeIn(NDArrayStorage* storage) {
  DataBuffer& buffer = required(bufferOf(storage), "the shape");
  if (buffer.getDataType() != INT64) throw TypeError("the shape's buffer must hold 64-bit integers");
  const auto* shapeInfo = buffer.primaryAsT<const LongType>();
  const auto capacity = static_cast<LongType>(buffer.getLenInBytes() / sizeof(LongType));
  if (shapeInfo == nullptr || capacity == 0 || shapeInfo[0] > SD_MAX_RANK ||
      shape::shapeInfoLength(shapeInfo) > capacity)
    throw ShapeError("the shape's buffer is too short for its rank");
  return shapeInfo;
}

}  // namespace

NDArrayStorage* allocateDataBuffer(long long elements, int type) {
  return resultOf<NDArrayStorage*>(__func__, nullptr, [&] {
    return new NDArrayStorage{
        DataBufferRef::allocate(NDArray::estimateBytes({elements}, dataTypeOf(type)), dataTypeOf(type))};
  });
}

NDArrayStorage* dbCreateExternalDataBuffer(long long elements, int type, void* primary, void* special) {
  return resultOf<NDArrayStorage*>(__func__, nullptr, [&] {
    const DataType dataType = dataTypeOf(type);
    if (dataType == UTF8) throw TypeError("strings cannot lie in the caller's memory");
    if (reinterpret_cast<uintptr_t>(primary) % DataTypeUtils::sizeOf(dataType) != 0)
      throw TypeError("the memory is not aligned for its type");
    if (elements > 0 && primary == nullptr && special == nullptr) throwNull("the memory for the elements");
    return new NDArrayStorage{DataBufferRef::adopt(primary, special, NDArray::estimateBytes({elements}, dataType),
                                                   dataType, nullptr, nullptr)};
  });
}

void* dbPrimaryBuffer(NDArrayStorage* buffer) {
  return resultOf<void*>(__func__, nullptr, [&] { return required(bufferOf(buffer), "the buffer").primary(); });
}

void deleteDataBuffer(NDArrayStorage* buffer) { delete buffer; }

OpaqueNDArray createOpaqueNDArray(NDArrayStorage* shapeInfo, NDArrayStorage* buffer, NDArrayStorage* specialBuffer,
                                  long long offset) {
  return handleOf(__func__, [&] {
    return NDArray(bufferOf(buffer != nullptr ? buffer : specialBuffer), shapeIn(shapeInfo),
                   LaunchContext::defaultContext(), offset);
  });
}

OpaqueNDArray createOpaqueNDArrayZeros(int type, char order, const long long* sizes, int rank) {
  return handleOf(__func__, [&] {
    const LongSpan all = spanOf(sizes, rank);
    return NDArray(order, {all.begin(), all.end()}, dataTypeOf(type));
  });
}

OpaqueNDArray createOpaqueNDArrayCopy(OpaqueNDArray array, char order) {
  return handleOf(__func__, [&] { return arrayOf(array).dup(order); });
}

OpaqueNDArray createOpaqueNDArraySlice(OpaqueNDArray array, long long axis, long long begin, long long end,
                                       long long step) {
  return handleOf(__func__, [&] { return arrayOf(array).slice(axis, begin, end, step); });
}

OpaqueNDArray createOpaqueNDArrayIndex(OpaqueNDArray array, long long axis, long long at) {
  return handleOf(__func__, [&] { return arrayOf(array).index(axis, at); });
}

OpaqueNDArray createOpaqueNDArrayPermute(OpaqueNDArray array, const long long* axes, int count) {
  return handleOf(__func__, [&] { return arrayOf(array).permute(axes, spanOf(axes, count).size()); });
}

OpaqueNDArray createOpaqueNDArrayReshape(OpaqueNDArray array, char order, const long long* sizes, int rank) {
  return handleOf(__func__, [&] { return arrayOf(array).reshape(spanOf(sizes, rank), order); });
}

OpaqueNDArray createOpaqueNDArrayBroadcast(OpaqueNDArray array, const long long* sizes, int rank) {
  return handleOf(__func__, [&] { return arrayOf(array).broadcastTo(spanOf(sizes, rank)); });
}

OpaqueNDArray createOpaqueNDArraySubTensor(OpaqueNDArray array, long long number, const long long* axes, int count) {
  return handleOf(__func__, [&] { return arrayOf(array).tensorAlongDimension(number, spanOf(axes, count)); });
}

void deleteNDArray(OpaqueNDArray array) { delete array; }

long long getOpaqueNDArrayOffset(OpaqueNDArray array) {
  return resultOf(__func__, -1LL, [&] { return arrayOf(array).offset(); });
}

long long getOpaqueNDArrayLength(OpaqueNDArray array) {
  return resultOf(__func__, -1LL, [&] { return arrayOf(array).lengthOf(); });
}

int getOpaqueNDArrayType(OpaqueNDArray array) {
  return resultOf(__func__, -1, [&] { return arrayOf(array).dataType(); });
}

const long long* getOpaqueNDArrayShapeInfo(OpaqueNDArray array) {
  return resultOf<const long long*>(__func__, nullptr, [&] { return arrayOf(array).shapeInfo(); });
}

void* getOpaqueNDArrayBuffer(OpaqueNDArray array) {
  return resultOf<void*>(__func__, nullptr, [&] {
    DataBuffer* storage = arrayOf(array).dataBuffer();
    return storage == nullptr ? nullptr : storage->primary();
  });
}

void* getOpaqueNDArraySpecialBuffer(OpaqueNDArray array) {
  return resultOf<void*>(__func__, nullptr, [&] {
    DataBuffer* storage = arrayOf(array).dataBuffer();
    return storage == nullptr ? nullptr : storage->special();
  });
}

int ndarrayIsContiguous(OpaqueNDArray array, char order) {
  return resultOf(__func__, -1, [&] { return arrayOf(array).isContiguous(order); });
}

int ndarrayIsReadOnly(OpaqueNDArray array) {
  return resultOf(__func__, -1, [&] { return arrayOf(array).isReadOnly(); });
}

long long ndarraySubTensorCount(OpaqueNDArray array, const long long* axes, int count) {
  return resultOf(__func__, -1LL, [&] { return arrayOf(array).tensorsAlongDimension(spanOf(axes, count)); });
}

long long ndarrayEstimateBytes(int type, const long long* sizes, int rank) {
  return resultOf(__func__, -1LL, [&] { return NDArray::estimateBytes(spanOf(sizes, rank), dataTypeOf(type)); });
}
