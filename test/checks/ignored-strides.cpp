// DEFINE: %{expect} = FileCheck %s --implicit-check-not=warning:
// RUN: clang-tidy -load %plugin --config='{}' --checks='-*,nd4j-ignored-strides' %s -- %cxxflags 2>/dev/null | %{expect}
// RUN: rm -rf %t && mkdir %t && cp %s %t/case.cpp && cd %t && touch .ndmigrate.yaml
// RUN: %exits 1 ndmigrate check --checks nd4j-ignored-strides case.cpp -- %cxxflags | %{expect}
#include <array/NDArray.h>
#include <array/NDArrayFactory.h>
#include <cstring>

using sd::LongType;
using sd::NDArray;

float total(const NDArray& x) {
  float sum = 0;
  for (LongType i = 0; i < x.lengthOf(); i++) sum += x.bufferAsT<float>()[i];
  // CHECK: :[[@LINE-1]]:{{[0-9]+}}: warning: elements of 'x' are taken to follow each other, {{.*}} [nd4j-ignored-strides]
  return sum;
}

void copied(const NDArray& x, float* to) { std::memcpy(to, x.buffer(), x.lengthOf() * sizeof(float)); }
// CHECK: :[[@LINE-1]]:{{[0-9]+}}: warning: elements of 'x' are taken

float byShape(const NDArray& x) {
  float sum = 0;
  for (LongType i = 0; i < x.lengthOf(); i++) sum += x.bufferAsT<float>()[shape::getIndexOffset(i, x.shapeInfo())];
  return sum;
}

float first(const NDArray& x) { return x.lengthOf() > 0 ? x.bufferAsT<float>()[0] : 0; }

static void requireSteps(const NDArray& x) {
  if (shape::stride(x.shapeInfo())[0] != 1) throw 1;
}
void byHelper(const NDArray& x, float* to) {
  requireSteps(x);
  std::memcpy(to, x.buffer(), x.lengthOf() * sizeof(float));
}

static void trusting(const NDArray& x, float* to) { std::memcpy(to, x.buffer(), x.lengthOf() * sizeof(float)); }
void byCaller(const NDArray& x, float* to) { requireSteps(x), trusting(x, to); }
void byFreshArray(float* to) { trusting(sd::NDArrayFactory::create<float>('c', {3}), to); }

static void misled(const NDArray& x, float* to) { std::memcpy(to, x.buffer(), x.lengthOf() * sizeof(float)); }
// CHECK: :[[@LINE-1]]:{{[0-9]+}}: warning: elements of 'x' are taken
void careless(const NDArray& x, float* to) { misled(x, to); }
