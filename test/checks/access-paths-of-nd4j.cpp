// DEFINE: %{expect} = FileCheck %s --implicit-check-not=warning:
// RUN: clang-tidy -load %plugin --config='{}' --checks='-*,nd4j-d*,nd4j-mis*,nd4j-offset-units' %s -- -std=c++11 2>/dev/null | %{expect}
// RUN: rm -rf %t && mkdir %t && cp %s %t/case.cpp && cd %t && touch .ndmigrate.yaml
// RUN: %exits 1 ndmigrate check --checks 'nd4j-d*,nd4j-mis*,nd4j-offset-units' case.cpp -- -std=c++11 | %{expect}
#include <cstdint>

namespace sd {
using LongType = long long;
struct DataBuffer {
  void* primary();
  void copyBufferFrom(const DataBuffer& other, LongType bytes, LongType here, LongType there);
};
struct NDArray {
  DataBuffer* dataBuffer() const;
  void* buffer() const;
  const LongType* shapeInfo() const;
  LongType offset() const;

  float read(const void* values, LongType place) const { return static_cast<const float*>(values)[place]; }
  float cell(LongType index) const { return read(buffer(), offset() + index); }
  // CHECK: :[[@LINE-1]]:{{[0-9]+}}: warning: offset of '{{.*}}' is added to a pointer that already
};
struct Subclass : NDArray {};
struct TadPack {
  const LongType* primaryOffsets() const;
};
struct ConstantTadHelper {
  TadPack* tadForDimensions(const LongType* shapeInfo, LongType axis);
};
}  // namespace sd
using sd::NDArray;

void copy(NDArray& to, sd::Subclass& from) { to.dataBuffer()->copyBufferFrom(*from.dataBuffer(), 4, to.offset(), 0); }
// CHECK: :[[@LINE-1]]:{{[0-9]+}}: warning: data pointer ignores the offset of 'from'

float* row(sd::ConstantTadHelper& helper, NDArray& x, NDArray& z) {
  const sd::LongType* starts = helper.tadForDimensions(x.shapeInfo(), 1)->primaryOffsets();
  static_cast<float*>(x.buffer())[starts[1]] = 0;
  return static_cast<float*>(z.buffer()) + starts[1];
  // CHECK: :[[@LINE-1]]:{{[0-9]+}}: warning: data of 'z' is used with the shape of 'x'
}

uint8_t mask(NDArray& x) { return static_cast<uint8_t*>(x.dataBuffer()->primary())[x.offset()]; }
void* start(NDArray& x) { return static_cast<uint8_t*>(x.dataBuffer()->primary()) + x.offset(); }
// CHECK: :[[@LINE-1]]:{{[0-9]+}}: warning: offset of 'x' counts elements but
int narrow(NDArray& x) { return x.offset() > INT32_MAX ? -1 : static_cast<int>(x.offset()); }

static float* baseOf(sd::NDArray& x) { return static_cast<float*>(x.dataBuffer()->primary()); }
float firstThroughHelper(sd::NDArray& x) { return baseOf(x)[x.offset()]; }
