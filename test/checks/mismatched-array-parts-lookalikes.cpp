// DEFINE: %{expect} = FileCheck %s --implicit-check-not=warning:
// RUN: clang-tidy -load %plugin --config='{}' --checks='-*,nd4j-mismatched-array-parts' %s -- %cxxflags 2>/dev/null | %{expect}
// RUN: rm -rf %t && mkdir %t && cp %s %t && cd %t && touch .ndmigrate.yaml
// RUN: %exits 1 ndmigrate check --checks nd4j-mismatched-array-parts mismatched-array-parts-lookalikes.cpp -- %cxxflags | %{expect}
#include <array/NDArray.h>

#include <cstring>

using sd::LongType;
using sd::NDArray;

void negate(void* x, const LongType* xShapeInfo);
void sort(void* hX, const LongType* hXShapeInfo, void* dX, const LongType* dXShapeInfo);
void im2col(void* image, void* columns, const LongType* imShapeInfo, const LongType* colShapeInfo);
void reduce(void* x, const LongType* tadShapeInfo, const LongType* tadOffsets);
bool sameLayout(const LongType* first, const LongType* second);

// The one fault here.
void mixed(NDArray& a, NDArray& b) { negate(a.buffer(), b.shapeInfo()); }
// CHECK: :[[@LINE-1]]:{{[0-9]+}}: warning: data of 'a' is used with the shape of 'b'

void fourParts(NDArray& a) { sort(a.buffer(), a.shapeInfo(), a.specialBuffer(), a.specialShapeInfo()); }
void hostOnly(NDArray& a) { sort(a.buffer(), a.shapeInfo(), nullptr, nullptr); }
void neighbours(NDArray& in, NDArray& out) { im2col(in.buffer(), out.buffer(), in.shapeInfo(), out.shapeInfo()); }
void subTensors(NDArray& x, NDArray& row, const LongType* starts) { reduce(x.buffer(), row.shapeInfo(), starts); }
void either(NDArray& a, NDArray& b, bool c) { negate(c ? a.buffer() : b.buffer(), c ? a.shapeInfo() : b.shapeInfo()); }

void compared(NDArray& a, NDArray& b) {
  if (sameLayout(a.shapeInfo(), b.shapeInfo())) negate(a.buffer(), b.shapeInfo());
}

void madeFromIt(NDArray& a) {
  NDArray copy = a.dup();
  negate(copy.buffer(), a.shapeInfo());
}

void aliases(NDArray& a) {
  NDArray* pointer = &a;
  NDArray& reference = *pointer;
  negate(pointer->buffer(), reference.shapeInfo());
}

void reused(NDArray& a, NDArray& b) {
  const LongType* shapeInfo = a.shapeInfo();
  negate(a.buffer(), shapeInfo);
  shapeInfo = b.shapeInfo();
  negate(b.buffer(), shapeInfo);
}

void elementwise(NDArray& x, NDArray& z) {
  for (LongType i = 0; i < shape::length(x.shapeInfo()); i++)
    z.bufferAsT<float>()[shape::getIndexOffset(i, z.shapeInfo())] =
        x.bufferAsT<float>()[shape::getIndexOffset(i, x.shapeInfo())];
}

float gather(NDArray& table, NDArray& indices, LongType i) {
  return table.bufferAsT<float>()[indices.bufferAsT<LongType>()[shape::getIndexOffset(i, indices.shapeInfo())]];
}

float* sibling(NDArray& x, NDArray& y) { return x.bufferAsT<float>() + (y.offset() - x.offset()); }

static void kernel(void* x, const LongType* xShapeInfo) { negate(x, xShapeInfo); }
void forwarded(NDArray** list, int i) { kernel(list[i]->buffer(), list[i]->shapeInfo()); }

void wholeStorage(NDArray& x) { std::memset(x.dataBuffer()->primary(), 0, x.dataBuffer()->getLenInBytes()); }
void ownLength(NDArray& x) { std::memset(x.buffer(), 0, x.lengthOf() * x.sizeOfT()); }
void remainder(NDArray& x) { std::memset(x.buffer(), 0, x.dataBuffer()->getLenInBytes() - x.offset() * x.sizeOfT()); }
void fresh() {
  NDArray made('c', {4}, sd::FLOAT32);
  std::memset(made.buffer(), 0, made.dataBuffer()->getLenInBytes());
}
