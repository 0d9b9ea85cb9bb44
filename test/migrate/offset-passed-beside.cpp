// A function that reads the offset of a view is given it beside the view, and so are those that it calls.
// RUN: %migrate %s %t | FileCheck %s --implicit-check-not Decisions
// RUN: %migrate %s %t.moves --extra-arg=-DMOVES | FileCheck %s --check-prefix=MOVES
//--- .ndmigrate.yaml
version: 1
neverDefined: [MOVES]
//--- ByteBuffer.h
#pragma once
#include <cstddef>

class ByteBuffer {
  void* _base;
  size_t _offset;

 public:
  ByteBuffer(void* base, size_t offset) : _base(base), _offset(offset) {}
  void* data() const { return static_cast<char*>(_base) + _offset; }
  size_t start() const { return _offset; }
  bool isSet() const { return _base != nullptr; }
};

// CHECK: void* pointerOf(ByteBuffer* source, size_t sourceOffset);
void* pointerOf(ByteBuffer* source);
// CHECK: void show(void* untyped, int depth, size_t untypedOffset);
void show(void* untyped, int depth);
// CHECK: void copy(ByteBuffer& to, ByteBuffer& from, const ByteBuffer& other, size_t toOffset, size_t fromOffset);
void copy(ByteBuffer& to, ByteBuffer& from, const ByteBuffer& other);
//--- lib.cpp
#include <cstdio>

#include "ByteBuffer.h"

// CHECK: return static_cast<char*>(source->data()) + sourceOffset;
void* pointerOf(ByteBuffer* source) { return source->data(); }

void show(void* untyped, int depth) {
  auto buffer = static_cast<ByteBuffer*>(untyped);
#ifdef MOVES
  static ByteBuffer* last;
  last = buffer;
  // MOVES: 'show' may be given a view with an offset, which is assigned to another variable
#endif
  if (depth > 0) return show(untyped, depth - 1);
  // CHECK: return show(untyped, depth - 1, untypedOffset);
  if (buffer->start() > 1) std::printf("at %zu: %c\n", buffer->start(), *static_cast<char*>(pointerOf(buffer)));
  // CHECK: if (untypedOffset > 1)
}

void copy(ByteBuffer& to, ByteBuffer& from, const ByteBuffer& other) {
  if (other.isSet()) *static_cast<char*>(to.data()) = *static_cast<char*>(pointerOf(&from));
}
//--- main.cpp
#include <cstdio>

#include "ByteBuffer.h"

int main(int count, char**) {
  char text[] = "abcdef";
  ByteBuffer whole(text, 0);
  ByteBuffer tail(text, count + 2);
  show(&tail, 2);
  // CHECK: show(&tail, 2, tailOffset);
  show(&whole, 0);
  // CHECK: show(&whole, 0, 0);
  copy(whole, tail, tail);
  // CHECK: copy(whole, tail, tail, 0, tailOffset);
  ByteBuffer last(text, 5);
  copy(last, whole, whole);
  std::puts(text);
}
