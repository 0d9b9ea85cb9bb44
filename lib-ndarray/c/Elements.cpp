// The C functions over <array/dense.h>.
#include <array/dense.h>

#include <algorithm>

#include "Boundary.h"

using namespace sd;
using namespace sd::boundary;

namespace {

Element elementOf(const NDArrayValue* pointer) {
  const NDArrayValue& value = required(pointer, "the value");
  switch (value.type) {
    case NDARRAY_INT64:
      return value.integer;
    case NDARRAY_UINT64:
      return static_cast<uint64_t>(value.integer);
    case NDARRAY_FLOAT64:
      return value.real;
    case NDARRAY_STRING:
      if (value.textLength < 0) throw std::out_of_range("the text's length is negative");
      return value.textLength == 0 ? std::string() : std::string(&required(value.text, "the text"), value.textLength);
    default:
      throw TypeError("a value is an int64, a uint64, a float64 or a string");
  }
}

NDArrayValue valueOf(const Element& element) {
  if (element.kind() == Element::Kind::REAL) return {NDARRAY_FLOAT64, 0, element.as<double>(), nullptr, 0};
  if (element.fits<int64_t>()) return {NDARRAY_INT64, element.as<int64_t>(), 0, nullptr, 0};
  if (element.fits<uint64_t>()) return {NDARRAY_UINT64, static_cast<long long>(element.as<uint64_t>()), 0, nullptr, 0};
  static thread_local std::string text;
  text = element.as<std::string>();
  return {NDARRAY_STRING, 0, 0, text.c_str(), static_cast<long long>(text.size())};
}

}  // namespace

int ndarrayGet(OpaqueNDArray array, const long long* index, int rank, NDArrayValue* value) {
  return statusOf(__func__,
                  [&] { required(value, "the value") = valueOf(dense::get(arrayOf(array), spanOf(index, rank))); });
}

int ndarraySet(OpaqueNDArray array, const long long* index, int rank, const NDArrayValue* value) {
  return statusOf(__func__, [&] { dense::set(arrayOf(array), spanOf(index, rank), elementOf(value)); });
}

int ndarrayIncrement(OpaqueNDArray array, const long long* index, int rank, const NDArrayValue* by) {
  return statusOf(__func__, [&] { dense::increment(arrayOf(array), spanOf(index, rank), elementOf(by)); });
}

long long ndarrayPositionOf(OpaqueNDArray array, const long long* index, int rank) {
  return resultOf(__func__, -1LL, [&] { return dense::positionOf(arrayOf(array), spanOf(index, rank)); });
}

int ndarrayNextIndex(OpaqueNDArray array, long long* index, int rank) {
  return resultOf(__func__, -1, [&] {
    const LongSpan given = spanOf(index, rank);
    std::vector<LongType> next(given.begin(), given.end());
    const bool hasMoved = dense::nextIndex(arrayOf(array), next);
    std::copy(next.begin(), next.end(), index);
    return hasMoved;
  });
}

int ndarrayFill(OpaqueNDArray array, const NDArrayValue* value) {
  return statusOf(__func__, [&] { dense::fill(arrayOf(array), elementOf(value)); });
}

int ndarrayFillRow(OpaqueNDArray array, long long row, const NDArrayValue* value) {
  return statusOf(__func__, [&] { dense::fillRow(arrayOf(array), row, elementOf(value)); });
}

int ndarrayFillRange(OpaqueNDArray array, long long begin, long long end, const NDArrayValue* value) {
  return statusOf(__func__, [&] { dense::fill(arrayOf(array), {begin, end}, elementOf(value)); });
}

int ndarrayCopyRange(OpaqueNDArray target, long long at, OpaqueNDArray source, long long begin, long long end) {
  return statusOf(__func__, [&] {
    dense::copyRange(arrayOf(target, "the target"), at, arrayOf(source, "the source"), {begin, end});
  });
}

int ndarrayReset(OpaqueNDArray array, const long long* sizes, int rank, const NDArrayValue* value) {
  return statusOf(__func__, [&] {
    if (value == nullptr)
      arrayOf(array).reset(spanOf(sizes, rank));
    else
      dense::reset(arrayOf(array), spanOf(sizes, rank), elementOf(value));
  });
}

long long ndarrayCountNonZero(OpaqueNDArray array) {
  return resultOf(__func__, -1LL, [&] { return dense::countNonZero(arrayOf(array)); });
}

long long ndarrayCountNonZeroInRow(OpaqueNDArray array, long long row) {
  return resultOf(__func__, -1LL, [&] { return dense::countNonZeroInRow(arrayOf(array), row); });
}

long long ndarrayCountNonZeroInRange(OpaqueNDArray array, long long begin, long long end) {
  return resultOf(__func__, -1LL, [&] { return dense::countNonZero(arrayOf(array), {begin, end}); });
}

int ndarrayContains(OpaqueNDArray array, const NDArrayValue* value) {
  return resultOf(__func__, -1, [&] { return dense::contains(arrayOf(array), elementOf(value)); });
}

int ndarrayEqualWithin(OpaqueNDArray left, OpaqueNDArray right, double tolerance) {
  return resultOf(__func__, -1, [&] { return dense::equalWithin(arrayOf(left), arrayOf(right), tolerance); });
}

int ndarrayKahanSum(OpaqueNDArray array, double* sum) {
  return statusOf(__func__, [&] { required(sum, "the sum") = dense::kahanSum(arrayOf(array)); });
}

long long ndarrayPrint(OpaqueNDArray array, char* text, long long capacity) {
  return resultOf(__func__, -1LL, [&] {
    const std::string whole = dense::toString(arrayOf(array));
    if (capacity > 0) text[whole.copy(&required(text, "the text"), capacity - 1)] = '\0';
    return whole.size();
  });
}
