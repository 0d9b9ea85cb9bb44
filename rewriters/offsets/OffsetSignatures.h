// What the functions are called and take once the offset is gone, and so what each call must reach.
#ifndef NDMIGRATE_REWRITERS_OFFSETS_OFFSETSIGNATURES_H
#define NDMIGRATE_REWRITERS_OFFSETS_OFFSETSIGNATURES_H

#include "checkers/analysis/facts/UnitFacts.h"
#include "rewriters/offsets/OffsetRoles.h"

namespace ndmigrate {

/// A keeper takes an offset and no longer applies it, so old calls must not compile. A factory gets
/// this word after its name, and a member an empty struct of this name before its offset.
inline constexpr llvm::StringLiteral UnshiftedMark = "Unshifted";

/// That struct, as code outside the member's class names it.
std::string markOf(const std::string &Member, const OffsetRoles &Roles);
std::string nameAfter(const std::string &Id, const OffsetRoles &Roles);
/// Without the mark.
Strings paramTypesAfter(const std::string &Id, const OffsetRoles &Roles);
std::string flagOf(const OffsetField &Field);

/// By the file that makes them, since edits move calls within it, and the callee's id.
using CallCounts = std::map<std::pair<std::string, std::string>, unsigned>;

/// The overloads that the calls are to reach after the edits.
ResolutionCounts overloadsDue(const CallCounts &Calls, const OffsetRoles &Roles);
/// Those that they do reach, in the facts of the edited code.
ResolutionCounts overloadsReached(const CallCounts &Calls, const OffsetFacts &Edited);

} // namespace ndmigrate

#endif
