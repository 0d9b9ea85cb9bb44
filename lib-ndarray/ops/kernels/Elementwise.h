// The kernels in which each element of the result depends on the inputs at its own index.
#ifndef NDARRAY_OPS_KERNELS_ELEMENTWISE_H
#define NDARRAY_OPS_KERNELS_ELEMENTWISE_H

#include <array/Element.h>

#include "Runs.h"
#include "Vectorized.h"
#include "dsl/Definition.h"
#include "kernels/Apart.h"

namespace sd::kernels {

using dsl::In;
using dsl::Out;

/// Computes a block before it stores any of it. A plain loop is not vectorised where the output is also an input.
template <typename Result, typename ValueAt>
void writeInBlocks(Result* z, LongType count, ValueAt valueAt) {
  vectorized([=] {
    constexpr LongType kBlock = 16;
    LongType i = 0;
    for (; i + kBlock <= count; i += kBlock) {
      std::array<Result, kBlock> block;
      for (LongType j = 0; j < kBlock; ++j) block[j] = valueAt(i + j);
      std::copy(block.begin(), block.end(), z + i);
    }
    for (; i < count; ++i) z[i] = valueAt(i);
  });
}

template <typename Result, typename T, typename Function>
void mapRun(Line<Result> z, Line<const T> x, LongType count, Function function) {
  if (z.step == 1 && x.step == 1)
    return writeInBlocks(z.first, count, [=](LongType i) { return function(x.first[i]); });
  for (LongType i = 0; i < count; ++i) z[i] = function(x[i]);
}

template <typename Result, typename T, typename Function>
void zipRun(Line<Result> z, Line<const T> x, Line<const T> y, LongType count, Function function) {
  if (z.step == 1 && x.step == 1 && y.step == 1)
    return writeInBlocks(z.first, count, [=](LongType i) { return function(x.first[i], y.first[i]); });
  for (LongType i = 0; i < count; ++i) z[i] = function(x[i], y[i]);
}

template <typename T, typename Result, typename Function>
void map(In<T> x, Out<Result> z, Function function) {
  const Apart source(x, z, Sharing::SAME_VIEW);
  for (Runs<2> run({z, source.operand()}); run; run.next())
    mapRun(run.template line<Result>(0), run.template line<const T>(1), run.count(), function);
}

template <typename Function>
struct Transform {
  template <typename T>
  void operator()(In<T> x, Out<T> z) const {
    map(x, z, Function());
  }
};

template <typename Function>
struct WithScalar {
  template <typename T>
  void operator()(In<T> x, Out<T> z, const Element& scalar) const {
    map(x, z, [y = scalar.as<T>()](T value) { return Function()(value, y); });
  }
};

template <typename Function>
struct Pairwise {
  template <typename T>
  void operator()(In<T> x, In<T> y, Out<std::invoke_result_t<Function, T, T>> z) const {
    const Apart left(x, z, Sharing::SAME_VIEW);
    const Apart right(y, z, Sharing::SAME_VIEW);
    for (Runs<3> run({z, left.operand(), right.operand()}); run; run.next())
      zipRun(run.template line<std::invoke_result_t<Function, T, T>>(0), run.template line<const T>(1),
             run.template line<const T>(2), run.count(), Function());
  }
};

struct LeakyRelu {
  template <typename T>
  void operator()(In<T> x, Out<T> z, double alpha) const {
    map(x, z, [slope = static_cast<T>(alpha)](T value) { return value < 0 ? slope * value : value; });
  }
};

}  // namespace sd::kernels

#endif
