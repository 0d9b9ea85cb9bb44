// A class template loses its offset in every method, instantiated or not, and a sum that loses it keeps its type.
// RUN: %migrate %s %t | FileCheck %s
template <typename T>
class TypedBuffer {
 public:
  TypedBuffer(T* data, int length, long offset = 0) : _offset(offset), _data(data), _length(length) {}
  // CHECK: TypedBuffer(T* data, int length) : _data(data), _length(length) {}
  TypedBuffer(const TypedBuffer& other) : _offset(other._offset), _data(other._data), _length(other._length) {}
  // CHECK-NEXT: TypedBuffer(const TypedBuffer& other) : _data(other._data), _length(other._length) {}
  T& operator[](int i) { return _data[_offset + i]; }
  // CHECK-NEXT: { return _data[i]; }
  T* neverCalled() { return (_data + this->_offset); }
  // CHECK-NEXT: { return _data; }
  long endInBits() const { return (_offset + _length) * 32; }
  // CHECK-NEXT: { return static_cast<long>(_length) * 32; }

 private:
  long _offset;
  T* _data;
  int _length;
};

float sum(float* floats, int* ints) {
  TypedBuffer<float> first(floats, 4, 0);
  // CHECK: TypedBuffer<float> first(floats, 4);
  TypedBuffer<int> second(ints, 2);
  return first[1] + second[0] + first.endInBits();
}
