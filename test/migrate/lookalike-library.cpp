// The array and buffer classes, and the function that makes a handle, rightly take pieces.
// RUN: %migrate %s %t | FileCheck %s
namespace sd {
typedef long long LongType;

class DataBuffer {
 public:
  void fill(void* x, const LongType* xShapeInfo, LongType xOffset) { _first = static_cast<float*>(x) + xOffset; }
  float* _first;
};

class InteropDataBuffer;

class NDArray {
 public:
  NDArray(void* buffer, const LongType* shapeInfo, LongType offset) { attach(buffer, shapeInfo, offset); }
  void attach(void* buffer, const LongType* shapeInfo, LongType offset) {
    _last = static_cast<float*>(buffer) + offset + shapeInfo[1] - 1;
  }
  float* _last;
};
}  // namespace sd

sd::NDArray* createOpaqueNDArray(void* buffer, const sd::LongType* shapeInfo, sd::LongType offset) {
  return new sd::NDArray(buffer, shapeInfo, offset);
}
// CHECK: No function takes an array in pieces.
