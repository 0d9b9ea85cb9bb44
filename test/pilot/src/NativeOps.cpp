// The CPU backend of the boundary. It has no use for the device parts of an array.
#include <execution/LaunchContext.h>
#include <helpers/shape.h>
#include <legacy/NativeOps.h>
#include <loops/kernels.h>

#include <utility>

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
  OpaqueDataBuffer::preparePrimaryUse({dbZ}, {dbX, dbY});
  functions::pairwise(opNum, dbX->primary(), hXShapeInfo, dbY->primary(), hYShapeInfo, dbZ->primary(), hZShapeInfo);
  OpaqueDataBuffer::registerPrimaryUse({dbZ}, {dbX, dbY});
}

float execSum(OpaqueDataBuffer* dbX, const sd::LongType* hXShapeInfo, const sd::LongType* dXShapeInfo) {
  return functions::sum(dbX != nullptr ? dbX->primary() : nullptr, hXShapeInfo);
}

void execSumAlong(OpaqueDataBuffer* dbX, const sd::LongType* hXShapeInfo, const sd::LongType* dXShapeInfo,
                  OpaqueDataBuffer* dbZ, const sd::LongType* hZShapeInfo, const sd::LongType* dZShapeInfo,
                  const sd::LongType* tadShapeInfo, const sd::LongType* tadOffsets) {
  if (shape::isEmpty(hXShapeInfo)) return;
  functions::sumTads(dbX->primary(), tadShapeInfo, tadOffsets, dbZ->primary(), hZShapeInfo);
}

void reverse(void* hX, const sd::LongType* hXShapeInfo, void* dX, const sd::LongType* dXShapeInfo) {
  auto values = static_cast<float*>(hX);
  for (sd::LongType low = 0, high = shape::length(hXShapeInfo) - 1; low < high; low++, high--)
    std::swap(values[shape::getIndexOffset(low, hXShapeInfo)], values[shape::getIndexOffset(high, hXShapeInfo)]);
}

void fill(void* z, const sd::LongType* zShapeInfo, float value) {
  auto values = static_cast<float*>(z);
  for (sd::LongType i = 0; i < shape::length(zShapeInfo); i++) values[shape::getIndexOffset(i, zShapeInfo)] = value;
}
