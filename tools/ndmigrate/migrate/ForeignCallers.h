// Holds back the boundary functions whose callers a migration cannot change.
#ifndef NDMIGRATE_TOOLS_NDMIGRATE_MIGRATE_FOREIGNCALLERS_H
#define NDMIGRATE_TOOLS_NDMIGRATE_MIGRATE_FOREIGNCALLERS_H

#include "tools/ndmigrate/migrate/Workspace.h"

namespace ndmigrate {

/// For the sources in other languages under the root, but those that the Java side reads. Fails if
/// one cannot be read.
llvm::Error meetForeignCallers(Workspace &Work);

/// Where the sources that meetForeignCallers reads use one of the functions.
llvm::Expected<std::set<Remark>> foreignUsesOf(llvm::ArrayRef<Function> Functions,
                                               const Workspace &Work);

/// Where a Java source that --java does not reach first names the class under the profile's key.
std::set<Remark> unreadJavaNaming(const std::string &Key, const Workspace &Work);

/// For a Java source that --java does not reach, the argument that would. It is the highest folder
/// below the root, whose other sources are likely to be needed too.
std::optional<std::string> folderToAddFor(const std::string &File, const Workspace &Work);

/// A C function that no boundary header declares and nothing in the tree calls is there for callers
/// elsewhere. Every other caller must have been met.
void meetUnseenCallers(Workspace &Work);

} // namespace ndmigrate

#endif
