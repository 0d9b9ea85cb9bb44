// Moves the offset of a local buffer view to the places where the view meets a shape.
#ifndef NDMIGRATE_REWRITERS_OFFSETS_OFFSETMOVES_H
#define NDMIGRATE_REWRITERS_OFFSETS_OFFSETMOVES_H

#include "rewriters/offsets/OffsetEditor.h"
#include "rewriters/offsets/OffsetTrace.h"
#include "rewriters/render/Naming.h"

namespace ndmigrate {

struct OffsetMove {
  OffsetWrite Write;
  ViewUses Uses;
  /// The view's variable; null for a temporary.
  const Node *Local = nullptr;
};

/// None, and a blocker, unless every use of the view allows it. Notes the reads that it takes over.
std::optional<OffsetMove> planMove(const OffsetWrite &Write, OffsetEditor &Editor);

/// Call after the other reads are folded, for the moves in the order of the source.
void applyMove(const OffsetMove &Move, NamePool &Names, OffsetEditor &Editor);

} // namespace ndmigrate

#endif
