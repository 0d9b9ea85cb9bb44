// Code that decides by the offset needs a human, so the field stays. NOLINT and a grace period keep one too.
// RUN: %migrate %s %t | FileCheck %s --implicit-check-not=ExcusedBuffer::
// RUN: %migrate %s %t.shim --compat shim | FileCheck %s --check-prefix=GRACE
#include <cstddef>

struct OwningBuffer {
  char* bytes;
  size_t offset;
  ~OwningBuffer() {
    if (offset < 1) delete[] bytes;
  }
  char* data() const { return bytes + offset; }
  // CHECK: char* data() const { return bytes + offset; }
};

struct ExcusedBuffer {
  char* bytes;
  size_t offset;  // NOLINT(nd4j-offset-in-buffer)
  char* data() const { return bytes + offset; }
  // CHECK: char* data() const { return bytes + offset; }
};

struct PlainBuffer {
  char* bytes;
  size_t offset;
  char* data() const { return bytes + offset; }
  // CHECK: char* data() const { return bytes; }
  // GRACE: struct PlainBuffer
  // GRACE-NEXT: char* bytes;
  // GRACE-NEXT: size_t offset;
};

PlainBuffer wrap(char* bytes) { return {bytes, 0}; }
// CHECK: PlainBuffer wrap(char* bytes) { return {bytes}; }

// CHECK: OwningBuffer::offset
// CHECK-NEXT: .cpp:8:9: the destructor decides by the offset in 'offset < 1'
// GRACE: it stays during the grace period
