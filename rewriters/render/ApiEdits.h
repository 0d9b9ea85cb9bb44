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

struct AddedApi {
  /// The files that get the declarations, and the definitions.
  std::string Header;
  std::set<std::string> Backends;
  /// What the backends need from the support header. It has no name if they need nothing.
  SupportClass HandleClass;
};

/// HasListType tells that the header declares a list of handles without the API's help.
AddedApi addApi(const Candidate &Anchor, bool HasListType, const Facts &Known,
                const Profile &Config,
                llvm::function_ref<EditBuffer &(const std::string &)> FileAt);

} // namespace ndmigrate

#endif
