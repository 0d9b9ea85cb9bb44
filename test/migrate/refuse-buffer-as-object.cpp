// A handle has no interop buffer to assign, capture, keep or change.
// RUN: %migrate %s %t | FileCheck %s
#include <array/InteropDataBuffer.h>
#include <array/NDArray.h>

#define HOST_X dbX->primary()
OpaqueDataBuffer* latest;
void rewind(OpaqueDataBuffer* buffer) { buffer->setByteOffset(0); }
void use(void* first, sd::LongType length);

void assigns(OpaqueDataBuffer* dbX, const sd::LongType* hXShapeInfo, const sd::LongType* dXShapeInfo) {
  if (dbX == nullptr) dbX = latest;
  use(dbX->primary(), shape::length(hXShapeInfo));
}
void captures(OpaqueDataBuffer* dbX, const sd::LongType* hXShapeInfo, const sd::LongType* dXShapeInfo) {
  [dbX](sd::LongType length) { use(dbX->primary(), length); }(shape::length(hXShapeInfo));
}
void keeps(OpaqueDataBuffer* dbX, const sd::LongType* hXShapeInfo, const sd::LongType* dXShapeInfo) { latest = dbX; }
void lends(OpaqueDataBuffer* dbX, const sd::LongType* hXShapeInfo, const sd::LongType* dXShapeInfo) { rewind(dbX); }
void hides(OpaqueDataBuffer* dbX, const sd::LongType* hXShapeInfo, const sd::LongType* dXShapeInfo) {
  use(HOST_X, shape::length(hXShapeInfo));
}
// CHECK:      Can convert 0 of 5 functions: 0 calls, 0 new views, 0 files.
// CHECK:      Held back, unsupported-use (5): move that use out of the function, or convert it by hand
// CHECK-NEXT:   .cpp:11:23: assigns: the interop buffer is assigned, or captured
// CHECK-NEXT:   .cpp:15:4: captures: the interop buffer is assigned, or captured
// CHECK-NEXT:   keeps: the interop buffer itself is kept, changed, or given to code that may do so
// CHECK-NEXT:   lends: it changes an interop buffer, which may be the one that it was given
// CHECK-NEXT:   hides: a macro's body names the interop buffer
