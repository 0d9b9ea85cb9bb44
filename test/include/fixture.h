// Arrays of floats for the programs in lit cases.
#ifndef NDMIGRATE_TEST_INCLUDE_FIXTURE_H
#define NDMIGRATE_TEST_INCLUDE_FIXTURE_H

#include <array/NDArrayFactory.h>

#include <cstdio>

/// The vector 1, 2, ... Last. It has no offset.
inline sd::NDArray counting(sd::LongType Last) {
  sd::NDArray Array('c', {Last}, sd::FLOAT32);
  for (sd::LongType I = 0; I < Last; ++I)
    Array.bufferAsT<float>()[I] = static_cast<float>(I + 1);
  return Array;
}

/// A view of Count elements of a vector, Step apart, from index First.
inline sd::NDArray window(const sd::NDArray &Whole, sd::LongType First, sd::LongType Count,
                          sd::LongType Step = 1) {
  const sd::LongType Last = First + (Count - 1) * Step;
  const sd::LongType End = Step > 0 ? Last + 1 : Last - 1;
  return Whole.slice(0, First, Count == 0 ? First : End, Step);
}

/// Prints one line, such as [1, 2, 3].
inline void print(const sd::NDArray &Array) {
  const float *Elements = Array.bufferAsT<float>();
  std::printf("[");
  for (sd::LongType I = 0; I < Array.lengthOf(); ++I)
    std::printf("%s%g", I == 0 ? "" : ", ", Elements[shape::getIndexOffset(I, Array.shapeInfo())]);
  std::printf("]\n");
}

#endif
