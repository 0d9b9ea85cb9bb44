// Passes a view's offset beside it, to the functions that read the offset out of it.
#ifndef NDMIGRATE_REWRITERS_OFFSETS_OFFSETRECIPIENTS_H
#define NDMIGRATE_REWRITERS_OFFSETS_OFFSETRECIPIENTS_H

#include "rewriters/offsets/OffsetGiving.h"

namespace ndmigrate {

/// Of the parameters that the recipient gains, in order. They are free in each definition.
Strings addedParametersOf(const std::string &Recipient, const OffsetRoles &Roles);

/// An offset that comes from outside the function: with a parameter, or from a lent array.
struct Reception {
  OffsetValue Offset;
  ViewUses Uses;
};

/// Notes the reads that they take over, and blocks where an offset cannot be given.
std::vector<Reception> planReceptions(OffsetEditor &Editor, bool LenderSetsOffset);

/// Adds the offsets to each call of a recipient. Call after every offset is given.
void passOffsets(OffsetEditor &Editor);

} // namespace ndmigrate

#endif
