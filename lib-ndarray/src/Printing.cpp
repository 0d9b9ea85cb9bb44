#include <array/dense.h>

#include <array>
#include <charconv>
#include <iomanip>
#include <sstream>

#include "Types.h"

namespace sd {
namespace {

constexpr LongType kMostShownWhole = 1000;
constexpr LongType kShownAtEachEnd = 3;

template <typename T>
void printElement(std::ostream& out, const T& value) {
  if constexpr (std::is_same_v<T, std::string>) {
    out << std::quoted(value);
  } else if constexpr (std::is_same_v<T, bool>) {
    out << (value ? "true" : "false");
  } else {
    // The shortest text that reads back as the same number, in any locale.
    std::array<char, 32> digits{};
    out.write(digits.data(), std::to_chars(digits.begin(), digits.end(), value).ptr - digits.data());
  }
}

void print(std::ostream& out, const NDArray& array, size_t depth, bool abridges) {
  if (array.rankOf() == 0)
    return withType(AllTypes(), array.dataType(),
                    [&](auto tag) { printElement(out, dense::get(array, {}).as<TypeOf<decltype(tag)>>()); });
  const std::string separator = array.rankOf() == 1 ? ", " : ",\n" + std::string(depth + 1, ' ');
  const LongType size = array.sizeAt(0);
  out << '[';
  for (LongType i = 0; i < size; ++i) {
    if (i > 0) out << separator;
    if (abridges && i == kShownAtEachEnd && size > 2 * kShownAtEachEnd) {
      out << "..." << separator;
      i = size - kShownAtEachEnd;
    }
    print(out, array.index(0, i), depth + 1, abridges);
  }
  out << ']';
}

}  // namespace

std::ostream& operator<<(std::ostream& out, const NDArray& array) {
  if (array.isEmpty()) return out << "[]";
  print(out, array, 0, array.lengthOf() > kMostShownWhole);
  return out;
}

std::string dense::toString(const NDArray& array) {
  std::ostringstream text;
  text << array;
  return text.str();
}

}  // namespace sd
