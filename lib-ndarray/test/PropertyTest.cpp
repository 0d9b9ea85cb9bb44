// Holds on any view. Each write is checked over the whole storage, so a stray one shows.
#include <array/dense.h>
#include <dlpack/dlpack.h>
#include <gtest/gtest.h>
#include <ndarray/ndarray.h>
#include <rapidcheck/gtest.h>

#include <algorithm>
#include <climits>
#include <ndarray/operations.hpp>

#include "Elements.h"
#include "Model.h"

namespace sd {
namespace {

dense::Range randomRange(LongType length) {
  const LongType begin = pick(0, length + 1);
  return {begin, pick(begin, length + 1)};
}

RC_GTEST_PROP(AnyView, HasTheModelsElements, ()) {
  const ModelledView model = randomView();
  RC_ASSERT(Longs(shape::shapeOf(model.view.shapeInfo()), shape::stride(model.view.shapeInfo())) == model.sizes);
  RC_ASSERT(elementsOf(model.view) == model.places);
  RC_ASSERT(elementsOf(model.view.dup('f')) == model.places);
  const bool hasNoGaps = std::adjacent_find(model.places.begin(), model.places.end(),
                                            [](int a, int b) { return b != a + 1; }) == model.places.end();
  RC_ASSERT(model.view.isContiguous() == hasNoGaps);
}

RC_GTEST_PROP(AnyView, IsWalkedByItsIndices, ()) {
  const ModelledView model = randomView();
  RC_PRE(!model.places.empty());
  Longs index(model.sizes.size());
  Ints seen;
  do {
    RC_ASSERT(dense::positionOf(model.view, index) == static_cast<LongType>(seen.size()));
    seen.push_back(dense::get(model.view, index).as<int>());
  } while (dense::nextIndex(model.view, index));
  RC_ASSERT(seen == model.places);
}

RC_GTEST_PROP(AnyView, IsFilledAndCountedInARange, ()) {
  ModelledView model = randomView();
  const dense::Range range = randomRange(model.view.lengthOf());
  Ints expected = elementsOf(model.storage);
  dense::fill(model.view, 0);
  dense::fill(model.view, range, -1);
  for (LongType i = 0; i < model.view.lengthOf(); ++i)
    expected[model.places[i]] = range.begin <= i && i < range.end ? -1 : 0;
  RC_ASSERT(elementsOf(model.storage) == expected);
  RC_ASSERT(dense::countNonZero(model.view) == range.end - range.begin);
  RC_ASSERT(dense::contains(model.view, -1) == (range.end > range.begin));
  RC_ASSERT(dense::kahanSum(model.view) == static_cast<double>(range.begin - range.end));
  const dense::Range other = randomRange(model.view.lengthOf());
  RC_ASSERT(dense::countNonZero(model.view, other) ==
            std::max(0LL, std::min(range.end, other.end) - std::max(range.begin, other.begin)));
}

RC_GTEST_PROP(AnyView, TakesARangeFromOneThatOverlapsIt, ()) {
  ModelledView target = randomView();
  const ModelledView source = randomViewOf(target.storage);
  const LongType count = pick(0, std::min(target.view.lengthOf(), source.view.lengthOf()) + 1);
  const LongType from = pick(0, source.view.lengthOf() - count + 1);
  const LongType to = pick(0, target.view.lengthOf() - count + 1);
  Ints expected = elementsOf(target.storage);
  for (LongType i = 0; i < count; ++i) expected[target.places[to + i]] = source.places[from + i];
  dense::copyRange(target.view, to, source.view, {from, from + count});
  RC_ASSERT(elementsOf(target.storage) == expected);
}

RC_GTEST_PROP(AnyView, IsAddedToItsOwnMirrorInPlace, ()) {
  ModelledView model = randomView();
  NDArray mirror = model.view;
  for (LongType axis = 0; axis < mirror.rankOf(); ++axis) mirror = mirror.slice(axis, mirror.sizeAt(axis) - 1, -1, -1);
  Ints expected = elementsOf(model.storage);
  for (size_t i = 0; i < model.places.size(); ++i)
    expected[model.places[i]] += model.places.rbegin()[static_cast<int>(i)];
  ops::add(model.view, mirror, model.view);
  RC_ASSERT(elementsOf(model.storage) == expected);
}

RC_GTEST_PROP(AnyView, IsReducedAsItsSubTensorsAre, ()) {
  const ModelledView model = randomView();
  RC_PRE(!model.sizes.empty());
  const LongType axis = pick(0, model.view.rankOf());
  Longs kept = model.sizes;
  kept.erase(kept.begin() + axis);
  NDArray sums(*rc::gen::element('c', 'f'), kept, INT32);
  ops::reduceSum(model.view, sums, {axis});
  Ints expected;
  for (LongType i = 0; i < model.view.tensorsAlongDimension({axis}); ++i) {
    const Ints line = elementsOf(model.view.tensorAlongDimension(i, {axis}));
    expected.push_back(std::accumulate(line.begin(), line.end(), 0));
  }
  RC_ASSERT(elementsOf(sums) == expected);
}

RC_GTEST_PROP(AnyView, IsMultipliedAsAMatrix, ()) {
  const auto matrix = [](LongType rows, LongType columns) {
    const LongType rowStep = *rc::gen::element(1, 2, -1);
    const LongType columnStep = *rc::gen::element(1, 1, 2);
    NDArray whole(*rc::gen::element('c', 'f'), {2 * rows + 1, 2 * columns + 1}, DOUBLE);
    std::iota(whole.bufferAsT<double>(), whole.bufferAsT<double>() + whole.lengthOf(), 0);
    return whole.slice(0, rowStep > 0 ? 1 : rows, rowStep > 0 ? 1 + rows * rowStep : 0, rowStep)
        .slice(1, 1, 1 + columns * columnStep, columnStep);
  };
  const LongType rows = pick(0, 4);
  const LongType inner = pick(0, 4);
  const LongType columns = pick(0, 4);
  const NDArray a = matrix(rows, inner);
  const NDArray b = matrix(inner, columns);
  NDArray c = matrix(rows, columns);
  NDArray expected = c.dup();
  ops::multiplyScalar(expected, expected, 3);
  for (LongType i = 0; i < rows; ++i)
    for (LongType j = 0; j < columns; ++j)
      for (LongType k = 0; k < inner; ++k)
        dense::increment(expected, {i, j}, 2 * dense::get(a, {i, k}).as<double>() * dense::get(b, {k, j}).as<double>());
  ops::matmul(a, b, c, 2, 3);
  RC_ASSERT(dense::equalWithin(c, expected, 0));
}

RC_GTEST_PROP(AnyView, ComesBackFromDLPackAndOutlivesItsSource, ()) {
  Ints places;
  DLManagedTensor* tensor = nullptr;
  {
    ModelledView model = randomView();
    places = model.places;
    tensor = ndarrayToDLPack(&model.view);
    RC_ASSERT(tensor->dl_tensor.byte_offset == 0U);
    const bool startsAtView = tensor->dl_tensor.data == (model.view.isEmpty() ? nullptr : model.view.buffer());
    RC_ASSERT(startsAtView);
  }
  OpaqueNDArray back = createOpaqueNDArrayFromDLPack(tensor);
  const NDArray kept = *back;
  deleteNDArray(back);
  RC_ASSERT(elementsOf(kept) == places);
}

RC_GTEST_PROP(AnyShape, IsRefusedOrLiesInsideItsBuffer, ()) {
  const auto number = [] {
    return *rc::gen::oneOf(rc::gen::inRange(-3LL, 6LL), rc::gen::inRange(0LL, 4LL),
                           rc::gen::element(LLONG_MAX, LLONG_MIN, 1LL << 62, 1LL << 32));
  };
  NDArray storage = positions({24});
  const Longs shapeInfo = {2, number(), number(), number(), number(), ARRAY_INT, 0, 'c'};
  const LongType offset = number();
  try {
    const NDArray view(storage.dataBuffer(), shapeInfo.data(), LaunchContext::defaultContext(), offset);
    RC_PRE(!view.isEmpty());
    for (const LongType row : {0LL, view.sizeAt(0) - 1})
      for (const LongType column : {0LL, view.sizeAt(1) - 1})
        RC_ASSERT(dense::get(view, {row, column}).as<LongType>() ==
                  offset + row * shapeInfo[3] + column * shapeInfo[4]);
  } catch (const std::logic_error&) {
    RC_SUCCEED("refused");
  }
}

}  // namespace
}  // namespace sd
