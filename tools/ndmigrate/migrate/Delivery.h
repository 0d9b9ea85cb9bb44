// Hands edited texts over: as a diff on standard output, or written in one transaction.
#ifndef NDMIGRATE_TOOLS_NDMIGRATE_MIGRATE_DELIVERY_H
#define NDMIGRATE_TOOLS_NDMIGRATE_MIGRATE_DELIVERY_H

#include "tools/ndmigrate/migrate/Workspace.h"
#include "tools/ndmigrate/write/FileChange.h"

namespace ndmigrate {

/// For the texts that differ from what is on disk.
std::vector<FileChange> changesOf(const FileTexts &Texts, const Workspace &Work);

/// Whether anything was written.
llvm::Expected<bool> deliver(const FileTexts &Texts, const Workspace &Work, bool Writes);

} // namespace ndmigrate

#endif
