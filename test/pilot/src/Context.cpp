#include <loops/kernels.h>
#include <ops/Context.h>

namespace sd {
namespace ops {

void Context::addInput(DataBuffer* storage, const void* shapeInfo, size_t firstByte) {
  _inputs.push_back(NDArray(storage, static_cast<const LongType*>(shapeInfo), LaunchContext::defaultContext(),
                            firstByte / sizeof(float)));
}

float Context::sum() const {
  float total = 0;
  for (const NDArray& input : _inputs) total += functions::sum(input.buffer(), input.shapeInfo());
  return total;
}

}  // namespace ops
}  // namespace sd
