// Folds a condition whose answer is known once the offset is zero.
#ifndef NDMIGRATE_REWRITERS_OFFSETS_OFFSETCONDITIONS_H
#define NDMIGRATE_REWRITERS_OFFSETS_OFFSETCONDITIONS_H

#include "rewriters/offsets/OffsetEditor.h"

namespace ndmigrate {

/// The largest condition around Zero that has a known answer; null if there is none.
const Node *knownConditionAround(const Node &Zero, const OffsetEditor &Editor);

void foldCondition(const Node &Known, OffsetEditor &Editor);

} // namespace ndmigrate

#endif
