// An interop buffer that the rewrite leaves unused goes, if the profile says that it may.
// RUN: %migrate %s %t | FileCheck %s
//--- .ndmigrate.yaml
version: 1
interop:
  removableWhenUnused: true
//--- main.cpp
#include <array/InteropDataBuffer.h>
#include <fixture.h>

void show(OpaqueDataBuffer* dbX, const sd::LongType* hXShapeInfo, const sd::LongType* dXShapeInfo) {
  std::printf("%g\n", static_cast<float*>(dbX->primary())[shape::length(hXShapeInfo) - 1]);
}

int main() {
  auto x = sd::NDArrayFactory::create<float>('c', {3}, {4, 5, 6});
  OpaqueDataBuffer xBuf(x.dataBuffer());
  show(&xBuf, x.shapeInfo(), nullptr);
}
// CHECK:      auto x = sd::NDArrayFactory::create
// CHECK-NEXT: show(&x);
