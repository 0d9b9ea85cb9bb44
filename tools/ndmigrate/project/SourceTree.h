// Tells a project's own files on disk from those of its builds.
#ifndef NDMIGRATE_TOOLS_NDMIGRATE_PROJECT_SOURCETREE_H
#define NDMIGRATE_TOOLS_NDMIGRATE_PROJECT_SOURCETREE_H

#include "tools/ndmigrate/project/CompileCommands.h"

namespace ndmigrate {

struct SourceTree {
  std::string Root;
  /// None of them holds the root: what an in-source build generates cannot be told apart.
  Strings BuildFolders;
};

/// The root is the folder of the units' .ndmigrate.yaml, else their git work tree, else the current
/// folder.
llvm::Expected<SourceTree> findSourceTree(const CompileCommands &Commands);

/// The same for a project that has no C++.
SourceTree findJavaTree(const Strings &JavaFolders);

/// Fails if the current folder is in another checkout of the same sources, as after a copy with the
/// build folder in it.
llvm::Error requireThisCheckout(const SourceTree &Tree, const std::vector<CompileUnit> &Units);

/// The sorted real paths of the C, C++ and CUDA files under the root and outside any build folder.
Strings listSourceFiles(const SourceTree &Tree);

/// The same without templates and installed dependencies.
Strings listCheckableFiles(const SourceTree &Tree);

/// The same for the sources in other languages. Hidden folders, installed dependencies and the
/// output of those languages' builds are left out too.
Strings listForeignFiles(const SourceTree &Tree);

/// The real paths of the Java sources in and below Folders.
Strings listJavaFiles(const Strings &Folders);

} // namespace ndmigrate

#endif
