// An offset moves only if every use of its view is known. Each other use is named, and nothing changes.
// RUN: %migrate %s %t > %t.out
// RUN: FileCheck %s < %t/report.json
// RUN: grep 'return bytes + offset;' %t.out
#include <cstddef>
#include <vector>

struct ByteBuffer {
  ByteBuffer(char* bytes, size_t offset) : bytes(bytes), offset(offset) {}
  char* data() const { return bytes + offset; }
  char* bytes;
  size_t offset;
};

void elsewhere(ByteBuffer* buffer);
template <typename T> char first(const T& buffer) { return *buffer.data(); }
bool isSet(const ByteBuffer* buffer) { return buffer->bytes != nullptr; }
std::vector<ByteBuffer*> kept;

void use(char* bytes, ByteBuffer& other) {
  ByteBuffer view(bytes, 4);
  isSet(&view);
  // CHECK-NOT: isSet
  first(view);
  // CHECK: the view 'view' has an offset, and reaches 'first', where it reaches 'data', where it has its offset read
  elsewhere(&view);
  // CHECK: reaches 'elsewhere', whose body is not known
  kept.push_back(&view);
  // CHECK: is passed to 'std::vector::push_back', which may keep it
  ByteBuffer copy = view;
  // CHECK: is copied with its offset
  other.offset = 8;
  // CHECK: 'use' sets an offset that outlives it
  other.offset += 8;
  // CHECK: 'use' changes the offset in place
}
