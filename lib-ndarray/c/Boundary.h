// Turns C's arguments into the library's, and its exceptions into error codes.
#ifndef NDARRAY_C_BOUNDARY_H
#define NDARRAY_C_BOUNDARY_H

#include <array/Errors.h>
#include <array/NDArray.h>
#include <ndarray/ndarray.h>

namespace sd::boundary {

[[noreturn]] void throwNull(const char* name);

/// Makes the exception that is being handled this thread's last error, and gives its code.
int recordError(const char* function) noexcept;

template <typename Result, typename Body>
Result resultOf(const char* function, Result onFailure, Body body) noexcept {
  try {
    return static_cast<Result>(body());
  } catch (...) {
    recordError(function);
    return onFailure;
  }
}

template <typename Body>
int statusOf(const char* function, Body body) noexcept {
  try {
    body();
    return NDARRAY_OK;
  } catch (...) {
    return recordError(function);
  }
}

template <typename Body>
OpaqueNDArray handleOf(const char* function, Body body) {
  return resultOf<OpaqueNDArray>(function, nullptr, [&] { return new NDArray(body()); });
}

template <typename T>
T& required(T* pointer, const char* name) {
  if (pointer == nullptr) throwNull(name);
  return *pointer;
}

inline NDArray& arrayOf(OpaqueNDArray handle, const char* name = "the array") { return required(handle, name); }

inline LongSpan spanOf(const long long* first, int count) {
  if (count < 0) throw ShapeError("a count is negative");
  if (count > 0 && first == nullptr) throwNull("a list");
  return {first, static_cast<size_t>(count)};
}

DataType dataTypeOf(int type);

}  // namespace sd::boundary

#endif
