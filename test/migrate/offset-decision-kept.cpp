// A check stays where the view is made, and a test for zero becomes a flag. Both are taken unasked.
// RUN: %migrate %s %t | FileCheck %s
// RUN: FileCheck %s --check-prefix=REPORT < %t/report.json
#include <cstddef>
#include <cstdio>
#include <stdexcept>

class ByteBuffer {
 public:
  explicit ByteBuffer(size_t size) : _bytes(new char[size]{1, 2, 3, 4}), _size(size) {}
  // CHECK: struct Unshifted {};
  // CHECK: ByteBuffer(const ByteBuffer& whole, size_t length, Unshifted, size_t offset)
  ByteBuffer(const ByteBuffer& whole, size_t length, size_t offset) : _bytes(whole._bytes), _size(whole._size) {
    _offset = offset;
    // CHECK: _startsInside = offset != 0;
    if (_offset + length > _size) std::printf("%zu bytes are too many\n", length);
    // CHECK: if (offset + length > _size)
  }
  ~ByteBuffer() {
    if (_offset < 1) delete[] _bytes;
    // CHECK: if (!_startsInside) delete[] _bytes;
  }
  char* data() const { return _bytes + _offset; }
  // CHECK: char* data() const { return _bytes; }

 private:
  char* _bytes;
  size_t _size;
  size_t _offset = 0;
  // CHECK: bool _startsInside = false;
};

// CHECK: ByteBuffer* viewOfUnshifted(const ByteBuffer& whole, size_t offset) {
ByteBuffer* viewOf(const ByteBuffer& whole, size_t offset) {
  if (offset > 8) throw std::out_of_range(std::to_string(offset));
  return new ByteBuffer(whole, 2, offset);
  // CHECK: return new ByteBuffer(whole, 2, ByteBuffer::Unshifted(), offset);
}

int main(int count, char**) {
  ByteBuffer whole(4);
  ByteBuffer tail(whole, 3, count + 1);
  // CHECK: const size_t tailOffset = count + 1;
  // CHECK: ByteBuffer tail(whole, 3, ByteBuffer::Unshifted(), tailOffset);
  std::printf("%d\n", *tail.data());
  // CHECK: *(tail.data() + tailOffset)
  ByteBuffer* last = viewOf(whole, 3);
  std::printf("%d\n", last->data()[0]);
  delete last;
  try {
    delete viewOf(whole, 9);
  } catch (const std::out_of_range& error) {
    std::puts(error.what());
  }
}
// CHECK: Decisions by the offset:
// CHECK: in '_offset + length > _size': took 'check'; to take the offset as zero there, add offsets: {zero: ['ByteBuffer::ByteBuffer']}
// REPORT: "choice": "check"
// REPORT: "choice": "flag"
