#include "generator/Description.h"

#include <cctype>
#include <charconv>

#include "Operations.h"

namespace sd::generator {
namespace {

// clang-format off
constexpr Kind kInput{"input", "const NDArray& $", "operandOf($)",
                      "OpaqueNDArray $", "arrayOf($, \"$\")",
                      "NDArray $", "$.handle()", "$: NDArray", "handle_of($, \"$\")"};
constexpr Kind kOutput{"output", "NDArray& $", "operandOf(writable($, \"$\"))",
                       "OpaqueNDArray $", "arrayOf($, \"$\")",
                       "NDArray $", "$.handle()", "$: NDArray", "handle_of($, \"$\")"};
constexpr Kind kReal{"real", "double $", "$", "double $", "$", "double $", "$", "$: float", "c_double($)"};
constexpr Kind kInteger{"integer", "LongType $", "$", "long long $", "$", "long $", "$", "$: int", "long($)"};
constexpr Kind kUnsigned{"unsigned", nullptr, nullptr, "unsigned long long $", "$"};
constexpr Kind kElement{"element", "const Element& $", "$", nullptr, nullptr, nullptr, nullptr, "$: float", "_number"};
constexpr Kind kFlag{"flag", "bool $", "$", "bool $", "$", "boolean $", "$", "$: bool", "c_bool($)"};
constexpr Kind kList{"integers", "LongSpan $", "$",
                     "const long long* $, int $Count", "spanOf($, $Count)",
                     "long[] $", "$, $.length", "$: Sequence[int]", "*longs($)"};
// clang-format on

std::pair<const Kind*, Literal> describeValue(double value) {
  std::array<char, 32> digits{};
  std::string text(digits.data(), std::to_chars(digits.begin(), digits.end(), value).ptr);
  if (text.find_first_of(".e") == std::string::npos) text += ".0";
  return {&kReal, {text, text, text, text}};
}

[[maybe_unused]] std::pair<const Kind*, Literal> describeValue(LongType value) {
  const std::string text = std::to_string(value);
  return {&kInteger, {text, text + "L", text, text}};
}

std::pair<const Kind*, Literal> describeValue(bool value) {
  const char* text = value ? "true" : "false";
  return {&kFlag, {text, text, value ? "True" : "False", text}};
}

std::pair<const Kind*, Literal> describeValue(LongSpan /*empty*/) {
  return {&kList, {"{}", "new long[0]", "()", "[]"}};
}

template <typename... Ts>
Strings namesOf(Types<Ts...> /*set*/) {
  return {DataTypeUtils::nameOf(DataTypeUtils::fromT<Ts>())...};
}

template <dsl::Role R, typename T>
Parameter describe(const dsl::Parameter<R, T>& defined) {
  Parameter result{
      std::string(defined.name), std::string(defined.doc), R == dsl::Role::INPUT ? &kInput : &kOutput, "", {}};
  if constexpr (std::is_same_v<T, Element>) {
    result.kind = &kElement;
  } else if constexpr (R == dsl::Role::ARGUMENT) {
    const auto [kind, literal] = describeValue(defined.defaultValue);
    result.kind = kind;
    if (defined.hasDefault) result.byDefault = literal;
  } else if constexpr (!std::is_same_v<T, dsl::SameType>) {
    result.ownType = namesOf(Types<T>()).front();
  }
  return result;
}

template <typename Kernel, typename Allowed, typename... Parameters>
Operation describe(const dsl::Definition<Kernel, Allowed, Parameters...>& defined) {
  return {std::string(defined.name), std::string(defined.doc), namesOf(Allowed()),
          std::apply([](const auto&... each) { return std::vector{describe(each)...}; }, defined.parameters)};
}

}  // namespace

Operations describeAll() {
  return std::apply([](const auto&... each) { return Operations{describe(each)...}; }, dsl::kOperations);
}

Operations formsOf(const Operations& all) {
  Operations forms;
  for (const Operation& operation : all)
    for (Operation& form : operation.forms()) forms.push_back(std::move(form));
  return forms;
}

std::string spelled(const char* pattern, const std::string& name) {
  std::string text;
  for (const char next : std::string_view(pattern)) text += next == '$' ? name : std::string(1, next);
  return text;
}

std::string joined(const Strings& items) {
  std::string text;
  for (const std::string& item : items) text += (text.empty() ? "" : ", ") + item;
  return text;
}

const Parameter* Operation::element() const {
  for (const Parameter& each : parameters)
    if (each.kind == &kElement) return &each;
  return nullptr;
}

Operations Operation::forms() const {
  if (element() == nullptr) return {*this};
  Operations all;
  for (const auto& [ending, kind] : {std::pair{"", &kReal}, {"Int64", &kInteger}, {"UInt64", &kUnsigned}}) {
    Operation& form = all.emplace_back(*this);
    form.suffix = ending;
    form.parameters[element() - parameters.data()].kind = kind;
  }
  return all;
}

std::string Operation::cName() const {
  return "ndarray" + std::string(1, static_cast<char>(std::toupper(name[0]))) + name.substr(1) + suffix;
}

std::string Operation::typesText() const {
  std::string text = "Types: " + joined(types);
  for (const Parameter& each : parameters)
    if (!each.ownType.empty()) text += "; " + each.name + " is " + each.ownType;
  return text + ".";
}

std::string Operation::list(const char* Kind::* column, size_t count) const {
  Strings items;
  for (const Parameter& each : parameters)
    if (items.size() < count) items.push_back(spelled(each.kind->*column, each.name));
  return joined(items);
}

}  // namespace sd::generator
