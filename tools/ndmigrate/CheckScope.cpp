#include "tools/ndmigrate/CheckScope.h"

#include "tools/ndmigrate/Change.h"
#include "tools/ndmigrate/Git.h"
#include "tools/ndmigrate/IncludeScan.h"

namespace ndmigrate {

using llvm::StringRef;

llvm::Expected<CheckScope> CheckScope::select(const Project &Code, const Options &Given) {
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
  llvm::Expected<std::vector<Strings>> Files = Scope.filesOfUnits(Given);
  if (!Files)
    return Files.takeError();
  if (llvm::Error Bad = Scope.requireEachPathRead(*Files))
    return Bad;

  for (const auto &[Source, Read] : llvm::zip(Code.Units, *Files)) {
    const bool Picked = Code.Selected.empty() || llvm::any_of(Read, [&](StringRef File) {
                          return Scope.isOwnAndSelected(File);
                        });
    if (Picked && (!Changed || Changed->affects(Source, Read)))
      Scope.Units.push_back(Source);
    else
      Scope.ReadByOthers.insert(Read.begin(), Read.end());
  }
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

/// For each unit, the files through which a PATH or a change can pick it.
llvm::Expected<std::vector<Strings>> CheckScope::filesOfUnits(const Options &Given) const {
  if (Given.Since ||
      !llvm::all_of(Code->Selected, [&](StringRef Path) { return MainFiles.contains(Path); }))
    return scanIncludes(*Code, Given.Jobs);
  std::vector<Strings> Mains;
  Mains.reserve(Code->Units.size());
  for (const Unit &Source : Code->Units)
    Mains.push_back({Source.File});
  return Mains;
}

llvm::Error CheckScope::requireEachPathRead(const std::vector<Strings> &Files) const {
  for (const std::string &Path : Code->Selected) {
    const auto Reaches = [&](const Strings &Read) {
      return llvm::any_of(
          Read, [&](StringRef File) { return isWithin(File, Path) && Code->isEditable(File); });
    };
    if (!Code->isExcluded(Path) && llvm::none_of(Files, Reaches))
      return llvm::createStringError(Code->relative(Path) +
                                     " cannot be checked: no unit compiles or includes it, or it "
                                     "is generated or outside the project");
  }
  return llvm::Error::success();
}

} // namespace ndmigrate
