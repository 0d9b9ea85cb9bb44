// Counts, searches, compares and sums.
#include <array/dense.h>

#include "Cursor.h"
#include "Types.h"

namespace sd::dense {
namespace {

template <typename T>
LongType countInRun(Line<const T> line, LongType count) {
  LongType found = 0;
  for (LongType i = 0; i < count; ++i) found += line[i] != T();
  return found;
}

template <typename T>
bool areSame(const T& left, const T& right) {
  if constexpr (std::is_floating_point_v<T>)
    return left == right || (std::isnan(left) && std::isnan(right));
  else
    return left == right;
}

template <typename T>
bool areWithin(const T& left, const T& right, double tolerance) {
  if constexpr (std::is_floating_point_v<T>)
    return areSame(left, right) || std::abs(static_cast<double>(left) - right) <= tolerance;
  else if constexpr (std::is_integral_v<T>)  // subtracted as integers, since a double cannot tell large ones apart
    return static_cast<double>(static_cast<uint64_t>(std::max(left, right)) -
                               static_cast<uint64_t>(std::min(left, right))) <= tolerance;
  else
    return left == right;
}

/// Neumaier's form, which also holds where a term is larger than the sum so far.
class CompensatedSum {
 public:
  void add(double term) {
    const double sum = _sum + term;
    _lost += std::abs(_sum) >= std::abs(term) ? (_sum - sum) + term : (term - sum) + _sum;
    _sum = sum;
  }
  double value() const { return std::isfinite(_sum) ? _sum + _lost : _sum; }

 private:
  double _sum = 0, _lost = 0;
};

}  // namespace

LongType countNonZero(const NDArray& array) {
  return withType(AllTypes(), array.dataType(), [&](auto tag) {
    LongType found = 0;
    for (Runs<1> run({operandOf(array)}); run; run.next())
      found += countInRun(run.line<const TypeOf<decltype(tag)>>(0), run.count());
    return found;
  });
}

LongType countNonZero(const NDArray& array, Range range) {
  return withType(AllTypes(), array.dataType(), [&](auto tag) {
    LongType found = 0;
    for (Cursor at(array, range); at; at.advance(at.count()))
      found += countInRun(at.line<const TypeOf<decltype(tag)>>(), at.count());
    return found;
  });
}

LongType countNonZeroInRow(const NDArray& array, LongType row) { return countNonZero(array, rangeOfRow(array, row)); }

bool contains(const NDArray& array, const Element& value) {
  return withType(AllTypes(), array.dataType(), [&](auto tag) {
    using T = TypeOf<decltype(tag)>;
    if (!value.fits<T>()) return false;
    const T wanted = value.as<T>();
    for (Runs<1> run({operandOf(array)}); run; run.next())
      for (LongType i = 0; i < run.count(); ++i)
        if (areSame(run.line<const T>(0)[i], wanted)) return true;
    return false;
  });
}

bool equalWithin(const NDArray& left, const NDArray& right, double tolerance) {
  if (std::isnan(tolerance) || tolerance < 0) throw std::out_of_range("the tolerance is negative, or not a number");
  if (left.dataType() != right.dataType() || left.rankOf() != right.rankOf() || left.lengthOf() != right.lengthOf())
    return false;
  for (LongType axis = 0; axis < left.rankOf(); ++axis)
    if (left.sizeAt(axis) != right.sizeAt(axis)) return false;
  return withType(AllTypes(), left.dataType(), [&](auto tag) {
    using T = const TypeOf<decltype(tag)>;
    for (Runs<2> run({operandOf(left), operandOf(right)}); run; run.next())
      for (LongType i = 0; i < run.count(); ++i)
        if (!areWithin(run.line<T>(0)[i], run.line<T>(1)[i], tolerance)) return false;
    return true;
  });
}

double kahanSum(const NDArray& array) {
  return withType(NumbersAndBool(), array.dataType(), [&](auto tag) {
    CompensatedSum sum;
    for (Runs<1> run({operandOf(array)}); run; run.next())
      for (LongType i = 0; i < run.count(); ++i)
        sum.add(static_cast<double>(run.line<const TypeOf<decltype(tag)>>(0)[i]));
    return sum.value();
  });
}

}  // namespace sd::dense
