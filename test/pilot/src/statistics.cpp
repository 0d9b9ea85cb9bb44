#include <ops/statistics.h>

namespace sd {
namespace ops {

float mean(const void* buffer, const LongType* shapeInfo, LongType offset) {
  const LongType length = shape::length(shapeInfo);
  if (length == 0) return 0;

  const float* x = static_cast<const float*>(buffer) + offset;
  float total = 0;
  for (LongType i = 0; i < length; i++) total += x[shape::getIndexOffset(i, shapeInfo)];
  return total / length;
}

void center(void* buffer, const LongType* shapeInfo, LongType offset) {
  const float middle = mean(buffer, shapeInfo, offset);
  float* x = static_cast<float*>(buffer) + offset;
  for (LongType i = 0; i < shape::length(shapeInfo); i++) x[shape::getIndexOffset(i, shapeInfo)] -= middle;
}

LongType countAbove(const void* buffer, const LongType* shapeInfo, LongType byteOffset, float threshold) {
  auto x = reinterpret_cast<const float*>(static_cast<const int8_t*>(buffer) + byteOffset);
  LongType count = 0;
  for (LongType i = 0; i < shape::length(shapeInfo); i++)
    if (x[shape::getIndexOffset(i, shapeInfo)] > threshold) count++;
  return count;
}

}  // namespace ops
}  // namespace sd
