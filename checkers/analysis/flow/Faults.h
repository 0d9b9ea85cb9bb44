// The offset bugs in one function. A check only words them.
#ifndef NDMIGRATE_CHECKERS_ANALYSIS_FLOW_FAULTS_H
#define NDMIGRATE_CHECKERS_ANALYSIS_FLOW_FAULTS_H

#include "checkers/analysis/flow/Events.h"
#include "checkers/analysis/flow/FunctionCache.h"
#include "checkers/source/Place.h"

namespace ndmigrate {

struct Fault {
  enum Kind : std::uint8_t {
    AddedTwice,
    ViewCountsTwice,
    BaseAsData,
    ViewForgetsParent,
    BufferViewUnwrapped,
    ElementsAsBytes,
    BytesAsElements,
    UsedInBothUnits,
    OtherElementSize,
    NarrowedOffset,
    OthersShape,
    OthersOffset,
    OthersDevicePart,
    DeviceAsHost,
    HostAsDevice,
    WholeLength,
    Leaked,
    DeletedTwice,
    UsedAfterDeletion,
    OutlivesArray,
    DeletedButNotOwned,
  };
  Kind What;
  clang::SourceLocation At;
  std::string Array, Other;
  /// Where the value comes from, and where it does its harm, if those are elsewhere.
  clang::SourceLocation Origin, Consequence;
  /// Edits in the file of At that are the evident repair, if there is one.
  std::vector<std::pair<Range, std::string>> Repair;
};

using Faults = std::vector<Fault>;

Faults findDoubledOffsets(const FunctionEvents &Function, FunctionCache &Functions);
Faults findDroppedOffsets(const FunctionEvents &Function, FunctionCache &Functions);
Faults findWrongUnits(const FunctionEvents &Function, FunctionCache &Functions);
Faults findMismatchedParts(const FunctionEvents &Function, FunctionCache &Functions);
Faults findLifetimeFaults(const clang::FunctionDecl &Definition, FunctionCache &Functions);

/// A fault at the event's place in the function that is being checked.
Fault faultAt(Fault::Kind What, const Event &Happened, const Owner &Array, Source From,
              std::string Other = "");

} // namespace ndmigrate

#endif
