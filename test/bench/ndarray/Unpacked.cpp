// The same checks and kernels as behind the handle. No NDArray is made, so the old form pays for nothing that it did
// not need.
#include "Unpacked.h"

#include "Boundary.h"
#include "Operations.h"
#include "dsl/Run.h"

using namespace sd;
using namespace sd::boundary;

namespace {

Operand operandOf(void* data, const LongType* shapeInfo, LongType offset) {
  const DataType type = ArrayOptions::dataType(&required(shapeInfo, "a shape"));
  return {static_cast<char*>(data) + offset * DataTypeUtils::sizeOf(type), shapeInfo, type};
}

constexpr size_t placeOf(std::string_view name) {
  const auto names = std::apply([](const auto&... each) { return std::array{each.name...}; }, dsl::kOperations);
  size_t place = 0;
  while (names.at(place) != name) ++place;
  return place;
}

}  // namespace

int unpackedAdd(void* x, const long long* xShapeInfo, long long xOffset, void* y, const long long* yShapeInfo,
                long long yOffset, void* z, const long long* zShapeInfo, long long zOffset) {
  return statusOf(__func__, [&] {
    dsl::run(std::get<placeOf("add")>(dsl::kOperations), operandOf(x, xShapeInfo, xOffset),
             operandOf(y, yShapeInfo, yOffset), operandOf(z, zShapeInfo, zOffset));
  });
}

int unpackedMultiplyScalar(void* x, const long long* xShapeInfo, long long xOffset, void* z,
                           const long long* zShapeInfo, long long zOffset, double scalar) {
  return statusOf(__func__, [&] {
    dsl::run(std::get<placeOf("multiplyScalar")>(dsl::kOperations), operandOf(x, xShapeInfo, xOffset),
             operandOf(z, zShapeInfo, zOffset), scalar);
  });
}

int unpackedReduceSum(void* x, const long long* xShapeInfo, long long xOffset, void* z, const long long* zShapeInfo,
                      long long zOffset, const long long* axes, int axesCount, bool keepDims) {
  return statusOf(__func__, [&] {
    dsl::run(std::get<placeOf("reduceSum")>(dsl::kOperations), operandOf(x, xShapeInfo, xOffset),
             operandOf(z, zShapeInfo, zOffset), spanOf(axes, axesCount), keepDims);
  });
}
