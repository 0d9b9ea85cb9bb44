// Lets a project that was written for a library's old headers be read with the new ones.
#ifndef NDMIGRATE_TOOLS_NDMIGRATE_UPGRADE_BRIDGE_H
#define NDMIGRATE_TOOLS_NDMIGRATE_UPGRADE_BRIDGE_H

#include "rewriters/plan/Pairing.h"
#include "tools/ndmigrate/parse/SourceIndex.h"

namespace ndmigrate {

/// Pairs the functions that the project names, and overlays the new headers with the old
/// declarations. One that is paired is then a shim, as if the library had kept it.
llvm::Expected<std::vector<Pairing>> bridgeToNewHeaders(const Project &Code, SourceIndex &Index);

/// The same headers, in which a use is an error unless its function is paired and HoldOf gives no
/// reason against it.
FileTexts headersThatRefuse(llvm::ArrayRef<Pairing> Pairings, const Project &Code,
                            const SourceIndex &Index,
                            llvm::function_ref<std::string(const Pairing &)> HoldOf);

/// Whether the file is in a folder of --to.
bool isNewHeader(llvm::StringRef Path, const Project &Code);

} // namespace ndmigrate

#endif
