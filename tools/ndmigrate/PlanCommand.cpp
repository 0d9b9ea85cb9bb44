#include "checkers/source/Tokens.h"
#include "rewriters/render/SignatureText.h"
#include "tools/ndmigrate/Commands.h"
#include "tools/ndmigrate/migrate/OpenWorkspace.h"
#include "tools/ndmigrate/migrate/SavedBatches.h"
#include "tools/ndmigrate/report/PlanDiffs.h"
#include "tools/ndmigrate/report/Roadmap.h"
#include "tools/ndmigrate/report/Summary.h"
#include "tools/ndmigrate/system/Counted.h"
#include "tools/ndmigrate/system/Progress.h"
#include "tools/ndmigrate/system/ReplaceFile.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/Path.h"

namespace ndmigrate {
namespace {

void printChanges(const Plan &Decided, const Workspace &Work, llvm::raw_ostream &Out) {
  Out << "# Changed signatures\n";
  for (const Candidate &Each : Decided.Candidates) {
    if (!Each.changesSignature() ||
        (Each.Members.front()->IsFileLocal && !isHeader(Each.Where.File)))
      continue;
    const auto [Old, New] =
        signaturesOf(Each, Work.Index.text(Each.mainDeclaration().Where.File), Work.Code.Config);
    // Indented, since no text can end such a block as it could a fenced one.
    Out << "\n## `" << Each.Name << "`\n\n    // before"
        << (Each.OldForm == Candidate::Shim::ToAdd ? ", and deprecated now" : "") << "\n    " << Old
        << "\n    // after\n    " << New << '\n';
  }
}

void printPlanSummary(const Report &Outcomes, const Options &Given, llvm::raw_ostream &Out) {
  const std::vector<const Outcome *> Ranked = rankedOf(Outcomes);
  const size_t Batches = Outcomes.Batches.size(), Suspects = suspectsOf(Outcomes).Lines.size();
  size_t InPart = 0, Excluded = 0;
  for (const Outcome *Each : Ranked) {
    InPart += !Each->LeftInPieces.empty();
    Excluded += !Each->ExcludedDefinitions.empty();
  }
  size_t Blockers = blockersOf(Outcomes).size();
  for (const OffsetOutcome &Field : Outcomes.Offsets)
    Blockers += Field.Blockers.size();
  Out << "Planned " << Ranked.size() - InPart << " of "
      << counted(Outcomes.Functions.size(), "function")
      << (InPart > 0 ? ", and " + std::to_string(InPart) + " more in part," : "") << " in "
      << Batches << (Batches == 1 ? " batch" : " batches") << ", with "
      << counted(Blockers, "blocker") << ".\n";
  if (Excluded > 0)
    Out << "Excluded files define " << Excluded << " of them.\n";
  if (Suspects > 0)
    Out << "The plan lists " << counted(Suspects, "suspect call") << ".\n";
  printTolerated(Outcomes, Out);
  if (Batches > 0)
    Out << "\nTo see the first batch:\n  " << commandLine("migrate", Given, {"--batch 1"}) << '\n';
}

} // namespace

llvm::Expected<int> runPlan(const Options &Given) {
  llvm::Expected<std::unique_ptr<Workspace>> Opened = openWorkspace(Given, Given.Parse);
  if (!Opened)
    return Opened.takeError();
  const Workspace &Work = **Opened;
  std::optional<Progress> Stage(std::in_place, "planning");
  llvm::Expected<Migration> Done = planAndVerify(Work.Found->Candidates, Work);
  if (!Done)
    return Done.takeError();
  Stage.reset();
  if (Given.Plan.ListsChanges) {
    printChanges(Done->Decided, Work, llvm::outs());
    if (Given.Plan.Html.empty() && Given.Migrate.Report.empty())
      return 0;
  }
  const FileTexts OfFunctions = Done->Texts;
  if (Given.Migrate.Only.empty()) {
    Stage.emplace("taking offsets out of buffers");
    if (llvm::Error Failed = takeOffsetsOut(*Done, Work, Given.Migrate.KeepsShims))
      return Failed;
  }
  Done->NewLinks = findNewLinks(Done->Texts, Work.Code, Work.Index);
  Stage.emplace("measuring batches");
  const Schedule Order = scheduleOf(Done->Decided);
  Report Outcomes = reportOf(*Done, Work, Given, &Order);
  if (llvm::Error Failed = sizesOf(Order, *Done, OfFunctions, Work).moveInto(Outcomes.Batches))
    return Failed;

  if (!Given.Plan.Html.empty()) {
    PageContent Content{.Title = llvm::sys::path::filename(Work.Code.Root).str(),
                        .WholeDiff = diffOf(Done->Texts, Work)};
    if (llvm::Error Failed =
            loadHistory(Given.Plan.EarlierReports, Outcomes, Work.Code.Root).moveInto(Content.Past))
      return Failed;
    if (llvm::Error Failed = diffsByRank(Order, *Done, OfFunctions, Work).moveInto(Content.Diffs))
      return Failed;
    if (llvm::Error Failed = replaceFile(Given.Plan.Html, [&](llvm::raw_ostream &Out) {
          writePage(Outcomes, Given, Content, Out);
        }))
      return Failed;
  }
  Stage.reset();
  if (llvm::Error Failed = saveReport(Outcomes, Given.Migrate.Report))
    return Failed;
  if (Given.Plan.ListsChanges)
    return 0;
  if (llvm::Error Failed = saveBatches(idsOf(Order, Done->Decided), Work.Code.Root))
    return Failed;
  printRoadmap(Outcomes, Given, llvm::outs());
  llvm::outs().flush();
  printPlanSummary(Outcomes, Given, llvm::errs());
  return 0;
}

} // namespace ndmigrate
