// What a constructor takes from an array is followed into the methods.
// DEFINE: %{expect} = FileCheck %s --implicit-check-not=warning:
// DEFINE: %{flags} = -- -std=c++17 -isystem %S/Inputs/libraries
// RUN: clang-tidy -load %plugin --config='{}' --checks='-*,nd4j-*' %s %{flags} 2>/dev/null | %{expect}
// RUN: rm -rf %t && mkdir %t && cp %s %t/case.cpp && cd %t && touch .ndmigrate.yaml
// RUN: %exits 1 ndmigrate check case.cpp %{flags} | %{expect}
#include <arrow.h>
#include <others.h>

using arrow::ArrayData;
using arrow::bit_util::GetBit;

struct Twice {
  explicit Twice(const ArrayData& x) : values(x.GetValues<int>(1)), first(x.offset) {}
  int at(int64_t row) const { return values[first + row]; }
  // CHECK: :[[@LINE-1]]:{{[0-9]+}}: warning: offset of 'x' is added to a pointer that already
  int atRight(int64_t row) const { return values[row]; }
  const int* values;
  int64_t first;
};

struct Flags {
  explicit Flags(const ArrayData& x) {
    bits = x.buffers[0]->data();
    first = x.offset;
  }
  bool at(int64_t row) const { return GetBit(bits, row); }
  // CHECK: :[[@LINE-1]]:{{[0-9]+}}: warning: data pointer ignores the offset of 'x'
  bool atRight(int64_t row) const { return GetBit(bits, first + row); }
  const uint8_t* bits;
  int64_t first;
};

struct Rebound {
  explicit Rebound(const ArrayData& x) : values(x.GetValues<int>(1)), first(x.offset) {}
  void rebind(const int* base) { values = base; }
  int at(int64_t row) const { return values[first + row]; }
  const int* values;
  int64_t first;
};
struct ReboundOutOfSight {
  explicit ReboundOutOfSight(const ArrayData& x) : values(x.GetValues<int>(1)), first(x.offset) {}
  void rewind();
  int at(int64_t row) const { return values[first + row]; }
  const int* values;
  int64_t first;
};
struct TwoWays {
  explicit TwoWays(const ArrayData& x) : values(x.GetValues<int>(1)), first(x.offset) {}
  TwoWays(const int* base, int64_t first) : values(base), first(first) {}
  int at(int64_t row) const { return values[first + row]; }
  const int* values;
  int64_t first;
};

struct Summer {
  explicit Summer(const at::Tensor& x) : values(x.data_ptr<float>()), count(x.numel()) {}
  float total() const {
    float sum = 0;
    for (int64_t i = 0; i < count; i++) sum += values[i];
    // CHECK: :[[@LINE-1]]:{{[0-9]+}}: warning: elements of 'x' are taken to follow each other
    return sum;
  }
  const float* values;
  int64_t count;
};
struct GuardedSummer {
  explicit GuardedSummer(const at::Tensor& x) : values(x.data_ptr<float>()), count(x.numel()) {
    if (!x.is_contiguous()) throw 1;
  }
  float total() const {
    float sum = 0;
    for (int64_t i = 0; i < count; i++) sum += values[i];
    return sum;
  }
  const float* values;
  int64_t count;
};
struct Dangling {
  explicit Dangling(const at::Tensor& x) : values(x.contiguous().data_ptr<float>()) {}
  // CHECK: :[[@LINE-1]]:{{[0-9]+}}: warning: pointer into '{{.*}}' is kept, and that temporary ends
  const float* values;
};

struct Cursor {
  int at(int64_t row) const { return values[first + row]; }
  const int* values;
  int64_t first;
};
int braced(const ArrayData& x, int64_t row) { return Cursor{x.GetValues<int>(1), x.offset}.at(row); }
// CHECK: :[[@LINE-1]]:{{[0-9]+}}: warning: offset of 'x' is added to a pointer that already
int bracedRight(const ArrayData& x, int64_t row) { return Cursor{x.GetValues<int>(1, 0), x.offset}.at(row); }

struct ByRow {
  explicit ByRow(const ArrayData& x) : values(x.GetValues<int>(1, 0)) {}
  // CHECK: :[[@LINE-1]]:{{[0-9]+}}: warning: data pointer ignores the offset of 'x'
  int at(int64_t row) const { return values[row]; }
  const int* values;
};
struct ByOffset {
  explicit ByOffset(const ArrayData& x) : values(x.GetValues<int>(1, 0)) {}
  int at(int64_t readOffset) const { return values[readOffset]; }
  const int* values;
};

struct BitmapAlone {
  explicit BitmapAlone(const arrow::Array& x) : bits(x.null_bitmap_data()) {}
  // CHECK: :[[@LINE-1]]:{{[0-9]+}}: warning: data pointer ignores the offset of 'x'
  const uint8_t* bits;
};
struct OffsetByHelper {
  explicit OffsetByHelper(const arrow::Array& x) : bits(x.null_bitmap_data()) { start(x); }
  void start(const arrow::Array& x) { first = x.offset(); }
  const uint8_t* bits;
  int64_t first;
};
struct OnlyUnsliced {
  static OnlyUnsliced make(const arrow::Array& x) { return x.offset() == 0 ? OnlyUnsliced(x) : throw 1; }
  explicit OnlyUnsliced(const arrow::Array& x) : bits(x.null_bitmap_data()) {}
  const uint8_t* bits;
};
class WithFastPath {
 public:
  explicit WithFastPath(const arrow::Array& x) : bits(x.null_bitmap_data()), first(x.offset()) {}
  bool at(int64_t row) const { return first == 0 ? unshifted(row) : GetBit(bits, first + row); }

 private:
  bool unshifted(int64_t row) const { return GetBit(bits, row); }
  const uint8_t* bits;
  int64_t first;
};
struct Skipper {
  void skip(int64_t rows) { values += rows; }
  const int* values;
};
int skipped(const ArrayData& x) {
  Skipper cursor{x.GetValues<int>(1, 0)};
  cursor.skip(x.offset);
  return cursor.values[0];
}

void send(const void* first, int64_t count);
struct Owning {
  explicit Owning(const at::Tensor& x) : held(x.contiguous()), values(held.data_ptr<float>()) {}
  at::Tensor held;
  const float* values;
};
struct AlwaysDense {
  explicit AlwaysDense(const at::Tensor& x) { held = x.contiguous(); }
  void set(const at::Tensor& x) { held = x.contiguous(); }
  void flush() const { send(held.data_ptr(), held.numel()); }
  at::Tensor held;
};
struct SometimesDense {
  explicit SometimesDense(const at::Tensor& x) { held = x.contiguous(); }
  void set(const at::Tensor& x) { held = x; }
  void flush() const { send(held.data_ptr(), held.numel()); }
  // CHECK: :[[@LINE-1]]:{{[0-9]+}}: warning: elements of '{{.*}}held' are taken to follow each other
  at::Tensor held;
};
struct Validated {
  explicit Validated(const at::Tensor& x) : held(x) { validate(); }
  void validate() const {
    if (!held.is_contiguous()) throw 1;
  }
  void flush() const { send(held.data_ptr(), held.numel()); }
  at::Tensor held;
};
class ByFactory {
 public:
  static ByFactory make(const at::Tensor& x) { return x.is_contiguous() ? ByFactory(x) : throw 1; }
  void flush() const { send(values, count); }

 private:
  explicit ByFactory(const at::Tensor& x) : values(x.data_ptr<float>()), count(x.numel()) {}
  const float* values;
  int64_t count;
};
