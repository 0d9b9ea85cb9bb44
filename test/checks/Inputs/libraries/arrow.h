// A stand-in for the parts of Arrow C++ that its profile names.
#pragma once
#include <cstdint>
#include <memory>
#include <vector>

namespace arrow {
struct Buffer {
  const uint8_t* data() const;
  uint8_t* mutable_data();
  int64_t size() const;
  std::shared_ptr<Buffer> CopySlice(int64_t start, int64_t bytes) const;
};
using Buffers = std::vector<std::shared_ptr<Buffer>>;

struct ArrayData {
  static std::shared_ptr<ArrayData> Make(int64_t length, Buffers buffers, int64_t offset = 0);
  template <typename T> const T* GetValues(int i) const;
  template <typename T> const T* GetValues(int i, int64_t absolute) const;
  bool IsValid(int64_t row) const;
  std::shared_ptr<ArrayData> Slice(int64_t first, int64_t count) const;
  int64_t length, offset;
  Buffers buffers;
  std::vector<std::shared_ptr<ArrayData>> child_data;
};

struct ArraySpan {
  template <typename T> const T* GetValues(int i) const;
  void SetSlice(int64_t start, int64_t count);
  int64_t length, offset;
};

struct Array {
  const std::shared_ptr<ArrayData>& data() const;
  int64_t offset() const;
  int64_t length() const;
  const uint8_t* null_bitmap_data() const;
};
template <typename T> struct NumericArray : Array {
  const T* raw_values() const;
  T Value(int64_t row) const;
};
struct StructArray : Array {
  std::shared_ptr<NumericArray<int>> field(int which) const;
};

struct ArrayBuilder {
  bool Finish(std::shared_ptr<ArrayData>* out);
};

template <typename T> struct Result {
  T ValueOrDie() &&;
};
Result<std::shared_ptr<ArrayData>> Concatenate(const ArrayData& first, const ArrayData& second);
Result<std::shared_ptr<ArrayData>> ImportArrayData(void* exported);

namespace bit_util {
bool GetBit(const uint8_t* bits, uint64_t i);
}
}  // namespace arrow
