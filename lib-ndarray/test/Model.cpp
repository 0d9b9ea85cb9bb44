#include "Model.h"

#include <array/Errors.h>
#include <rapidcheck.h>

#include <algorithm>
#include <functional>
#include <numeric>

#include "Elements.h"

namespace sd {
namespace {

constexpr LongType kStorageLength = 120;

LongType productOf(const Longs& sizes) { return std::accumulate(sizes.begin(), sizes.end(), 1LL, std::multiplies<>()); }

Longs indexAt(LongType position, const Longs& sizes) {
  Longs index(sizes.size());
  for (size_t axis = sizes.size(); axis-- > 0; position /= sizes[axis]) index[axis] = position % sizes[axis];
  return index;
}

/// `oldIndex` says which index of the model as it is stands for a new one.
void remap(ModelledView& model, const Longs& sizes, const std::function<Longs(Longs)>& oldIndex) {
  Ints places;
  for (LongType position = 0; position < productOf(sizes); ++position) {
    const Longs index = oldIndex(indexAt(position, sizes));
    LongType old = 0;
    for (size_t axis = 0; axis < index.size(); ++axis) old = old * model.sizes[axis] + index[axis];
    places.push_back(model.places.at(old));
  }
  model.sizes = sizes;
  model.places = places;
}

Longs randomFactors(LongType product) {
  Longs sizes;
  for (LongType left = pick(0, 5); left > 0; --left) {
    const LongType size = pick(1, 7);
    if (product % size != 0) continue;
    sizes.push_back(size);
    product /= size;
  }
  sizes.push_back(product);
  return sizes;
}

Longs randomOrderOf(size_t count) {
  Longs axes(count);
  std::iota(axes.begin(), axes.end(), 0);
  for (size_t i = count; i > 1; --i) std::swap(axes[i - 1], axes[pick(0, static_cast<LongType>(i))]);
  return axes;
}

void slice(ModelledView& model, LongType axis) {
  const LongType step = *rc::gen::element(1, 1, 2, 3, -1, -2);
  const LongType low = pick(0, model.sizes[axis] / 2 + 1);
  const LongType high = model.sizes[axis] - pick(0, (model.sizes[axis] - low + 2) / 2);
  const LongType begin = step > 0 ? low : high - 1;
  model.view = model.view.slice(axis, begin, step > 0 ? high : low - 1, step);
  Longs sizes = model.sizes;
  sizes[axis] = (high - low + std::abs(step) - 1) / std::abs(step);
  remap(model, sizes, [&](Longs index) {
    index[axis] = begin + index[axis] * step;
    return index;
  });
}

void index(ModelledView& model, LongType axis) {
  const LongType at = pick(0, model.sizes[axis]);
  Longs others(model.sizes.size());
  std::iota(others.begin(), others.end(), 0);
  others.erase(others.begin() + axis);
  model.view = pick(0, 2) == 0 ? model.view.index(axis, at) : model.view.tensorAlongDimension(at, others);
  Longs sizes = model.sizes;
  sizes.erase(sizes.begin() + axis);
  remap(model, sizes, [&](Longs index) {
    index.insert(index.begin() + axis, at);
    return index;
  });
}

void permute(ModelledView& model) {
  const Longs axes = randomOrderOf(model.sizes.size());
  model.view = model.view.permute(axes.data(), axes.size());
  Longs sizes;
  for (const LongType axis : axes) sizes.push_back(model.sizes[axis]);
  remap(model, sizes, [&](const Longs& index) {
    Longs old(index.size());
    for (size_t i = 0; i < axes.size(); ++i) old[axes[i]] = index[i];
    return old;
  });
}

void reshape(ModelledView& model) {
  const Longs sizes = randomFactors(productOf(model.sizes));
  try {
    model.view = model.view.reshape(sizes);
    model.sizes = sizes;
  } catch (const ShapeError&) {
    RC_ASSERT(!model.view.isContiguous());
  }
}

}  // namespace

LongType pick(LongType low, LongType high) { return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(low, high)); }

ModelledView randomView() { return randomViewOf(positions({kStorageLength})); }

ModelledView randomViewOf(const NDArray& storage) {
  ModelledView model{storage, storage, {kStorageLength}, Ints(kStorageLength)};
  std::iota(model.places.begin(), model.places.end(), 0);
  reshape(model);
  for (LongType left = pick(0, 5); left > 0 && !model.sizes.empty(); --left) {
    const LongType axis = pick(0, static_cast<LongType>(model.sizes.size()));
    const LongType step = pick(0, 6);
    if (step == 0 && model.sizes[axis] > 0)
      index(model, axis);
    else if (step == 1)
      reshape(model);
    else if (step == 2)
      permute(model);
    else
      slice(model, axis);
  }
  return model;
}

}  // namespace sd
