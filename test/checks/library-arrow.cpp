// DEFINE: %{expect} = FileCheck %s --implicit-check-not=warning:
// DEFINE: %{flags} = -- -std=c++17 -isystem %S/Inputs/libraries
// RUN: clang-tidy -load %plugin --config='{}' --checks='-*,nd4j-*' %s %{flags} 2>/dev/null | %{expect}
// RUN: rm -rf %t && mkdir %t && cp %s %t/case.cpp && cd %t && touch .ndmigrate.yaml
// RUN: %exits 1 ndmigrate check case.cpp %{flags} | %{expect}
#include <arrow.h>
#include <cstring>

using namespace arrow;
using bit_util::GetBit;

bool valid(const Array& x, int64_t row) { return GetBit(x.null_bitmap_data(), row); }
// CHECK: :[[@LINE-1]]:{{[0-9]+}}: warning: data pointer ignores the offset of 'x'{{.*}}(add its 'offset', or use GetValues
bool validRight(const Array& x, int64_t row) { return GetBit(x.null_bitmap_data(), x.data()->offset + row); }
bool unsliced(const Array& x, int64_t row) { return x.offset() == 0 && GetBit(x.null_bitmap_data(), row); }

int twice(const NumericArray<int>& x) { return x.raw_values()[x.offset()]; }
// CHECK: :[[@LINE-1]]:{{[0-9]+}}: warning: offset of 'x' is added to a pointer that already
int twiceByRow(const NumericArray<int>& x) { return x.Value(x.offset() + 1); }
// CHECK: :[[@LINE-1]]:{{[0-9]+}}: warning: offset of 'x' is added to a pointer that already
int twiceInField(const StructArray& x) { return x.field(0)->Value(x.offset()); }
// CHECK: :[[@LINE-1]]:{{[0-9]+}}: warning: offset of 'x' is added to a pointer that already
int absolute(const ArrayData& x) { return x.GetValues<int>(1, 0)[x.offset]; }

bool bytewise(const ArrayData& x) { return GetBit(x.buffers[0]->data() + x.offset, 0); }
// CHECK: :[[@LINE-1]]:{{[0-9]+}}: warning: offset of 'x' counts bits in this bitmap
const uint8_t* asValues(const ArrayData& x) { return x.GetValues<uint8_t>(0); }
// CHECK: :[[@LINE-1]]:{{[0-9]+}}: warning: offset of 'x' counts bits in this bitmap
uint8_t rounded(const ArrayData& x) { return x.buffers[0]->data()[x.offset / 8]; }
// CHECK: :[[@LINE-1]]:{{[0-9]+}}: warning: offset of 'x' is rounded down
bool exact(const ArrayData& x) { return x.buffers[0]->data()[x.offset / 8] >> (x.offset % 8) & 1; }
uint8_t wide(const ArrayData& x, int64_t row) { return x.GetValues<uint8_t>(1)[row * 8]; }
// CHECK: :[[@LINE-1]]:{{[0-9]+}}: warning: offset of 'x' counts elements but is used as bytes

const char* text(const ArrayData& x) { return x.GetValues<char>(2); }
// CHECK: :[[@LINE-1]]:{{[0-9]+}}: warning: offset of 'x' is added to a buffer that takes none
const char* textRight(const ArrayData& x) { return x.GetValues<char>(2, 0) + x.GetValues<int>(1)[0]; }
void copyText(const ArrayData& x, char* to) {
  const int* bounds = x.GetValues<int>(1);
  std::memcpy(to, x.buffers[2]->data(), bounds[x.length] - bounds[0]);
  // CHECK: :[[@LINE-1]]:{{[0-9]+}}: warning: bytes of 'x' are measured from its first bound
  std::memcpy(to, x.buffers[2]->data() + bounds[0], bounds[x.length] - bounds[0]);
}

int fields(const ArrayData& x) {
  int count = 0;
  for (const auto& field : x.child_data)
    for (int64_t row = 0; row < x.length; row++) {
      count += field->IsValid(row);
      // CHECK: :[[@LINE-1]]:{{[0-9]+}}: warning: '{{.*}}' is read at the rows of its parent 'x'
      count += field->IsValid(x.offset + row);
    }
  return count;
}
bool firstItem(const ArrayData& lists) { return lists.child_data[0]->IsValid(lists.GetValues<int>(1)[0]); }

auto rebuilt(const ArrayData& x) { return ArrayData::Make(x.length, {x.buffers[0], nullptr}); }
// CHECK: :[[@LINE-1]]:{{[0-9]+}}: warning: view of the storage of 'x' leaves its offset behind
auto rebuiltRight(const ArrayData& x) { return ArrayData::Make(x.length, x.buffers, x.offset); }
void shared(const ArrayData& x, ArrayData* out) { out->buffers[0] = x.buffers[0]; }
// CHECK: :[[@LINE-1]]:{{[0-9]+}}: warning: view of the storage of 'x' leaves its offset behind
auto cut(const ArrayData& x) { return x.buffers[0]->CopySlice(0, x.length / 8); }
// CHECK: :[[@LINE-1]]:{{[0-9]+}}: warning: data pointer ignores the offset of 'x'
void filled(ArrayData* out) { std::memset(out->buffers[1]->mutable_data(), 0, out->length); }

bool computed(const ArrayData& x) {
  const auto both = Concatenate(x, x).ValueOrDie();
  return GetBit(both->buffers[0]->data(), 0);
}
bool imported(void* exported) {
  const auto x = ImportArrayData(exported).ValueOrDie();
  return GetBit(x->buffers[0]->data(), 0);
  // CHECK: :[[@LINE-1]]:{{[0-9]+}}: warning: data pointer ignores the offset of 'x'
}
void finished(ArrayData* out, std::shared_ptr<Buffer> values) {
  if (GetBit(out->buffers[0]->data(), 0)) out->buffers[1] = values;
}
bool assertedInDebugBuilds(const ArrayData& x) {
  while (false) static_cast<void>(x.offset);
  return GetBit(x.buffers[0]->data(), 0);
}
int8_t typeOfUnion(const ArrayData& x) { return reinterpret_cast<const int8_t*>(x.buffers[0]->data())[x.offset]; }
auto zipped(const ArrayData& x, const ArrayData& y) {
  return x.offset == y.offset ? ArrayData::Make(x.length, x.buffers, y.offset) : nullptr;
}

struct Generator {
  void derive() { columns[1]->buffers[1]->mutable_data()[0] = columns[0]->buffers[1]->data()[0]; }
  bool ownFlag() const { return GetBit(columns[0]->buffers[0]->data(), 0); }
  std::vector<std::shared_ptr<ArrayData>> columns;
};
struct Reader {
  bool peek() const { return GetBit(columns[0]->buffers[0]->data(), 0); }
  // CHECK: :[[@LINE-1]]:{{[0-9]+}}: warning: data pointer ignores the offset of
  int atOwnOffset() const { return columns[0]->GetValues<int>(1, offset)[0]; }
  std::vector<std::shared_ptr<ArrayData>> columns;
  int64_t offset;
};

template <typename Visitor> void visitValid(const uint8_t* bitmap, int64_t offset, int64_t length, Visitor visit) {}
void visited(const ArrayData& x, int& count) {
  const uint8_t* flags = x.buffers[1]->data();
  // CHECK: :[[@LINE-1]]:{{[0-9]+}}: warning: data pointer ignores the offset of 'x'
  visitValid(x.buffers[0]->data(), x.offset, x.length, [&](int64_t row) { count += GetBit(flags, row); });
}

template <typename Bound, typename = void> struct Copier;
template <typename Bound> struct Copier<Bound, std::enable_if_t<(sizeof(Bound) > 2)>> {
  static void copy(const ArrayData& x, char* to) {
    const auto* bounds = x.GetValues<Bound>(1);
    std::memcpy(to, x.buffers[2]->data(), bounds[x.length] - bounds[0]);
    // CHECK: :[[@LINE-1]]:{{[0-9]+}}: warning: bytes of 'x' are measured from its first bound
  }
};
auto* const copyStrings = &Copier<int>::copy;
template <typename T> void copyValues(const ArrayData& x, void* to) { std::memcpy(to, x.GetValues<T>(1), x.length * sizeof(T)); }
template void copyValues<int8_t>(const ArrayData&, void*);

struct Datum {
  const std::shared_ptr<ArrayData>& array() const;
};
bool byGetter(const Datum& x) { return x.array()->offset == 0 && GetBit(x.array()->buffers[0]->data(), 0); }

struct ScratchBuffer {
  char* data() { return bytes + offset; }
  char* bytes;
  int64_t offset;
};

bool bitOfRow(const ArrayData& x, int64_t row) { return x.buffers[0]->data()[(x.offset + row) / 8] >> (row % 8) & 1; }
// CHECK: :[[@LINE-1]]:{{[0-9]+}}: warning: offset of 'x' is rounded down
bool bitOfRowRight(const ArrayData& x, int64_t row) {
  return x.buffers[0]->data()[(x.offset + row) / 8] >> ((x.offset + row) % 8) & 1;
}
bool captured(const ArrayData& x) {
  return [bits = x.buffers[0]->data()](int64_t row) { return GetBit(bits, row); }(0);
  // CHECK: :[[@LINE-1]]:{{[0-9]+}}: warning: data pointer ignores the offset of 'x'
}
template <typename Visitor> void visitPositions(const ArrayData& x, Visitor visit) {
  for (int64_t row = 0; row < x.length; row++) visit(x.offset + row);
}
void byPosition(const ArrayData& x, int& count) {
  visitPositions(x, [&](int64_t position) { count += GetBit(x.buffers[0]->data(), position); });
}
bool built(ArrayBuilder& builder) {
  std::shared_ptr<ArrayData> made;
  return builder.Finish(&made) && GetBit(made->buffers[0]->data(), 0);
}
bool copied(const ArrayData& x, int64_t row) {
  const ArrayData copy = x;
  return GetBit(copy.buffers[0]->data(), x.offset + row);
}
auto sameRows(const ArrayData& whole, const ArrayData& part) { return whole.Slice(part.offset, part.length); }

auto withOtherBitmap(const ArrayData& x, const std::shared_ptr<Buffer>& bitmap) {
  Buffers buffers = x.buffers;
  buffers[0] = bitmap;
  return ArrayData::Make(x.length, buffers);
  // CHECK: :[[@LINE-1]]:{{[0-9]+}}: warning: view of the storage of 'x' leaves its offset behind
}
struct Bitmap {
  const uint8_t* bits;
};
Bitmap bundled(const ArrayData& x) { return Bitmap{x.buffers[0]->data()}; }
// CHECK: :[[@LINE-1]]:{{[0-9]+}}: warning: data pointer ignores the offset of 'x'
template <typename Builder> void takeResult(Builder& builder, ArrayData& out) {
  auto&& result = builder.Finish();
  std::shared_ptr<ArrayData> made = std::move(result).ValueOrDie();
  out.buffers = made->buffers;
}

void compact(Buffers* buffers, int64_t offset);
bool compacted(const ArrayData& x, int64_t row) {
  Buffers buffers = x.buffers;
  compact(&buffers, x.offset);
  return GetBit(buffers[0]->data(), 0);
}
auto replaced(const ArrayData& x, const std::shared_ptr<Buffer>& dense) {
  Buffers last = x.buffers, each = x.buffers, indexed = x.buffers;
  last.back() = dense;
  for (auto& buffer : each) buffer = dense;
  for (size_t i = 0; i < 2; i++) indexed[i] = dense;
  return std::vector{ArrayData::Make(x.length, last), ArrayData::Make(x.length, each), ArrayData::Make(x.length, indexed)};
}
auto movedIn(const ArrayData& x) {
  Buffers buffers = x.buffers;
  return ArrayData::Make(x.length, std::move(buffers));
  // CHECK: :[[@LINE-1]]:{{[0-9]+}}: warning: view of the storage of 'x' leaves its offset behind
}

void consume(const ArraySpan& rows);
void tail(const ArraySpan& x, int64_t skipped) {
  ArraySpan rest(x);
  rest.SetSlice(skipped, x.length - skipped);
  // CHECK: :[[@LINE-1]]:{{[0-9]+}}: warning: view of the storage of '{{.*}}' leaves its offset behind
  consume(rest);
}
void tailRight(const ArraySpan& x, int64_t skipped) {
  ArraySpan rest(x);
  rest.SetSlice(x.offset + skipped, x.length - skipped);
  consume(rest);
}
void tailOfWhole(const ArraySpan& x, int64_t skipped) {
  if (x.offset != 0) return;
  ArraySpan rest = x;
  rest.SetSlice(skipped, x.length - skipped);
  consume(rest);
}
static void consumeFrom(ArraySpan rest, int64_t place) {
  rest.SetSlice(place, 1);
  consume(rest);
}
void second(const ArraySpan& x) { consumeFrom(x, x.offset + 1); }

static int64_t setBits(const std::shared_ptr<Buffer>& map, int64_t count, int64_t first = 0) {
  int64_t set = 0;
  for (int64_t i = 0; i < count; i++) set += GetBit(map->data(), first + i);
  return set;
}
int64_t validRows(const ArrayData& x) { return setBits(x.buffers[0], x.length); }
// CHECK: :[[@LINE-1]]:{{[0-9]+}}: warning: data pointer ignores the offset of 'x'
int64_t validRowsRight(const ArrayData& x) { return setBits(x.buffers[0], x.length, x.offset); }
