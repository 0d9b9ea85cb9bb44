// A base pointer is repaired only if each use of it goes with that array's shape or length.
// RUN: rm -rf %t && mkdir %t && grep -v '^ *//' %s > %t/reads.cpp && cd %t && touch .ndmigrate.yaml
// RUN: echo 'DisableFormat: true' > .clang-format
// RUN: ndmigrate migrate --fix-bugs --write reads.cpp -- %cxxflags && FileCheck %s < reads.cpp
// RUN: %exits 1 ndmigrate check --checks nd4j-dropped-offset reads.cpp -- %cxxflags > found
// RUN: not grep -e "'stored'" -e 'note: use' found
#include <array/NDArray.h>
using sd::LongType;

int version(sd::NDArray& stored) { return *static_cast<int*>(stored.dataBuffer()->primary()); }
// CHECK: stored.dataBuffer()->primary()
float scale(sd::NDArray& x) { return x.dataBuffer()->primaryAsT<float>()[1] * x.lengthOf(); }
// CHECK: x.dataBuffer()->primaryAsT<float>()[1]

float headerAndElements(sd::NDArray& x) {
  const float* start = x.dataBuffer()->primaryAsT<float>();
  // CHECK: start = x.dataBuffer()
  float sum = start[0];
  for (LongType i = 0; i < x.lengthOf(); i++) sum += start[i];
  return sum;
}
float othersLength(sd::NDArray& x, sd::NDArray& y) { return x.dataBuffer()->primaryAsT<float>()[y.lengthOf()]; }
// CHECK: x.dataBuffer()->primaryAsT<float>()[y.lengthOf()]

// The typed accessor would not link with this type.
char lastByte(sd::NDArray& x) { return x.dataBuffer()->primaryAsT<char>()[x.lengthOf() - 1]; }
// CHECK: static_cast<char*>(x.buffer())[

void clear(sd::NDArray& x) {
  float* values = x.dataBuffer()->primaryAsT<float>();
  // CHECK: values = x.bufferAsT<float>();
  const LongType count = x.lengthOf();
  for (LongType i = 0; i < count; i++) values[i] = 0;
}
void fill(sd::NDArray* z) {
  float* out = z->dataBuffer()->primaryAsT<float>();
  // CHECK: out = z->bufferAsT<float>();
  auto range = [&](LongType start, LongType stop) {
    for (LongType i = start; i < stop; i++) out[i] = 1;
  };
  range(0, z->lengthOf());
}
