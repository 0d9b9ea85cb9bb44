// A view that copies its shape serves only a function that is shown to read that shape and no more.
// RUN: %migrate %s %t | FileCheck %s
//--- ops.cpp
#include <array/NDArray.h>
#include <functional>
using sd::LongType;
#define LAST (static_cast<float*>(x) + xOffset)[shape::length(xShapeInfo) - 1]
namespace shape {
inline char setOrder(LongType* info, char order) { return info[2 * rank(info) + 3] = order; }
}
const LongType* latest;
LongType* current;
std::function<float()> later;
void remember(const LongType* info), unknown(const LongType* info), shrink();
LongType count(const LongType* info);

void writes(void* x, LongType* xShapeInfo, LongType xOffset) { LAST = xShapeInfo[1]--; }
void sets(void* x, LongType* xShapeInfo, LongType xOffset) { LAST = shape::setOrder(xShapeInfo, 'f'); }
void compares(void* x, const LongType* xShapeInfo, LongType xOffset) { LAST = xShapeInfo == latest; }
void keepsStrides(void* x, const LongType* xShapeInfo, LongType xOffset) { LAST = 0, latest = shape::stride(xShapeInfo); }
void queues(void* x, const LongType* xShapeInfo, LongType xOffset) { LAST = 0, later = [=] { return LAST; }; }
void handsOn(void* x, const LongType* xShapeInfo, LongType xOffset) { LAST = 0, remember(xShapeInfo); }
void loses(void* x, const LongType* xShapeInfo, LongType xOffset) { LAST = 0, unknown(xShapeInfo); }
void meddles(void* x, const LongType* xShapeInfo, LongType xOffset) { LAST = 0, shrink(), LAST = 1; }
void needsData(void* x, const LongType* xShapeInfo, LongType xOffset) { xShapeInfo ? LAST = 0 : *static_cast<float*>(x) = 1; }
void reads(void* x, const LongType* xShapeInfo, LongType xOffset) { LAST = count(xShapeInfo); }
void tests(void* x, const LongType* xShapeInfo, LongType xOffset) { if (xShapeInfo) LAST = 0; }

void run(float* loose, LongType* info) {
  writes(loose, info, 1), sets(loose, info, 1), compares(loose, info, 1), keepsStrides(loose, info, 1);
  queues(loose, info, 1), handsOn(loose, info, 1), loses(loose, info, 1), meddles(loose, info, 1);
  needsData(loose, info, 1), reads(loose, info, 1), tests(loose, info, 1);
}
//--- helpers.cpp
extern const long long* latest;
extern long long* current;
void remember(const long long* info) { latest = info + 1; }
void shrink() { current[1]--; }
long long count(const long long* info) { return info[1]; }
// CHECK:      void reads(OpaqueNDArray xArray)
// CHECK:      void tests(OpaqueNDArray xArray)
// CHECK:      Converted 2 of 11 functions
// CHECK:      Held back, unsupported-call (9)
// CHECK-NEXT:   writes: a view would copy the shape, and the function writes it
// CHECK-NEXT:   sets: a view would copy the shape, and the function writes it
// CHECK-NEXT:   compares: a view would copy the shape, and the function compares its address
// CHECK-NEXT:   keepsStrides: a view would copy the shape, and the function keeps a pointer into it
// CHECK-NEXT:   queues: a view would copy the shape, and the function keeps a pointer into it
// CHECK-NEXT:   handsOn: a view would copy the shape, and the function keeps a pointer into it
// CHECK-NEXT:   loses: a view would copy the shape, and the function hands it to code that is not known only to read it
// CHECK-NEXT:   meddles: a view would copy the shape, and the function may change it by another route
// CHECK-NEXT:   needsData: the shape that it passes may be null
