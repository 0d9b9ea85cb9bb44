// Gives the uses of a view the offset that it no longer has itself.
#ifndef NDMIGRATE_REWRITERS_OFFSETS_OFFSETGIVING_H
#define NDMIGRATE_REWRITERS_OFFSETS_OFFSETGIVING_H

#include "rewriters/offsets/OffsetEditor.h"

namespace ndmigrate {

/// The offset as its uses are to write it. It has no effect, and is the same at each.
struct OffsetValue {
  std::string Text;
  ValueType Type;
  bool IsPrimary = true;

  void convertTo(const ValueType &Target, const std::string &TypeName);
};

/// For the variable that holds the offset of the buffer of that name.
std::string offsetNameFor(const std::string &Buffer, const OffsetRoles &Roles);

/// As the ends of sentences about the view. It has its offset from Origin on.
std::map<const Node *, std::string> obstaclesToGiving(const ViewUses &Uses, const Node &Origin,
                                                      const OffsetRoles &Roles);

/// The offsets for the handovers are only noted in Editor.
void giveOffset(const OffsetValue &Offset, const ViewUses &Uses, OffsetEditor &Editor);

} // namespace ndmigrate

#endif
