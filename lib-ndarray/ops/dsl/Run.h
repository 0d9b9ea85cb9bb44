// Checks a call against its definition, and runs the kernel for the type of its first input.
#ifndef NDARRAY_OPS_DSL_RUN_H
#define NDARRAY_OPS_DSL_RUN_H

#include "dsl/Definition.h"

namespace sd::dsl {

[[noreturn]] inline void throwWrongType(std::string_view name, DataType found, DataType wanted) {
  throw TypeError(std::string(name) + " has elements of type " + DataTypeUtils::nameOf(found) + ", not " +
                  DataTypeUtils::nameOf(wanted));
}

inline void requireOwnElements(std::string_view name, const Operand& output) {
  for (LongType axis = 0; axis < output.rank(); ++axis)
    if (output.strideAt(axis) == 0 && output.sizeAt(axis) > 1 && !output.isEmpty())
      throw ShapeError(std::string(name) + " repeats its elements, as a broadcast view does, and cannot be an output");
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
