// An input that writing the output cannot change: the input itself or, if the two overlap, a copy.
#ifndef NDARRAY_OPS_KERNELS_APART_H
#define NDARRAY_OPS_KERNELS_APART_H

#include <memory>

#include "Operand.h"

namespace sd::kernels {

/// What the kernel can bear.
enum class Sharing { NONE, SAME_VIEW };

class Apart {
 public:
  Apart(const Operand& input, const Operand& output, Sharing allowed) : _operand(input) {
    if (!(allowed == Sharing::SAME_VIEW && isSameView(input, output)) && mayOverlap(input, output)) copy();
  }

  const Operand& operand() const { return _operand; }

  /// From now on, it is dense in order 'c'.
  [[gnu::noinline]] void copy() {
    _copy = std::make_unique<NDArray>(copyOf(_operand));
    _operand = operandOf(*_copy);
  }

 private:
  Operand _operand;
  std::unique_ptr<NDArray> _copy;
};

}  // namespace sd::kernels

#endif
