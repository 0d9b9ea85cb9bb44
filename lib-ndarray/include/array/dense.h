// Reads, writes and inspects the elements of any array or view.
//
// An index has one number for each axis. A position counts elements from 0 with the last axis running fastest, whatever
// the order in storage. A row is all that has one index along the first axis. An index, a position or a row outside the
// array throws std::out_of_range, and a value that does not fit throws as Element::as does.
#ifndef NDARRAY_ARRAY_DENSE_H
#define NDARRAY_ARRAY_DENSE_H

#include <array/Element.h>
#include <array/NDArray.h>

#include <iosfwd>

namespace sd {
namespace dense {

/// The positions from `begin` up to `end`.
struct Range {
  LongType begin, end;
};

Range rangeOfRow(const NDArray& array, LongType row);

LongType positionOf(const NDArray& array, LongSpan index);

/// Moves `index` to the next position. After the last it goes back to zeros, and the result is false.
bool nextIndex(const NDArray& array, std::vector<LongType>& index);

Element get(const NDArray& array, LongSpan index);
void set(NDArray& array, LongSpan index, const Element& value);

/// For numbers. If an integer would overflow, it is left alone and std::out_of_range is thrown.
void increment(NDArray& array, LongSpan index, const Element& by);

void fill(NDArray& array, const Element& value);
void fill(NDArray& array, Range range, const Element& value);
void fillRow(NDArray& array, LongType row, const Element& value);

/// Copies a range of `source` to the positions from `at` in `target`, as if by way of a third array, so the two may
/// overlap. Their types must be the same; their shapes need not.
void copyRange(NDArray& target, LongType at, const NDArray& source, Range range);

/// NDArray::reset, and then fill.
void reset(NDArray& array, LongSpan sizes, const Element& value);

/// NaN counts, and so does a string that is not empty.
LongType countNonZero(const NDArray& array);
LongType countNonZero(const NDArray& array, Range range);
LongType countNonZeroInRow(const NDArray& array, LongType row);

/// NaN matches NaN.
bool contains(const NDArray& array, const Element& value);

/// Whether types and sizes are the same, and no two numbers differ by more than `tolerance`. NaN matches NaN.
bool equalWithin(const NDArray& left, const NDArray& right, double tolerance);

/// The sum in double precision, with the rounding error of each step carried along.
double kahanSum(const NDArray& array);

/// Nested brackets. Past 1,000 elements, only the ends of each long axis are shown.
std::string toString(const NDArray& array);

}  // namespace dense

std::ostream& operator<<(std::ostream& out, const NDArray& array);

}  // namespace sd

#endif
