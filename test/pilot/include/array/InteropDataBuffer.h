// The buffer that crosses the boundary.
#ifndef PILOT_ARRAY_INTEROPDATABUFFER_H
#define PILOT_ARRAY_INTEROPDATABUFFER_H

#include <array/DataBuffer.h>
#include <array/DataTypeUtils.h>

#include <cstdio>
#include <vector>

namespace sd {

class InteropDataBuffer {
 public:
  using List = std::vector<const InteropDataBuffer*>;

  /// Borrows all of `storage`, which may be null.
  InteropDataBuffer(DataBuffer* storage) : _storage(storage) {}

  /// Allocates zeroed storage, and owns it.
  InteropDataBuffer(size_t lenInBytes, DataType dataType)
      : _storage(new DataBuffer(lenInBytes, dataType)), _ownsStorage(true) {}

  /// Borrows the storage of `whole`. The length is not kept.
  InteropDataBuffer(InteropDataBuffer* whole, uint64_t /*length*/, uint64_t byteOffset)
      : _storage(whole->_storage), _offset(byteOffset) {}

  InteropDataBuffer(const InteropDataBuffer&) = delete;
  InteropDataBuffer& operator=(const InteropDataBuffer&) = delete;
  ~InteropDataBuffer() {
    if (_ownsStorage) delete _storage;
  }

  DataBuffer* dataBuffer() { return _storage; }
  DataBuffer* getDataBuffer() const { return _storage; }

  void* primary() const { return _storage != nullptr ? advance(_storage->primary()) : nullptr; }
  void* special() const { return _storage != nullptr ? advance(_storage->special()) : nullptr; }

  uint64_t byteOffset() const { return _offset; }
  void setByteOffset(uint64_t byteOffset) { _offset = byteOffset; }
  /// In elements.
  uint64_t offset() const { return _storage != nullptr ? _offset / DataTypeUtils::sizeOf(_storage->getDataType()) : 0; }

  // With a device these would move data. Here each counts its buffers and prints the totals at exit, so that a
  // migration which loses one changes the program's output.
  static void preparePrimaryUse(const List& writeList, const List& readList, bool /*synchronizeWritables*/ = false) {
    static Tally tally("preparePrimaryUse");
    tally.add(writeList, readList);
  }
  static void registerPrimaryUse(const List& writeList, const List& readList) {
    static Tally tally("registerPrimaryUse");
    tally.add(writeList, readList);
  }
  static void prepareSpecialUse(const List& writeList, const List& readList, bool /*synchronizeWritables*/ = false) {
    static Tally tally("prepareSpecialUse");
    tally.add(writeList, readList);
  }
  static void registerSpecialUse(const List& writeList, const List& readList) {
    static Tally tally("registerSpecialUse");
    tally.add(writeList, readList);
  }

 private:
  class Tally {
   public:
    explicit Tally(const char* name) : _name(name) {}
    ~Tally() { std::printf("%s: %d calls, %d buffers written, %d read\n", _name, _calls, _written, _read); }

    void add(const List& writeList, const List& readList) {
      _calls++;
      _written += countWithStorage(writeList);
      _read += countWithStorage(readList);
    }

   private:
    static int countWithStorage(const List& list) {
      int count = 0;
      for (const InteropDataBuffer* buffer : list)
        if (buffer != nullptr && buffer->getDataBuffer() != nullptr) count++;
      return count;
    }

    const char* _name;
    int _calls = 0;
    int _written = 0;
    int _read = 0;
  };

  void* advance(void* base) const { return base != nullptr ? static_cast<int8_t*>(base) + _offset : nullptr; }

  DataBuffer* _storage;
  bool _ownsStorage = false;
  uint64_t _offset = 0;
};

}  // namespace sd

typedef sd::InteropDataBuffer OpaqueDataBuffer;

#endif
