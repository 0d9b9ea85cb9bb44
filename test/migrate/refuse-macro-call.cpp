// A call or an instantiation that is not written out cannot be edited.
// RUN: %migrate %s %t | FileCheck %s
#include <array/NDArray.h>

#define LAST_ELEMENT (static_cast<float*>(x) + xOffset)[shape::length(xShapeInfo) - 1]
float inMacro(void* x, const sd::LongType* xShapeInfo, sd::LongType xOffset) { return LAST_ELEMENT; }
float inPack(void* x, const sd::LongType* xShapeInfo, sd::LongType xOffset) { return LAST_ELEMENT; }
template <typename T>
T instantiated(void* x, const sd::LongType* xShapeInfo, sd::LongType xOffset) { return LAST_ELEMENT; }

#define LAST_OF(a) inMacro(a.dataBuffer()->primary(), a.shapeInfo(), a.offset())
#define INSTANTIATE(T) template T instantiated<T>(void*, const sd::LongType*, sd::LongType)
INSTANTIATE(double);

template <typename... Parts>
float timed(Parts... parts) { return inPack(parts...); }

float both(sd::NDArray& a) { return LAST_OF(a) + timed(a.dataBuffer()->primary(), a.shapeInfo(), a.offset()); }
// CHECK:      Can convert 0 of 3 functions: 0 calls, 0 new views, 0 files.
// CHECK:      Held back, made-by-macro (3)
// CHECK-NEXT:   inMacro: a macro or a parameter pack makes a call to it
// CHECK-NEXT:   .cpp:15:38: inPack: a macro or a parameter pack makes a call to it
// CHECK-NEXT:   instantiated: a macro makes an explicit instantiation
