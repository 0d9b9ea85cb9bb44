// DEFINE: %{expect} = FileCheck %s --implicit-check-not=warning:
// DEFINE: %{flags} = -- -xc -isystem %S/Inputs/libraries
// RUN: clang-tidy -load %plugin --config='{}' --checks='-*,nd4j-*' %s %{flags} 2>/dev/null | %{expect}
// RUN: rm -rf %t && mkdir %t && cp %s %t/case.c && cd %t && touch .ndmigrate.yaml
// RUN: %exits 1 ndmigrate check case.c %{flags} | %{expect}
#include <dlpack/dlpack.h>
#include <others.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

int at(const struct ArrowArray* x, int64_t row) { return ((const int*)x->buffers[1])[row]; }
// CHECK: :[[@LINE-1]]:{{[0-9]+}}: warning: data pointer ignores the offset of 'x'
int atRight(const struct ArrowArray* x, int64_t row) { return ((const int*)x->buffers[1])[x->offset + row]; }
char letter(const struct ArrowArray* x) { return ((const char*)x->buffers[2])[atRight(x, 0)]; }
void fill(struct ArrowArray* out, int64_t row) { ((int*)out->buffers[1])[row] = 0; }

void lend(DLTensor* slot, const DLTensor* x) { slot->data = x->data; }
// CHECK: :[[@LINE-1]]:{{[0-9]+}}: warning: view of the storage of 'x' leaves its offset behind
void lendRight(DLTensor* slot, const DLTensor* x) { slot->data = x->data, slot->byte_offset = x->byte_offset; }
float* first(const DLTensor* x) { return (float*)x->data; }
// CHECK: :[[@LINE-1]]:{{[0-9]+}}: warning: data pointer ignores the offset of 'x'{{.*}}'byte_offset'

void freed(DLManagedTensor* x) {
  x->deleter(x);
  free(x);
  // CHECK: :[[@LINE-1]]:{{[0-9]+}}: warning: handle 'x' is used after it is deleted
}
void givenBack(DLManagedTensor* x) {
  if (x->deleter) x->deleter(x);
}
static void release(DLManagedTensor* x) {
  if (x && x->deleter) x->deleter(x);
}
int rankAfter(DLManagedTensor* x) {
  const DLTensor* tensor = &x->dl_tensor;
  release(x);
  return tensor->ndim;
  // CHECK: :[[@LINE-1]]:{{[0-9]+}}: warning: variable 'tensor' points into an array that has been deleted
}
int rankBefore(DLManagedTensor* x) {
  const DLTensor* tensor = &x->dl_tensor;
  const int rank = tensor->ndim;
  release(x);
  return rank;
}
DLManagedTensor* next(void);
int rankOfNext(DLManagedTensor* x) {
  DLManagedTensor* old = x;
  x = next();
  release(old);
  const int rank = x->dl_tensor.ndim;
  return rank + old->dl_tensor.ndim;
  // CHECK: :[[@LINE-1]]:17: warning: handle 'old' is used after it is deleted
}
void flagged(DLManagedTensor* x) {
  bool gone = false;
  if (x->dl_tensor.ndim == 0) release(x), gone = true;
  if (!gone) release(x);
}
void logged(DLManagedTensor* x) {
  void* address = x->dl_tensor.data;
  release(x);
  printf("%p", address);
}
