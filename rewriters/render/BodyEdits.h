// Rewrites a definition's uses of an array's parts into uses of its handle.
#ifndef NDMIGRATE_REWRITERS_RENDER_BODYEDITS_H
#define NDMIGRATE_REWRITERS_RENDER_BODYEDITS_H

#include "rewriters/plan/Liveness.h"
#include "rewriters/render/Naming.h"
#include "rewriters/render/Spelling.h"
#include "rewriters/text/EditBuffer.h"

namespace ndmigrate {

/// What the new code needs its file to declare.
struct RequiredDeclarations {
  bool HandleType = false, ListType = false, ArrayName = false, ArrayMembers = false;
  std::set<Support> Supports;
};

void rewriteBody(const Candidate &Subject, const Declaration &Defined, const Liveness &Left,
                 const Profile &Config, OutputLanguage Language, NamePool &Names, EditBuffer &File,
                 RequiredDeclarations &Needed);

} // namespace ndmigrate

#endif
