// The code that a command works on: its root, its configuration, its units and what is in scope.
#ifndef NDMIGRATE_TOOLS_NDMIGRATE_PROJECT_PROJECT_H
#define NDMIGRATE_TOOLS_NDMIGRATE_PROJECT_PROJECT_H

#include "checkers/profile/ProjectSettings.h"
#include "checkers/source/PathSet.h"
#include "tools/ndmigrate/project/CompileUnit.h"
#include "tools/ndmigrate/project/ProjectOptions.h"

namespace ndmigrate {

/// What another tool's settings do to a unit's command. Removed holds whole words.
struct FlagChanges {
  Strings Before, After, Removed;
};

/// How a command takes the units of a build.
struct UnitPolicy {
  std::function<llvm::Expected<FlagChanges>(llvm::StringRef File)> ChangesFor;
  /// A file that is gone, or not generated yet, is then no error.
  bool SkipsMissing = false;
  /// The profile is not announced, since the project will be opened again.
  bool IsQuiet = false;
};

struct Project {
  ProjectOptions Given;
  /// A real path.
  std::string Root;
  Profile Config;
  ProjectSettings Settings;
  /// Every unit that is not excluded, whatever the PATH arguments; sorted, without duplicates.
  std::vector<CompileUnit> Units;
  /// The same, as their builds spell them.
  std::vector<CompileUnit> AsBuilt;
  UnitPolicy Policy;
  /// The files of the units that were skipped.
  Strings Missing;
  /// The real paths of the PATH arguments.
  Strings Selected;
  PathSet Excluded;
  /// Where generated files are: the build folders that hold no part of the source tree.
  Strings BuildFolders;
  Strings DatabaseFolders;
  /// What the configuration lists as other people's code, and what it or a PATH claims as ours.
  PathSet Vendored, Own;

  bool isExcluded(llvm::StringRef RealPath) const;
  /// Whether the file is under a PATH argument, or none was given.
  bool isSelected(llvm::StringRef RealPath) const;
  /// Whether the file is inside the root, and neither excluded, generated nor vendored.
  bool isEditable(llvm::StringRef RealPath) const;
  /// Whether the file is listed as vendored or is in a submodule, and nobody asked for it.
  bool isVendored(llvm::StringRef RealPath) const;
  /// Whether the file is a header that foreign callers see.
  bool isBoundary(llvm::StringRef RealPath) const;
  /// The path from the root, or RealPath itself for a file outside it.
  std::string relative(llvm::StringRef RealPath) const;
  /// The sorted real paths of the C, C++ and CUDA files under the root, compiled or not, excluded
  /// or not. Generated files are left out.
  Strings sourceFiles() const;
  /// Those that may be checked on their own: no templates, and no installed dependencies.
  Strings checkableFiles() const;
  /// Those in other languages, without hidden folders and those of dependencies.
  Strings foreignFiles() const;
};

/// Also restores the tree, if a write to it was interrupted.
llvm::Expected<Project> openProject(const ProjectOptions &Given, UnitPolicy Policy = {});

/// Appends units for files that no build compiles, each with the flags of the most similar that one
/// does.
llvm::Error borrowFlags(Project &Code, const Strings &Files);

} // namespace ndmigrate

#endif
