#include <helpers/shape.h>
#include <loops/kernels.h>

namespace functions {

void pairwise(int opNum, const void* vx, const sd::LongType* xShapeInfo, const void* vy, const sd::LongType* yShapeInfo,
              void* vz, const sd::LongType* zShapeInfo) {
  auto x = static_cast<const float*>(vx);
  auto y = static_cast<const float*>(vy);
  auto z = static_cast<float*>(vz);
  const sd::LongType length = shape::length(zShapeInfo);

#pragma omp parallel for if (length > 1024)
  for (sd::LongType i = 0; i < length; i++) {
    const float left = x[shape::getIndexOffset(i, xShapeInfo)];
    const float right = y[shape::getIndexOffset(i, yShapeInfo)];
    z[shape::getIndexOffset(i, zShapeInfo)] = opNum == 0 ? left + right : left * right;
  }
}

float sum(const void* vx, const sd::LongType* xShapeInfo) {
  auto x = static_cast<const float*>(vx);
  float total = 0;
  for (sd::LongType i = 0; i < shape::length(xShapeInfo); i++) total += x[shape::getIndexOffset(i, xShapeInfo)];
  return total;
}

void sumTads(const void* vx, const sd::LongType* tadShapeInfo, const sd::LongType* tadOffsets, void* vz,
             const sd::LongType* zShapeInfo) {
  auto x = static_cast<const float*>(vx);
  auto z = static_cast<float*>(vz);
  for (sd::LongType i = 0; i < shape::length(zShapeInfo); i++)
    z[shape::getIndexOffset(i, zShapeInfo)] = sum(x + tadOffsets[i], tadShapeInfo);
}

}  // namespace functions
