// The CUDA backend of the boundary: the twin of ../NativeOps.cpp. It is read and migrated, but never run.
#include <cuda_runtime.h>
#include <execution/LaunchContext.h>
#include <helpers/shape.h>
#include <legacy/NativeOps.h>
#include <loops/kernels.h>

static const int threads = 128;

static __device__ sd::LongType placeOf(sd::LongType index, const sd::LongType* shapeInfo) {
  const sd::LongType rank = shapeInfo[0];
  sd::LongType place = 0;
  for (sd::LongType axis = rank; axis > 0; axis--) {
    place += index % shapeInfo[axis] * shapeInfo[rank + axis];
    index /= shapeInfo[axis];
  }
  return place;
}

static __global__ void pairwiseKernel(int opNum, const void* vx, const sd::LongType* xShapeInfo, const void* vy,
                                      const sd::LongType* yShapeInfo, void* vz, const sd::LongType* zShapeInfo,
                                      sd::LongType length) {
  for (sd::LongType i = threadIdx.x; i < length; i += blockDim.x) {
    const float left = static_cast<const float*>(vx)[placeOf(i, xShapeInfo)];
    const float right = static_cast<const float*>(vy)[placeOf(i, yShapeInfo)];
    static_cast<float*>(vz)[placeOf(i, zShapeInfo)] = opNum == 0 ? left + right : left * right;
  }
}

static __global__ void reverseKernel(void* vx, const sd::LongType* xShapeInfo, sd::LongType length) {
  auto values = static_cast<float*>(vx);
  for (sd::LongType low = threadIdx.x; low < length / 2; low += blockDim.x) {
    const float first = values[placeOf(low, xShapeInfo)];
    values[placeOf(low, xShapeInfo)] = values[placeOf(length - 1 - low, xShapeInfo)];
    values[placeOf(length - 1 - low, xShapeInfo)] = first;
  }
}

OpaqueDataBuffer* allocateDataBuffer(sd::LongType elements, int dataType) {
  const auto type = static_cast<sd::DataType>(dataType);
  return new OpaqueDataBuffer(elements * sd::DataTypeUtils::sizeOf(type), type);
}

OpaqueDataBuffer* dbCreateView(OpaqueDataBuffer* dataBuffer, sd::LongType length, sd::LongType byteOffset) {
  return new OpaqueDataBuffer(dataBuffer, length, byteOffset);
}

void* dbPrimaryBuffer(OpaqueDataBuffer* dataBuffer) { return dataBuffer->primary(); }

void deleteDataBuffer(OpaqueDataBuffer* dataBuffer) { delete dataBuffer; }

int lastErrorCode() { return sd::LaunchContext::defaultContext()->errorReference()->errorCode(); }

const char* lastErrorMessage() { return sd::LaunchContext::defaultContext()->errorReference()->errorMessage(); }

void execPairwise(int opNum, OpaqueDataBuffer* dbX, const sd::LongType* hXShapeInfo, const sd::LongType* dXShapeInfo,
                  OpaqueDataBuffer* dbY, const sd::LongType* hYShapeInfo, const sd::LongType* dYShapeInfo,
                  OpaqueDataBuffer* dbZ, const sd::LongType* hZShapeInfo, const sd::LongType* dZShapeInfo) {
  OpaqueDataBuffer::prepareSpecialUse({dbZ}, {dbX, dbY});
  pairwiseKernel<<<1, threads>>>(opNum, dbX->special(), dXShapeInfo, dbY->special(), dYShapeInfo, dbZ->special(),
                                 dZShapeInfo, shape::length(hZShapeInfo));
  OpaqueDataBuffer::registerSpecialUse({dbZ}, {dbX, dbY});
}

float execSum(OpaqueDataBuffer* dbX, const sd::LongType* hXShapeInfo, const sd::LongType* dXShapeInfo) {
  OpaqueDataBuffer::preparePrimaryUse({}, {dbX});
  return functions::sum(dbX != nullptr ? dbX->primary() : nullptr, hXShapeInfo);
}

void execSumAlong(OpaqueDataBuffer* dbX, const sd::LongType* hXShapeInfo, const sd::LongType* dXShapeInfo,
                  OpaqueDataBuffer* dbZ, const sd::LongType* hZShapeInfo, const sd::LongType* dZShapeInfo,
                  const sd::LongType* tadShapeInfo, const sd::LongType* tadOffsets) {
  if (shape::isEmpty(hXShapeInfo)) return;
  OpaqueDataBuffer::preparePrimaryUse({dbZ}, {dbX});
  functions::sumTads(dbX->primary(), tadShapeInfo, tadOffsets, dbZ->primary(), hZShapeInfo);
  OpaqueDataBuffer::registerPrimaryUse({dbZ}, {dbX});
}

void reverse(void* hX, const sd::LongType* hXShapeInfo, void* dX, const sd::LongType* dXShapeInfo) {
  reverseKernel<<<1, threads>>>(dX, dXShapeInfo, shape::length(hXShapeInfo));
}

void fill(void* z, const sd::LongType* zShapeInfo, float value) {
  cudaDeviceSynchronize();
  auto values = static_cast<float*>(z);
  for (sd::LongType i = 0; i < shape::length(zShapeInfo); i++) values[shape::getIndexOffset(i, zShapeInfo)] = value;
}
