#include "tools/ndmigrate/upgrade/HeaderFolders.h"

#include "checkers/source/Tokens.h"
#include "tools/ndmigrate/project/IncludeFolders.h"
#include "tools/ndmigrate/project/Project.h"
#include "tools/ndmigrate/project/SourceTree.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

#include <set>

namespace ndmigrate {

using llvm::StringRef;

namespace {

llvm::Expected<std::string> oldTwinOf(const std::string &New, const std::set<std::string> &Folders,
                                      const Project &Code) {
  if (!llvm::sys::fs::is_directory(New))
    return llvm::createStringError("it is no folder");
  if (isWithin(Code.Root, New))
    return llvm::createStringError("it holds the project; name the folder of the headers");
  if (Folders.contains(New))
    return llvm::createStringError("the compile commands name it already, and must name the old "
                                   "headers; to move off shims, leave --to out");
  Strings Headers = listSourceFiles({New});
  llvm::erase_if(Headers, [](StringRef Path) { return !isHeader(Path); });
  std::map<size_t, Strings, std::greater<>> ByShare;
  for (const std::string &Folder : Folders)
    ByShare[llvm::count_if(Headers, [&](StringRef Path) {
      return isPresent(Folder + "/" + pathFrom(New, Path));
    })].push_back(Folder);
  if (ByShare.empty() || ByShare.begin()->first == 0)
    return llvm::createStringError(
        "no include folder of the compile commands has any of its headers under the same name");
  const Strings &Best = ByShare.begin()->second;
  if (Best.size() > 1)
    return llvm::createStringError("the old headers may be in " + llvm::join(Best, " or in "));
  if (isWithin(Code.Root, Best.front()) || isWithin(New, Best.front()))
    return llvm::createStringError("the old headers are in " + Best.front() +
                                   ", which holds more than them; name each folder of headers "
                                   "with a --to of its own");
  return Best.front();
}

} // namespace

llvm::Expected<std::map<std::string, std::string>> findOldHeaders(const ProjectOptions &Given,
                                                                  const Strings &NewFolders) {
  llvm::Expected<Project> Code = openProject(Given, {.IsQuiet = true});
  if (!Code)
    return Code.takeError();
  std::set<std::string> Folders;
  for (const std::string &Each : includeFoldersOf(Code->Units)) {
    const std::string Real = resolvePath(Each);
    for (StringRef Folder = Real; !Folder.empty(); Folder = llvm::sys::path::parent_path(Folder))
      Folders.insert(Folder.str());
  }
  std::map<std::string, std::string> Moved;
  for (const std::string &Name : NewFolders) {
    const std::string New = resolvePath(Name);
    llvm::Expected<std::string> Old = oldTwinOf(New, Folders, *Code);
    if (!Old)
      return llvm::createStringError("--to " + Name + ": " + llvm::toString(Old.takeError()));
    if (Moved.try_emplace(*Old, New).first->second != New)
      return llvm::createStringError("--to " + Name + ": another --to takes the place of " + *Old);
  }
  return Moved;
}

} // namespace ndmigrate
