// Checks a call against its definition, and runs the kernel for the type of its first input.
#ifndef NDARRAY_OPS_DSL_RUN_H
#define NDARRAY_OPS_DSL_RUN_H

#include <cstdlib>

#include "dsl/Definition.h"

namespace sd::dsl {

[[noreturn]] inline void throwWrongType(std::string_view name, DataType found, DataType wanted) {
  throw TypeError(std::string(name) + " has elements of type " + DataTypeUtils::nameOf(found) + ", not " +
                  DataTypeUtils::nameOf(wanted));
}

/// Each axis must step past all that the axes with steps no longer than its own can reach. That also refuses the rare
/// layouts whose axes interleave without meeting, which no view made by the library has.
inline void requireOwnElements(std::string_view name, const Operand& output) {
  for (LongType axis = 0; axis < output.rank(); ++axis) {
    if (output.sizeAt(axis) == 1 || output.isEmpty()) continue;
    const LongType step = std::abs(output.strideAt(axis));
    LongType reach = 0;
    for (LongType other = 0; other < output.rank(); ++other)
      if (other != axis && output.sizeAt(other) > 1 && std::abs(output.strideAt(other)) <= step)
        reach += (output.sizeAt(other) - 1) * std::abs(output.strideAt(other));
    if (step <= reach)
      throw ShapeError(
          std::string(name) +
          " may repeat its elements, as a broadcast view or a sliding window does, and cannot be an output");
  }
}

template <typename Chosen, typename P, typename Value>
typename P::template Passed<Chosen> pass(const P& parameter, const Value& value) {
  if constexpr (P::kRole == Role::ARGUMENT) {
    return value;
  } else {
    const DataType wanted = DataTypeUtils::fromT<typename P::template ElementFor<Chosen>>();
    if (value.type != wanted) throwWrongType(parameter.name, value.type, wanted);
    if constexpr (P::kRole == Role::OUTPUT) requireOwnElements(parameter.name, value);
    return {value};
  }
}

/// Each value is an Operand or an argument, as the definition has them.
template <typename Kernel, typename Allowed, typename First, typename... Rest, typename... Values>
void run(const Definition<Kernel, Allowed, First, Rest...>& definition, const Operand& first, const Values&... values) {
  withType(Allowed(), first.type, [&](auto tag) {
    using Chosen = TypeOf<decltype(tag)>;
    std::apply([&](const First& /*first*/,
                   const Rest&... rest) { Kernel()(In<Chosen>{first}, pass<Chosen>(rest, values)...); },
               definition.parameters);
  });
}

}  // namespace sd::dsl

#endif
