// A view class from an earlier migration makes way for the profile's, on which the new views count.
// RUN: %migrate %s %t | FileCheck %s
#include <fixture.h>

// An older text.
class ArrayOverPointer {
  sd::DataBuffer _buffer;
  sd::NDArray _array;

 public:
  ArrayOverPointer(const void* host, const sd::LongType* info, sd::LongType offset = 0, bool inBytes = false)
      : _buffer(const_cast<void*>(host), 64, sd::FLOAT32), _array(&_buffer, info, nullptr, inBytes ? offset / 4 : offset) {}
  operator sd::NDArray*() { return &_array; }
};
// CHECK-NOT: An older text
// CHECK:     class ArrayOverPointer {
// CHECK-NOT: class ArrayOverPointer {

int last(const void* x, const sd::LongType* xShapeInfo, sd::LongType xOffset) {
  return static_cast<const short*>(x)[xOffset + shape::length(xShapeInfo) - 1];
}

int main() {
  const short values[] = {1, 2, 3, 4, 5, 6, 7, 8};
  const void* untyped = values;
  const sd::LongType two[] = {1, 2, 1, ARRAY_FLOAT, 1, 'c'};
  std::printf("%d\n", last(untyped, two, 3));
}
// CHECK: Converted 1 of 1 function
