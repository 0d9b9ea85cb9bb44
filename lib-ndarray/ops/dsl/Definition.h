// The language in which operations are defined. A definition is a constant, so a mistake in one stops the compiler.
#ifndef NDARRAY_OPS_DSL_DEFINITION_H
#define NDARRAY_OPS_DSL_DEFINITION_H

#include <array/Element.h>

#include <array>
#include <cfloat>
#include <string_view>
#include <tuple>

#include "Operand.h"
#include "Types.h"

namespace sd::dsl {

/// What a kernel gets for an array that it reads, and for one that it writes.
template <typename T>
struct In : Operand {};
template <typename T>
struct Out : Operand {};

/// A constant cannot throw, so the compiler stops at a rule that is broken, and shows it.
constexpr void require(bool holds, const char* rule) {
  if (!holds) throw std::logic_error(rule);
}

/// In the order in which parameters come.
enum class Role { INPUT, OUTPUT, ARGUMENT };

/// Stands for whichever of the operation's types its first input has.
struct SameType {};

template <Role R, typename T>
struct Parameter {
  static constexpr Role kRole = R;
  static constexpr bool kIsElement = std::is_same_v<T, Element>;
  using Type = T;
  template <typename Chosen>
  using ElementFor = std::conditional_t<std::is_same_v<T, SameType>, Chosen, T>;
  template <typename Chosen>
  using Passed =
      std::conditional_t<R == Role::ARGUMENT, T,
                         std::conditional_t<R == Role::INPUT, In<ElementFor<Chosen>>, Out<ElementFor<Chosen>>>>;

  std::string_view name, doc;
  bool hasDefault = false;
  std::conditional_t<R == Role::ARGUMENT && !kIsElement, T, SameType> defaultValue{};

  template <typename Value>
  constexpr Parameter byDefault(Value value) const {
    static_assert(R == Role::ARGUMENT, "only an argument has a default");
    static_assert(!kIsElement, "an Element has no default");
    static_assert(std::is_same_v<Value, T>, "a default must have its argument's type");
    if constexpr (std::is_same_v<T, LongSpan>) require(value.size() == 0, "a list's default is the empty list");
    if constexpr (std::is_same_v<T, double>) require(-DBL_MAX <= value && value <= DBL_MAX, "a default is finite");
    return {name, doc, true, value};
  }
};

constexpr Parameter<Role::INPUT, SameType> input(std::string_view name, std::string_view doc) { return {name, doc}; }

template <typename T = SameType>
constexpr Parameter<Role::OUTPUT, T> output(std::string_view name, std::string_view doc) {
  return {name, doc};
}

template <typename T>
constexpr Parameter<Role::ARGUMENT, T> argument(std::string_view name, std::string_view doc) {
  static_assert(std::is_same_v<T, double> || std::is_same_v<T, LongType> || std::is_same_v<T, bool> ||
                    std::is_same_v<T, LongSpan> || std::is_same_v<T, Element>,
                "an argument is a double, a LongType, a bool, a LongSpan or an Element");
  return {name, doc};
}

template <typename KernelType, typename TypeSet, typename... Parameters>
struct Definition {
  using Kernel = KernelType;
  using Allowed = TypeSet;

  std::string_view name, doc;
  std::tuple<Parameters...> parameters;
};

constexpr bool isName(std::string_view name) {
  constexpr std::string_view kLetters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";
  // Those of C++, Java and Python that could pass for a name. The generated code fails to build on any other.
  constexpr std::array<std::string_view, 20> kKeywords = {
      "and", "class",  "default", "double", "final", "float", "from", "import", "in",   "int",
      "is",  "lambda", "long",    "native", "new",   "not",   "or",   "short",  "with", "xor"};
  for (const std::string_view keyword : kKeywords)
    if (name == keyword) return false;
  return !name.empty() && name[0] >= 'a' && name[0] <= 'z' &&
         name.find_first_not_of(kLetters) == std::string_view::npos;
}

/// Such text stands unchanged in a comment, a string and a table cell of every generated file.
constexpr bool isPlainText(std::string_view doc) {
  return !doc.empty() && doc.find_first_of("\"\\|<>&@\n") == std::string_view::npos &&
         doc.find("*/") == std::string_view::npos;
}

template <size_t N>
constexpr bool areDistinct(const std::array<std::string_view, N>& names) {
  for (size_t i = 0; i < N; ++i)
    for (size_t j = 0; j < i; ++j)
      if (names[i] == names[j]) return false;
  return true;
}

template <typename T, size_t N>
constexpr bool neverFalls(const std::array<T, N>& values) {
  for (size_t i = 1; i < N; ++i)
    if (values[i] < values[i - 1]) return false;
  return true;
}

/// Converts to T alone, so that a kernel cannot take a bool for a double.
template <typename T>
struct Exactly {
  template <typename Wanted, std::enable_if_t<std::is_same_v<Wanted, T>, int> = 0>
  operator Wanted() const;
};

template <typename P, typename Chosen>
using Probe =
    std::conditional_t<P::kRole == Role::ARGUMENT, Exactly<typename P::Type>, typename P::template Passed<Chosen>>;

template <typename Kernel, typename Chosen, typename... Parameters>
constexpr bool kTakes = std::is_invocable_v<const Kernel, Probe<Parameters, Chosen>...>;

template <typename Kernel, typename... Parameters, typename... Ts>
constexpr bool takesAll(Types<Ts...> /*allowed*/) {
  return (kTakes<Kernel, Ts, Parameters...> && ...);
}

template <typename Kernel, typename Allowed, typename... Parameters>
constexpr Definition<Kernel, Allowed, Parameters...> operation(std::string_view name, std::string_view doc,
                                                               Parameters... parameters) {
  static_assert(((Parameters::kRole == Role::INPUT) || ...), "an operation has an input");
  static_assert(((Parameters::kRole == Role::OUTPUT) || ...), "an operation has an output");
  static_assert((0 + ... + int{Parameters::kIsElement}) <= 1, "an operation has at most one Element");
  static_assert(neverFalls(std::array{Parameters::kRole...}), "inputs come first, then outputs, then arguments");
  static_assert(takesAll<Kernel, Parameters...>(Allowed()),
                "the kernel must take exactly the defined parameters, for each type");
  require(isName(name) && (isName(parameters.name) && ...), "a name is in camelCase, and is no keyword");
  require(isPlainText(doc) && (isPlainText(parameters.doc) && ...),
          "everything is documented, in one line of plain text");
  require(areDistinct(std::array{parameters.name...}), "each parameter has a name of its own");
  require(neverFalls(std::array{parameters.hasDefault...}), "arguments with defaults come last");
  return {name, doc, {parameters...}};
}

template <typename... Definitions>
constexpr std::tuple<Definitions...> operations(Definitions... all) {
  require(areDistinct(std::array{all.name...}), "each operation has a name of its own");
  return {all...};
}

}  // namespace sd::dsl

#endif
