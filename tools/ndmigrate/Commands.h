// The commands. Each returns its exit code, or the reason why the job could not be done.
#ifndef NDMIGRATE_TOOLS_NDMIGRATE_COMMANDS_H
#define NDMIGRATE_TOOLS_NDMIGRATE_COMMANDS_H

#include "tools/ndmigrate/check/CheckOptions.h"
#include "tools/ndmigrate/migrate/MigrateOptions.h"
#include "tools/ndmigrate/parse/ParseOptions.h"

#include "llvm/Support/Error.h"

namespace ndmigrate {

struct PlanOptions {
  std::string Html;
  Strings EarlierReports;
  bool ListsChanges = false;
};

/// What 'init' is asked to write besides .ndmigrate.yaml.
struct SetUpParts {
  bool Editor = false, Baseline = false, Hook = false, Workflow = false;

  bool any() const { return Editor || Baseline || Hook || Workflow; }
};

/// The whole command line. A command hands on only the parts that are needed.
struct Options : MigrationRequest {
  ParseOptions Parse;
  CheckOptions Check;
  PlanOptions Plan;
  SetUpParts SetUp;
  /// For 'doctor'.
  Strings PrintedKeys;
  /// For 'upgrade'.
  bool ListsPairings = false;
};

llvm::Expected<int> runCheck(const Options &Given);
llvm::Expected<int> runDoctor(const Options &Given);
llvm::Expected<int> runDropShims(const Options &Given);
llvm::Expected<int> runExplain(const Options &Given);
llvm::Expected<int> runInit(const Options &Given);
llvm::Expected<int> runMigrate(const Options &Given);
llvm::Expected<int> runPlan(const Options &Given);
llvm::Expected<int> runUndo(const Options &Given);
llvm::Expected<int> runUpgrade(const Options &Given);

} // namespace ndmigrate

#endif
