// A file with CRLF line ends gets the same edits, and keeps them on every line, the new ones too.
// RUN: rm -rf %t && mkdir %t && sed 's/$/\r/' %s > %t/text-line-ends.cpp
// RUN: %migrate %s %t/lf | FileCheck %s
// RUN: %migrate %t/text-line-ends.cpp %t/crlf > /dev/null
// RUN: sed 's/$/\r/' %t/lf/text-line-ends.cpp | cmp - %t/crlf/text-line-ends.cpp
#include <fixture.h>

// CHECK: #include "ArrayViews.h"
/// @param data the values
/// @param shapeInfo their shape
/// @param offset where they start
void show(void* data,  // never null
          const sd::LongType* shapeInfo,
          sd::LongType offset) {
  // CHECK: const sd::LongType* shapeInfo = array->shapeInfo();
  for (sd::LongType i = 0; i < shape::length(shapeInfo); i++) std::printf("%g\n", static_cast<float*>(data)[offset + i]);
}

int main() {
  sd::NDArray view = window(counting(6), 2, 3);
  void* base = view.dataBuffer()->primary();
  show(base, view.shapeInfo(), view.offset());
  show(view.buffer(), view.shapeInfo(), 1);
}
