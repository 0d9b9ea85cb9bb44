#include "tools/ndmigrate/CheckScope.h"

#include "checkers/analysis/Tokens.h"
#include "tools/ndmigrate/Git.h"

#include "llvm/ADT/Sequence.h"

namespace ndmigrate {

using llvm::StringRef;

llvm::Expected<CheckScope> CheckScope::select(Project &Code, const Options &Given,
                                              UnitInputs &Inputs) {
  CheckScope Scope(Code);
  for (const Unit &Source : Code.Units)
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
    AllRead.insert(Read.begin(), Read.end());
    const bool Picked = Code.Selected.empty() || llvm::any_of(Read, [&](StringRef File) {
                          return Scope.isOwnAndSelected(File);
                        });
    if (Picked && (!Changed || Changed->affects(Source, Read)))
      Scope.Units.push_back(Index);
    else
      Scope.ReadByOthers.insert(Read.begin(), Read.end());
  }
  Scope.PicksAll = Scope.Units.size() == Code.Units.size();
  if (NeedsIncludes || Code.Selected.empty()) {
    Inputs.scan(Scope.Units);
    for (const auto &File : Inputs.filesOfAll())
      AllRead.insert(File.getKey());
    const size_t Built = Code.Units.size();
    if (llvm::Error Bad =
            borrowFlags(Code, Scope.sortOutUnread(AllRead, Changed ? &*Changed : nullptr), Given))
      return Bad;
    Scope.pickBorrowed(Built, Inputs);
  }
  if (llvm::Error Bad = Scope.requireEachPathRead(AllRead))
    return Bad;
  return Scope;
}

Strings CheckScope::sortOutUnread(llvm::StringSet<> &Read, const ChangedFiles *Changed) {
  Strings Named, Asked;
  llvm::copy_if(Code->Selected, std::back_inserter(Named),
                [&](StringRef Path) { return !reaches(Read, Path); });
  for (const std::string &File : Code->checkableFiles()) {
    if (!isOwnAndSelected(File) || !Read.insert(File).second || (isHeader(File) && !reports(File)))
      continue;
    if (Changed ? Changed->holds(File)
                : llvm::any_of(Named, [&](StringRef Path) { return isWithin(File, Path); }))
      Asked.push_back(File);
    else if (!Changed)
      Unread.push_back(File);
  }
  return Asked;
}

/// A header that another of these files includes is read there, since it may not stand alone.
void CheckScope::pickBorrowed(size_t First, UnitInputs &Inputs) {
  auto Borrowed = llvm::to_vector(llvm::seq(First, Code->Units.size()));
  Inputs.scan(Borrowed);
  std::ranges::sort(Borrowed, std::greater(), [&](size_t At) {
    return std::tuple(!isHeader(Code->Units[At].File), Inputs.traceOf(At).Inclusions.size(), At);
  });
  llvm::StringSet<> Included;
  for (const size_t At : Borrowed) {
    const std::string &File = Code->Units[At].File;
    if (Included.contains(File))
      continue;
    Units.push_back(At);
    MainFiles.insert(File);
    for (const std::string &Read : Inputs.filesOf(At))
      if (Read != File)
        Included.insert(Read);
  }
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
