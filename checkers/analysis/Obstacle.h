// Why a function cannot be converted.
#ifndef NDMIGRATE_CHECKERS_ANALYSIS_OBSTACLE_H
#define NDMIGRATE_CHECKERS_ANALYSIS_OBSTACLE_H

#include "checkers/analysis/Place.h"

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
};

struct Obstacle {
  Reason Why;
  Place Where;
  std::string Detail;

  auto operator<=>(const Obstacle &) const = default;
};

/// The stable name that reports use, such as "address-taken".
llvm::StringRef nameOf(Reason Why);
llvm::StringRef adviceFor(Reason Why);

} // namespace ndmigrate

#endif
