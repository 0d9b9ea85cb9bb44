#include "Boundary.h"

#include <array>
#include <cstdio>

namespace sd::boundary {
namespace {

struct NullArgument : std::invalid_argument {
  using std::invalid_argument::invalid_argument;
};

/// Of a fixed size, so that running out of memory can be reported too.
thread_local std::array<char, 512> lastMessage{};
thread_local int lastCode = NDARRAY_OK;

int record(const char* function, NDArrayStatus code, const char* message) {
  std::snprintf(lastMessage.data(), lastMessage.size(), "%s: %s", function, message);
  return lastCode = code;
}

}  // namespace

void throwNull(const char* name) { throw NullArgument(std::string(name) + " is null"); }

int recordError(const char* function) noexcept {
  try {
    throw;
  } catch (const NullArgument& error) {
    return record(function, NDARRAY_NULL_ARGUMENT, error.what());
  } catch (const TypeError& error) {
    return record(function, NDARRAY_WRONG_TYPE, error.what());
  } catch (const ShapeError& error) {
    return record(function, NDARRAY_BAD_SHAPE, error.what());
  } catch (const ReadOnlyError& error) {
    return record(function, NDARRAY_READ_ONLY, error.what());
  } catch (const std::out_of_range& error) {
    return record(function, NDARRAY_OUT_OF_RANGE, error.what());
  } catch (const std::bad_alloc&) {
    return record(function, NDARRAY_OUT_OF_MEMORY, "out of memory");
  } catch (const std::exception& error) {
    return record(function, NDARRAY_FAILED, error.what());
  } catch (...) {
    return record(function, NDARRAY_FAILED, "unknown error");
  }
}

DataType dataTypeOf(int type) {
  if (type < 0 || type > UNKNOWN || DataTypeUtils::sizeOf(static_cast<DataType>(type)) == 0)
    throw TypeError("there is no type " + std::to_string(type));
  return static_cast<DataType>(type);
}

}  // namespace sd::boundary

int lastErrorCode() { return sd::boundary::lastCode; }

const char* lastErrorMessage() { return sd::boundary::lastMessage.data(); }
