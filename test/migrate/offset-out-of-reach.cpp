// Callers that the stage cannot see keep the field: foreign ones, an uncompiled file and an inactive #if.
// RUN: %migrate %s %t | FileCheck %s
// RUN: %migrate %s %t.excluded --exclude other.cu | FileCheck %s --check-prefix=EXCLUDED
//--- ByteBuffer.h
class ByteBuffer {
  char* _bytes;
  long _offset;
  // CHECK: long _offset;

 public:
  ByteBuffer(char* bytes, long offset) : _bytes(bytes), _offset(offset) {}
  char* data() const { return _bytes + _offset; }
  long start() const { return _offset; }
};
//--- api.cpp
#include "ByteBuffer.h"

extern "C" ByteBuffer* makeView(char* bytes, long offset) { return new ByteBuffer(bytes, offset); }
// CHECK: api.cpp:3:24: 'makeView' is on the boundary, {{.*}} pass --java

#ifdef TRACING
long trace(ByteBuffer* buffer) { return buffer->start(); }
// CHECK: api.cpp:6:49: 'start' is mentioned in an inactive #if
#endif
//--- other.cu
#include "ByteBuffer.h"

ByteBuffer tail(nullptr, 4);
// CHECK: other.cu:3:1: 'ByteBuffer' is mentioned in a file that no compile command covers
// EXCLUDED: pass --java
// EXCLUDED-NOT: other.cu:3
