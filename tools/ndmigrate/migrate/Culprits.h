// Decides which functions or repairs to drop after a verification has failed.
#ifndef NDMIGRATE_TOOLS_NDMIGRATE_MIGRATE_CULPRITS_H
#define NDMIGRATE_TOOLS_NDMIGRATE_MIGRATE_CULPRITS_H

#include "tools/ndmigrate/migrate/Blame.h"

namespace ndmigrate {

using Authors = std::set<size_t>;
using Culprits = std::map<size_t, Trouble>;

/// Verifies the edits of Chosen alone, looking only where the Earlier troubles were.
using Trial = llvm::function_ref<llvm::Expected<std::vector<Trouble>>(
    const Authors &Chosen, llvm::ArrayRef<Trouble> Earlier)>;

/// The units that read Texts; with Earlier, only those of them in which one of these was.
UnitSet unitsToTry(const FileTexts &Texts, const SourceIndex &Index,
                   llvm::ArrayRef<Trouble> Earlier);

/// At least one of All, whose edits together gave the troubles. Tells the user what it does, and
/// calls an author by Noun.
llvm::Expected<Culprits> findCulprits(llvm::ArrayRef<Trouble> Troubles, const Authors &All,
                                      llvm::StringRef Noun, Trial Try);

} // namespace ndmigrate

#endif
