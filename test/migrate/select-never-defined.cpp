// Code that needs a macro under 'neverDefined' holds nothing back. Any other inactive code does.
// RUN: %migrate %s %t | FileCheck %s
//--- .ndmigrate.yaml
version: 1
neverDefined: [OLD_DEVICE]
//--- use.cpp
#include <fixture.h>

#define FIRST(x) static_cast<float*>(x)[offset + shape::length(shapeInfo) - 1]
// CHECK: float inIfdef(OpaqueNDArray
float inIfdef(void* data, const sd::LongType* shapeInfo, sd::LongType offset) { return FIRST(data); }
// CHECK: float inElse(OpaqueNDArray
float inElse(void* data, const sd::LongType* shapeInfo, sd::LongType offset) { return FIRST(data); }
// CHECK: float inConjunction(OpaqueNDArray
float inConjunction(void* data, const sd::LongType* shapeInfo, sd::LongType offset) { return FIRST(data); }
// CHECK: float inDisjunction(void* data
float inDisjunction(void* data, const sd::LongType* shapeInfo, sd::LongType offset) { return FIRST(data); }
// CHECK: float inLaterBranch(void* data
float inLaterBranch(void* data, const sd::LongType* shapeInfo, sd::LongType offset) { return FIRST(data); }

void use(void* p, const sd::LongType* info) {
#ifdef OLD_DEVICE
  inIfdef(p, info, 0);
#elif TRACES
  inLaterBranch(p, info, 0);
#endif
#if !defined(OLD_DEVICE)
#else
  inElse(p, info, 0);
#endif
#if TRACES > 1 && (defined OLD_DEVICE)
  inConjunction(p, info, 0);
#endif
#if defined(OLD_DEVICE) && TRACES || QUIET
  inDisjunction(p, info, 0);
#endif
}
