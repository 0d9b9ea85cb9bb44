// DEFINE: %{expect} = FileCheck %s --implicit-check-not=warning:
// RUN: clang-tidy -load %plugin --config='{}' --checks='-*,nd4j-dropped-offset' %s -- %cxxflags 2>/dev/null | %{expect}
// RUN: rm -rf %t && mkdir %t && cp %s %t && cd %t && touch .ndmigrate.yaml
// RUN: %exits 1 ndmigrate check --checks nd4j-dropped-offset dropped-offset.cpp -- %cxxflags | %{expect}
#include <array/InteropDataBuffer.h>
#include <array/NDArray.h>

using sd::LongType;
using sd::NDArray;

void clear(NDArray& x) {
  float* values = x.dataBuffer()->primaryAsT<float>();
  // CHECK: :[[@LINE-1]]:{{[0-9]+}}: warning: data pointer ignores the offset of 'x'; {{.*}} [nd4j-dropped-offset]
  // CHECK: :[[@LINE+2]]:{{[0-9]+}}: note: it is used as the array's elements here
  // CHECK: :[[@LINE-3]]:{{[0-9]+}}: note: use '{{.*}}bufferAsT<float>()'
  for (LongType i = 0; i < x.lengthOf(); i++) values[i] = 0;
}

float castAndLocal(NDArray* x, LongType i) {
  sd::DataBuffer* storage = x->dataBuffer();
  return static_cast<float*>(storage->primary())[shape::getIndexOffset(i, x->shapeInfo())];
  // CHECK: :[[@LINE-1]]:{{[0-9]+}}: warning: data pointer ignores the offset of 'x'
}

float conditional(NDArray* bias) {
  const float* values = bias != nullptr ? bias->dataBuffer()->primaryAsT<float>() : nullptr;
  // CHECK: :[[@LINE-1]]:{{[0-9]+}}: warning: data pointer ignores the offset of 'bias'
  return values != nullptr ? values[bias->lengthOf() - 1] : 0;
}

template <typename T>
void fill(NDArray& z, T value) {
  T* out = z.dataBuffer()->primaryAsT<T>();
  // CHECK: :[[@LINE-1]]:{{[0-9]+}}: warning: data pointer ignores the offset of 'z'
  auto range = [&](LongType start, LongType stop) {
    for (LongType i = start; i < stop; i++) out[i] = value;
  };
  range(0, z.lengthOf());
}
template void fill(NDArray&, float);
template void fill(NDArray&, double);

struct Layer {
  NDArray weights;
  float last() { return weights.dataBuffer()->primaryAsT<float>()[weights.lengthOf() - 1]; }
  // CHECK: :[[@LINE-1]]:{{[0-9]+}}: warning: data pointer ignores the offset of '{{.*}}weights'
};

static void zero(float* values, LongType count) {
  for (LongType i = 0; i < count; i++) values[i] = 0;
}
void visibleCallee(NDArray& x) { zero(x.dataBuffer()->primaryAsT<float>(), x.lengthOf()); }
// CHECK: :[[@LINE-1]]:{{[0-9]+}}: warning: data pointer ignores the offset of 'x'

void negate(void* x, const LongType* xShapeInfo);
void scale(void* data, const LongType* shapeInfo, LongType offset, float k);
void declaredCallees(NDArray& x, NDArray& y) {
  negate(x.dataBuffer()->primary(), x.shapeInfo());
  // CHECK: :[[@LINE-1]]:{{[0-9]+}}: warning: data pointer ignores the offset of 'x'
  scale(y.dataBuffer()->primary(), y.shapeInfo(), 0, 2);
  // CHECK: :[[@LINE-1]]:{{[0-9]+}}: warning: data pointer ignores the offset of 'y'
}

NDArray row(NDArray& parent, const LongType* rowShape, LongType index) {
  return NDArray(parent.dataBuffer(), rowShape, parent.getContext(), index * parent.strideAt(0));
  // CHECK: :[[@LINE-1]]:{{[0-9]+}}: warning: view of the storage of 'parent' leaves its offset behind; {{.*}} [nd4j-dropped-offset]
}
NDArray reshaped(NDArray& parent, const LongType* shapeInfo) { return NDArray(parent.dataBuffer(), shapeInfo); }
// CHECK: :[[@LINE-1]]:{{[0-9]+}}: warning: view of the storage of 'parent' leaves

float execSum(OpaqueDataBuffer* dbX, const LongType* hXShapeInfo, const LongType* dXShapeInfo);
float overStorage(NDArray& x) {
  OpaqueDataBuffer xBuf(x.dataBuffer());
  // CHECK: :[[@LINE-1]]:{{[0-9]+}}: warning: data pointer ignores the offset of 'x'
  return execSum(&xBuf, x.shapeInfo(), nullptr);
}

OpaqueDataBuffer* dbCreateView(OpaqueDataBuffer* whole, LongType length, LongType offset);
NDArray unwrapped(OpaqueDataBuffer* whole, const LongType* shapeInfo, LongType bytes) {
  OpaqueDataBuffer* part = dbCreateView(whole, 16, bytes);
  return NDArray(part->dataBuffer(), shapeInfo);
  // CHECK: :[[@LINE-1]]:{{[0-9]+}}: warning: only the storage of the buffer view 'part' is used; {{.*}} [nd4j-dropped-offset]
}

void excused(NDArray& x) { negate(x.dataBuffer()->primary(), x.shapeInfo()); }  // NOLINT(nd4j-dropped-offset)

void negateAll(float* values, const sd::LongType* shapeInfo);

void bypassesTheBuffer(OpaqueDataBuffer* db, const sd::LongType* shapeInfo) {
  negateAll(db->dataBuffer()->primaryAsT<float>(), shapeInfo);
  // CHECK: :[[@LINE-1]]:13: warning: data pointer ignores the offset of 'db'
}
