// Gives each handle what its function's conduct, and the library, allow.
#ifndef NDMIGRATE_REWRITERS_PLAN_SAFETY_H
#define NDMIGRATE_REWRITERS_PLAN_SAFETY_H

#include "rewriters/plan/Candidate.h"

namespace ndmigrate {

inline Support viewClassFor(const Group &Parts) {
  return Parts.IsList ? ListView : Parts.IsInterop ? BufferView : PointerView;
}

/// What a caller needs to make a view of the parts.
inline std::set<Support> supportsOfView(const Group &Parts) {
  std::set<Support> Needed = {viewClassFor(Parts)};
  if (Parts.ShapeIs == ShapeForm::InBuffer)
    Needed.insert(ShapeLender);
  return Needed;
}

bool viewsBorrow(Support Class, const Facts &Known, const Profile &Config);
bool handlesBorrow(const Facts &Known, const Profile &Config);

/// Fills in Shown. Returns the names of the functions whose bodies could allow more.
std::set<std::string> reviewSafety(std::vector<Candidate> &Candidates, const Facts &Known,
                                   const Profile &Config);

/// Whether a function's bodies leave the interop buffer that is its parameter as it is.
bool onlyLooksAtBuffer(const std::pair<std::string, int> &Borrower, const Facts &Known);

} // namespace ndmigrate

#endif
