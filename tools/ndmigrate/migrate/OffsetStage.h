// The last stage of a migration: takes the offset out of each buffer class that no longer needs it.
#ifndef NDMIGRATE_TOOLS_NDMIGRATE_MIGRATE_OFFSETSTAGE_H
#define NDMIGRATE_TOOLS_NDMIGRATE_MIGRATE_OFFSETSTAGE_H

#include "checkers/analysis/collect/Collect.h"
#include "tools/ndmigrate/migrate/JavaSide.h"
#include "tools/ndmigrate/parse/SourceIndex.h"

namespace ndmigrate {

struct OffsetOutcome {
  std::string Class, Field;
  Place Where;
  /// Why the field stays, at the lines of the edited text. It is removed if there are none.
  std::set<Remark> Blockers;
  unsigned ViewsMoved = 0;
};

struct OffsetStage {
  std::vector<OffsetOutcome> Fields;
  /// All that was given as edited, with this stage's edits on top. Verified.
  FileTexts Texts;
  std::set<std::string> ToRegenerate;
};

/// Edited holds what earlier stages changed, Java too. During a grace period every field stays,
/// since old binaries know its class's layout. Known adds to the classes that tokens point to.
llvm::Expected<OffsetStage> removeOffsets(const Project &Code, const SourceIndex &Index,
                                          const JavaSide &Java, FileTexts Edited,
                                          bool InGracePeriod, const BufferHomes &Known = {});

} // namespace ndmigrate

#endif
