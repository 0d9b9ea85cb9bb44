// The Java half of an upgrade, from a library's old jars to its new ones.
#ifndef NDMIGRATE_TOOLS_NDMIGRATE_MIGRATE_JARUPGRADE_H
#define NDMIGRATE_TOOLS_NDMIGRATE_MIGRATE_JARUPGRADE_H

#include "tools/ndmigrate/migrate/Remainder.h"

namespace ndmigrate {

llvm::Expected<std::vector<Pairing>> pairJars(const JavaSide &Java, const Project &Code);

/// Adds what is left to Left.
llvm::Expected<JavaUpgrade> upgradeJava(const Workspace &Work, Remainder &Left);

} // namespace ndmigrate

#endif
