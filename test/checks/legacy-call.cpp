// DEFINE: %{expect} = FileCheck %s --implicit-check-not=warning:
// RUN: clang-tidy -load %plugin --config='{}' --checks='-*,nd4j-legacy-call' %s -- %cxxflags 2>/dev/null | %{expect}
// RUN: rm -rf %t && mkdir %t && cp %s %t && cd %t && touch .ndmigrate.yaml
// RUN: %exits 1 ndmigrate check --checks nd4j-legacy-call legacy-call.cpp -- %cxxflags | %{expect}
#include <array/InteropDataBuffer.h>
#include <array/OpaqueNDArray.h>

using sd::LongType;
using sd::NDArray;

#define DEPRECATED __attribute__((deprecated))

void scale(OpaqueNDArray array, float k);
DEPRECATED void scale(void* data, const LongType* shapeInfo, LongType offset, float k);
void direct(NDArray& x) { scale(x.dataBuffer()->primary(), x.shapeInfo(), x.offset(), 2); }
// CHECK: :[[@LINE-1]]:{{[0-9]+}}: warning: 'scale' takes its array in pieces only for a grace period; this will stop compiling, so pass one OpaqueNDArray [nd4j-legacy-call]
// CHECK: :[[@LINE-3]]:{{[0-9]+}}: note: the deprecated function is declared here

DEPRECATED float execSum(OpaqueDataBuffer* dbX, const LongType* hXShapeInfo, const LongType* dXShapeInfo);
auto* const address = &execSum;
// CHECK: :[[@LINE-1]]:{{[0-9]+}}: warning: 'execSum' takes its array in pieces
auto inLambda = [](OpaqueDataBuffer* db, const LongType* shapeInfo) { return execSum(db, shapeInfo, nullptr); };
// CHECK: :[[@LINE-1]]:{{[0-9]+}}: warning: 'execSum' takes its array in pieces

template <typename T>
void inTemplate(T* data, const LongType* shapeInfo) { scale(data, shapeInfo, 0, 2); }
// CHECK: :[[@LINE-1]]:{{[0-9]+}}: warning: 'scale' takes its array in pieces
template void inTemplate(float*, const LongType*);
template void inTemplate(double*, const LongType*);

struct Executioner {
  DEPRECATED void negate(void* x, const LongType* xShapeInfo, LongType xOffset);
};
void method(Executioner& executioner, NDArray& x) { executioner.negate(x.buffer(), x.shapeInfo(), 0); }
// CHECK: :[[@LINE-1]]:{{[0-9]+}}: warning: 'negate' takes its array in pieces

void excused(NDArray& x) { scale(x.buffer(), x.shapeInfo(), 0, 2); }  // NOLINT(nd4j-legacy-call)

// Look-alikes: the new overload, pieces that are not deprecated, other deprecations, and deprecated callers.
void shift(void* data, const LongType* shapeInfo, LongType offset, float k);
DEPRECATED void setThreads(int count);
DEPRECATED void oldNorm(OpaqueNDArray array);
DEPRECATED void copyBytes(void* data, size_t length, LongType offset);
DEPRECATED LongType oldRank(const LongType* shapeInfo);

void others(NDArray& x) {
  scale(&x, 2);
  shift(x.buffer(), x.shapeInfo(), 0, 2);
  setThreads(oldRank(x.shapeInfo()));
  oldNorm(&x);
  copyBytes(x.buffer(), 4, 0);
}

DEPRECATED void twice(void* data, const LongType* shapeInfo, LongType offset) { scale(data, shapeInfo, offset, 2); }
DEPRECATED void later(void* data, const LongType* shapeInfo) {
  [=] { scale(data, shapeInfo, 0, 2); }();
}
