// Rewrites a definition's uses of an interop buffer, which has no place in the new signature.
#ifndef NDMIGRATE_REWRITERS_INTEROPEDITS_H
#define NDMIGRATE_REWRITERS_INTEROPEDITS_H

#include "rewriters/EditBuffer.h"
#include "rewriters/Naming.h"
#include "rewriters/Spelling.h"

namespace ndmigrate {

/// Returns the support code that the new text uses.
std::set<Support> rewriteInteropUses(const std::vector<const Use *> &Uses, const Handle &Array,
                                     const HandleSpelling &Spell, const Profile &Config,
                                     NamePool &Names, EditBuffer &File);

} // namespace ndmigrate

#endif
