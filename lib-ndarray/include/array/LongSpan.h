// A list of sizes, axes or indices, borrowed for the length of one call.
#ifndef NDARRAY_ARRAY_LONGSPAN_H
#define NDARRAY_ARRAY_LONGSPAN_H

#include <system/common.h>

#include <initializer_list>
#include <vector>

namespace sd {

class LongSpan {
 public:
  constexpr LongSpan() = default;
  constexpr LongSpan(const LongType* first, size_t count) : _first(first), _count(static_cast<LongType>(count)) {}
  LongSpan(const std::initializer_list<LongType>& list) : LongSpan(list.begin(), list.size()) {}
  LongSpan(const std::vector<LongType>& list) : LongSpan(list.data(), list.size()) {}

  constexpr const LongType* begin() const { return _first; }
  constexpr const LongType* end() const { return _first + _count; }
  constexpr LongType size() const { return _count; }
  constexpr LongType operator[](LongType at) const { return _first[at]; }

 private:
  const LongType* _first = nullptr;
  LongType _count = 0;
};

}  // namespace sd

#endif
