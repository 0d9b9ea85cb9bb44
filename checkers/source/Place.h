// Positions in source files, as plain values.
#ifndef NDMIGRATE_CHECKERS_SOURCE_PLACE_H
#define NDMIGRATE_CHECKERS_SOURCE_PLACE_H

#include <compare>
#include <string>

namespace ndmigrate {

/// The bytes [Begin, End) of a file that the holder names.
struct Range {
  unsigned Begin = 0, End = 0;

  bool contains(unsigned Offset) const { return Begin <= Offset && Offset < End; }
  bool contains(Range Inner) const { return Begin <= Inner.Begin && Inner.End <= End; }
  unsigned size() const { return End - Begin; }
  auto operator<=>(const Range &) const = default;
};

struct Place {
  std::string File; ///< A real path.
  unsigned Offset = 0, Line = 0, Column = 0;

  auto operator<=>(const Place &) const = default;
};

/// Something to tell the user about a place.
struct Remark {
  Place Where;
  std::string Text;

  auto operator<=>(const Remark &) const = default;
};

} // namespace ndmigrate

#endif
