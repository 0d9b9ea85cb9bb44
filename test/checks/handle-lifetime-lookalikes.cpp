// DEFINE: %{expect} = FileCheck %s --implicit-check-not=warning:
// RUN: clang-tidy -load %plugin --config='{}' --checks='-*,nd4j-handle-lifetime' %s -- %cxxflags 2>/dev/null | %{expect}
// RUN: rm -rf %t && mkdir %t && cp %s %t && cd %t && touch .ndmigrate.yaml
// RUN: %exits 1 ndmigrate check --checks nd4j-handle-lifetime handle-lifetime-lookalikes.cpp -- %cxxflags | %{expect}
#include <array/InteropDataBuffer.h>
#include <array/OpaqueNDArray.h>

#include <cstdlib>
#include <memory>

OpaqueNDArray createOpaqueNDArray(OpaqueDataBuffer* shape, OpaqueDataBuffer* host, OpaqueDataBuffer* device, long offset);
void deleteNDArray(OpaqueNDArray array);
void negate(OpaqueNDArray array);
static OpaqueNDArray wrap(OpaqueDataBuffer* data) { return createOpaqueNDArray(data, data, nullptr, 0); }

// The one fault here.
void leaks(OpaqueDataBuffer* data) { negate(wrap(data)); }
// CHECK: :[[@LINE-1]]:{{[0-9]+}}: warning: handle is not deleted

struct Context {
  OpaqueNDArray input;
  std::vector<OpaqueNDArray> outputs;
  void setInput(OpaqueDataBuffer* data) { input = wrap(data); }
  void addOutput(OpaqueDataBuffer* data) { outputs.push_back(wrap(data)); }
  ~Context() {
    for (OpaqueNDArray each : outputs) deleteNDArray(each);
  }
};

void outParameter(OpaqueDataBuffer* data, OpaqueNDArray* result) { *result = wrap(data); }

void owned(OpaqueDataBuffer* data) {
  std::unique_ptr<sd::NDArray, void (*)(OpaqueNDArray)> x(wrap(data), deleteNDArray);
  negate(x.get());
}

void creationFails(OpaqueDataBuffer* data) {
  OpaqueNDArray x = wrap(data);
  if (!x) return;
  if (x->isEmpty()) std::abort();
  deleteNDArray(x);
}

void sameCondition(OpaqueNDArray given, OpaqueDataBuffer* data) {
  const bool temporary = given == nullptr;
  OpaqueNDArray x = temporary ? wrap(data) : given;
  negate(x);
  if (temporary) deleteNDArray(x);
}

void unlessGiven(OpaqueNDArray given, OpaqueDataBuffer* data) {
  OpaqueNDArray x = given;
  if (data != nullptr) x = wrap(data);
  negate(x);
  if (x != given) deleteNDArray(x);
}

void eachRound(OpaqueDataBuffer** rows, int count) {
  OpaqueNDArray previous = nullptr;
  for (int i = 0; i < count; i++) {
    OpaqueNDArray current = wrap(rows[i]);
    if (previous != nullptr) deleteNDArray(previous);
    previous = current;
  }
  deleteNDArray(previous);
}

void nulled(OpaqueDataBuffer* data, bool early) {
  OpaqueNDArray x = wrap(data);
  if (early) {
    deleteNDArray(x);
    x = nullptr;
  }
  if (x != nullptr) deleteNDArray(x);
}

void captured(OpaqueDataBuffer* data) {
  OpaqueNDArray x = wrap(data);
  auto finish = [x] { deleteNDArray(x); };
  finish();
}

void rethrown(OpaqueDataBuffer* data) {
  OpaqueNDArray x = wrap(data);
  try {
    negate(x);
  } catch (...) {
    deleteNDArray(x);
    throw;
  }
  deleteNDArray(x);
}

sd::NDArray lent(sd::NDArray& whole) {
  sd::NDArray part = whole.slice(0, 1, 3);
  OpaqueNDArray x = &part;
  negate(x);
  return *x;
}

OpaqueNDArray shared() {
  static sd::NDArray zeros('c', {4}, sd::FLOAT32);
  return &zeros;
}
