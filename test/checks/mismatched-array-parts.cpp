// DEFINE: %{expect} = FileCheck %s --implicit-check-not=warning:
// RUN: clang-tidy -load %plugin --config='{}' --checks='-*,nd4j-mismatched-array-parts' %s -- %cxxflags 2>/dev/null | %{expect}
// RUN: rm -rf %t && mkdir %t && cp %s %t && cd %t && touch .ndmigrate.yaml
// RUN: %exits 1 ndmigrate check --checks nd4j-mismatched-array-parts mismatched-array-parts.cpp -- %cxxflags | %{expect}
#include <array/NDArray.h>

#include <cstring>

using sd::LongType;
using sd::NDArray;

void negate(void* x, const LongType* xShapeInfo);
void scale(void* data, const LongType* shapeInfo, LongType offset, float k);
void sort(void* hX, const LongType* hXShapeInfo, void* dX, const LongType* dXShapeInfo);

void calls(NDArray& a, NDArray& b) {
  negate(a.buffer(), b.shapeInfo());
  // CHECK: :[[@LINE-1]]:{{[0-9]+}}: warning: data of 'a' is used with the shape of 'b'; {{.*}} [nd4j-mismatched-array-parts]
  scale(a.dataBuffer()->primary(), a.shapeInfo(), b.offset(), 2);
  // CHECK: :[[@LINE-1]]:{{[0-9]+}}: warning: data of 'a' is used with the offset of 'b'; {{.*}} [nd4j-mismatched-array-parts]
  sort(a.buffer(), a.shapeInfo(), b.specialBuffer(), b.specialShapeInfo());
  // CHECK: :[[@LINE-1]]:{{[0-9]+}}: warning: host part of 'a' is passed with the device part of 'b'; {{.*}} [nd4j-mismatched-array-parts]
  sort(a.specialBuffer(), a.shapeInfo(), nullptr, nullptr);
  // CHECK: :[[@LINE-1]]:{{[0-9]+}}: warning: device part of 'a' is used as its host part; {{.*}} [nd4j-mismatched-array-parts]
  sort(a.buffer(), a.shapeInfo(), a.buffer(), a.specialShapeInfo());
  // CHECK: :[[@LINE-1]]:{{[0-9]+}}: warning: host data of 'a' is passed as its device data; {{.*}} [nd4j-mismatched-array-parts]
  negate(a.buffer(), b.shapeInfo());  // NOLINT(nd4j-mismatched-array-parts)
}

void throughLocals(NDArray* a, NDArray* b) {
  void* data = a != nullptr ? a->buffer() : nullptr;
  negate(data, const_cast<LongType*>(b->shapeInfo()));
  // CHECK: :[[@LINE-1]]:{{[0-9]+}}: warning: data of 'a' is used with the shape of 'b'
  // CHECK: :[[@LINE-3]]:{{[0-9]+}}: note: this part of 'a' is read here
}

template <typename T>
void copy(NDArray& x, NDArray& z) {
  const T* in = x.bufferAsT<T>();
  T* out = z.bufferAsT<T>();
  auto range = [&](LongType stop) {
    for (LongType i = 0; i < stop; i++)
      out[shape::getIndexOffset(i, x.shapeInfo())] = in[shape::getIndexOffset(i, x.shapeInfo())];
    // CHECK: :[[@LINE-1]]:{{[0-9]+}}: warning: data of 'z' is used with the shape of 'x'
  };
  range(x.lengthOf());
}
template void copy<float>(NDArray&, NDArray&);
template void copy<double>(NDArray&, NDArray&);

struct Layer {
  NDArray weights, bias;
  float first() { return weights.dataBuffer()->primaryAsT<float>()[bias.offset()]; }
  // CHECK: :[[@LINE-1]]:{{[0-9]+}}: warning: data of '{{.*}}weights' is used with the offset of '{{.*}}bias'
};

// The body pairs the parameters, where the names say nothing.
static float product(const float* p, const float* q, const LongType* r, const LongType* s) {
  return p[shape::getIndexOffset(1, s)] * q[shape::getIndexOffset(1, r)];
}
float visibleCallee(NDArray& a, NDArray& b) {
  return product(a.bufferAsT<float>(), b.bufferAsT<float>(), b.shapeInfo(), b.shapeInfo());
  // CHECK: :[[@LINE-1]]:{{[0-9]+}}: warning: data of 'a' is used with the shape of 'b'
}

void wipe(NDArray& x) { std::memset(x.buffer(), 0, x.dataBuffer()->getLenInBytes()); }
// CHECK: :[[@LINE-1]]:{{[0-9]+}}: warning: length of the whole storage is used with a pointer that includes the offset of 'x'; {{.*}} [nd4j-mismatched-array-parts]

void save(NDArray& x, void* out) {
  const size_t bytes = x.dataBuffer()->getLenInBytes();
  std::memcpy(out, x.bufferAsT<float>(), bytes);
  // CHECK: :[[@LINE-1]]:{{[0-9]+}}: warning: length of the whole storage is used
}
