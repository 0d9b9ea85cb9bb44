// DEFINE: %{expect} = FileCheck %s --implicit-check-not=warning:
// RUN: clang-tidy -load %plugin --config='{}' --checks='-*,nd4j-offset-units' %s -- %cxxflags 2>/dev/null | %{expect}
// RUN: rm -rf %t && mkdir %t && cp %s %t && cd %t && touch .ndmigrate.yaml
// RUN: %exits 1 ndmigrate check --checks nd4j-offset-units offset-units.cpp -- %cxxflags | %{expect}
#include <array/InteropDataBuffer.h>
#include <array/NDArray.h>

using sd::LongType;
using sd::NDArray;

void* start(NDArray& x) { return static_cast<char*>(x.dataBuffer()->primary()) + x.offset(); }
// CHECK: :[[@LINE-1]]:{{[0-9]+}}: warning: offset of 'x' counts elements but is used as bytes; {{.*}} [nd4j-offset-units]
void setBytes(OpaqueDataBuffer& db, NDArray& x) { db.setByteOffset(x.offset()); }
// CHECK: :[[@LINE-1]]:{{[0-9]+}}: warning: offset of 'x' counts elements but
LongType divided(NDArray& x) { return x.offset() / x.sizeOfT(); }
// CHECK: :[[@LINE-1]]:{{[0-9]+}}: warning: offset of 'x' counts elements but

float throughLocals(OpaqueDataBuffer* db) {
  const auto skipped = db != nullptr ? db->byteOffset() : 0;
  const float* base = db->dataBuffer()->primaryAsT<float>();
  return base[static_cast<LongType>(skipped)];
  // CHECK: :[[@LINE-1]]:{{[0-9]+}}: warning: offset of 'db' counts bytes but is used as elements; {{.*}} [nd4j-offset-units]
  // CHECK: :[[@LINE-4]]:{{[0-9]+}}: note: the offset is read here
}

NDArray view(OpaqueDataBuffer* db, const LongType* shapeInfo) {
  return NDArray(db->dataBuffer(), shapeInfo, sd::LaunchContext::defaultContext(), db->byteOffset());
  // CHECK: :[[@LINE-1]]:{{[0-9]+}}: warning: offset of 'db' counts bytes but
}

static void* skip(void* base, LongType n) { return static_cast<char*>(base) + n; }
void* visibleCallee(NDArray& x) { return skip(x.dataBuffer()->primary(), x.offset()); }
// CHECK: :[[@LINE-1]]:{{[0-9]+}}: warning: offset of 'x' counts elements but

void* othersSize(NDArray& x, NDArray& z) { return x.dataBuffer()->primaryAsT<char>() + x.offset() * z.sizeOfT(); }
// CHECK: :[[@LINE-1]]:{{[0-9]+}}: warning: offset of 'x' is scaled by another element size than its own; {{.*}} [nd4j-offset-units]

double otherType(NDArray& x) {
  const float* base = x.dataBuffer()->primaryAsT<float>();
  return reinterpret_cast<const double*>(base)[x.offset()];
  // CHECK: :[[@LINE-1]]:{{[0-9]+}}: warning: offset of 'x' is scaled by another
}

float narrowed(NDArray& x) {
  const int first = x.offset();
  // CHECK: :[[@LINE-1]]:{{[0-9]+}}: warning: offset of 'x' is narrowed to 32 bits; {{.*}} [nd4j-offset-units]
  return x.dataBuffer()->primaryAsT<float>()[first];
}

template <typename T>
T narrowedByCast(NDArray& x) { return x.dataBuffer()->primaryAsT<T>()[static_cast<uint16_t>(x.offset())]; }
// CHECK: :[[@LINE-1]]:{{[0-9]+}}: warning: offset of 'x' is narrowed to 16 bits
double reportedOnce(NDArray& x) { return narrowedByCast<float>(x) + narrowedByCast<double>(x); }

void* bothUnits(sd::DataBuffer& storage, size_t bytes, LongType offset) {
  if (bytes > storage.getLenInBytes() - offset) return nullptr;
  // CHECK: :[[@LINE-1]]:{{[0-9]+}}: warning: 'offset' is used as bytes here and as elements elsewhere; {{.*}} [nd4j-offset-units]
  // CHECK: :[[@LINE+1]]:{{[0-9]+}}: note: it is multiplied by an element size here
  return storage.primaryAsT<char>() + offset * sd::DataTypeUtils::sizeOfElement(storage.getDataType());
}

void* excused(NDArray& x) { return x.dataBuffer()->primaryAsT<char>() + x.offset(); }  // NOLINT(nd4j-offset-units)
