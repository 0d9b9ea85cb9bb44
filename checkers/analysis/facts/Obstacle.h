// Why a function cannot be converted.
#ifndef NDMIGRATE_CHECKERS_ANALYSIS_FACTS_OBSTACLE_H
#define NDMIGRATE_CHECKERS_ANALYSIS_FACTS_OBSTACLE_H

#include "checkers/source/Place.h"

#include "llvm/ADT/StringRef.h"

namespace ndmigrate {

enum class Reason : std::uint8_t {
  AddressTaken,
  DeviceCode,
  MadeByMacro,
  OverloadClash,
  UncoveredMention,
  NotEditable,
  NoDefinition,
  UnsupportedSignature,
  UnsupportedUse,
  UnsupportedCall,
  ConflictingEdits,
  FailedVerification,
  DoesNotParse,
  NoShim,
  JavaUse,
  CUse,
  ForeignUse,
  NoCaller,
};

struct Obstacle {
  Reason Why;
  Place Where;
  std::string Detail;
  /// It concerns one call alone, which a shim would serve as it is.
  bool AtCall = false;

  auto operator<=>(const Obstacle &) const = default;
};

/// The stable name that reports use, such as "address-taken".
llvm::StringRef nameOf(Reason Why);
llvm::StringRef adviceFor(Reason Why);
/// Whether it is a mention in text that was not parsed, which counts no more in an excluded file.
bool isLiftedByExclusion(Reason Why);

} // namespace ndmigrate

#endif
