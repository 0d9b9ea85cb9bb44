// A call in a macro's argument is edited in place, also if the macro expands it twice.
// RUN: %migrate %s %t | FileCheck %s
#include <fixture.h>

#define ASSERT_TRUE(condition) \
  if (!(condition)) return 1
#define LARGER(a, b) ((a) > (b) ? (a) : (b))

float last(void* x, const sd::LongType* xShapeInfo, sd::LongType xOffset) {
  std::printf("called\n");
  return (static_cast<float*>(x) + xOffset)[shape::length(xShapeInfo) - 1];
}

int main() {
  sd::NDArray view = window(counting(6), 2, 3);
  ASSERT_TRUE(last(view.dataBuffer()->primary(), view.shapeInfo(), view.offset()) == 5);
  // CHECK: ASSERT_TRUE(last(&view) == 5);
  float loose[] = {1, 2, 3, 4};
  std::printf("%g\n", LARGER(last(loose, view.shapeInfo(), 1), 0));
  // CHECK: LARGER(last(sd::interop::ArrayOverPointer(loose + 1, view.shapeInfo())), 0)
}
