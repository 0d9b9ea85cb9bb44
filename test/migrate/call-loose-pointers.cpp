// Memory that is no array's is wrapped in a view that owns nothing. The report lists one made in a loop.
// RUN: %migrate %s %t | FileCheck %s
#include <fixture.h>

// CHECK: #include "ArrayViews.h"
void clearLast(void* z, const sd::LongType* zShapeInfo, sd::LongType zOffset) {
  (static_cast<float*>(z) + zOffset)[shape::length(zShapeInfo) - 1] = 0;
}

int main() {
  std::vector<float> table = {1, 2, 3, 4, 5, 6, 7, 8, 9};
  const sd::LongType rowShape[] = {1, 3, 1, ARRAY_FLOAT, 1, 'c'};
  clearLast(table.data(), rowShape, 0);
  // CHECK: clearLast(sd::interop::ArrayOverPointer(table.data(), rowShape));
  for (int row = 1; row < 3; row++) clearLast(table.data(), rowShape, 3 * row);
  // CHECK: clearLast(sd::interop::ArrayOverPointer(table.data(), rowShape, (3 * row) * sizeof(float), /*inBytes=*/true));
  for (float value : table) std::printf("%g\n", value);
}
// CHECK:      Converted 1 of 1 function: 2 calls, 2 new views
// CHECK:      These calls make a view in a loop:
// CHECK-NEXT:   call-loose-pointers.cpp:12:37: clearLast
// CHECK-EMPTY:
