// What the commands ask of the git repository that holds a project.
#ifndef NDMIGRATE_TOOLS_NDMIGRATE_SYSTEM_GIT_H
#define NDMIGRATE_TOOLS_NDMIGRATE_SYSTEM_GIT_H

#include "checkers/profile/Profile.h"

namespace ndmigrate {

/// What git prints.
llvm::Expected<std::string> runGit(llvm::StringRef Repository,
                                   std::vector<llvm::StringRef> Arguments);

/// The top of the work tree that holds the real path Folder, or else Folder.
std::string repositoryOf(llvm::StringRef Folder);

/// The absolute paths of the submodules in the folder Root, checked out or not.
Strings submodulesOf(llvm::StringRef Root);

/// The absolute paths of the files that differ from the merge base of HEAD and Revision: changed,
/// new, untracked or deleted. A submodule is named by its folder.
llvm::Expected<Strings> changedSince(llvm::StringRef Revision, llvm::StringRef Repository);

} // namespace ndmigrate

#endif
