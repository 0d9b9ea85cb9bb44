// A field stays if something could tell that a view's offset has moved.
// RUN: %migrate %s %t > %t.out && cat %t.out %t/report.json | FileCheck %s
#include <fixture.h>

#include <memory>

void show(void* x, const sd::LongType* xShapeInfo, sd::LongType xOffset) {
  std::printf("%g\n", static_cast<float*>(x)[xOffset + shape::length(xShapeInfo) - 1]);
}
float values[] = {1, 2, 3, 4, 5, 6, 7, 8, 9};
const sd::LongType two[] = {1, 2, 1, ARRAY_FLOAT, 1, 'c'};
long cursor = 1;

struct ABuffer {
  ABuffer(float* base, long offset) : base(base), offset(offset) {}
  float* data() const { return base + offset * 2; }
  float* base;
  long offset;
};
void doubled() { ABuffer a(values, 2); show(a.data(), two, 0); }
// CHECK-DAG: the view 'a' has an offset, and reaches 'data', where it has its offset read

struct BBuffer {
  BBuffer(float* base, long offset) : base(base), offset(offset) {}
  float* data() const { cursor = offset; return base + offset; }
  float* base;
  long offset;
};
void noted() { BBuffer b(values, 2); show(b.data(), two, 0); std::printf("%ld\n", cursor); }
// CHECK-DAG: the view 'b' has an offset, and reaches 'data', where it has its offset read

struct CBuffer {
  CBuffer(float* base, long offset) : base(base), offset(static_cast<unsigned char>(offset)) {}
  float* data() const { return base + offset; }
  float* base;
  long offset;
};
void narrowed() { CBuffer c(values, 258); show(c.data(), two, 0); }
// CHECK-DAG: the view 'c' has an offset, and reaches 'CBuffer', which narrows the offset

struct DBuffer {
  DBuffer(float* base, long offset) : base(base), offset(offset) {}
  float* data() const { return base + offset; }
  float* base;
  long offset;
  float first = *data();
};
void cached() { DBuffer d(values, 2); show(d.data(), two, 0); std::printf("%g\n", d.first); }
// CHECK-DAG: the view 'd' has an offset, and reaches a member's default value

struct EBuffer {
  EBuffer(float* base, long offset) : base(base), offset(offset) {}
  float* data() const { return base + offset; }
  float* base;
  long offset;
};
struct Loud : EBuffer {
  Loud(float* base, long offset) : EBuffer(base, offset) {}
  ~Loud() { std::printf("%g\n", *data()); }
};
void derived() { Loud e(values, 2); show(e.data(), two, 0); }
// CHECK-DAG: the view 'e' has an offset, and reaches '~Loud'

struct FBuffer {
  FBuffer(float* base, long offset) : base(base), offset(offset) {}
  void start(long at) { offset = at; }
  float* data() const { return base + offset; }
  float* base;
  long offset;
};
float* advance() { return values + cursor++; }
struct Deleter {
  void operator()(FBuffer* each) const { std::printf("%g\n", *each->data()); delete each; }
};
struct Holder {
  FBuffer inner;
  ~Holder() { std::printf("%g\n", *inner.data()); }
};
void others(bool skips) {
  FBuffer late{advance(), cursor};
  show(late.data(), two, 0);
  // CHECK-DAG: computing this offset ahead of the other arguments might change one of them
  show(FBuffer{values, cursor++}.data(), two, 0);
  // CHECK-DAG: this view has an offset, and that might have another value where it is used
  std::unique_ptr<FBuffer, Deleter> owned(new FBuffer(values, 2));
  // CHECK-DAG: is passed to 'std::unique_ptr::unique_ptr', which may keep it
  Holder held{{values, 2}};
  // CHECK-DAG: is kept where its uses cannot be followed
  const int k = 1;
  FBuffer captured(values, k);
  [&](int k) { show(captured.data(), two, 0); }(3);
  // CHECK-DAG: the view 'captured' has an offset, and is used in a lambda
  FBuffer jumped(values, 0);
  if (skips) goto use;
  jumped.start(2);
use:
  show(jumped.data(), two, 0);
  // CHECK-DAG: the view 'jumped' has an offset, and is also used without it
}

struct GBuffer {
  float* data() const { return base + offset; }
  float* base;
  long offset;
};
void measured() { std::printf("%zu\n", sizeof(GBuffer)); }
// CHECK-DAG: 'measured' depends on the layout of the class

int main() { doubled(), noted(), narrowed(), cached(), derived(), others(true), measured(); }
