// A signature that is not written out cannot be edited, nor can a body.
// RUN: %migrate %s %t | FileCheck %s
#include <array/NDArray.h>

#define ARRAY_PARAMETERS void *x, const sd::LongType *xShapeInfo, sd::LongType xOffset
#define LAST_ELEMENT (static_cast<float*>(x) + xOffset)[shape::length(xShapeInfo) - 1]
#define RETURNS_LAST { return LAST_ELEMENT; }
typedef float Reduction(void*, const sd::LongType*, sd::LongType);

float byMacro(ARRAY_PARAMETERS) { return LAST_ELEMENT; }

Reduction byTypedef;
float byTypedef(void* x, const sd::LongType* xShapeInfo, sd::LongType xOffset) { return LAST_ELEMENT; }

float byCondition(void* x, const sd::LongType* xShapeInfo,
#ifdef WITH_STREAM
                  void* stream,
#endif
                  sd::LongType xOffset) {
  return LAST_ELEMENT;
}

float bodiless(void* x, const sd::LongType* xShapeInfo, sd::LongType xOffset) RETURNS_LAST
// CHECK:      Can convert 0 of 4 functions: 0 calls, 0 new views, 0 files.
// CHECK:      Held back, made-by-macro (4): write it out in place of the macro
// CHECK-NEXT:   .cpp:9:7: byMacro: a macro, a typedef or an #if makes its signature
// CHECK-NEXT:   .cpp:11:11: byTypedef: a macro, a typedef or an #if makes its signature
// CHECK-NEXT:   .cpp:14:7: byCondition: a macro, a typedef or an #if makes its signature
// CHECK-NEXT:   .cpp:22:7: bodiless: a macro makes its body
