// Device code cannot use a handle, even where its marker expands to nothing.
// RUN: %migrate %s %t | FileCheck %s
#include <array/NDArray.h>

#define SD_HOST_DEVICE
#define SD_KERNEL

SD_HOST_DEVICE float first(void* x, const sd::LongType* xShapeInfo, sd::LongType xOffset) {
  return (static_cast<float*>(x) + xOffset)[shape::getIndexOffset(0, xShapeInfo)];
}

float last(void* x, const sd::LongType* xShapeInfo, sd::LongType xOffset) {
  return (static_cast<float*>(x) + xOffset)[shape::length(xShapeInfo) - 1];
}

SD_KERNEL void kernel(float* result, void** arguments) {
  *result = last(arguments[0], static_cast<sd::LongType*>(arguments[1]), 0);
}
// CHECK:      Can convert 0 of 2 functions: 0 calls, 0 new views, 0 files.
// CHECK:      Held back, device-code (2): device code cannot use a handle; list the function under 'keep'
// CHECK-NEXT:   .cpp:7:22: first: it is device code
// CHECK-NEXT:   .cpp:16:13: last: device code calls it
