// Decides what a call passes in place of one array's parts.
#ifndef NDMIGRATE_REWRITERS_PLAN_PASSING_H
#define NDMIGRATE_REWRITERS_PLAN_PASSING_H

#include "rewriters/plan/Candidate.h"

namespace ndmigrate {

/// A way in which a handle can stand for less, so that a call stays exact.
enum class Loosening : std::uint8_t {
  KeepsDeviceShape, ///< That stays a parameter of its own.
  KeepsOffset,      ///< So does the offset beside an interop buffer.
  CountsElements,   ///< The offset travels as it is, since a caller passes the array's own.
  CarriesBytes,     ///< The same, since a caller's bytes may be no whole number of elements.
};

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
  /// Otherwise, the step by which the caller has added it.
  std::set<OffsetStep> AddedSteps;
  /// How a view is given the offset: as it is, as bytes, times Step as bytes, or added to the data.
  enum OffsetForm : std::uint8_t { AsItIs, InBytes, Scaled, Added } Form = AsItIs;
  OffsetStep Step;
  /// The offset may not count the shape's elements. If the callee is folded, it must not be.
  bool HasBareOffset = false, Unfolds = false;
  bool CarriesDeviceShape = false;
  /// Its device pointer may be null, where the array's accessor would give or make another.
  bool NeedsDeviceAsItIs = false;
  /// The untyped shapes whose arguments need no cast.
  std::set<int> TypedShapes;
  /// How many items the list of data has, where that matters.
  unsigned ListLength = 0;
  /// The passing holds only once the handle has been changed so.
  std::set<Loosening> Needs;
  /// The arguments whose text is no longer needed.
  std::set<int> Dropped;
  /// Why it is refused, or what looks wrong in a call that is kept as it was.
  std::string Remark;

  bool makesView() const { return How == View; }
};

/// Caller is null unless the call stands in a function that is converted too.
Passing choosePassing(const Call &Site, const Candidate &Callee, const Handle &Array,
                      const Candidate *Caller, const Facts &Known);

/// For a call of which nothing is known but that its arguments are plain names.
Passing passingOfShim(const Candidate &Callee, const Handle &Array);

/// For the handles that another language makes through the C API.
Passing passingOfForeignCall(const Handle &Array);

/// What the bodies rule out, whoever calls them.
std::set<Loosening> looseningsForBody(const Handle &Array);

/// Whether a template argument comes from a part, so that the new call must name it.
bool deduces(const Call &Site, const Candidate &Callee);

} // namespace ndmigrate

#endif
