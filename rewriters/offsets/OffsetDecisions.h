// The places where code decides by the offset, and the named choices that let the field go.
#ifndef NDMIGRATE_REWRITERS_OFFSETS_OFFSETDECISIONS_H
#define NDMIGRATE_REWRITERS_OFFSETS_OFFSETDECISIONS_H

#include "rewriters/offsets/OffsetEditor.h"

namespace ndmigrate {

struct OffsetDecision {
  /// Its text says who decides, and by what.
  Remark What;
  /// As the settings name it.
  std::string Function;
  const Node *Use;
  std::optional<OffsetChoice> Taken;
  /// Why the choice that the settings name cannot be taken; empty if it can, or they name none.
  std::string Trouble;
};

/// The key in the settings.
llvm::StringRef nameOf(OffsetChoice Which);
/// The settings that make this choice, on one line.
std::string yamlFor(const OffsetDecision &Decision, OffsetChoice Which);

/// The comparison or the condition that the value is a part of; null if there is none.
const Node *decisionOn(const Node &Value);

enum class Settling : bool { AsNamed, AlsoUnasked };

/// Lists every decision, and enters the choices into Roles. Those taken unasked keep behaviour.
std::vector<OffsetDecision> settleDecisions(OffsetRoles &Roles, Settling How);
/// Takes the offset as zero in each decision that is still open.
void zeroOpenDecisions(OffsetRoles &Roles);

/// Makes a check read the parameter, and a test of the field read the flag.
void editDecisions(OffsetEditor &Editor);

} // namespace ndmigrate

#endif
