#include "Runs.h"

#include <array/Errors.h>

#include <cstdlib>

namespace sd {
namespace {

void requireBroadcast(const Operand& operand, const Operand& lead, bool leadIsEmpty) {
  const LongType added = lead.rank() - operand.rank();
  bool fits = added >= 0 && (leadIsEmpty || operand.rank() > 0 || !operand.isEmpty());
  for (LongType axis = 0; fits && axis < operand.rank(); ++axis)
    fits = operand.sizeAt(axis) == 1 || operand.sizeAt(axis) == lead.sizeAt(added + axis);
  if (!fits) throw ShapeError("an array of shape " + sizesOf(operand) + " cannot be broadcast to " + sizesOf(lead));
}

}  // namespace

template <size_t N>
Runs<N>::Runs(const std::array<Operand, N>& operands, Order order) : _hasRun(!operands[0].isEmpty()) {
  const Operand& lead = operands[0];
  for (size_t i = 0; i < N; ++i) {
    _first[i] = operands[i].first;
    if (i > 0) requireBroadcast(operands[i], lead, !_hasRun);
  }
  for (LongType axis = lead.rank() - 1; _hasRun && axis >= 0; --axis) {
    if (lead.sizeAt(axis) == 1) continue;
    Axis& added = _axes[_rank++];
    added.size = lead.sizeAt(axis);
    added.index = 0;
    for (size_t i = 0; i < N; ++i) {
      const LongType own = axis - (lead.rank() - operands[i].rank());
      added.bytes[i] = own < 0 || operands[i].sizeAt(own) == 1 ? 0 : operands[i].strideAt(own) * operands[i].width();
    }
  }
  if (_rank == 0) _axes[_rank++] = {1, 0, {}};
  if (order == Order::MEMORY) sortByMemory();
  joinAxes();
}

template <size_t N>
void Runs<N>::sortByMemory() {
  for (LongType level = 0; level < _rank; ++level) {
    Axis& axis = _axes[level];
    if (axis.bytes[0] >= 0) continue;
    for (size_t i = 0; i < N; ++i) {
      _first[i] += (axis.size - 1) * axis.bytes[i];
      axis.bytes[i] = -axis.bytes[i];
    }
  }
  const auto distance = [](const Axis& axis) {
    LongType sum = 0;
    for (const LongType bytes : axis.bytes) sum += std::abs(bytes);
    return sum;
  };
  if (_rank > 1)
    std::sort(_axes.begin(), _axes.begin() + _rank,
              [&](const Axis& a, const Axis& b) { return distance(a) < distance(b); });
}

template <size_t N>
void Runs<N>::joinAxes() {
  LongType kept = 0;
  for (LongType level = 1; level < _rank; ++level) {
    bool continues = true;
    for (size_t i = 0; i < N; ++i) continues &= _axes[level].bytes[i] == _axes[kept].bytes[i] * _axes[kept].size;
    if (continues)
      _axes[kept].size *= _axes[level].size;
    else
      _axes[++kept] = _axes[level];
  }
  _rank = kept + 1;
}

template class Runs<1>;
template class Runs<2>;
template class Runs<3>;

}  // namespace sd
