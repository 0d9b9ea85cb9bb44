// What the removal of a stored offset means for the callers in other languages.
#ifndef NDMIGRATE_TOOLS_NDMIGRATE_MIGRATE_OFFSETEXPORTS_H
#define NDMIGRATE_TOOLS_NDMIGRATE_MIGRATE_OFFSETEXPORTS_H

#include "rewriters/offsets/OffsetRoles.h"
#include "tools/ndmigrate/migrate/Workspace.h"

namespace ndmigrate {

/// Has Java give the offsets of its views in another way. What stands in the way is a trouble.
llvm::Expected<JavaOffsets> moveJavaViews(const OffsetRoles &Roles, const FileTexts &Texts,
                                          const Workspace &Work);

/// The exported functions that change, and have callers which cannot be made to follow.
llvm::Expected<std::set<Remark>> blockersAbroad(const OffsetRoles &Roles, const JavaOffsets &InJava,
                                                const Workspace &Work);

} // namespace ndmigrate

#endif
