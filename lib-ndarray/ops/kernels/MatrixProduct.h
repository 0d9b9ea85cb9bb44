// Matrix multiplication, by CBLAS.
#ifndef NDARRAY_OPS_KERNELS_MATRIXPRODUCT_H
#define NDARRAY_OPS_KERNELS_MATRIXPRODUCT_H

#include "dsl/Definition.h"

namespace sd::kernels {

/// For float and double.
void multiplyMatrices(const Operand& a, const Operand& b, const Operand& c, double alpha, double beta);

struct MatrixProduct {
  template <typename T>
  void operator()(dsl::In<T> a, dsl::In<T> b, dsl::Out<T> c, double alpha, double beta) const {
    static_assert(std::is_floating_point_v<T>, "CBLAS multiplies floats and doubles");
    multiplyMatrices(a, b, c, alpha, beta);
  }
};

}  // namespace sd::kernels

#endif
