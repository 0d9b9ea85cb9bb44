#include "tools/ndmigrate/report/Cautions.h"

#include "tools/ndmigrate/system/Counted.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

namespace ndmigrate {

static constexpr size_t MostNames = 3;

std::string located(const Place &At) {
  return At.File + ":" + std::to_string(At.Line) + ":" + std::to_string(At.Column) + ": ";
}

Listing excludedDefinitionsOf(const Report &Outcomes) {
  std::map<std::string, Strings> ByFile;
  for (const Outcome &Each : Outcomes.Functions)
    for (const Place &At : Each.ExcludedDefinitions)
      if (Strings &Names = ByFile[At.File]; Names.empty() || Names.back() != Each.Name)
        Names.push_back(Each.Name);
  Listing Result{"These excluded definitions keep the old signature; add their build with -p, or "
                 "convert them by hand:"};
  for (const auto &[File, Names] : ByFile)
    Result.Lines.push_back(
        File + ": " + llvm::join(llvm::ArrayRef(Names).take_front(MostNames), ", ") +
        (Names.size() > MostNames ? " and " + std::to_string(Names.size() - MostNames) + " more"
                                  : ""));
  return Result;
}

Listing leftoversOf(const Report &Outcomes) {
  Listing Result{"These arrays stay in pieces beside the handles; convert them by hand:"};
  for (const Outcome &Each : Outcomes.Functions)
    for (const Leftover &Left : Each.LeftInPieces)
      Result.Lines.push_back(located(Each.Where) + Each.Name + ": (" +
                             llvm::join(Left.Params, ", ") + "): " + Left.Why);
  return Result;
}

Listing suspectsOf(const Report &Outcomes) {
  Listing Result{"These calls look wrong, and still compute what they did:"};
  for (const Outcome &Each : Outcomes.Functions)
    for (const Remark &Suspect : Each.Suspects)
      Result.Lines.push_back(located(Suspect.Where) + Each.Name + ": " + Suspect.Text);
  return Result;
}

Listing newLinksOf(const Report &Outcomes) {
  Listing Result{"These needed only the library's headers, and must now link it:"};
  for (const NewLink &Each : Outcomes.NewLinks)
    for (const auto &[Unit, Symbol] : Each.Units)
      Result.Lines.push_back(
          llvm::formatv("{0}{1} now calls {2}",
                        Each.Target.empty() ? "" : "target " + Each.Target + ": ", Unit, Symbol));
  return Result;
}

Listing regenerationOf(const Report &Outcomes) {
  Listing Result{"Generate these again:"};
  for (const auto &[File, Module] : Outcomes.ToRegenerate)
    Result.Lines.push_back(Module.empty() ? File
                                          : llvm::formatv("{0}: build {1}", File, Module).str());
  return Result;
}

Listing hazardsOf(const Report &Outcomes, const MigrationRequest &Given) {
  size_t Excluded = 0, OnBoundary = 0;
  for (const Outcome &Each : Outcomes.Functions) {
    const bool LosesOldForm = Each.Obstacles.empty() && Each.OldForm == Candidate::Shim::None;
    Excluded += LosesOldForm && !Each.ExcludedMentions.empty();
    OnBoundary += LosesOldForm && Each.OnBoundary && Given.Project.JavaDirs.empty();
  }
  Listing Result{"Before you merge:", Outcomes.Hazards};
  if (Excluded > 0)
    Result.Lines.push_back("Excluded files still mention " +
                           counted(Excluded, "converted function") + ".");
  if (OnBoundary > 0)
    Result.Lines.push_back("Callers in other languages must follow " +
                           counted(OnBoundary, "changed boundary function") +
                           ". --java DIR rewrites Java's.");
  return Result;
}

} // namespace ndmigrate
