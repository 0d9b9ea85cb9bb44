// What is plainly something else, in a file that nothing compiles, holds no function back.
// RUN: %migrate %s %t | FileCheck %s
//--- ops.cpp
#include <array/NDArray.h>
float tear(void* x, const sd::LongType* xShapeInfo, sd::LongType xOffset) {
  // CHECK: float tear(OpaqueNDArray x) {
  return (static_cast<float*>(x) + xOffset)[shape::length(xShapeInfo) - 1];
}
static float pull(void* x, const sd::LongType* xShapeInfo, sd::LongType xOffset) { return tear(x, xShapeInfo, xOffset); }
// CHECK: static float pull(OpaqueNDArray x) {
//--- other.cu
#include <ops/tear.h>

// Works as tear(x, xShapeInfo, xOffset) does.
const char* usage = "tear(x, xShapeInfo, xOffset)";

void Executioner::tear(void* x, const sd::LongType* xShapeInfo, sd::LongType xOffset) {}
void Executioner::run(void* x, const sd::LongType* xShapeInfo) { tear(x, xShapeInfo, 0); }

void others(Executioner* executioner, void* x, const sd::LongType* xShapeInfo) {
  sd::ops::tear(x, xShapeInfo, 0);
  executioner->tear(x, xShapeInfo, 0);
  tear(x);
  pull(x, xShapeInfo, 0);
}
//--- variable.cc
int twice(int tear) { return tear + tear; }
// CHECK: Converted 2 of 2 functions
