// A bug that a check has found, with the words for it.
#ifndef NDMIGRATE_CHECKERS_ND4J_FAULT_H
#define NDMIGRATE_CHECKERS_ND4J_FAULT_H

#include "checkers/analysis/flow/Events.h"
#include "checkers/source/Place.h"

#include "clang/Basic/SourceLocation.h"

namespace ndmigrate {

/// In each text, %0 is the fault's array and %1 its other name. An empty note is left out.
struct Wording {
  llvm::StringRef Message, Origin, Consequence;
};

struct Fault {
  Wording Says;
  clang::SourceLocation At;
  std::string Array, Other;
  /// Where the value comes from, and where it does its harm, if those are elsewhere.
  clang::SourceLocation Origin, Consequence;
  /// Edits in the file of At that are the evident repair, if there is one.
  std::vector<std::pair<Range, std::string>> Repair;
};

using Faults = std::vector<Fault>;

/// A fault at the event's place in the function that is being checked.
Fault faultAt(const Wording &Says, const Event &Happened, const Owner &Array, Source From,
              std::string Other = "");

} // namespace ndmigrate

#endif
