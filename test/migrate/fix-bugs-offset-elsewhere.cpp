// The offset may be in a table, a field or a corrected index, and then there is nothing to repair.
// RUN: %migrate %s %t --fix-bugs | FileCheck %s
#include <cstring>
#include <fixture.h>
using sd::LongType;

struct Cursor {
  LongType start;
  float read(const void* base, const LongType* info) const { return static_cast<const float*>(base)[start + shape::getIndexOffset(1, info)]; }
};
float byTable(sd::NDArray& a, const std::vector<LongType>& places) {
  const float* x = a.dataBuffer()->primaryAsT<float>();
  // CHECK: x = a.dataBuffer()->primaryAsT<float>();
  float sum = 0;
  for (LongType i = 0; i < a.lengthOf(); i++) sum += x[places[i]];
  return sum;
}
LongType origin = 2;
float rebased(const float* x, const LongType* info, LongType offset) { return x[offset + origin + shape::getIndexOffset(1, info)]; }
float viaGlobal(sd::NDArray& a) { return rebased(a.dataBuffer()->primaryAsT<float>(), a.shapeInfo(), 0); }
// CHECK: rebased(sd::interop::ArrayOverPointer(a.dataBuffer()->primaryAsT<float>(), a.shapeInfo()))
void compact(sd::NDArray& a) {
  std::memmove(a.dataBuffer()->primary(), a.buffer(), a.lengthOf() * sizeof(float));
  // CHECK: memmove(a.dataBuffer()->primary(), a.buffer(),
}
float corrected(sd::NDArray& a, LongType place) {
  place -= 2 * a.offset();
  return a.bufferAsT<float>()[a.offset() + place];
  // CHECK: [a.offset() + place]
}

int main() {
  sd::NDArray a = window(counting(8), 2, 3);
  std::printf("%g %g %g\n", Cursor{2}.read(a.dataBuffer()->primary(), a.shapeInfo()), byTable(a, {2, 3, 4}), corrected(a, 4));
}
