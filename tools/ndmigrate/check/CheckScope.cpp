#include "tools/ndmigrate/check/CheckScope.h"

#include "checkers/source/Tokens.h"
#include "tools/ndmigrate/system/Git.h"

namespace ndmigrate {

using llvm::StringRef;

llvm::Expected<CheckScope> CheckScope::select(Project &Code, const CheckOptions &Given,
                                              bool IsShard, UnitInputs &Inputs) {
  CheckScope Scope(Code);
  for (const CompileUnit &Source : Code.Units)
    Scope.MainFiles.insert(Source.File);
  // As in clang-tidy, an empty filter shows no header.
  if (Given.HeaderFilter)
    Scope.HeaderFilter.emplace(Given.HeaderFilter->empty() ? "^$" : *Given.HeaderFilter);
  if (std::string Why; Scope.HeaderFilter && !Scope.HeaderFilter->isValid(Why))
    return llvm::createStringError("--header-filter '" + *Given.HeaderFilter + "': " + Why);

  std::optional<ChangedFiles> Changed;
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
    AllRead.insert(Source.File);
    const bool Picked = Code.Selected.empty() || llvm::any_of(Read, [&](StringRef File) {
                          return Scope.isOwnAndSelected(File);
                        });
    if (Picked && (!Changed || Changed->affects(Source, Read)))
      Scope.Units.push_back(Index);
    else
      Scope.ReadByOthers.insert(Read.begin(), Read.end());
  }
  Scope.PicksAll = Scope.Units.size() == Code.Units.size() && Code.Missing.empty();
  // Where the unread files would only be counted, that is not worth a shard's scanning every unit.
  if (NeedsIncludes || (Code.Selected.empty() && (!IsShard || Given.UpdateBaseline))) {
    Inputs.scan(Scope.Units);
    for (const auto &File : Inputs.filesOfAll())
      AllRead.insert(File.getKey());
    // A baseline must hold what a later change to any file would report.
    const UnreadFiles Files =
        Scope.sortOutUnread(AllRead, Changed ? &*Changed : nullptr, Given.UpdateBaseline);
    if (llvm::Error Bad = Scope.coverUnread(Files, Code, Inputs))
      return Bad;
  }
  if (llvm::Error Bad = Scope.requireEachPathRead(AllRead))
    return Bad;
  return Scope;
}

UnreadFiles CheckScope::sortOutUnread(llvm::StringSet<> &Read, const ChangedFiles *Changed,
                                      bool TriesAll) {
  Strings Named;
  llvm::copy_if(Code->Selected, std::back_inserter(Named),
                [&](StringRef Path) { return !reaches(Read, Path); });
  UnreadFiles Files;
  for (const std::string &File : Code->checkableFiles()) {
    if (!Code->isEditable(File) || !Read.insert(File).second)
      continue;
    const bool IsInScope = (isHeader(File) ? reports(File) : Code->isSelected(File)) &&
                           (!Changed || Changed->holds(File));
    if (IsInScope)
      Unread.push_back(File);
    if (IsInScope &&
        (Changed || llvm::any_of(Named, [&](StringRef Path) { return isWithin(File, Path); })))
      Files.Asked.push_back(File);
    else if (IsInScope && TriesAll)
      Files.Tried.push_back(File);
    else if (isHeader(File))
      Files.Spare.push_back(File);
  }
  return Files;
}

llvm::Error CheckScope::coverUnread(const UnreadFiles &Files, Project &Grown, UnitInputs &Inputs) {
  llvm::Expected<std::vector<size_t>> Added = addUnitsFor(Files, Grown, Inputs);
  if (!Added)
    return Added.takeError();
  llvm::StringSet<> Covered;
  for (const size_t At : *Added) {
    if (Code->Units[At].IsTentative && Inputs.traceOf(At).Inclusions.empty())
      continue;
    Units.push_back(At);
    MainFiles.insert(Code->Units[At].File);
    if (!Code->Units[At].IsTentative)
      for (const std::string &File : Inputs.filesOf(At))
        Covered.insert(File);
  }
  std::erase_if(Unread, [&](StringRef File) { return Covered.contains(File); });
  return llvm::Error::success();
}

bool CheckScope::reports(StringRef File) const {
  return isOwnAndSelected(File) &&
         (!HeaderFilter || MainFiles.contains(File) || HeaderFilter->match(File));
}

bool CheckScope::covers(StringRef File) const {
  return reports(File) && !ReadByOthers.contains(File);
}

bool CheckScope::isWholeProject() const {
  return PicksAll && Code->isSelected(Code->Root) && !HeaderFilter;
}

bool CheckScope::isOwnAndSelected(StringRef File) const {
  return Code->isSelected(File) && Code->isEditable(File);
}

bool CheckScope::reaches(const llvm::StringSet<> &Files, StringRef Path) const {
  return llvm::any_of(
      Files.keys(), [&](StringRef File) { return isWithin(File, Path) && Code->isEditable(File); });
}

llvm::Error CheckScope::requireEachPathRead(const llvm::StringSet<> &Files) const {
  for (const std::string &Path : Code->Selected)
    if (!Code->isExcluded(Path) && !reaches(Files, Path))
      return llvm::createStringError(Code->relative(Path) +
                                     " cannot be checked: it holds no C, C++ or CUDA source, or it "
                                     "is generated or outside the project");
  return llvm::Error::success();
}

} // namespace ndmigrate
