#include "kernels/MatrixProduct.h"

#include <cblas.h>

#include <algorithm>
#include <climits>
#include <optional>

#include "kernels/Apart.h"

namespace sd::kernels {
namespace {

/// A matrix as CBLAS takes it: dense along one axis, with `leading` elements from one such line to the next.
struct Layout {
  bool isRowMajor;
  int leading;
};

std::optional<Layout> layoutOf(const Operand& matrix) {
  for (const LongType along : {1, 0}) {
    const LongType across = 1 - along;
    const LongType length = std::max<LongType>(matrix.sizeAt(along), 1);
    const LongType leading = matrix.sizeAt(across) > 1 && !matrix.isEmpty() ? matrix.strideAt(across) : length;
    if ((length == 1 || matrix.isEmpty() || matrix.strideAt(along) == 1) && length <= leading && leading <= INT_MAX)
      return Layout{along == 1, static_cast<int>(leading)};
  }
  return std::nullopt;
}

void requireShapes(const Operand& a, const Operand& b, const Operand& c) {
  if (a.rank() != 2 || b.rank() != 2 || c.rank() != 2 || a.sizeAt(1) != b.sizeAt(0) || c.sizeAt(0) != a.sizeAt(0) ||
      c.sizeAt(1) != b.sizeAt(1))
    throw ShapeError("the product of matrices " + sizesOf(a) + " and " + sizesOf(b) + " is not " + sizesOf(c));
  if (std::max({a.sizeAt(0), a.sizeAt(1), b.sizeAt(1)}) > INT_MAX)
    throw ShapeError("CBLAS takes no axis of 2^31 elements or more");
}

template <typename T, typename Gemm>
void callGemm(Gemm gemm, const Operand& a, const Operand& b, const Operand& c, double alpha, double beta) {
  const Layout left = *layoutOf(a);
  const Layout right = *layoutOf(b);
  const Layout result = *layoutOf(c);
  const auto transposition = [&](Layout own) {
    return own.isRowMajor == result.isRowMajor ? CblasNoTrans : CblasTrans;
  };
  gemm(result.isRowMajor ? CblasRowMajor : CblasColMajor, transposition(left), transposition(right),
       static_cast<int>(c.sizeAt(0)), static_cast<int>(c.sizeAt(1)), static_cast<int>(a.sizeAt(1)),
       static_cast<T>(alpha), reinterpret_cast<const T*>(a.first), left.leading, reinterpret_cast<const T*>(b.first),
       right.leading, static_cast<T>(beta), reinterpret_cast<T*>(c.first), result.leading);
}

}  // namespace

void multiplyMatrices(const Operand& a, const Operand& b, const Operand& c, double alpha, double beta) {
  requireShapes(a, b, c);
  if (c.isEmpty()) return;
  if (!layoutOf(c)) {
    const NDArray dense = copyOf(c);
    multiplyMatrices(a, b, operandOf(dense), alpha, beta);
    return copyElements(c, operandOf(dense));
  }
  Apart left(a, c, Sharing::NONE);
  Apart right(b, c, Sharing::NONE);
  for (Apart* factor : {&left, &right})
    if (!layoutOf(factor->operand())) factor->copy();
  if (c.type == FLOAT32)
    callGemm<float>(cblas_sgemm, left.operand(), right.operand(), c, alpha, beta);
  else
    callGemm<double>(cblas_dgemm, left.operand(), right.operand(), c, alpha, beta);
}

}  // namespace sd::kernels
