// DEFINE: %{expect} = FileCheck %s --implicit-check-not=warning:
// RUN: clang-tidy -load %plugin --config='{}' --checks='-*,nd4j-offset-units' %s -- %cxxflags 2>/dev/null | %{expect}
// RUN: rm -rf %t && mkdir %t && cp %s %t && cd %t && touch .ndmigrate.yaml
// RUN: %exits 1 ndmigrate check --checks nd4j-offset-units offset-units-lookalikes.cpp -- %cxxflags | %{expect}
#include <array/InteropDataBuffer.h>
#include <array/NDArray.h>

using sd::LongType;
using sd::NDArray;

// The one fault here.
void* unscaled(NDArray& x) { return x.dataBuffer()->primaryAsT<char>() + x.offset(); }
// CHECK: :[[@LINE-1]]:{{[0-9]+}}: warning: offset of 'x' counts elements but

void* scaled(NDArray& x) { return x.dataBuffer()->primaryAsT<char>() + x.offset() * x.sizeOfT(); }
void* bySizeof(NDArray& x) { return x.dataBuffer()->primaryAsT<char>() + sizeof(float) * x.offset(); }
void* byShift(NDArray& x) { return x.dataBuffer()->primaryAsT<char>() + (x.offset() << 2); }
void* byWidth(NDArray& x, size_t width) { return x.dataBuffer()->primaryAsT<char>() + x.offset() * width; }
void setBytes(OpaqueDataBuffer& db, NDArray& x) { db.setByteOffset(x.offset() * sd::DataTypeUtils::sizeOf(x.dataType())); }
float toElements(OpaqueDataBuffer* db) { return db->dataBuffer()->primaryAsT<float>()[db->byteOffset() / sizeof(float)]; }
bool aligned(OpaqueDataBuffer* db) { return db->byteOffset() % sizeof(float) == 0; }

void* scaledInPlace(NDArray& x) {
  LongType at = x.offset();
  at *= x.sizeOfT();
  return x.dataBuffer()->primaryAsT<char>() + at;
}

NDArray view(OpaqueDataBuffer* db, const LongType* shapeInfo) {
  const LongType first = db->byteOffset() / sd::DataTypeUtils::sizeOf(shapeInfo);
  return NDArray(db->dataBuffer(), shapeInfo, sd::LaunchContext::defaultContext(), first);
}

// One-byte elements.
template <typename T>
T first(NDArray& x) { return x.dataBuffer()->primaryAsT<T>()[x.offset()]; }
template int8_t first(NDArray&);
template float first(NDArray&);
bool mask(NDArray& x) { return x.dataBuffer()->primaryAsT<bool>()[x.offset()]; }
int pixel(NDArray& x) { return x.dataType() == sd::UINT8 ? x.dataBuffer()->primaryAsT<uint8_t>()[x.offset()] : -1; }

double dispatched(NDArray& x) {
  if (x.dataType() == sd::FLOAT32) return x.bufferAsT<float>()[0];
  return x.dataBuffer()->primaryAsT<double>()[x.offset()];
}

void* sameType(NDArray& x, NDArray& z) {
  if (x.dataType() != z.dataType()) return nullptr;
  return x.dataBuffer()->primaryAsT<char>() + x.offset() * z.sizeOfT();
}

// Narrow, but no place in the array is lost.
void printed(NDArray& x) { std::printf("%d\n", static_cast<int>(x.offset())); }
bool isView(NDArray& x) { return x.offset(); }
float lane(NDArray& x, const float* table) { return table[static_cast<int>(x.offset() % 8)]; }
float wide(NDArray& x) { return x.dataBuffer()->primaryAsT<float>()[static_cast<size_t>(x.offset())]; }

void* oneUnit(sd::DataBuffer& storage, size_t bytes, LongType offset) {
  const size_t width = sd::DataTypeUtils::sizeOfElement(storage.getDataType());
  if (bytes > storage.getLenInBytes() - offset * width) return nullptr;
  return storage.primaryAsT<char>() + offset * width;
}
