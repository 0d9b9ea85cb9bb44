// DEFINE: %{expect} = FileCheck %s --implicit-check-not=warning:
// RUN: clang-tidy -load %plugin --config='{}' --checks='-*,nd4j-double-offset' %s -- %cxxflags 2>/dev/null | %{expect}
// RUN: rm -rf %t && mkdir %t && cp %s %t && cd %t && touch .ndmigrate.yaml
// RUN: %exits 1 ndmigrate check --checks nd4j-double-offset double-offset-lookalikes.cpp -- %cxxflags | %{expect}
#include <array/InteropDataBuffer.h>
#include <array/NDArray.h>

using sd::LongType;
using sd::NDArray;

// The one fault here.
float twice(NDArray& x) { return x.bufferAsT<float>()[x.offset()]; }
// CHECK: :[[@LINE-1]]:{{[0-9]+}}: warning: offset of 'x' is added

float fromBase(NDArray& x) { return x.dataBuffer()->primaryAsT<float>()[x.offset()]; }
float indexed(NDArray& x, LongType i) {
  const LongType offset = shape::getIndexOffset(i, x.shapeInfo());
  return x.bufferAsT<float>()[offset];
}
float subTensor(NDArray& x, const LongType* tadOffsets, LongType t) { return x.bufferAsT<float>()[tadOffsets[t]]; }
float* backToBase(NDArray& x) { return x.bufferAsT<float>() - x.offset(); }
float storageIndex(NDArray& x, LongType absolute) { return x.bufferAsT<float>()[absolute - x.offset()]; }
float* sibling(NDArray& x, NDArray& y) { return x.bufferAsT<float>() + (y.offset() - x.offset()); }
char* interop(OpaqueDataBuffer* db) { return db->dataBuffer()->primaryAsT<char>() + db->byteOffset(); }

float thereAndBack(NDArray& x, LongType i) {
  const float* base = x.bufferAsT<float>() - x.offset();
  return base[x.offset() + i];
}

float pointerReassigned(NDArray& x) {
  float* values = x.bufferAsT<float>();
  const float first = values[0];
  values = x.dataBuffer()->primaryAsT<float>();
  return first + values[x.offset()];
}

float offsetReassigned(NDArray& x, LongType i) {
  LongType at = x.offset();
  std::printf("%lld\n", static_cast<long long>(at));
  at = i * x.strideAt(0);
  return x.bufferAsT<float>()[at];
}

float branchesAgree(NDArray& x, bool raw) {
  const float* values = raw ? x.dataBuffer()->primaryAsT<float>() : x.bufferAsT<float>();
  const LongType start = raw ? x.offset() : 0;
  return values[start];
}

static void trace(const void* data, const LongType* shapeInfo, LongType offset) {
  std::printf("%p: rank %d, at %lld\n", data, static_cast<int>(shape::rank(shapeInfo)), static_cast<long long>(offset));
}
void onlyPrinted(NDArray& x) { trace(x.buffer(), x.shapeInfo(), x.offset()); }

void scale(void* data, const LongType* shapeInfo, LongType offset, float k);
void eitherWay(NDArray& x) {
  scale(x.buffer(), x.shapeInfo(), 0, 2);
  scale(x.dataBuffer()->primary(), x.shapeInfo(), x.offset(), 2);
}

NDArray row(NDArray& parent, const LongType* rowShape, LongType index) {
  return NDArray(parent.dataBuffer(), rowShape, parent.getContext(), parent.offset() + index * parent.strideAt(0));
}

NDArray mirrored(NDArray& parent, NDArray& child) {
  const LongType relative = child.offset() - parent.offset();
  return NDArray(parent.dataBuffer(), child.shapeInfo(), parent.getContext(), parent.offset() + relative);
}

struct Packet {
  char* buffer();
  int offset() const;
};
char* otherClass(Packet& packet) { return packet.buffer() + packet.offset(); }
