// The batches of the last plan, kept in the state folder so that 'migrate --batch' can count on
// them.
#ifndef NDMIGRATE_TOOLS_NDMIGRATE_MIGRATE_SAVEDBATCHES_H
#define NDMIGRATE_TOOLS_NDMIGRATE_MIGRATE_SAVEDBATCHES_H

#include "rewriters/plan/Schedule.h"

namespace ndmigrate {

/// The ids of each batch's functions.
using Batches = std::vector<Strings>;

Batches idsOf(const Schedule &Order, const Plan &Decided);

/// Counted from 1.
std::optional<unsigned> batchOf(const Candidate &Subject, const Batches &All);

llvm::Error saveBatches(const Batches &All, llvm::StringRef Root);

/// None if no plan was saved.
llvm::Expected<std::optional<Batches>> loadBatches(llvm::StringRef Root);

} // namespace ndmigrate

#endif
