// Walks a range of one array's positions, in order.
#ifndef NDARRAY_SRC_CURSOR_H
#define NDARRAY_SRC_CURSOR_H

#include <array/dense.h>

#include "Runs.h"

namespace sd {

class Cursor {
 public:
  Cursor(const NDArray& array, dense::Range range) : _runs({operandOf(array)}, Order::POSITIONS) {
    if (range.begin < 0 || range.begin > range.end || range.end > array.lengthOf())
      throw std::out_of_range("the range is outside the array, or ends before it begins");
    _left = range.end - range.begin;
    if (_left == 0) return;
    _runs.skip(range.begin / _runs.count());
    _inRun = range.begin % _runs.count();
  }

  explicit operator bool() const { return _left > 0; }
  /// How many elements of line() belong to the range.
  LongType count() const { return std::min(_left, _runs.count() - _inRun); }
  template <typename T>
  Line<T> line() const {
    return _runs.line<T>(0).from(_inRun);
  }

  /// By at most count().
  void advance(LongType elements) {
    _left -= elements;
    _inRun += elements;
    if (_inRun < _runs.count()) return;
    _inRun = 0;
    _runs.next();
  }

 private:
  Runs<1> _runs;
  LongType _left = 0, _inRun = 0;
};

}  // namespace sd

#endif
