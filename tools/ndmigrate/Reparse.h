// Parses the units that read some edited text, and compares each with how it was.
#ifndef NDMIGRATE_TOOLS_NDMIGRATE_REPARSE_H
#define NDMIGRATE_TOOLS_NDMIGRATE_REPARSE_H

#include "tools/ndmigrate/Workspace.h"

namespace ndmigrate {

struct BrokenUnit {
  size_t Unit;
  std::string Trouble;
};

UnitSet unitsAffectedBy(const FileTexts &Texts, const SourceIndex &Index);

/// The first of Units that has a new error, or a call that reaches another overload.
std::optional<BrokenUnit> reparse(const UnitSet &Units, const FileTexts &Texts,
                                  const Workspace &Work);

} // namespace ndmigrate

#endif
