#include <array/NDArrayFactory.h>
#include <legacy/NativeOps.h>
#include <signals.h>

#include <cstdio>
#include <cstdlib>
#include <vector>

using sd::NDArray;
using sd::NDArrayFactory;

namespace {

void expect(bool holds, const char* what) {
  if (holds) return;
  std::printf("failed: %s\n", what);
  std::exit(1);
}

std::vector<float> valuesOf(const NDArray& whole) {
  return {whole.bufferAsT<float>(), whole.bufferAsT<float>() + whole.lengthOf()};
}

NDArray recording() { return NDArrayFactory::create<float>('c', {2, 3}, {1, 2, 6, 10, 30, 20}); }

void testDrift() {
  NDArray all = recording();
  signals::removeDrift(all);
  expect(valuesOf(all) == std::vector<float>{-2, -1, 3, -10, 10, 0}, "each row is centred");
}

void testWindow() {
  NDArray signal = NDArrayFactory::create<float>('c', {3}, {1, 2, 3});
  NDArray window = NDArrayFactory::create<float>('c', {3}, {0, 5, 1});
  NDArray result = NDArrayFactory::create<float>('c', {3});
  signals::applyWindow(signal, window, result);
  expect(valuesOf(result) == std::vector<float>{0, 10, 3}, "the window is applied");
}

void testViewOfSecondRow() {
  NDArray all = recording();
  NDArray row = all.slice(0, 1, 2);
  expect(signals::countSpikes(row, 15) == 2, "spikes are counted from the view's start");
  expect(signals::level(all.buffer(), row.shapeInfo(), row.offset()) == 20, "the level is the row's");
  signals::playBackwards(row, 1);
  expect(valuesOf(all) == std::vector<float>{1, 2, 6, 0, 30, 10}, "only the row is reversed");
}

void testEnergy() {
  NDArray all = recording();
  OpaqueDataBuffer samples(all.dataBuffer());
  expect(signals::energy(&samples, all.shapeInfo(), nullptr) == 69, "all samples count");
}

void testLists() {
  NDArray first = recording(), second = recording();
  void* buffers[] = {first.buffer(), second.buffer()};
  void* shapes[] = {const_cast<sd::LongType*>(first.shapeInfo()), const_cast<sd::LongType*>(second.shapeInfo())};
  expect(execSumAll(buffers, shapes, 2) == 138, "both recordings count");
}

}  // namespace

int main() {
  testDrift();
  testWindow();
  testViewOfSecondRow();
  testEnergy();
  testLists();
  std::printf("C++: passed\n");
}
