// The parts of one array become that array, however the caller holds it.
// RUN: %migrate %s %t | FileCheck %s
#include <fixture.h>

void show(void* x, const sd::LongType* xShapeInfo, sd::LongType xOffset) {
  std::printf("%g\n", (static_cast<float*>(x) + xOffset)[shape::length(xShapeInfo) - 1]);
}

struct Layer {
  sd::NDArray weights;
};

int main() {
  Layer layer = {window(counting(6), 2, 3)};
  sd::NDArray* pointer = &layer.weights;
  sd::NDArray* list[] = {pointer};
  show(pointer->dataBuffer()->primary(), pointer->shapeInfo(), pointer->offset());
  // CHECK: show(pointer);
  show((*pointer).dataBuffer()->primary(), (*pointer).shapeInfo(), (*pointer).offset());
  // CHECK-NEXT: show(pointer);
  show(layer.weights.dataBuffer()->primary(), layer.weights.shapeInfo(), layer.weights.offset());
  // CHECK-NEXT: show(&layer.weights);
  show(list[0]->dataBuffer()->primary(), list[0]->shapeInfo(), list[0]->offset());
  // CHECK-NEXT: show(list[0]);
  show((void*)pointer->getDataBuffer()->primaryAsT<float>(), pointer->shapeInfo(), (sd::LongType)pointer->offset());
  // CHECK-NEXT: show(pointer);
  show(pointer->buffer(), pointer->shapeInfo(), 0);
  // CHECK-NEXT: show(pointer);
}
