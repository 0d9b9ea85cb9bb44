// Plans a migration, tries it in memory in both languages, and drops the functions whose edits
// fail.
#ifndef NDMIGRATE_TOOLS_NDMIGRATE_MIGRATE_VERIFY_H
#define NDMIGRATE_TOOLS_NDMIGRATE_MIGRATE_VERIFY_H

#include "rewriters/plan/Plan.h"
#include "tools/ndmigrate/migrate/NewLinks.h"
#include "tools/ndmigrate/migrate/OffsetStage.h"
#include "tools/ndmigrate/migrate/Workspace.h"

namespace ndmigrate {

struct Migration {
  Plan Decided;
  FileTexts Texts;
  size_t UnitsVerified = 0;
  /// The header that gets the handle's C API, or else why none can though one should.
  std::string ApiHeader, ApiTrouble;
  std::set<std::string> ToRegenerate;
  std::vector<OffsetOutcome> Offsets;
  /// Set if it gets a class.
  std::string SupportHeader;
  std::vector<NewLink> NewLinks;
};

/// Candidates are some or all of the workspace's. Whole is the plan of which they are a batch.
llvm::Expected<Migration> planAndVerify(std::vector<Candidate> Candidates, const Workspace &Work,
                                        const Plan *Whole = nullptr);

/// Adds the last stage, which takes offsets out of buffers.
llvm::Error takeOffsetsOut(Migration &Done, const Workspace &Work, bool InGracePeriod);

} // namespace ndmigrate

#endif
