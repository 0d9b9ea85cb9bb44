// Pairs the functions of a library's old headers with their forms in the new ones.
#ifndef NDMIGRATE_REWRITERS_PLAN_PAIRING_H
#define NDMIGRATE_REWRITERS_PLAN_PAIRING_H

#include "checkers/analysis/facts/Exports.h"
#include "checkers/analysis/facts/Facts.h"

namespace ndmigrate {

/// An old function that the new headers do not declare as it was.
struct Pairing {
  Export Old;
  /// Its new form, or else the likeliest, or else any namesake.
  std::optional<Export> New;
  /// Set if calls can be rewritten. Otherwise Doubt says why not.
  std::optional<Successor> Next;
  std::string Doubt;
  /// As an item of 'pairings', with "?" for what is not known. Empty if no item would help.
  std::string Item;
  /// The parameters' types are as they were, and something else has changed.
  bool KeepsTypes = false;
  bool IsListed = false;
};

/// In the order of Old. Listed are the items of 'pairings'; one that fits nothing is an error.
llvm::Expected<std::vector<Pairing>> pairExports(const Exports &Old, const Exports &New,
                                                 const Strings &Listed, const Profile &Config);

/// As in "scale(x, factor)".
std::string outlineOf(const Export &Function);

} // namespace ndmigrate

#endif
