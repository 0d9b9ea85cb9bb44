// DEFINE: %{expect} = FileCheck %s --implicit-check-not=warning:
// RUN: clang-tidy -load %plugin --config='{}' --checks='-*,nd4j-handle-lifetime' %s -- %cxxflags 2>/dev/null | %{expect}
// RUN: rm -rf %t && mkdir %t && cp %s %t && cd %t && touch .ndmigrate.yaml
// RUN: %exits 1 ndmigrate check --checks nd4j-handle-lifetime handle-lifetime.cpp -- %cxxflags | %{expect}
#include <array/InteropDataBuffer.h>
#include <array/OpaqueNDArray.h>

OpaqueNDArray createOpaqueNDArray(OpaqueDataBuffer* shape, OpaqueDataBuffer* host, OpaqueDataBuffer* device, long offset);
void deleteNDArray(OpaqueNDArray array);
void negate(OpaqueNDArray array);

bool earlyReturn(OpaqueDataBuffer* shape, OpaqueDataBuffer* data) {
  OpaqueNDArray x = createOpaqueNDArray(shape, data, nullptr, 0);
  // CHECK: :[[@LINE-1]]:{{[0-9]+}}: warning: handle 'x' is not deleted on every path; {{.*}} [nd4j-handle-lifetime]
  // CHECK: :[[@LINE+1]]:{{[0-9]+}}: note: it is lost here
  if (x->isEmpty()) return false;
  deleteNDArray(x);
  return true;
}

void neverNamed(OpaqueDataBuffer* shape, OpaqueDataBuffer* data) {
  negate(createOpaqueNDArray(shape, data, nullptr, 0));
  // CHECK: :[[@LINE-1]]:{{[0-9]+}}: warning: handle is not deleted
}

void onlyTheLast(OpaqueDataBuffer* shape, OpaqueDataBuffer* data, int rows) {
  OpaqueNDArray row = nullptr;
  for (int i = 0; i < rows; i++) {
    row = createOpaqueNDArray(shape, data, nullptr, i);
    // CHECK: :[[@LINE-1]]:{{[0-9]+}}: warning: handle 'row' is not deleted
    negate(row);
  }
  deleteNDArray(row);
}

static OpaqueNDArray wrap(OpaqueDataBuffer* data) { return createOpaqueNDArray(data, data, nullptr, 0); }
static void release(OpaqueNDArray array) { deleteNDArray(array); }

void inLambda(OpaqueDataBuffer* data) {
  auto task = [data] {
    OpaqueNDArray x = wrap(data);
    // CHECK: :[[@LINE-1]]:{{[0-9]+}}: warning: handle 'x' is not deleted
    negate(x);
  };
  task();
}

void twice(OpaqueDataBuffer* data, bool failed) {
  OpaqueNDArray x = wrap(data);
  OpaqueNDArray alias = x;
  if (failed) release(alias);
  deleteNDArray(x);
  // CHECK: :[[@LINE-1]]:{{[0-9]+}}: warning: handle 'x' is deleted twice; {{.*}} [nd4j-handle-lifetime]
  // CHECK: :[[@LINE-3]]:{{[0-9]+}}: note: it is first deleted here
}

template <typename T>
T afterDeletion(OpaqueNDArray x) {
  deleteNDArray(x);
  return x->bufferAsT<T>()[0];
  // CHECK: :[[@LINE-1]]:{{[0-9]+}}: warning: handle 'x' is used after it is deleted; {{.*}} [nd4j-handle-lifetime]
  // CHECK: :[[@LINE-3]]:{{[0-9]+}}: note: it is deleted here
}
double reportedOnce(OpaqueNDArray x, OpaqueNDArray y) { return afterDeletion<float>(x) + afterDeletion<double>(y); }

void notOwned() {
  sd::NDArray local('c', {4}, sd::FLOAT32);
  OpaqueNDArray x = &local;
  deleteNDArray(x);
  // CHECK: :[[@LINE-1]]:{{[0-9]+}}: warning: handle 'x' points to the local array 'local', and is deleted; {{.*}} [nd4j-handle-lifetime]
  // CHECK: :[[@LINE-3]]:{{[0-9]+}}: note: the address is taken here
}

OpaqueNDArray returned(sd::NDArray& whole) {
  sd::NDArray part = whole.slice(0, 1, 3);
  OpaqueNDArray x = &part;
  return x;
  // CHECK: :[[@LINE-1]]:{{[0-9]+}}: warning: handle 'x' outlives the local array 'part'; {{.*}} [nd4j-handle-lifetime]
  // CHECK: :[[@LINE-3]]:{{[0-9]+}}: note: the address is taken here
}

void outOfScope(sd::NDArray& whole, bool tail) {
  OpaqueNDArray x = &whole;
  if (tail) {
    sd::NDArray part = whole.slice(0, 1, 3);
    x = &part;
  }
  negate(x);
  // CHECK: :[[@LINE-1]]:{{[0-9]+}}: warning: handle 'x' outlives the local array 'part'
}

void excused(OpaqueDataBuffer* data) { negate(wrap(data)); }  // NOLINT(nd4j-handle-lifetime)
