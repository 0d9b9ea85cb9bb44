#include "Operand.h"

#include <algorithm>
#include <utility>

#include "Runs.h"
#include "Types.h"

namespace sd {
namespace {

/// The addresses of its lowest byte and past its highest.
std::pair<uintptr_t, uintptr_t> extentOf(const Operand& operand) {
  LongType below = 0;
  LongType above = 1;
  for (LongType axis = 0; axis < operand.rank(); ++axis) {
    const LongType reach = (operand.sizeAt(axis) - 1) * operand.strideAt(axis);
    (reach < 0 ? below : above) += reach;
  }
  const auto first = reinterpret_cast<uintptr_t>(operand.first);
  return {first + below * operand.width(), first + above * operand.width()};
}

}  // namespace

bool mayOverlap(const Operand& left, const Operand& right) {
  if (left.isEmpty() || right.isEmpty()) return false;
  const auto [leftBegin, leftEnd] = extentOf(left);
  const auto [rightBegin, rightEnd] = extentOf(right);
  return leftBegin < rightEnd && rightBegin < leftEnd;
}

bool isSameView(const Operand& left, const Operand& right) {
  return left.first == right.first && left.type == right.type && left.rank() == right.rank() &&
         std::equal(left.shapeInfo, left.shapeInfo + 1 + 2 * left.rank(), right.shapeInfo);
}

void copyElements(const Operand& target, const Operand& source) {
  withType(AllTypes(), target.type, [&](auto tag) {
    using T = TypeOf<decltype(tag)>;
    for (Runs<2> run({target, source}); run; run.next()) copyRun(run.line<T>(0), run.line<const T>(1), run.count());
  });
}

NDArray copyOf(const Operand& source, char order) {
  const LongType* sizes = shape::shapeOf(source.shapeInfo);
  NDArray copy(order, {sizes, sizes + source.rank()}, source.type);
  copyElements(operandOf(copy), source);
  return copy;
}

std::string sizesOf(const Operand& operand) {
  std::string text = "[";
  for (LongType axis = 0; axis < operand.rank(); ++axis)
    text += (axis == 0 ? "" : ", ") + std::to_string(operand.sizeAt(axis));
  return text + "]";
}

}  // namespace sd
