#include "tools/ndmigrate/Git.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileUtilities.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Program.h"

namespace ndmigrate {
namespace {

using llvm::StringRef;
namespace sys = llvm::sys;

/// A temporary file that takes one output stream of a program.
class Capture {
public:
  llvm::Error open() {
    if (const std::error_code Failure = sys::fs::createTemporaryFile("ndmigrate", "git", Path))
      return llvm::createStringError("cannot make a temporary file: " + Failure.message());
    Remover.setFile(Path);
    return llvm::Error::success();
  }

  llvm::Expected<std::string> read() const {
    const auto Text = llvm::MemoryBuffer::getFile(Path);
    if (!Text)
      return llvm::createFileError(Path, Text.getError());
    return (*Text)->getBuffer().str();
  }

  llvm::SmallString<128> Path;

private:
  llvm::FileRemover Remover;
};

llvm::Expected<std::string> runGit(StringRef Repository, std::vector<StringRef> Arguments) {
  const llvm::ErrorOr<std::string> Git = sys::findProgramByName("git");
  if (!Git)
    return llvm::createStringError("git is not on the PATH");
  Capture Output, Errors;
  if (llvm::Error Bad = llvm::joinErrors(Output.open(), Errors.open()))
    return Bad;
  Arguments.insert(Arguments.begin(), {*Git, "-C", Repository});
  std::string Failure;
  if (sys::ExecuteAndWait(*Git, Arguments, std::nullopt,
                          {StringRef(), Output.Path.str(), Errors.Path.str()}, 0, 0, &Failure) == 0)
    return Output.read();
  llvm::Expected<std::string> Said = Errors.read();
  if (!Said)
    return Said.takeError();
  return llvm::createStringError("git failed: " + Failure + StringRef(*Said).trim());
}

} // namespace

std::string repositoryOf(StringRef Folder) {
  for (StringRef Top = Folder; !Top.empty(); Top = sys::path::parent_path(Top))
    if (sys::fs::exists(Top + "/.git"))
      return Top.str();
  return Folder.str();
}

llvm::Expected<Strings> changedSince(StringRef Revision, StringRef Repository) {
  llvm::Expected<std::string> Commit = runGit(
      Repository, {"rev-parse", "--verify", "--end-of-options", (Revision + "^{commit}").str()});
  if (!Commit)
    return llvm::createStringError("--since '" + Revision + "' leads to no commit in " +
                                   Repository + "; " + llvm::toString(Commit.takeError()));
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
