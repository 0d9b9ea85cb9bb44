// DEFINE: %{expect} = FileCheck %s --implicit-check-not=warning:
// RUN: clang-tidy -load %plugin --config='{}' --checks='-*,nd4j-double-offset' %s -- %cxxflags 2>/dev/null | %{expect}
// RUN: rm -rf %t && mkdir %t && cp %s %t && cd %t && touch .ndmigrate.yaml
// RUN: %exits 1 ndmigrate check --checks nd4j-double-offset double-offset.cpp -- %cxxflags | %{expect}
#include <array/InteropDataBuffer.h>
#include <array/NDArray.h>

using sd::LongType;
using sd::NDArray;

float subscript(NDArray& x) { return x.bufferAsT<float>()[x.offset()]; }
// CHECK: :[[@LINE-1]]:{{[0-9]+}}: warning: offset of 'x' is added to a pointer that already includes it; {{.*}} [nd4j-double-offset]

float throughLocals(NDArray* x) {
  void* raw = x->buffer();
  const LongType first = x->offset();
  const float* values = static_cast<const float*>(raw);
  return values[first];
  // CHECK: :[[@LINE-1]]:{{[0-9]+}}: warning: offset of 'x' is added
  // CHECK: :[[@LINE-5]]:{{[0-9]+}}: note: this pointer already includes the offset
}

char* inBytes(NDArray& x) { return (char*)x.buffer() + x.offset() * x.sizeOfT(); }
// CHECK: :[[@LINE-1]]:{{[0-9]+}}: warning: offset of 'x' is added
char* interop(OpaqueDataBuffer* db) { return static_cast<char*>(db->primary()) + db->byteOffset(); }
// CHECK: :[[@LINE-1]]:{{[0-9]+}}: warning: offset of 'db' is added
float* onDevice(NDArray& x) { return static_cast<float*>(x.specialBuffer()) + x.offset(); }
// CHECK: :[[@LINE-1]]:{{[0-9]+}}: warning: offset of 'x' is added

float conditional(NDArray* bias) {
  const float* values = bias != nullptr ? bias->bufferAsT<float>() : nullptr;
  return values != nullptr ? values[bias->offset()] : 0;
  // CHECK: :[[@LINE-1]]:{{[0-9]+}}: warning: offset of 'bias' is added
}

float* advanced(NDArray& x) {
  float* cursor = x.bufferAsT<float>();
  cursor += x.offset();
  // CHECK: :[[@LINE-1]]:{{[0-9]+}}: warning: offset of 'x' is added
  return cursor;
}

template <typename T>
T sum(NDArray& x) {
  T total = 0;
  for (LongType i = 0; i < x.lengthOf(); i++) total += x.bufferAsT<T>()[x.offset() + i * x.strideAt(0)];
  // CHECK: :[[@LINE-1]]:{{[0-9]+}}: warning: offset of 'x' is added
  return total;
}
double reportedOnce(NDArray& x) { return sum<float>(x) + sum<double>(x); }

void inLambda(NDArray& z) {
  float* out = z.bufferAsT<float>();
  auto clear = [&](LongType i) { out[z.offset() + i] = 0; };
  // CHECK: :[[@LINE-1]]:{{[0-9]+}}: warning: offset of 'z' is added
  clear(0);
}

struct Layer {
  NDArray* weights;
  float first() const { return weights->bufferAsT<float>()[weights->offset()]; }
  // CHECK: :[[@LINE-1]]:{{[0-9]+}}: warning: offset of '{{.*}}weights' is added
};

static float readAt(const void* data, LongType start) { return static_cast<const float*>(data)[start]; }
float visibleCallee(NDArray& x) { return readAt(x.buffer(), x.offset()); }
// CHECK: :[[@LINE-1]]:{{[0-9]+}}: warning: offset of 'x' is added

static float* elementsOf(NDArray& array) { return array.bufferAsT<float>(); }
float visibleResult(NDArray& x) { return elementsOf(x)[x.offset()]; }
// CHECK: :[[@LINE-1]]:{{[0-9]+}}: warning: offset of 'x' is added

void scale(void* data, const LongType* shapeInfo, LongType offset, float k);
void declaredCallee(NDArray& x) { scale(x.buffer(), x.shapeInfo(), x.offset(), 2); }
// CHECK: :[[@LINE-1]]:{{[0-9]+}}: warning: offset of 'x' is added

NDArray row(NDArray& parent, const LongType* rowShape, LongType index) {
  const LongType start = parent.offset() + index * parent.strideAt(0);
  return NDArray(parent.dataBuffer(), rowShape, parent.getContext(), parent.offset() + start);
  // CHECK: :[[@LINE-1]]:{{[0-9]+}}: warning: view counts the offset of 'parent' twice; {{.*}} [nd4j-double-offset]
  // CHECK: :[[@LINE-3]]:{{[0-9]+}}: note: this already includes the offset
}

float excused(NDArray& x) { return x.bufferAsT<float>()[x.offset()]; }  // NOLINT(nd4j-double-offset)
