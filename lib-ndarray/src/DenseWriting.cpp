// Fills and copies.
#include <array/dense.h>

#include "Cursor.h"
#include "Types.h"
#include "Vectorized.h"

namespace sd::dense {
namespace {

template <typename T>
void fillRun(Line<T> line, LongType count, const T& value) {
  if constexpr (std::is_arithmetic_v<T>)
    if (line.step == 1) return vectorized([=] { std::fill_n(line.first, count, value); });
#pragma GCC unroll 8
  for (LongType i = 0; i < count; ++i) line[i] = value;
}

void copyApart(Cursor to, Cursor from, DataType type) {
  withType(AllTypes(), type, [&](auto tag) {
    using T = TypeOf<decltype(tag)>;
    while (to) {
      const LongType count = std::min(to.count(), from.count());
      copyRun(to.line<T>(), from.line<const T>(), count);
      to.advance(count);
      from.advance(count);
    }
  });
}

}  // namespace

void fill(NDArray& array, const Element& value) {
  withType(AllTypes(), array.dataType(), [&](auto tag) {
    using T = TypeOf<decltype(tag)>;
    const T converted = value.as<T>();
    for (Runs<1> run({operandOf(writable(array))}); run; run.next()) fillRun(run.line<T>(0), run.count(), converted);
  });
}

void fill(NDArray& array, Range range, const Element& value) {
  withType(AllTypes(), array.dataType(), [&](auto tag) {
    using T = TypeOf<decltype(tag)>;
    const T converted = value.as<T>();
    for (Cursor at(writable(array), range); at; at.advance(at.count())) fillRun(at.line<T>(), at.count(), converted);
  });
}

void fillRow(NDArray& array, LongType row, const Element& value) { fill(array, rangeOfRow(array, row), value); }

void copyRange(NDArray& target, LongType at, const NDArray& source, Range range) {
  if (target.dataType() != source.dataType()) throw TypeError("the two arrays have different element types");
  const Cursor from(source, range);
  const LongType count = range.end - range.begin;
  if (at < 0 || at > target.lengthOf() - count) throw std::out_of_range("the range does not fit into the target there");
  const Cursor to(writable(target, "the target"), {at, at + count});
  if (!mayOverlap(operandOf(target), operandOf(source))) return copyApart(to, from, source.dataType());

  const NDArray between('c', {count}, source.dataType());
  copyApart(Cursor(between, {0, count}), from, source.dataType());
  copyApart(to, Cursor(between, {0, count}), source.dataType());
}

void reset(NDArray& array, LongSpan sizes, const Element& value) {
  // First, so that a value that does not fit leaves the array as it was.
  withType(AllTypes(), array.dataType(), [&](auto tag) { value.as<TypeOf<decltype(tag)>>(); });
  array.reset(sizes);
  fill(array, value);
}

}  // namespace sd::dense
