// The kernels that fold some axes away.
#ifndef NDARRAY_OPS_KERNELS_REDUCTIONS_H
#define NDARRAY_OPS_KERNELS_REDUCTIONS_H

#include "kernels/Arithmetic.h"
#include "kernels/Elementwise.h"

namespace sd::kernels {

/// The result as an array of the input's rank, with size 1 along the folded axes. Throws if its shape is another.
class Folding {
 public:
  Folding(const Operand& x, const Operand& z, LongSpan axes, bool keepDims);

  Operand result() const { return {_z.first, _shapeInfo.data(), _z.type}; }
  LongType foldedIntoEach() const { return _foldedIntoEach; }

 private:
  Operand _z;
  std::array<LongType, shape::shapeInfoLength(SD_MAX_RANK)> _shapeInfo;
  LongType _foldedIntoEach = 1;
};

// In elements.
constexpr LongType kPrefetchDistance = 256;
constexpr LongType kMostInCache = 1 << 21;

/// Keeps several partial results, which a processor can work on at once.
template <size_t Lanes, typename Function, typename T, bool Prefetches = false, typename Elements>
T foldInLanes(Elements x, LongType count) {
  std::array<T, Lanes> partial;
  partial.fill(Function::template kIdentity<T>);
  LongType i = 0;
  for (; i + static_cast<LongType>(Lanes) <= count; i += Lanes) {
    if constexpr (Prefetches) x.prefetch(i + kPrefetchDistance);
    for (size_t lane = 0; lane < Lanes; ++lane) partial[lane] = Function()(partial[lane], x[i + lane]);
  }
  T total = Function::template kIdentity<T>;
  if (i > 0)
    for (const T lane : partial) total = Function()(total, lane);
  for (; i < count; ++i) total = Function()(total, x[i]);
  return total;
}

/// By halves, so that the rounding error of a sum grows with the logarithm of its length.
template <typename Function, typename T>
T foldRun(Line<const T> x, LongType count, bool outgrowsCache) {
  constexpr LongType kLongestLeaf = 2048;
  if (count > kLongestLeaf) {
    const LongType half = (count / kLongestLeaf + 1) / 2 * kLongestLeaf;
    return Function()(foldRun<Function>(x, half, outgrowsCache),
                      foldRun<Function>(x.from(half), count - half, outgrowsCache));
  }
  // Prefetching was measured to help only here: it slows down doubles, and whatever is in the cache.
  if (x.step != 1 && outgrowsCache && sizeof(T) == sizeof(float)) return foldInLanes<8, Function, T, true>(x, count);
  if (x.step != 1) return foldInLanes<8, Function, T>(x, count);
  return vectorized([=] { return foldInLanes<32, Function, T>(x.first, count); });
}

template <typename Function, typename T>
void fold(const Operand& x, const Operand& z, const Folding& folding) {
  const Apart source(x, z, Sharing::NONE);
  for (Runs<1> run({z}); run; run.next())
    for (LongType i = 0; i < run.count(); ++i) run.line<T>(0)[i] = Function::template kIdentity<T>;
  for (Runs<2> run({source.operand(), folding.result()}); run; run.next()) {
    const Line<T> total = run.line<T>(1);
    if (total.step == 0)
      total[0] = Function()(total[0], foldRun<Function>(run.line<const T>(0), run.count(), run.count() > kMostInCache));
    else
      zipRun(total, run.line<const T>(1), run.line<const T>(0), run.count(), Function());
  }
}

template <typename Function>
struct Reduce {
  template <typename T>
  void operator()(In<T> x, Out<T> z, LongSpan axes, bool keepDims) const {
    const Folding folding(x, z, axes, keepDims);
    if (folding.foldedIntoEach() == 0 && !std::is_same_v<Function, Add>)
      throw ShapeError("an axis of size 0 has no extreme");
    fold<Function, T>(x, z, folding);
  }
};

struct Mean {
  template <typename T>
  void operator()(In<T> x, Out<T> z, LongSpan axes, bool keepDims) const {
    const Folding folding(x, z, axes, keepDims);
    fold<Add, T>(x, z, folding);
    map(In<T>{z}, z, [count = static_cast<T>(folding.foldedIntoEach())](T sum) { return sum / count; });
  }
};

}  // namespace sd::kernels

#endif
