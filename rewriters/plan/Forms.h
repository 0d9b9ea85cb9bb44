// What must be shown of a list, or of a shape whose type does not say that it is one, before a
// handle may stand for it.
#ifndef NDMIGRATE_REWRITERS_PLAN_FORMS_H
#define NDMIGRATE_REWRITERS_PLAN_FORMS_H

#include "rewriters/plan/Candidate.h"

namespace ndmigrate {

/// Fills in the shape's fates, a list's count, and any trouble. May be asked again when more
/// bodies are known.
void reviewForm(const Candidate &Subject, Handle &Array, ConductReview &Review);

/// Leaves the parameters that no handle can stand for as they are. If that is all of them, it holds
/// the function back.
void settleForms(Candidate &Subject);

/// Takes one handle away, and leaves its parameters as they are.
void leaveInPieces(Candidate &Subject, size_t Which, const std::string &Why);

} // namespace ndmigrate

#endif
