// Walks several arrays together, one evenly spaced run of elements at a time.
#ifndef NDARRAY_SRC_RUNS_H
#define NDARRAY_SRC_RUNS_H

#include <algorithm>
#include <array>

#include "Operand.h"

namespace sd {

/// Elements that are `step` elements apart.
template <typename T>
struct Line {
  T* first;
  LongType step;

  T& operator[](LongType at) const { return first[at * step]; }
  Line from(LongType at) const { return {first + at * step, step}; }
  /// `at` may lie past the end, so the address is no pointer until it is handed over.
  void prefetch(LongType at) const {
    const uintptr_t address = reinterpret_cast<uintptr_t>(first) + static_cast<uintptr_t>(at) * step * sizeof(T);
    __builtin_prefetch(reinterpret_cast<const void*>(address));  // NOLINT(performance-no-int-to-ptr)
  }
};

template <typename T>
void copyRun(Line<T> target, Line<const T> source, LongType count) {
  if (target.step == 1 && source.step == 1)
    std::copy_n(source.first, count, target.first);
  else
    for (LongType i = 0; i < count; ++i) target[i] = source[i];
}

enum class Order {
  MEMORY,     ///< Whichever is fastest.
  POSITIONS,  ///< The last axis first.
};

/// The others are broadcast to the sizes of the first operand, or ShapeError is thrown. Axes that one step can walk are
/// joined, so a contiguous array is one run.
template <size_t N>
class Runs {
 public:
  explicit Runs(const std::array<Operand, N>& operands, Order order = Order::MEMORY);

  explicit operator bool() const { return _hasRun; }
  LongType count() const { return _axes[0].size; }
  template <typename T>
  Line<T> line(size_t operand) const {
    return {reinterpret_cast<T*>(_first[operand]), _axes[0].bytes[operand] / static_cast<LongType>(sizeof(T))};
  }

  void next() {
    for (LongType level = 1; level < _rank; ++level) {
      Axis& axis = _axes[level];
      if (axis.index + 1 < axis.size) return move(axis, 1);
      move(axis, -axis.index);
    }
    _hasRun = false;
  }

  /// From the first run, goes to the one with this number.
  void skip(LongType runs) {
    for (LongType level = 1; level < _rank; runs /= _axes[level++].size) move(_axes[level], runs % _axes[level].size);
  }

 private:
  struct Axis {
    LongType size, index;
    std::array<LongType, N> bytes;
  };

  void move(Axis& axis, LongType by) {
    axis.index += by;
    for (size_t i = 0; i < N; ++i) _first[i] += by * axis.bytes[i];
  }
  void sortByMemory();
  void joinAxes();

  std::array<Axis, SD_MAX_RANK> _axes;  // the fastest first
  std::array<char*, N> _first;
  LongType _rank = 0;
  bool _hasRun;
};

extern template class Runs<1>;
extern template class Runs<2>;
extern template class Runs<3>;

}  // namespace sd

#endif
