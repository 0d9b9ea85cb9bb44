#include "kernels/Reductions.h"

#include "Axes.h"

namespace sd::kernels {

Folding::Folding(const Operand& x, const Operand& z, LongSpan axes, bool keepDims) : _z(z) {
  const LongType rank = x.rank();
  const AxisSet folded = axes.size() == 0 ? AxisSet().set() : axisSetOf(axes, rank);
  // The type and the order are not read from it.
  std::fill_n(_shapeInfo.begin(), shape::shapeInfoLength(rank), 0);
  _shapeInfo[0] = rank;
  LongType own = 0;
  bool fits = z.rank() > 0 || !z.isEmpty();
  for (LongType axis = 0; axis < rank; ++axis) {
    const LongType size = folded[axis] ? 1 : x.sizeAt(axis);
    _shapeInfo[1 + axis] = size;
    if (folded[axis]) _foldedIntoEach *= x.sizeAt(axis);
    if (folded[axis] && !keepDims) continue;
    fits = fits && own < z.rank() && z.sizeAt(own) == size;
    if (fits) _shapeInfo[1 + rank + axis] = z.strideAt(own++);
  }
  if (rank == 0 && x.isEmpty()) _foldedIntoEach = 0;
  if (!fits || own != z.rank())
    throw ShapeError("folding those axes of " + sizesOf(x) + " does not give " + sizesOf(z));
}

}  // namespace sd::kernels
