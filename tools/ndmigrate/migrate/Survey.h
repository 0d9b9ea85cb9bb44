// Parses the units that can matter to a migration, and no others.
#ifndef NDMIGRATE_TOOLS_NDMIGRATE_MIGRATE_SURVEY_H
#define NDMIGRATE_TOOLS_NDMIGRATE_MIGRATE_SURVEY_H

#include "checkers/analysis/collect/Collect.h"
#include "rewriters/plan/Candidate.h"
#include "tools/ndmigrate/migrate/MigrateOptions.h"
#include "tools/ndmigrate/parse/SourceIndex.h"

namespace ndmigrate {

/// How one unit was parsed, for verification to repeat and to compare with.
struct UnitRecord {
  bool WholeBodies = false;
  ResolutionCounts Resolutions;
  std::vector<ParseError> Errors;
};

struct Survey {
  Facts Known;
  /// They point into Known, and have the obstacles that no plan can get around.
  std::vector<Candidate> Candidates;
  NameSet Names;
  std::string ShapeInteger;
  std::map<size_t, UnitRecord> Records;
  /// For each candidate, where excluded files may mention it.
  std::vector<std::set<Place>> ExcludedMentions;
  /// Only with --exhaustive. Otherwise the last stage finds them from tokens.
  BufferHomes Buffers;
  size_t UnitsParsed = 0;
  /// For each unit that was used in spite of errors, the first of them.
  std::map<size_t, ParseError> Tolerated;
};

/// Fails if a unit that it parses has an error that cannot be tolerated.
llvm::Expected<std::unique_ptr<Survey>> survey(const Project &Code, const SourceIndex &Index,
                                               const MigrateOptions &Given);

} // namespace ndmigrate

#endif
