// A long jump would not destroy a view. An array that is passed itself needs no destroying.
// RUN: %migrate %s %t | FileCheck %s
#include <csetjmp>
#include <fixture.h>
using sd::LongType;
#define LAST (static_cast<const float*>(x) + xOffset)[shape::length(xShapeInfo) - 1]

static std::jmp_buf onError;
static void fail() { std::longjmp(onError, 1); }
float viewed(const void* x, const LongType* xShapeInfo, LongType xOffset) { return LAST > 0 ? fail(), 0 : 1; }
float passed(const void* x, const LongType* xShapeInfo, LongType xOffset) { return LAST > 0 ? fail(), 0 : 1; }

int main() {
  static float values[] = {1, 2, 3, 4};
  static sd::NDArray a = counting(2);
  if (setjmp(onError) == 0) viewed(values, a.shapeInfo(), 1);
  if (setjmp(onError) == 0) passed(a.dataBuffer()->primary(), a.shapeInfo(), a.offset());
  std::printf("done\n");
}
// CHECK: Converted 1 of 2 functions
// CHECK: viewed: a longjmp may leave the call
