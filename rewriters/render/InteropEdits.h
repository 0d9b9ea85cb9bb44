// Rewrites a definition's uses of an interop buffer, which has no place in the new signature.
#ifndef NDMIGRATE_REWRITERS_RENDER_INTEROPEDITS_H
#define NDMIGRATE_REWRITERS_RENDER_INTEROPEDITS_H

#include "rewriters/render/Naming.h"
#include "rewriters/render/Spelling.h"
#include "rewriters/text/EditBuffer.h"

namespace ndmigrate {

/// Returns the support code that the new text uses.
std::set<Support> rewriteInteropUses(const std::vector<const Use *> &Uses, const Handle &Array,
                                     const HandleSpelling &Spell, const Profile &Config,
                                     NamePool &Names, EditBuffer &File);

} // namespace ndmigrate

#endif
