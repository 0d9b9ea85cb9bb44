// DEFINE: %{expect} = FileCheck %s --implicit-check-not=warning:
// RUN: clang-tidy -load %plugin --config='{}' --checks='-*,nd4j-unpacked-array-params' %s -- %cxxflags 2>/dev/null | %{expect}
// RUN: rm -rf %t && mkdir %t && cp %s %t && cd %t && touch .ndmigrate.yaml
// RUN: %exits 1 ndmigrate check --checks nd4j-unpacked-array-params unpacked-array-params.cpp -- %cxxflags | %{expect}
#include <array/InteropDataBuffer.h>
#include <array/OpaqueNDArray.h>

using sd::LongType;

void triple(void* data, LongType* shape, LongType offset, double factor);
// CHECK: :[[@LINE-1]]:6: warning: 'triple' takes an array in pieces, which a caller can mix up; pass one OpaqueNDArray [nd4j-unpacked-array-params]
// CHECK: :[[@LINE-2]]:13: note: 'data', 'shape' and 'offset' describe one array

void interop(OpaqueDataBuffer* dbX, const LongType* hXShapeInfo, const LongType* dXShapeInfo, OpaqueDataBuffer*,
             const LongType*, const LongType*);
// CHECK: :[[@LINE-2]]:6: warning: 'interop' takes 2 arrays in pieces, {{.*}}; pass one OpaqueNDArray for each
// CHECK: note: 'dbX', 'hXShapeInfo' and 'dXShapeInfo' describe one array
// CHECK: note: parameter 4, parameter 5 and parameter 6 describe one array

extern "C" void pair(void* z, const LongType* zShapeInfo);
// CHECK: :[[@LINE-1]]:17: warning: 'pair' takes an array in pieces
// CHECK: note: 'z' and 'zShapeInfo' describe one array

extern "C" void fourParts(void* hX, const LongType* hXShapeInfo, void* dX, const LongType* dXShapeInfo);
// CHECK: :[[@LINE-1]]:17: warning: 'fourParts' takes an array in pieces
// CHECK: note: 'hX', 'hXShapeInfo', 'dX' and 'dXShapeInfo' describe one array

// Use decides, in any order. A template is reported once.
template <typename T>
T byUse(LongType a, int count, const LongType* b, sd::Pointer c) {
  // CHECK: :[[@LINE-1]]:3: warning: 'byUse' takes an array in pieces
  // CHECK: note: 'a', 'b' and 'c' describe one array
  return (static_cast<T*>(c) + a)[shape::getIndexOffset(count, b)];
}
template float byUse<float>(LongType, int, const LongType*, sd::Pointer);

struct Op {
  virtual void apply(void* z, const LongType* zShapeInfo, LongType zOffset) = 0;
  // CHECK: :[[@LINE-1]]:16: warning: 'apply' takes an array in pieces
};
struct Identity : Op {
  void apply(void*, const LongType*, LongType) override {}
  // CHECK: :[[@LINE-1]]:8: warning: 'apply' takes an array in pieces
};

void excused(void* data, LongType* shape, LongType offset);  // NOLINT(nd4j-unpacked-array-params)
// NOLINTNEXTLINE(nd4j-*)
void excusedAbove(void* data, LongType* shape, LongType offset);

// Look-alikes.
#define SD_KERNEL
SD_KERNEL void onDevice(void* x, const LongType* xShapeInfo, LongType xOffset);
void converted(OpaqueNDArray x, double factor);
void kernel(void* x, const LongType* xShapeInfo);
extern "C" void alongTads(void* x, const LongType* tadShapeInfo, const LongType* tadOffsets);
void copyBytes(sd::DataBuffer& other, size_t bytes, LongType offsetThis, LongType offsetOther);
void readAt(void* buffer, size_t length, LongType offset);
void unfold(void* image, void* columns, const LongType* imShapeInfo, const LongType* colShapeInfo);
OpaqueNDArray createOpaqueNDArray(OpaqueDataBuffer* buffer, const LongType* shapeInfo, LongType offset);

// The body overrules the name: this offset is added to the values.
float shifted(void* data, const LongType* shapeInfo, LongType offset) {
  return static_cast<float*>(data)[shape::length(shapeInfo) - 1] + offset;
}
