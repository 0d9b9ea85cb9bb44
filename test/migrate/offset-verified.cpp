// The field stays if the edited code would not compile, or a call would reach another overload.
// RUN: %migrate %s %t | FileCheck %s
struct CheckedBuffer {
  char* bytes;
  long offset;
  char* data() const { return bytes + offset; }
  // CHECK: return bytes + offset;
};
static_assert(sizeof(CheckedBuffer) > sizeof(char*), "the wire format");

struct LoggedBuffer {
  char* bytes;
  long offset;
  char* data() const { return bytes + offset; }
  // CHECK: return bytes + offset;
};
void note(int code);
void note(long position);
void describe(const LoggedBuffer& buffer) { note(buffer.offset); }

// CHECK: CheckedBuffer::offset
// CHECK-NEXT: without the offset, the code near here does not compile: static assertion failed
// CHECK: LoggedBuffer::offset
// CHECK-NEXT: a call of 'note' in this file would reach another overload
