// The command line, as plain values.
#ifndef NDMIGRATE_TOOLS_NDMIGRATE_PROJECT_OPTIONS_H
#define NDMIGRATE_TOOLS_NDMIGRATE_PROJECT_OPTIONS_H

#include "checkers/profile/Profile.h"

namespace ndmigrate {

struct ShardOfWork {
  /// Number counts from 1.
  unsigned Number, Count;
};

/// What 'init' is asked to write besides .ndmigrate.yaml.
struct SetUpParts {
  bool Editor = false, Baseline = false, Hook = false, Workflow = false;

  bool any() const { return Editor || Baseline || Hook || Workflow; }
};

/// Paths are as the user typed them; openProject resolves them.
struct Options {
  Strings BuildDirs, Paths, Only, Exclude, ExtraArgs, ExtraArgsBefore;
  /// What follows "--": the flags that compile Paths without a database.
  std::optional<Strings> FixedFlags;
  std::string Checks, Report, Format = "text";
  std::optional<std::string> Baseline, Since, HeaderFilter;
  Strings JavaDirs, EarlierReports;
  std::string JavaClassPath, Html;
  std::optional<unsigned> Batch;
  bool Write = false, FixBugs = false, UpdateBaseline = false, KeepsShims = false,
       ListsChanges = false, IsExhaustive = false, HasNoCache = false;
  unsigned Jobs = 1;
  std::string CacheDir;
  std::optional<ShardOfWork> Shard;
  Strings FactsFiles, QueriedCompilers;
  SetUpParts SetUp;
};

/// What the user asked for: a command to run or, if Run is null, a text to print.
struct Request {
  llvm::Expected<int> (*Run)(const Options &) = nullptr;
  Options Given;
  std::string Text;
};

/// Arguments does not hold the program's name.
llvm::Expected<Request> parseCommandLine(Strings Arguments);

} // namespace ndmigrate

#endif
