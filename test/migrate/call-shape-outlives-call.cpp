// Where the callee keeps the shape, the view is a local that lasts as long as the result.
// RUN: %migrate %s %t | FileCheck %s
#include <fixture.h>

struct Cursor {
  Cursor(void* x, const sd::LongType* xShapeInfo, sd::LongType xOffset)
      : first(static_cast<float*>(x) + xOffset), info(xShapeInfo) {}
  float at(sd::LongType i) const { return first[shape::getIndexOffset(i, info)]; }
  float* first;
  const sd::LongType* info;
};

int main() {
  float loose[] = {1, 2, 3, 4, 5, 6};
  const sd::LongType everyOther[] = {1, 3, 2, ARRAY_FLOAT, 2, 'c'};
  Cursor cursor(loose, everyOther, 1);
  // CHECK:      ArrayOverPointer xView(loose, everyOther, 1);
  // CHECK-NEXT: Cursor cursor(xView);
  std::printf("%g\n", cursor.at(2));
}
