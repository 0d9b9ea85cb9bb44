// The last stage of a migration: takes the offset out of each buffer class that no longer needs it.
#ifndef NDMIGRATE_TOOLS_NDMIGRATE_MIGRATE_OFFSETSTAGE_H
#define NDMIGRATE_TOOLS_NDMIGRATE_MIGRATE_OFFSETSTAGE_H

#include "tools/ndmigrate/migrate/Workspace.h"

namespace ndmigrate {

/// What became of one place where code decided by the offset.
struct ChoiceTaken {
  Remark What;
  std::string Name;
  /// The settings that would take the offset as zero there instead; empty if that was done.
  std::string YamlForZero;
};

struct OffsetOutcome {
  std::string Class, Field;
  Place Where;
  /// Why the field stays, at the lines of the edited text. It is removed if there are none.
  std::set<Remark> Blockers;
  unsigned ViewsMoved = 0;
  std::vector<ChoiceTaken> Choices;
  /// Set if it holds the offsets of the views that Java keeps.
  std::string JavaViewClass;

  std::string name() const { return Class + (Where.File.ends_with(".java") ? "." : "::") + Field; }
};

struct OffsetStage {
  std::vector<OffsetOutcome> Fields;
  /// All that was given as edited, with this stage's edits on top. Verified.
  FileTexts Texts;
  std::set<std::string> ToRegenerate;
};

/// Edited holds what earlier stages changed, Java too, and InPieces the functions that they left.
/// During a grace period every field stays, since old binaries know its class's layout.
llvm::Expected<OffsetStage> removeOffsets(const Workspace &Work, FileTexts Edited,
                                          std::set<std::string> InPieces, bool InGracePeriod);

} // namespace ndmigrate

#endif
