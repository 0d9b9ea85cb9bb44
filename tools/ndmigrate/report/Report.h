// The outcome of a migration as plain values, and as the JSON of --report.
#ifndef NDMIGRATE_TOOLS_NDMIGRATE_REPORT_REPORT_H
#define NDMIGRATE_TOOLS_NDMIGRATE_REPORT_REPORT_H

#include "rewriters/plan/Schedule.h"
#include "tools/ndmigrate/migrate/Verify.h"

namespace ndmigrate {

inline constexpr int ReportVersion = 1;

/// The parameters that make up an array which stays in pieces beside a function's handles.
struct Leftover {
  Strings Params;
  std::string Why;
};

struct Outcome {
  std::string Name;
  Place Where;
  bool OnBoundary = false;
  /// The names of the parameters that make up each array.
  std::vector<Strings> Arrays;
  unsigned Calls = 0, Views = 0;
  std::set<Obstacle> Obstacles;
  std::set<Remark> Suspects;
  std::set<Place> ViewsInLoops, ExcludedMentions;
  unsigned JavaCalls = 0;
  Candidate::Shim OldForm = Candidate::Shim::None;
  std::set<Obstacle> LeftOnShim;
  /// Counted from 1; 0 unless 'plan' has scheduled it.
  unsigned Batch = 0, Rank = 0;
  /// Both are empty unless its signature changes. The definitions are among the mentions.
  std::vector<Leftover> LeftInPieces;
  std::set<Place> ExcludedDefinitions;

  unsigned allCalls() const { return Calls + JavaCalls; }
  bool changesSignature() const { return Obstacles.empty() && OldForm != Candidate::Shim::Exists; }
  /// After its conversion, something is still to be done for it.
  bool isPartial() const { return !LeftInPieces.empty() || !ExcludedDefinitions.empty(); }
};

/// What a batch changes, once those before it are applied.
struct BatchSize {
  size_t Files = 0, Added = 0, Removed = 0;
  /// Java is rewritten for all functions at once, and then shared out among the batches.
  bool IsEstimate = false;
};

/// Paths are from the project's root.
struct Report {
  std::vector<Outcome> Functions;
  Strings ChangedFiles, Hazards;
  /// What --fix-bugs repaired, at the lines of the text as it was.
  std::set<Remark> Repairs;
  /// The files that no compile command covers and that hold a function back.
  std::set<std::string> UncoveredFiles;
  size_t Units = 0, UnitsParsed = 0, UnitsVerified = 0;
  bool Written = false;
  /// Every function is listed: no PATH, --only or --batch narrowed the run.
  bool IsComplete = true;
  std::vector<OffsetOutcome> Offsets;
  std::string ApiHeader, ApiTrouble, Pilot;
  std::optional<Place> PilotCall;
  /// Each file with the module whose build generates it, in words; empty if it is in none.
  std::map<std::string, std::string> ToRegenerate;
  /// The folders outside --java with Java that holds a function back, as --java takes them.
  std::set<std::string> JavaLeftOut;
  std::vector<BatchSize> Batches;
  std::string SupportHeader;
  std::vector<NewLink> NewLinks;
  /// The CUDA units that were read in spite of errors, each with its first.
  std::map<std::string, std::string> Tolerated;
  std::optional<unsigned> NextBatch;
};

Report reportOf(const Migration &Done, const Workspace &Work, const MigrationRequest &Given,
                const Schedule *Order = nullptr);

/// Does nothing if Path is empty.
llvm::Error saveReport(const Report &Outcomes, llvm::StringRef Path);

} // namespace ndmigrate

#endif
