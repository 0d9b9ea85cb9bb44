// A function stays if a generated file declares or calls it.
// RUN: %migrate %s %t | FileCheck %s
//--- build/exports.h
float declared(void* x, const sd::LongType* xShapeInfo, sd::LongType xOffset);
//--- build/glue.h
inline float glue(sd::NDArray& a) { return called(a.dataBuffer()->primary(), a.shapeInfo(), a.offset()); }
//--- ops.cpp
#include <array/NDArray.h>

#include "build/exports.h"

float declared(void* x, const sd::LongType* xShapeInfo, sd::LongType xOffset) {
  return (static_cast<float*>(x) + xOffset)[shape::length(xShapeInfo) - 1];
}
float called(void* x, const sd::LongType* xShapeInfo, sd::LongType xOffset) {
  return (static_cast<float*>(x) + xOffset)[shape::length(xShapeInfo) - 2];
}

#include "build/glue.h"
// CHECK:     Can convert 0 of 2 functions: 0 calls, 0 new views, 0 files.
// CHECK:     Held back, not-editable (2): change the file's source first, or list the function under 'keep'
// CHECK-DAG:   build/exports.h:1:7: declared: it is declared in a generated, excluded or outside file
// CHECK-DAG:   build/glue.h:1:44: called: it is called in a generated, excluded or outside file
