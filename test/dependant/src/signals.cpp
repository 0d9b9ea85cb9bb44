#include <legacy/NativeOps.h>
#include <ops/statistics.h>
#include <signals.h>

using sd::LongType;
using sd::NDArray;

namespace signals {

void removeDrift(NDArray& recording) {
  for (LongType at = 0; at < shape::shapeOf(recording.shapeInfo())[0]; at++) {
    NDArray row = recording.slice(0, at, at + 1);
    sd::ops::center(row.dataBuffer()->primary(), row.shapeInfo(), row.offset());
  }
}

void applyWindow(NDArray& signal, NDArray& window, NDArray& result) {
  const int multiply = 1;
  OpaqueDataBuffer x(signal.dataBuffer());
  OpaqueDataBuffer y(window.dataBuffer());
  OpaqueDataBuffer z(result.dataBuffer());
  execPairwise(multiply, &x, signal.shapeInfo(), nullptr, &y, window.shapeInfo(), nullptr, &z, result.shapeInfo(),
               nullptr);
}

void playBackwards(NDArray& signal, LongType silent) {
  reverse(signal.buffer(), signal.shapeInfo(), signal.specialBuffer(), signal.specialShapeInfo());
  NDArray start = signal.slice(shape::rank(signal.shapeInfo()) - 1, 0, silent);
  fill(start.buffer(), start.shapeInfo(), 0);
}

LongType countSpikes(NDArray& signal, float threshold) {
  return sd::ops::countAbove(signal.dataBuffer()->primary(), signal.shapeInfo(), signal.offset() * signal.sizeOfT(),
                             threshold);
}

float level(const void* samples, const LongType* shapeInfo, LongType offset) {
  return sd::ops::mean(samples, shapeInfo, offset);
}

float energy(OpaqueDataBuffer* samples, const LongType* shapeInfo, const LongType* deviceShapeInfo) {
  return execSum(samples, shapeInfo, deviceShapeInfo);
}

}  // namespace signals
