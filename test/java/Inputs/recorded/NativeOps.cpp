#include "NativeOps.h"

float sum(OpaqueDataBuffer *dbX, const sd::LongType *hXShapeInfo, const sd::LongType *dXShapeInfo) {
  return static_cast<float *>(dbX->primary())[shape::getIndexOffset(0, hXShapeInfo)];
}

void scale(void *data, const sd::LongType *shapeInfo, sd::LongType offset, float factor) {
  (static_cast<float *>(data) + offset)[shape::getIndexOffset(0, shapeInfo)] *= factor;
}

void negate(float *data, const sd::LongType *shapeInfo, sd::LongType offset) {
  (data + offset)[shape::getIndexOffset(0, shapeInfo)] *= -1;
}
