// DEFINE: %{expect} = FileCheck %s --implicit-check-not=warning:
// RUN: clang-tidy -load %plugin --config='{}' --checks='-*,nd4j-dropped-offset' %s -- %cxxflags 2>/dev/null | %{expect}
// RUN: rm -rf %t && mkdir %t && cp %s %t && cd %t && touch .ndmigrate.yaml
// RUN: %exits 1 ndmigrate check --checks nd4j-dropped-offset dropped-offset-lookalikes.cpp -- %cxxflags | %{expect}
#include <array/InteropDataBuffer.h>
#include <array/NDArrayFactory.h>

#include <cstring>
#include <stdexcept>

using sd::LongType;
using sd::NDArray;

void negate(void* x, const LongType* xShapeInfo);
void scale(void* data, const LongType* shapeInfo, LongType offset, float k);
float execSum(OpaqueDataBuffer* dbX, const LongType* hXShapeInfo, const LongType* dXShapeInfo);

// The one fault here.
void dropped(NDArray& x) { negate(x.dataBuffer()->primary(), x.shapeInfo()); }
// CHECK: :[[@LINE-1]]:{{[0-9]+}}: warning: data pointer ignores the offset of 'x'

void offsetPassed(NDArray& x) { scale(x.dataBuffer()->primary(), x.shapeInfo(), x.offset(), 2); }
void offsetAdded(NDArray& x) { negate(x.dataBuffer()->primaryAsT<float>() + x.offset(), x.shapeInfo()); }
bool allocated(NDArray& x) { return x.lengthOf() > 0 && x.dataBuffer()->primary() != nullptr; }
bool overlap(NDArray& x, NDArray& y) { return x.dataBuffer()->primary() == y.dataBuffer()->primary(); }
void wipe(NDArray& x) { std::memset(x.dataBuffer()->primary(), 0, x.dataBuffer()->getLenInBytes()); }
LongType distance(NDArray& x) { return x.bufferAsT<float>() - x.dataBuffer()->primaryAsT<float>(); }

void addedLater(NDArray& x) {
  float* values = x.dataBuffer()->primaryAsT<float>();
  if (x.offset() > 0) values += x.offset();
  for (LongType i = 0; i < x.lengthOf(); i++) values[i] = 0;
}

void runningIndex(NDArray& x) {
  float* base = x.dataBuffer()->primaryAsT<float>();
  for (LongType i = 0, at = x.offset(); i < x.lengthOf(); i++, at += x.strideAt(0)) base[at] = 0;
}

void capturedOffset(NDArray& x) {
  float* base = x.dataBuffer()->primaryAsT<float>();
  auto place = [&](LongType i) { return x.offset() + shape::getIndexOffset(i, x.shapeInfo()); };
  for (LongType i = 0; i < x.lengthOf(); i++) base[place(i)] = 0;
}

void wholeStorageLoop(NDArray& x) {
  float* base = x.dataBuffer()->primaryAsT<float>();
  const size_t count = x.dataBuffer()->getLenInBytes() / x.sizeOfT();
  for (size_t i = 0; i < count; i++) base[i] = 0;
}

void guarded(NDArray& x) {
  if (x.offset() != 0) throw std::invalid_argument("a view");
  negate(x.dataBuffer()->primary(), x.shapeInfo());
}

void justMade(NDArray& x) {
  NDArray made = sd::NDArrayFactory::create<float>('c', {4}), copy = x.dup();
  NDArray built('c', {4}, sd::FLOAT32);
  NDArray* onHeap = new NDArray('c', {4}, sd::FLOAT32);
  negate(made.dataBuffer()->primary(), made.shapeInfo());
  negate(copy.dataBuffer()->primary(), copy.shapeInfo());
  negate(built.dataBuffer()->primary(), built.shapeInfo());
  negate(onHeap->dataBuffer()->primary(), onHeap->shapeInfo());
  delete onHeap;
}

NDArray row(NDArray& parent, const LongType* rowShape, LongType index) {
  LongType start = parent.offset();
  start += index * parent.strideAt(0);
  return NDArray(parent.dataBuffer(), rowShape, parent.getContext(), start);
}

float bufferGivenOffset(NDArray& x) {
  OpaqueDataBuffer xBuf(x.dataBuffer());
  xBuf.setByteOffset(x.offset() * x.sizeOfT());
  return execSum(&xBuf, x.shapeInfo(), nullptr);
}

OpaqueDataBuffer* dbCreateView(OpaqueDataBuffer* whole, LongType length, LongType offset);
NDArray viewAtZero(OpaqueDataBuffer* whole, const LongType* shapeInfo) {
  OpaqueDataBuffer* part = dbCreateView(whole, 16, 0);
  return NDArray(part->dataBuffer(), shapeInfo);
}

struct Cursor {
  float* base;
  LongType at;
};
Cursor keptTogether(NDArray& x) { return {x.dataBuffer()->primaryAsT<float>(), x.offset()}; }
