// DEFINE: %{expect} = FileCheck %s --implicit-check-not=warning:
// RUN: clang-tidy -load %plugin --config='{}' --checks='-*,nd4j-offset-in-buffer' %s -- %cxxflags 2>/dev/null | %{expect}
// RUN: rm -rf %t && mkdir %t && cp %s %t && cd %t && touch .ndmigrate.yaml
// RUN: %exits 1 ndmigrate check --checks nd4j-offset-in-buffer offset-in-buffer.cpp -- %cxxflags | %{expect}
#include <array/NDArray.h>

class ViewBuffer {
 public:
  explicit ViewBuffer(sd::DataBuffer* storage) : _storage(storage), _offset(0) {}
  ViewBuffer(sd::DataBuffer* storage, size_t offset) : _storage(storage), _offset(offset) {}
  void* primary() const { return _storage->primaryAsT<char>() + _offset; }
  size_t offset() const { return _offset; }
  void setOffset(size_t offset) { _offset = offset; }

 private:
  sd::DataBuffer* _storage;
  size_t _offset;
  // CHECK: :[[@LINE-1]]:10: warning: buffer class 'ViewBuffer' stores a view offset in '_offset'; {{.*}} [nd4j-offset-in-buffer]
  // CHECK: :[[@LINE-8]]:{{[0-9]+}}: note: it is added to the data pointer here
};

void* advance(sd::DataBuffer* storage) {
  ViewBuffer whole(storage);
  ViewBuffer tail(storage, 8);
  // CHECK: :[[@LINE-1]]:14: warning: this sets or reads the view offset that buffer class 'ViewBuffer' stores
  // CHECK: :17:10: note: it is stored here
  whole.setOffset(4);
  // CHECK: :[[@LINE-1]]:9: warning: this sets or reads
  size_t bytes = tail.offset();
  // CHECK: :[[@LINE-1]]:23: warning: this sets or reads
  tail.setOffset(bytes * 2);  // NOLINT(nd4j-offset-in-buffer)
  return tail.primary();
}

// Use decides, and not the name.
struct Slice {
  sd::DataBuffer* storage;
  sd::LongType skipped;
  // CHECK: :[[@LINE-1]]:16: warning: buffer class 'Slice' stores a view offset in 'skipped'
  float at(sd::LongType i) const { return storage->primaryAsT<float>()[skipped + i]; }
};

void rewind(Slice& slice) { slice.skipped = 0; }
// CHECK: :[[@LINE-1]]:35: warning: this sets or reads the view offset that buffer class 'Slice' stores

// With the accessor's body out of sight, the name is all that there is.
class ForeignBuffer {
  sd::DataBuffer* _storage;
  size_t _offset;
  // CHECK: :[[@LINE-1]]:10: warning: buffer class 'ForeignBuffer' stores a view offset in '_offset'

 public:
  void* primary() const;
};

struct ExcusedBuffer {
  sd::DataBuffer* storage;
  size_t offset;  // NOLINT(nd4j-offset-in-buffer)
  char* primary() const { return storage->primaryAsT<char>() + offset; }
};

// Look-alikes: an allocation cursor, a place in a file, a length, and an array's own offset.
struct WorkspaceBuffer {
  char* memory;
  size_t offset;
  void* allocate(size_t bytes) {
    void* next = memory + offset;
    offset += bytes;
    return next;
  }
};

struct MappedBuffer {
  sd::DataBuffer* storage;
  long fileOffset;
  void* primary() const { return storage->primary(); }
  long endInFile() const { return fileOffset + storage->getLenInBytes(); }
};

struct SizedBuffer {
  char* bytes;
  size_t size;
  char* end() const { return bytes + size; }
};

struct Tensor {
  sd::DataBuffer* storage;
  const sd::LongType* shapeInfo;
  sd::LongType offset;
  float* first() const { return storage->primaryAsT<float>() + offset; }
};

sd::LongType offsets(sd::NDArray& array, Tensor& tensor, WorkspaceBuffer& workspace) {
  return array.offset() + tensor.offset + workspace.offset;
}
