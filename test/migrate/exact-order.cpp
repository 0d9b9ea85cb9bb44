// Arguments keep their order where it may matter, and a default keeps its meaning.
// RUN: %migrate %s %t | FileCheck %s
#include <fixture.h>
using sd::LongType;

namespace io {
const LongType header = 2;
LongType skipped = 1;
float last(void* x, const LongType* xShapeInfo, LongType xOffset = header) {
  return static_cast<float*>(x)[xOffset + shape::length(xShapeInfo) - 1];
}
float varying(void* x, const LongType* xShapeInfo, LongType xOffset = skipped) { return last(x, xShapeInfo, xOffset); }
}  // namespace io
float apart(void* x, LongType k, const LongType* xShapeInfo, LongType xOffset) { return k * io::last(x, xShapeInfo, xOffset); }
float harmless(void* x, LongType k, const LongType* xShapeInfo, LongType xOffset) { return k * io::last(x, xShapeInfo, xOffset); }
float chosen(void* x, const LongType* xShapeInfo, LongType xOffset) { return io::last(x, xShapeInfo, xOffset); }
struct Reader {
  Reader(void* x, const LongType* xShapeInfo, LongType xOffset) : value(io::last(x, xShapeInfo, xOffset)) {}
  float value;
};
LongType calls;
LongType next() { return ++calls; }

int main() {
  const LongType header = 4, two[] = {1, 2, 1, ARRAY_FLOAT, 1, 'c'};
  float loose[] = {1, 2, 3, 4, 5, 6, 7, 8, 9};
  Reader reader{loose + next(), two, 2 * next()};
  // CHECK: Reader reader{sd::interop::ArrayOverPointer{loose + next(), two, 2 * next()}};
  std::printf("%g %g %g %lld\n", reader.value, io::last(loose, two), io::varying(loose, two), header);
  // CHECK: io::last(sd::interop::ArrayOverPointer(loose, two, 2))
  std::printf("%g\n", apart(loose, next(), two, calls));
  std::printf("%g\n", harmless(loose, next(), two, header));
  std::printf("%g\n", chosen(loose, two,
#ifdef SKIP
                             2
#else
                             1
#endif
                             ));
}
// CHECK:      Converted 3 of 6 functions
// CHECK:      io::varying: it leaves a part to a default argument that cannot be written at the call
// CHECK-NEXT: apart: a handle would move an argument past another, and their order may matter
// CHECK-NEXT: chosen: a directive stands among the arguments
