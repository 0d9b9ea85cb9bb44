// Where a copy lands, an index and an allocation cursor are not a view's offset.
// RUN: %migrate %s %t | FileCheck %s
#include <array/NDArray.h>

#include <cstring>

void copyBytes(sd::DataBuffer& to, sd::DataBuffer& from, size_t bytes, sd::LongType offsetTo, sd::LongType offsetFrom) {
  std::memcpy(to.primaryAsT<char>() + offsetTo, from.primaryAsT<char>() + offsetFrom, bytes);
}

void appendFlat(int dOffset, void* vresult, const sd::LongType* resultShapeInfo, void* vinput,
                const sd::LongType* inputShapeInfo) {
  auto result = static_cast<float*>(vresult);
  auto input = static_cast<float*>(vinput);
  for (sd::LongType i = 0; i < shape::length(inputShapeInfo); i++)
    result[dOffset + shape::getIndexOffset(i, resultShapeInfo)] = input[shape::getIndexOffset(i, inputShapeInfo)];
}

float elementAt(void* x, const sd::LongType* xShapeInfo, sd::LongType index) {
  return index < shape::length(xShapeInfo) ? static_cast<float*>(x)[index] : 0;
}

void* allocate(void* workspace, sd::LongType& offset, const sd::LongType* shapeInfo) {
  void* next = static_cast<char*>(workspace) + offset;
  offset += shape::length(shapeInfo) * sizeof(float);
  return next;
}

void storeShape(void* file, sd::LongType offset, const sd::LongType* shapeInfo) {
  std::memcpy(static_cast<char*>(file) + offset, shapeInfo, shape::shapeInfoLength(shapeInfo) * sizeof *shapeInfo);
}
// CHECK: No function takes an array in pieces.
