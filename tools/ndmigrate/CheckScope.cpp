#include "tools/ndmigrate/CheckScope.h"

#include "tools/ndmigrate/Change.h"
#include "tools/ndmigrate/Git.h"

namespace ndmigrate {

using llvm::StringRef;

llvm::Expected<CheckScope> CheckScope::select(const Project &Code, const Options &Given,
                                              UnitInputs &Inputs) {
  CheckScope Scope(Code);
  for (const Unit &Source : Code.Units)
    Scope.MainFiles.insert(Source.File);
  // As in clang-tidy, an empty filter shows no header.
  if (Given.HeaderFilter)
    Scope.HeaderFilter.emplace(Given.HeaderFilter->empty() ? "^$" : *Given.HeaderFilter);
  if (std::string Why; Scope.HeaderFilter && !Scope.HeaderFilter->isValid(Why))
    return llvm::createStringError("--header-filter '" + *Given.HeaderFilter + "': " + Why);

  std::optional<Change> Changed;
  if (Given.Since) {
    llvm::Expected<Strings> Paths = changedSince(*Given.Since, repositoryOf(Code.Root));
    if (!Paths)
      return Paths.takeError();
    Changed.emplace(*Paths, Code);
  }
  // A PATH or a change can pick a unit through any file that it reads.
  const bool NeedsIncludes = Given.Since || !llvm::all_of(Code.Selected, [&](StringRef Path) {
                               return Scope.MainFiles.contains(Path);
                             });
  if (NeedsIncludes)
    if (llvm::Error Bad = Inputs.scanAll())
      return Bad;

  llvm::StringSet<> AllRead;
  for (const auto [Index, Source] : llvm::enumerate(Code.Units)) {
    const Strings Read = NeedsIncludes ? Inputs.filesOf(Index) : Strings{Source.File};
    AllRead.insert(Read.begin(), Read.end());
    const bool Picked = Code.Selected.empty() || llvm::any_of(Read, [&](StringRef File) {
                          return Scope.isOwnAndSelected(File);
                        });
    if (Picked && (!Changed || Changed->affects(Source, Read)))
      Scope.Units.push_back(Index);
    else
      Scope.ReadByOthers.insert(Read.begin(), Read.end());
  }
  if (llvm::Error Bad = Scope.requireEachPathRead(AllRead))
    return Bad;
  return Scope;
}

bool CheckScope::reports(StringRef File) const {
  return isOwnAndSelected(File) &&
         (!HeaderFilter || MainFiles.contains(File) || HeaderFilter->match(File));
}

bool CheckScope::covers(StringRef File) const {
  return reports(File) && !ReadByOthers.contains(File);
}

bool CheckScope::isWholeProject() const {
  return Units.size() == Code->Units.size() && Code->isSelected(Code->Root) && !HeaderFilter;
}

bool CheckScope::isOwnAndSelected(StringRef File) const {
  return Code->isSelected(File) && Code->isEditable(File);
}

llvm::Error CheckScope::requireEachPathRead(const llvm::StringSet<> &Files) const {
  for (const std::string &Path : Code->Selected) {
    const auto Reaches = [&](StringRef File) {
      return isWithin(File, Path) && Code->isEditable(File);
    };
    if (!Code->isExcluded(Path) && llvm::none_of(Files.keys(), Reaches))
      return llvm::createStringError(Code->relative(Path) +
                                     " cannot be checked: no unit compiles or includes it, or it "
                                     "is generated or outside the project");
  }
  return llvm::Error::success();
}

} // namespace ndmigrate
