// A buffer that travels on as a void* is followed into the unit that takes it back.
// RUN: %migrate %s %t | FileCheck %s
//--- context.cpp
#include <array/InteropDataBuffer.h>

OpaqueDataBuffer* kept;
float firstBehind(void* opaque) { return *static_cast<float*>(static_cast<OpaqueDataBuffer*>(opaque)->primary()); }
void keepBehind(void* opaque) { kept = static_cast<OpaqueDataBuffer*>(opaque); }

//--- main.cpp
#include <array/InteropDataBuffer.h>
#include <fixture.h>

float firstBehind(void* opaque);
void keepBehind(void* opaque);

void show(OpaqueDataBuffer* dbX, const sd::LongType* hXShapeInfo, const sd::LongType* dXShapeInfo) {
  std::printf("%lld from %g\n", shape::length(hXShapeInfo), firstBehind(dbX));
  // CHECK: firstBehind({{.*}}BorrowedBuffer(x))
}

void keep(OpaqueDataBuffer* dbX, const sd::LongType* hXShapeInfo, const sd::LongType* dXShapeInfo) { keepBehind(dbX); }
// CHECK: void keep(OpaqueDataBuffer* dbX,

int main() {
  sd::NDArray view = window(counting(6), 2, 3);
  OpaqueDataBuffer whole(view.dataBuffer());
  OpaqueDataBuffer tail(&whole, 3 * sizeof(float), 2 * sizeof(float));
  show(&tail, view.shapeInfo(), nullptr);
}
// CHECK: === summary
// CHECK: the interop buffer itself is kept
