// A name that an inner scope declares, or a member of the same name, is not the parameter.
// RUN: %migrate %s %t | FileCheck %s
#include <fixture.h>

struct Tile {
  sd::LongType offset;
};

float pick(void* data, const sd::LongType* shapeInfo, sd::LongType offset, Tile tile) {
  const float* values = static_cast<float*>(data) + offset;
  float total = values[tile.offset];
  // CHECK: float total = values[tile.offset];
  for (sd::LongType i = 0; i < 2; i++) {
    const sd::LongType offset = shape::getIndexOffset(i, shapeInfo);
    total += values[offset];
    // CHECK: total += values[offset];
  }
  return total;
}

int main() {
  sd::NDArray view = window(counting(8), 2, 3, 2);
  std::printf("%g\n", pick(view.dataBuffer()->primary(), view.shapeInfo(), view.offset(), Tile{4}));
  // CHECK: pick(&view, Tile{4})
}
