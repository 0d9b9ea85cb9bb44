// A constructor converts with its initialisers, and with every way to call it.
// RUN: %migrate %s %t | FileCheck %s
#include <fixture.h>

struct Cursor {
  Cursor(void* x, const sd::LongType* xShapeInfo, sd::LongType xOffset)
      : at(static_cast<float*>(x) + xOffset), left(shape::length(xShapeInfo)) {}
  // CHECK: Cursor(OpaqueNDArray x) : at(x->bufferAsT<float>()), left(shape::length(x->shapeInfo())) {}
  float* at;
  sd::LongType left;
};

struct Reader : Cursor {
  Reader(sd::NDArray& source, int skip) : Cursor(source.dataBuffer()->primary(), source.shapeInfo(), source.offset()) {
    // CHECK: Reader(sd::NDArray& source, int skip) : Cursor(&source) {
    at += skip;
  }
};

int main() {
  sd::NDArray view = window(counting(6), 2, 3);
  Cursor direct(view.dataBuffer()->primary(), view.shapeInfo(), view.offset());
  // CHECK: Cursor direct(&view);
  Cursor braced{view.dataBuffer()->primary(), view.shapeInfo(), view.offset()};
  // CHECK-NEXT: Cursor braced{&view};
  Cursor* heap = new Cursor(view.dataBuffer()->primary(), view.shapeInfo(), view.offset());
  // CHECK-NEXT: Cursor* heap = new Cursor(&view);
  std::printf("%g %g %lld %g\n", *direct.at, *braced.at, heap->left, *Reader(view, 1).at);
  delete heap;
}
