// Times each operation through the handle and through the old signature, on a view at an offset.
#include <benchmark/benchmark.h>
#include <ndarray/operations.h>

#include <memory>

#include "Unpacked.h"

namespace {

using Handle = std::unique_ptr<sd::NDArray, void (*)(OpaqueNDArray)>;

/// Both forms of one array. An old caller holds the pieces, so reading them is not timed.
struct Vector {
  explicit Vector(long long length) : owner(nullptr, deleteNDArray) {
    constexpr long long kSkipped = 16;
    const long long whole = length + kSkipped;
    const Handle storage(createOpaqueNDArrayZeros(NDARRAY_FLOAT32, 'c', &whole, 1), deleteNDArray);
    const NDArrayValue one{NDARRAY_INT64, 1, 0, nullptr, 0};
    ndarrayFill(storage.get(), &one);
    owner.reset(length == 0 ? createOpaqueNDArrayIndex(storage.get(), 0, 1)
                            : createOpaqueNDArraySlice(storage.get(), 0, kSkipped, whole, 1));
    handle = owner.get();
    data = getOpaqueNDArrayBuffer(handle);
    shape = getOpaqueNDArrayShapeInfo(handle);
    offset = getOpaqueNDArrayOffset(handle);
  }

  Handle owner;
  OpaqueNDArray handle;
  void* data;
  const long long* shape;
  long long offset;
};

struct Arrays {
  explicit Arrays(long long length) : x(length), y(length), z(length), scalar(0) {}
  Vector x, y, z, scalar;
};

template <typename Call>
void measure(const char* name, const Arrays& arrays, Call call) {
  const std::string label = std::string(name) + "/" + std::to_string(getOpaqueNDArrayLength(arrays.x.handle));
  benchmark::RegisterBenchmark(label.c_str(), [call](benchmark::State& state) {
    if (call() != NDARRAY_OK) state.SkipWithError("the call failed");
    for ([[maybe_unused]] const auto pass : state) benchmark::DoNotOptimize(call());
  });
}

void measureAll(const Arrays& arrays) {
  const Vector &x = arrays.x, &y = arrays.y, &z = arrays.z, &sum = arrays.scalar;
  measure("add/handle", arrays, [&] { return ndarrayAdd(x.handle, y.handle, z.handle); });
  measure("add/unpacked", arrays,
          [&] { return unpackedAdd(x.data, x.shape, x.offset, y.data, y.shape, y.offset, z.data, z.shape, z.offset); });
  measure("scale/handle", arrays, [&] { return ndarrayMultiplyScalar(x.handle, z.handle, 2); });
  measure("scale/unpacked", arrays,
          [&] { return unpackedMultiplyScalar(x.data, x.shape, x.offset, z.data, z.shape, z.offset, 2); });
  measure("sum/handle", arrays, [&] { return ndarrayReduceSum(x.handle, sum.handle, nullptr, 0, false); });
  measure("sum/unpacked", arrays, [&] {
    return unpackedReduceSum(x.data, x.shape, x.offset, sum.data, sum.shape, sum.offset, nullptr, 0, false);
  });
}

}  // namespace

int main(int count, char** arguments) {
  const Arrays tiny(4);
  const Arrays large(1'000'000);
  measureAll(tiny);
  measureAll(large);
  benchmark::Initialize(&count, arguments);
  return benchmark::RunSpecifiedBenchmarks() > 0 ? 0 : 1;
}
