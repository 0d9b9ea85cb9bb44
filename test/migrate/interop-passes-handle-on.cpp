// In the boundary's manner: a try block, a use list, a guarded buffer, and one entry point that calls another.
// RUN: %migrate %s %t | FileCheck %s
//--- NativeOps.h
#include <array/InteropDataBuffer.h>

typedef sd::InteropDataBuffer OpaqueDataBuffer;
void execShow(sd::Pointer* extra, OpaqueDataBuffer* dbX, sd::LongType const* hXShapeInfo, sd::LongType const* dXShapeInfo);
// CHECK: void execShow(sd::Pointer* extra, OpaqueNDArray x);
//--- NativeOps.cpp
#include "NativeOps.h"

#include <fixture.h>

void execShow(sd::Pointer* extra, OpaqueDataBuffer* dbX, sd::LongType const* hXShapeInfo, sd::LongType const* dXShapeInfo) {
  try {
    OpaqueDataBuffer::preparePrimaryUse({}, {dbX});
    const void* host = dbX != nullptr ? dbX->primary() : nullptr;
    std::printf("%g\n", host ? static_cast<const float*>(host)[shape::length(hXShapeInfo) - 1] : -1);
  } catch (std::exception&) {
  }
}

void execTwice(OpaqueDataBuffer* dbX, sd::LongType const* hXShapeInfo, sd::LongType const* dXShapeInfo) {
  for (int pass = 0; pass < 2; pass++) execShow(nullptr, dbX, hXShapeInfo, dXShapeInfo);
  // CHECK: for (int pass = 0; pass < 2; pass++) execShow(nullptr, x);
}

int main() {
  sd::NDArray view = window(counting(6), 2, 3);
  OpaqueDataBuffer whole(view.dataBuffer()), tail(&whole, 3 * sizeof(float), 2 * sizeof(float));
  execTwice(&tail, view.shapeInfo(), nullptr);
  const sd::LongType none[] = {1, 0, 1, ARRAY_FLOAT | ARRAY_EMPTY, 1, 'c'};
  execTwice(nullptr, none, nullptr);
}
