// Decides what a call passes in place of one array's parts.
#ifndef NDMIGRATE_REWRITERS_PASSING_H
#define NDMIGRATE_REWRITERS_PASSING_H

#include "rewriters/Candidate.h"

namespace ndmigrate {

struct Passing {
  enum Kind : std::uint8_t {
    Refused,
    Null,
    Array,     ///< The array that all the parts belong to.
    OwnHandle, ///< The caller's own handle.
    View,      ///< A view on the stack, over what was passed.
  };
  Kind How = Refused;
  /// For the caller's handle, Param is that handle's index.
  NamedArray Source;
  bool MayBeNull = false, MayLackStorage = false;
  /// Whether the callee gets the caller's offset apart from its data, and so may observe it.
  bool PassesOffset = false;
  /// The arguments whose text is no longer needed.
  std::set<int> Dropped;
  /// Why it is refused, or what looks wrong in a call that is kept as it was.
  std::string Remark;

  bool makesView() const { return How == View; }
  bool operator==(const Passing &) const = default;
};

/// Caller is null unless the call stands in a function that is converted too.
Passing choosePassing(const Call &Site, const Handle &Callee, const Candidate *Caller);

/// For a call of which nothing is known but that its arguments are plain names.
Passing passingOfShim(const Handle &Callee);

} // namespace ndmigrate

#endif
