#include "tools/ndmigrate/check/LibraryUse.h"

#include "checkers/profile/ProfileFile.h"
#include "checkers/source/Tokens.h"

#include "llvm/ADT/STLExtras.h"

namespace ndmigrate {

LibraryUse::LibraryUse(const Profile &Own, const UnitInputs &Inputs)
    : Inputs(Inputs), Others(profilesBeside(Own)), Marks{withoutScope(Own.Array.Class).str()} {
  for (const Profile *Each : Others)
    Marks.push_back(withoutScope(Each->Table.Classes.front().Name).str());
  for (const ListedClass &Each : Own.Table.Classes)
    if (!Own.Title.empty() ||
        !llvm::is_contained({Own.Array.Class, Own.Storage.Class, Own.Interop.Class}, Each.Name))
      Marks.push_back(withoutScope(Each.Name).str());
}

std::vector<bool> LibraryUse::marksOf(size_t Unit) {
  std::vector<bool> Found(Marks.size());
  for (const Inclusion &Each : Inputs.traceOf(Unit).Inclusions) {
    const auto [InFile, IsNew] = ByFile.try_emplace(Each.File);
    for (size_t At = 0; IsNew && At < Marks.size(); ++At)
      if (!Marks[At].empty() && containsWord(Inputs.textOf(Each.File), Marks[At]))
        InFile->second.push_back(At);
    for (const size_t At : InFile->second)
      Found[At] = true;
  }
  return Found;
}

bool LibraryUse::namesOtherArray(size_t Unit) {
  const std::vector<bool> Found = marksOf(Unit);
  return llvm::is_contained(llvm::drop_begin(Found), true);
}

std::vector<const Profile *> LibraryUse::profilesOf(size_t Unit) {
  const std::vector<bool> Found = marksOf(Unit);
  std::vector<const Profile *> Used;
  for (const auto [At, Each] : llvm::enumerate(Others))
    if (Found[At + 1])
      Used.push_back(Each);
  return Used;
}

} // namespace ndmigrate
