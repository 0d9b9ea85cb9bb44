// The inputs of a custom op.
#ifndef PILOT_OPS_CONTEXT_H
#define PILOT_OPS_CONTEXT_H

#include <array/NDArray.h>

#include <vector>

namespace sd {
namespace ops {

class Context {
 public:
  void addInput(DataBuffer* storage, const void* shapeInfo, size_t firstByte);
  float sum() const;

 private:
  std::vector<NDArray> _inputs;
};

}  // namespace ops
}  // namespace sd

#endif
