// Follows a buffer through its function and those that it is passed to, and lists what depends on
// its offset.
#ifndef NDMIGRATE_REWRITERS_OFFSETS_OFFSETTRACE_H
#define NDMIGRATE_REWRITERS_OFFSETS_OFFSETTRACE_H

#include "rewriters/offsets/OffsetRoles.h"

namespace ndmigrate {

/// How the function depends on the offset of a buffer that it is given; empty if it does not.
std::string dependenceOfParameter(const std::string &Function, int Param, const OffsetRoles &Roles);

/// How a constructor, a factory or a setter depends on the offset of its own buffer, beyond storing
/// it; empty if it does not.
std::string dependenceOfOwnObject(const std::string &Method, const OffsetRoles &Roles);

/// The same for what runs unasked in every buffer: the default values of members, and destructors.
std::string dependenceOfEveryObject(const OffsetRoles &Roles);

} // namespace ndmigrate

#endif
