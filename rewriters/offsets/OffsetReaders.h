// Folds the reads of an offset that is always zero out of the arithmetic around them.
#ifndef NDMIGRATE_REWRITERS_OFFSETS_OFFSETREADERS_H
#define NDMIGRATE_REWRITERS_OFFSETS_OFFSETREADERS_H

#include "rewriters/offsets/OffsetEditor.h"

namespace ndmigrate {

void foldReads(OffsetEditor &Editor);

} // namespace ndmigrate

#endif
