// Finds the parameters that together describe one array: from use first, and from names second.
#ifndef NDMIGRATE_CHECKERS_ANALYSIS_FACTS_GROUPS_H
#define NDMIGRATE_CHECKERS_ANALYSIS_FACTS_GROUPS_H

#include "checkers/analysis/facts/Signature.h"
#include "checkers/profile/Profile.h"

#include <map>

namespace ndmigrate {

using Signatures = std::map<std::string, Signature>;

/// Adds what another declaration, override or specialisation of the same function shows.
void mergeSignature(Signature &Into, const Signature &Other);

/// Gives each function the clues of the functions that it hands its parameters to.
/// A callee may also be among Settled, for which that was done before.
void followForwardings(Signatures &All, const NameWords &Words, const Signatures &Settled = {});

/// In the order of their data parameters.
std::vector<Group> findGroups(const Signature &Function, const NameWords &Words);

} // namespace ndmigrate

#endif
