// A decision that no view with an offset reaches is folded at zero. NOLINT and a grace period keep a field.
// RUN: %migrate %s %t | FileCheck %s --implicit-check-not=ExcusedBuffer::
// RUN: %migrate %s %t.shim --compat shim | FileCheck %s --check-prefix=GRACE
#include <cstddef>
#include <cstdio>

struct OwningBuffer {
  char* bytes;
  size_t offset;
  ~OwningBuffer() {
    if (offset < 1) delete[] bytes;
    // CHECK: {{^ *}}delete[] bytes;
  }
  char* data() const { return bytes + offset; }
  // CHECK: char* data() const { return bytes; }
  void describe(bool isLoud, int size) const {
    if (offset != 0 || (offset > 4 && isLoud)) std::puts("inside");
    // CHECK-NOT: inside
    if (!offset && isLoud) std::puts("at the start");
    // CHECK: if (isLoud) std::puts("at the start");
    if (offset + 2 > static_cast<size_t>(size)) std::puts("short");
    // CHECK: > static_cast<size_t>(size)) std::puts("short");
    std::puts(offset >= static_cast<size_t>(size) ? "past" : "within");
    // CHECK: std::puts(0 >= static_cast<size_t>(size) ? "past" : "within");
    if (0 == offset)
      std::puts("first");
    else
      std::puts("later");
    // CHECK-NEXT: {{^ *}}std::puts("first");
    std::printf("%d\n", offset ? size + 1 : size);
    // CHECK-NEXT: std::printf("%d\n", size);
    if (offset == 0) {
      return;
    }
    std::puts("tail");
    // CHECK-NEXT: {{^ *}}return;
    // CHECK-NEXT: }
  }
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

int main() {
  OwningBuffer owner{new char[2], 0};
  owner.describe(true, 1);
  owner.describe(false, 0);
}
// CHECK: OwningBuffer::offset removed
// CHECK: .cpp:9:9: the destructor decides by the offset in 'offset < 1': took 'zero'{{$}}
// GRACE: it stays during the grace period
