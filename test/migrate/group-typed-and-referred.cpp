// Typed pointers and offsets by reference convert, also from a generic lambda and through std::optional.
// RUN: env CASE_CXXFLAGS="$CASE_CXXFLAGS -std=c++17" %migrate %s %t | FileCheck %s
#include <fixture.h>
#include <optional>
using sd::LongType;

float typed(const float* x, const LongType* xShapeInfo, LongType xOffset) { return x[xOffset + shape::length(xShapeInfo) - 1]; }
// CHECK: float typed(const sd::NDArray* x) { return x->bufferAsT<float>()[shape::length(x->shapeInfo()) - 1]; }
float bytes(const char* x, const LongType* xShapeInfo, LongType byteOffset) {
  return reinterpret_cast<const float*>(x + byteOffset)[shape::length(xShapeInfo) - 1];
}
// CHECK: float bytes(const sd::NDArray* x) {
template <typename T>
T deduced(const T* x, const LongType* xShapeInfo, const LongType& xOffset) { return x[xOffset + shape::length(xShapeInfo) - 1]; }
// CHECK: T deduced(const sd::NDArray* x) {
template <typename T>
T named(const void* x, const LongType* xShapeInfo, LongType xOffset) { return static_cast<const T*>(x)[xOffset + xShapeInfo[1] - 1]; }
// CHECK: T named(const sd::NDArray* x) {

// A kernel's index is no offset, and one that the caller gets back cannot be a handle's.
float kernel(const float* x, const LongType* xShapeInfo, LongType start) { return x[start + shape::length(xShapeInfo) - 1]; }
// CHECK: float kernel(const float* x,
float take(const void* x, const LongType* xShapeInfo, LongType& xOffset) { return static_cast<const float*>(x)[xOffset += xShapeInfo[1]]; }
// CHECK: float take(const void* x,

int main() {
  std::optional<sd::NDArray> view = window(counting(6), 2, 3);
  std::printf("%g\n", typed(view->dataBuffer()->primaryAsT<float>(), view->shapeInfo(), view->offset()));
  // CHECK: typed(&*view)
  std::printf("%g\n", bytes(view->dataBuffer()->primaryAsT<char>(), view->shapeInfo(), view->offset() * view->sizeOfT()));
  // CHECK: bytes(&*view)
  std::printf("%g\n", deduced(view->dataBuffer()->primaryAsT<float>(), view->shapeInfo(), view->offset()));
  // CHECK: deduced<float>(&*view)
  sd::NDArray& a = *view;
  const auto byType = [&](auto zero) { return named<decltype(zero)>(a.dataBuffer()->primary(), a.shapeInfo(), a.offset()); };
  // CHECK: named<decltype(zero)>(&a)
  const auto byArray = [](auto& any) { return named<float>(any.dataBuffer()->primary(), any.shapeInfo(), any.offset()); };
  // CHECK: named<float>(sd::interop::ArrayOverPointer(any.dataBuffer()
  std::printf("%g %g\n", byType(0.0F), byArray(a));
}
// CHECK: Converted 4 of 5 functions
// CHECK: take: the offset is a reference, and more than its value is used
