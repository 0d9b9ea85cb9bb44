#include <helpers/shape.h>
#include <ops/Activation.h>

namespace sd {
namespace ops {

void Relu::apply(void* buffer, const LongType* shapeInfo, LongType offset) const {
  auto x = reinterpret_cast<float*>(buffer) + offset;
  for (LongType i = 0; i < shape::length(shapeInfo); i++) {
    float& element = x[shape::getIndexOffset(i, shapeInfo)];
    if (element < 0) element = 0;
  }
}

void Cap::apply(void* buffer, const LongType* shapeInfo, LongType offset) const {
  auto x = reinterpret_cast<float*>(buffer);
  for (LongType i = 0; i < shape::length(shapeInfo); i++) {
    float& element = x[offset + shape::getIndexOffset(i, shapeInfo)];
    if (element > _limit) element = _limit;
  }
}

}  // namespace ops
}  // namespace sd
