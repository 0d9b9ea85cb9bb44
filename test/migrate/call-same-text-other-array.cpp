// Parts that are spelled alike belong to different arrays, if the index or the scope differs.
// RUN: %migrate %s %t | FileCheck %s
#include <fixture.h>

void show(void* x, const sd::LongType* xShapeInfo, sd::LongType xOffset) {
  std::printf("%g\n", (static_cast<float*>(x) + xOffset)[shape::length(xShapeInfo) - 1]);
}

int main() {
  sd::NDArray whole = counting(9);
  sd::NDArray rows[] = {window(whole, 1, 2), window(whole, 4, 2)};
  int i = 0;
  const sd::LongType previous = rows[i].offset();
  i++;
  show(rows[i].dataBuffer()->primary(), rows[i].shapeInfo(), previous);
  // CHECK: show(sd::interop::ArrayOverPointer(rows[i].dataBuffer()->primary(), rows[i].shapeInfo(), previous));

  sd::NDArray view = window(whole, 2, 3);
  void* base = view.dataBuffer()->primary();
  const sd::LongType* info = view.shapeInfo();
  const sd::LongType start = view.offset();
  {
    sd::NDArray view = window(whole, 5, 3);
    show(base, info, start);
    // CHECK: show(sd::interop::ArrayOverPointer(base, info, start * sizeof(float), /*inBytes=*/true));
    print(view);
  }
}
