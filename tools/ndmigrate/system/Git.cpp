#include "tools/ndmigrate/system/Git.h"

#include "checkers/source/PathSet.h"
#include "tools/ndmigrate/system/Program.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

namespace ndmigrate {
namespace {

using llvm::StringRef;
namespace sys = llvm::sys;

/// What to compare the work tree with: where its branch left Revision.
llvm::Expected<std::string> baseFor(StringRef Revision, StringRef Repository) {
  llvm::Expected<std::string> Commit = runGit(
      Repository, {"rev-parse", "--verify", "--end-of-options", (Revision + "^{commit}").str()});
  if (!Commit) {
    const std::string Why = llvm::toString(Commit.takeError());
    // Before the first commit, everything is new.
    if (Revision == "HEAD" &&
        llvm::expectedToOptional(runGit(Repository, {"symbolic-ref", "HEAD"})))
      return runGit(Repository, {"hash-object", "-t", "tree", "--stdin"});
    return llvm::createStringError("--since '" + Revision + "' leads to no commit in " +
                                   Repository + "; " + Why);
  }
  // During a merge, the work tree descends from both sides.
  for (const StringRef OtherParent : {"MERGE_HEAD", "HEAD"})
    if (std::optional<std::string> Fork = llvm::expectedToOptional(
            runGit(Repository, {"merge-base", StringRef(*Commit).trim(), "HEAD", OtherParent})))
      return *Fork;
  llvm::errs() << "ndmigrate: warning: this clone has no commit that HEAD shares with " << Revision
               << ", so all that differs from it counts as changed; fetch more history\n";
  return Commit;
}

} // namespace

llvm::Expected<std::string> runGit(StringRef Repository, std::vector<StringRef> Arguments) {
  Arguments.insert(Arguments.begin(), {"git", "-C", Repository});
  llvm::Expected<Printed> Said = runProgram(Arguments);
  if (!Said)
    return Said.takeError();
  if (Said->Succeeded)
    return std::move(Said->Output);
  return llvm::createStringError("git failed: " + StringRef(Said->Errors).trim());
}

Strings submodulesOf(StringRef Root) {
  const std::string Repository = repositoryOf(Root);
  Strings Folders;
  if (!sys::fs::exists(Repository + "/.gitmodules"))
    return Folders;
  // Git fails if the file lists none.
  const std::string Listed =
      llvm::expectedToOptional(runGit(Repository, {"config", "--file", ".gitmodules", "--null",
                                                   "--get-regexp", "^submodule\\..*\\.path$"}))
          .value_or("");
  for (const StringRef Entry : llvm::split(Listed, '\0'))
    if (const std::string Folder = resolvePath(Entry.split('\n').second, Repository);
        Folder != Root && isWithin(Folder, Root))
      Folders.push_back(Folder);
  return Folders;
}

std::string repositoryOf(StringRef Folder) {
  for (StringRef Top = Folder; !Top.empty(); Top = sys::path::parent_path(Top))
    if (sys::fs::exists(Top + "/.git"))
      return Top.str();
  return Folder.str();
}

llvm::Expected<Strings> changedSince(StringRef Revision, StringRef Repository) {
  llvm::Expected<std::string> Commit = baseFor(Revision, Repository);
  if (!Commit)
    return Commit.takeError();
  const std::vector<StringRef> Listings[] = {{"diff", "--name-only", "--no-renames",
                                              "--ignore-submodules=none", "-z",
                                              StringRef(*Commit).trim(), "--"},
                                             {"ls-files", "--others", "--exclude-standard", "-z"}};
  Strings Changed;
  for (const std::vector<StringRef> &Listing : Listings) {
    llvm::Expected<std::string> Names = runGit(Repository, Listing);
    if (!Names)
      return Names.takeError();
    for (const StringRef Name : llvm::split(*Names, '\0'))
      if (!Name.empty())
        Changed.push_back((Repository + "/" + Name.rtrim('/')).str());
  }
  return Changed;
}

} // namespace ndmigrate
