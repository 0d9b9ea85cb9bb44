// DEFINE: %{expect} = FileCheck %s --implicit-check-not=warning:
// DEFINE: %{flags} = -- -std=c++17 -isystem %S/Inputs/libraries
// RUN: clang-tidy -load %plugin --config='{}' --checks='-*,nd4j-*' %s %{flags} 2>/dev/null | %{expect}
// RUN: rm -rf %t && mkdir %t && cp %s %t/case.cpp && cd %t && touch .ndmigrate.yaml
// RUN: %exits 1 ndmigrate check case.cpp %{flags} | %{expect}
#include <algorithm>
#include <cstring>
#include <optional>
#include <others.h>
#include <vector>

using at::Tensor;
void send(const void* first, int64_t count);
void bind(const void* memory, int64_t byteOffset);
void window(const void* memory, int64_t offset, size_t length);
void note(const void* allocation, int stream);
void kernel(const float* source, c10::IntArrayRef sourceStrides);

void sent(const Tensor& x) {
  if (x.is_contiguous()) send(x.storage().data_ptr().get(), x.numel());
  // CHECK: :[[@LINE-1]]:{{[0-9]+}}: warning: data pointer ignores the offset of 'x'{{.*}}(use data_ptr()
}
int64_t noted(const Tensor& x, int stream) { return note(x.storage().data(), stream), x.numel(); }
static void requireUnshifted(const Tensor& x) {
  if (x.storage_offset() != 0 || !x.is_contiguous()) throw 1;
}
void guarded(const Tensor& x) { requireUnshifted(x), send(x.storage().data(), x.numel()); }

void atZero(const Tensor& x) { bind(x.storage().data(), 0); }
// CHECK: :[[@LINE-1]]:{{[0-9]+}}: warning: data pointer ignores the offset of 'x'
void twice(const Tensor& x) { bind(x.data_ptr(), x.storage_offset() * x.element_size()); }
// CHECK: :[[@LINE-1]]:{{[0-9]+}}: warning: offset of 'x' is added to a pointer that already
void unscaled(const Tensor& x) { bind(x.storage().data(), x.storage_offset()); }
// CHECK: :[[@LINE-1]]:{{[0-9]+}}: warning: offset of 'x' counts elements but is used as bytes
int64_t end(const Tensor& x) { return x.numel() * x.element_size() + x.storage_offset(); }
// CHECK: :[[@LINE-1]]:{{[0-9]+}}: warning: offset of 'x' counts elements but is used as bytes
void whole(const Tensor& x) { window(x.storage().data(), x.storage_offset(), x.storage().nbytes()); }
// CHECK: :[[@LINE-1]]:{{[0-9]+}}: warning: length of the whole storage

Tensor restrided(const Tensor& x) { return x.as_strided(x.sizes(), x.strides(), 0); }
// CHECK: :[[@LINE-1]]:{{[0-9]+}}: warning: view of the storage of 'x' leaves its offset behind
Tensor restridedRight(const Tensor& x) { return x.as_strided(x.sizes(), x.strides()); }
void asBytes(const Tensor& x, const Tensor& bytes) {
  bytes.set_(x.storage(), x.storage_offset(), x.numel() * x.element_size());
  // CHECK: :[[@LINE-1]]:{{[0-9]+}}: warning: offset of 'x' is kept for a view whose elements have another size
}

void mixed(const Tensor& x, const Tensor& y) { kernel(x.data_ptr<float>(), y.strides()); }
// CHECK: :[[@LINE-1]]:{{[0-9]+}}: warning: data of 'x' is used with the shape of 'y'

float wraps(const Tensor& x, int row) {
  const int pitch = x.stride(0);
  return x.data_ptr<float>()[row * pitch];
  // CHECK: :[[@LINE-1]]:{{[0-9]+}}: warning: stride of 'x' is multiplied by an index in 32 bits
}
float wide(const Tensor& x, int row) { return x.data_ptr<float>()[row * x.stride(0)]; }
float checked(const Tensor& x, int row) {
  const int pitch = x.stride(0);
  return x.numel() < INT32_MAX ? x.data_ptr<float>()[row * pitch] : 0;
}

float dangles(const Tensor& x) {
  const float* values = x.contiguous().data_ptr<float>();
  // CHECK: :[[@LINE-1]]:{{[0-9]+}}: warning: pointer into '{{.*}}' is kept, and that temporary ends
  return values[0];
}
void dense(const Tensor& x) {
  const Tensor copy = x.contiguous();
  const float* values = copy.data_ptr<float>();
  send(values, copy.numel());
}
void transposed(const Tensor& x) {
  const Tensor turned = x.contiguous().t();
  send(turned.data_ptr(), turned.numel());
  // CHECK: :[[@LINE-1]]:{{[0-9]+}}: warning: elements of 'turned' are taken to follow each other{{.*}}(call contiguous() first
}
float* returned(const Tensor& x) { return x.contiguous().data_ptr<float>(); }
// CHECK: :[[@LINE-1]]:{{[0-9]+}}: warning: pointer into '{{.*}}' is kept, and that temporary ends

void append(const float* first, const float* last);
void ranged(const Tensor& x) { append(x.data_ptr<float>(), x.data_ptr<float>() + x.numel()); }
// CHECK: :[[@LINE-1]]:{{[0-9]+}}: warning: elements of 'x' are taken to follow each other
void perhaps(const std::optional<Tensor>& x) {
  if (x.value().is_contiguous()) send(x->data_ptr(), x->numel());
}
namespace c10 {
std::initializer_list<int64_t> irange(int64_t end);
}
void cleared(const Tensor& x) {
  for (const auto i : c10::irange(x.numel())) x.data_ptr<float>()[i] = 0;
  // CHECK: :[[@LINE-1]]:{{[0-9]+}}: warning: elements of 'x' are taken to follow each other
}
float byBytes(const Tensor& x, int64_t row) {
  return *reinterpret_cast<float*>(static_cast<char*>(x.data_ptr()) + row * x.stride(0));
  // CHECK: :[[@LINE-1]]:{{[0-9]+}}: warning: stride of 'x' counts elements
}

float bySizes(const Tensor& x, int64_t row, int64_t column) { return x.data_ptr<float>()[row * x.size(1) + column]; }
// CHECK: :[[@LINE-1]]:{{[0-9]+}}: warning: elements of 'x' are taken to follow each other
void moved(const Tensor& x) {
  const Tensor there = x.to(1);
  send(there.data_ptr(), there.numel());
  // CHECK: :[[@LINE-1]]:{{[0-9]+}}: warning: elements of 'there' are taken to follow each other
}
void movedDense(const Tensor& x, const Tensor& y) {
  const Tensor asked = x.to(1, at::MemoryFormat::Contiguous), made = x.contiguous().to(1), tested = y.to(1);
  if (y.is_contiguous()) send(tested.data_ptr(), tested.numel());
  send(asked.data_ptr(), asked.numel()), send(made.data_ptr(), made.numel());
}
void each(const std::vector<Tensor>& all) {
  for (const Tensor& x : all) send(x.data_ptr(), x.numel());
  // CHECK: :[[@LINE-1]]:{{[0-9]+}}: warning: elements of 'x' are taken to follow each other
}
void eachTested(const std::vector<Tensor>& all, const Tensor& a, const Tensor& b) {
  for (const Tensor& x : all)
    if (!x.is_contiguous()) throw 1;
  for (const Tensor& x : {a, b})
    if (!x.is_contiguous()) throw 1;
  for (const Tensor& x : all) send(x.data_ptr(), x.numel());
  send(b.data_ptr(), b.numel());
}

void madeLike(const Tensor& x) {
  const Tensor out = at::zeros_like(x), dense = at::zeros_like(x, at::MemoryFormat::Contiguous);
  send(out.data_ptr(), out.numel()), send(dense.data_ptr(), dense.numel());
  // CHECK: :[[@LINE-1]]:{{[0-9]+}}: warning: elements of 'out' are taken to follow each other
}
void madeLikeDense(const Tensor& x) {
  const Tensor out = at::zeros_like(x.contiguous());
  send(out.data_ptr(), out.numel());
}

void oneAxis(const Tensor& x) {
  for (int64_t row = 0; row < x.size(0); row++)
    for (int64_t column = 0; column < x.size(1); column++) x.data_ptr<float>()[row * x.stride(0) + column] = 0;
  // CHECK: :[[@LINE-1]]:{{[0-9]+}}: warning: elements of 'x' are taken to follow each other
}
void otherAxisTested(const Tensor& x) {
  if (x.stride(1) != 1) throw 1;
  for (int64_t row = 0; row < x.size(0); row++)
    for (int64_t column = 0; column < x.size(1); column++) x.data_ptr<float>()[row * x.stride(0) + column] = 0;
}
void lastAxisTested(const Tensor& x) {
  if (x.stride(-1) != 1) throw 1;
  for (int64_t row = 0; row < x.size(0); row++)
    for (int64_t column = 0; column < x.size(1); column++) x.data_ptr<float>()[row * x.stride(0) + column] = 0;
}
void bothAxes(const Tensor& x) {
  for (int64_t row = 0; row < x.size(0); row++)
    for (int64_t column = 0; column < x.size(1); column++) x.data_ptr<float>()[row * x.stride(0) + column * x.stride(1)] = 0;
}
void copiedInto(const Tensor& out, const Tensor& x) {
  if (x.is_contiguous()) std::memcpy(out.data_ptr(), x.data_ptr(), x.numel() * x.element_size());
  // CHECK: :[[@LINE-1]]:{{[0-9]+}}: warning: elements of 'out' are taken to follow each other
}
float gapsBetweenRows(const Tensor& x, int64_t row, int64_t column) {
  return x.stride(1) == 1 ? x.data_ptr<float>()[row * x.size(1) + column] : 0;
  // CHECK: :[[@LINE-1]]:{{[0-9]+}}: warning: elements of 'x' are taken to follow each other
}
void filledWithOneValue(const Tensor& x) {
  const Tensor out = at::zeros_like(x);
  std::memset(out.data_ptr(), 1, out.numel());
  for (int64_t i = 0; i < out.numel(); i++) out.data_ptr<float>()[i] = 1.0F;
}
void transposeTested(const Tensor& x) {
  if (x.t().is_contiguous()) send(x.data_ptr(), x.numel());
}

void itemsTestedByIndex(const std::vector<Tensor>& all) {
  for (size_t i = 0; i < all.size(); i++)
    if (!all[i].is_contiguous()) throw 1;
  for (const Tensor& x : all) send(x.data_ptr(), x.numel());
}
void itemsTestedByAlgorithm(const std::vector<Tensor>& all) {
  if (std::all_of(all.begin(), all.end(), [](const Tensor& x) { return x.is_contiguous(); }))
    for (const Tensor& x : all) send(x.data_ptr(), x.numel());
}
void itemsReplaced(std::vector<Tensor> all) {
  for (Tensor& x : all) x = x.contiguous();
  for (size_t i = 0; i < all.size(); i++) send(all[i].data_ptr(), all[i].numel());
}
void itemsByIndex(const std::vector<Tensor>& all) {
  for (size_t i = 0; i < all.size(); i++) send(all[i].data_ptr(), all[i].numel());
  // CHECK: :[[@LINE-1]]:{{[0-9]+}}: warning: elements of 'all[i]' are taken to follow each other
}
void firstItemTested(const std::vector<Tensor>& all) {
  if (!all[0].is_contiguous()) throw 1;
  for (const Tensor& x : all) send(x.data_ptr(), x.numel());
  // CHECK: :[[@LINE-1]]:{{[0-9]+}}: warning: elements of 'x' are taken to follow each other
}

Tensor likeTheOriginal(const Tensor& x) {
  const Tensor dense = x.contiguous();
  Tensor out = at::zeros_like(x);
  send(out.data_ptr(), dense.numel());
  // CHECK: :[[@LINE-1]]:{{[0-9]+}}: warning: elements of 'out' are taken to follow each other
  return out;
}
Tensor likeTheDenseCopy(const Tensor& x) {
  const Tensor dense = x.contiguous();
  Tensor out = at::zeros_like(dense);
  send(out.data_ptr(), dense.numel());
  return out;
}

struct Descriptor {
  float* first;
  int64_t rows, step;
};
void describe(const Tensor& x, Descriptor& into) {
  into.first = x.data_ptr<float>();
  // CHECK: :[[@LINE-1]]:{{[0-9]+}}: warning: elements of 'x' are taken to follow each other
  into.rows = x.size(0);
}
void describeRight(const Tensor& x, Descriptor& into) {
  into.first = x.data_ptr<float>();
  into.rows = x.size(0);
  into.step = x.stride(0);
}
struct CacheKey {
  const void* address;
  int64_t count;
};
void remember(const Tensor& x, CacheKey& key) {
  key.address = x.data_ptr();
  key.count = x.numel();
}
