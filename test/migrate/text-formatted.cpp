// Changed statements follow the project's .clang-format. No other line is touched.
// RUN: %migrate %s %t | FileCheck %s --strict-whitespace --match-full-lines
//--- .clang-format
BasedOnStyle: LLVM
IndentWidth: 4
ColumnLimit: 50
//--- ops.cpp
#include <array/NDArray.h>
// CHECK:typedef sd::NDArray *OpaqueNDArray;

int   untouched( ) {return 1;}
// CHECK:int   untouched( ) {return 1;}

float last(void *x, const sd::LongType *xShapeInfo,
           sd::LongType xOffset, int back) {
    int   step=back;
    return static_cast<float *>(x)[xOffset + shape::length(xShapeInfo) - step];
}
//      CHECK:float last(OpaqueNDArray x, int back) {
// CHECK-NEXT:    int   step=back;
// CHECK-NEXT:    return x->bufferAsT<float>()
// CHECK-NEXT:        [shape::length(x->shapeInfo()) - step];
// CHECK-NEXT:}
