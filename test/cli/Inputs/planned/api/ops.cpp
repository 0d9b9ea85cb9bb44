#include "NativeOps.h"
#include "../core/sums.h"
float peak(void *x, const sd::LongType *xShapeInfo) { return static_cast<float *>(x)[shape::getIndexOffset(0, xShapeInfo)]; }
float mix(float *values, const sd::LongType *shape) {
  return second(values, shape, 0) + second(values, shape, 1) + second(values, shape, 2);
}
