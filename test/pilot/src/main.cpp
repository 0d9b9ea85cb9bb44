#include <array/NDArrayFactory.h>
#include <legacy/NativeOps.h>
#include <ops/Activation.h>
#include <ops/statistics.h>

#include <cstdio>

using sd::LongType;
using sd::NDArray;
using sd::NDArrayFactory;

static NDArray readings() {
  return NDArrayFactory::create<float>('c', {3, 4}, {3, -1, 4, 1, -5, 9, 2, 6, 5, -3, 8, 7});
}

static void print(const char* label, const NDArray& array) {
  std::printf("%s:", label);
  for (LongType i = 0; i < array.lengthOf(); i++)
    std::printf(" %g", array.bufferAsT<float>()[shape::getIndexOffset(i, array.shapeInfo())]);
  std::printf("\n");
}

static void summarizeViews() {
  NDArray matrix = readings();
  NDArray row = matrix.slice(0, 1, 2);
  NDArray column = matrix.slice(1, 2, 3);

  const float mean = sd::ops::mean(row.dataBuffer()->primary(), row.shapeInfo(), row.offset());
  const LongType peak = sd::ops::argMax<float>(column.dataBuffer()->primary(), column.shapeInfo(), column.offset());
  const LongType large =
      sd::ops::countAbove(row.dataBuffer()->primary(), row.shapeInfo(), row.offset() * row.sizeOfT(), 4);
  std::printf("row 1 has mean %g and %lld elements above 4; column 2 peaks at %lld\n", mean, large, peak);

  sd::ops::center(row.dataBuffer()->primary(), row.shapeInfo(), row.offset());
  print("row 1 centered", matrix);
}

static void activateView(const char* label, const sd::ops::Activation& activation) {
  NDArray matrix = readings();
  NDArray oddColumns = matrix.slice(1, 1, 4, 2);
  activation.apply(oddColumns.dataBuffer()->primary(), oddColumns.shapeInfo(), oddColumns.offset());
  print(label, matrix);
}

static void passViewsAsPointers() {
  NDArray matrix = readings();
  NDArray lastRow = matrix.slice(0, 2, 3);
  NDArray corner = matrix.slice(0, 0, 2).slice(1, 2, 4);
  reverse(lastRow.buffer(), lastRow.shapeInfo(), lastRow.specialBuffer(), lastRow.specialShapeInfo());
  fill(corner.buffer(), corner.shapeInfo(), 0);
  print("row 2 reversed, a corner cleared", matrix);
}

static void passWholeBuffers() {
  auto x = NDArrayFactory::create<float>('c', {3}, {1, 2, 3});
  auto y = NDArrayFactory::create<float>('c', {3}, {4, 5, 6});
  auto z = NDArrayFactory::create<float>('c', {3});
  OpaqueDataBuffer xBuf(x.dataBuffer());
  OpaqueDataBuffer yBuf(y.dataBuffer());
  OpaqueDataBuffer zBuf(z.dataBuffer());
  execPairwise(1, &xBuf, x.shapeInfo(), nullptr, &yBuf, y.shapeInfo(), nullptr, &zBuf, z.shapeInfo(), nullptr);
  print("products", z);
}

// As Java does it: the view's offset travels inside the buffer, in bytes.
static void passBufferView() {
  NDArray matrix = readings();
  NDArray lowerRows = matrix.slice(0, 1, 3);
  OpaqueDataBuffer matrixBuf(matrix.dataBuffer());
  OpaqueDataBuffer lowerBuf(&matrixBuf, 8 * sizeof(float), lowerRows.offset() * sizeof(float));
  std::printf("sum of rows 1 and 2: %g\n", execSum(&lowerBuf, lowerRows.shapeInfo(), nullptr));

  auto sums = NDArrayFactory::create<float>('c', {2});
  OpaqueDataBuffer sumsBuf(sums.dataBuffer());
  const LongType tadShapeInfo[] = {1, 4, 1, ARRAY_FLOAT, 1, 'c'};
  const LongType tadOffsets[] = {0, 4};
  execSumAlong(&lowerBuf, lowerRows.shapeInfo(), nullptr, &sumsBuf, sums.shapeInfo(), nullptr, tadShapeInfo,
               tadOffsets);
  print("sum of each", sums);
}

static void passEmptyArray() {
  NDArray empty = NDArrayFactory::empty<float>();
  const float sum = execSum(nullptr, empty.shapeInfo(), nullptr);
  const float mean = sd::ops::mean(empty.buffer(), empty.shapeInfo(), 0);
  std::printf("an empty array has sum %g and mean %g\n", sum, mean);
}

static void passLoosePointers() {
  float samples[] = {100, 2, 100, 4, 100, 9};
  const LongType everyOther[] = {1, 3, 2, ARRAY_FLOAT, 2, 'c'};
  const float mean = sd::ops::mean(samples, everyOther, 1);
  std::printf("mean of loose samples: %g\n", mean);
}

// The context reads its inputs after the calls that gave them have returned.
static void fillContext() {
  NDArray matrix = readings();
  NDArray lastRow = matrix.slice(0, 2, 3);
  OpaqueDataBuffer matrixBuf(matrix.dataBuffer());
  OpaqueDataBuffer lastBuf(&matrixBuf, 4 * sizeof(float), 8 * sizeof(float));

  void* context = createContext();
  addContextInput(context, &lastBuf, const_cast<LongType*>(lastRow.shapeInfo()), nullptr);
  std::printf("sum of row 2, kept in a context: %g\n", execContextSum(context));
  deleteContext(context);
}

static void passLists() {
  NDArray matrix = readings();
  NDArray row = matrix.slice(0, 1, 2);
  NDArray column = matrix.slice(1, 3, 4);
  void* buffers[] = {row.buffer(), column.buffer()};
  void* shapes[] = {const_cast<LongType*>(row.shapeInfo()), const_cast<LongType*>(column.shapeInfo())};
  const float sum = execSumAll(buffers, shapes, 2);
  std::printf("sum of row 1 and column 3: %g\n", sum);

  auto sums = NDArrayFactory::create<float>('c', {1, 4});
  void* rows[] = {matrix.buffer(), row.buffer()};
  accumulate(rows, row.shapeInfo(), sums.buffer(), sums.shapeInfo(), 2);
  print("rows 0 and 1 added", sums);
}

int main() {
  summarizeViews();
  activateView("odd columns rectified", sd::ops::Relu());
  activateView("odd columns capped at 5", sd::ops::Cap(5));
  passViewsAsPointers();
  passWholeBuffers();
  passBufferView();
  passEmptyArray();
  passLoosePointers();
  fillContext();
  passLists();
}
