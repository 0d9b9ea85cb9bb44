// Adds the handle's C API, as the profile spells it, to a boundary that lacks it.
#ifndef NDMIGRATE_REWRITERS_RENDER_APIEDITS_H
#define NDMIGRATE_REWRITERS_RENDER_APIEDITS_H

#include "rewriters/plan/Plan.h"
#include "rewriters/text/EditBuffer.h"

#include "llvm/ADT/STLFunctionalExtras.h"

namespace ndmigrate {

/// The converted function beside which the API goes, or null if none is to be added. Since each
/// backend defines that function once, each gets the API once.
const Candidate *apiAnchorOf(const Plan &Decided, const Facts &Known, const Profile &Config);

/// Returns the file that gets the declarations.
std::string addApi(const Candidate &Anchor, const Facts &Known, const Profile &Config,
                   llvm::function_ref<EditBuffer &(const std::string &)> FileAt);

} // namespace ndmigrate

#endif
