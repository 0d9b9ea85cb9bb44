#include "checkers/source/Tokens.h"
#include "rewriters/render/Render.h"
#include "rewriters/render/SignatureText.h"
#include "tools/ndmigrate/Commands.h"
#include "tools/ndmigrate/migrate/Delivery.h"
#include "tools/ndmigrate/migrate/OpenWorkspace.h"
#include "tools/ndmigrate/migrate/SavedBatches.h"
#include "tools/ndmigrate/report/Roadmap.h"
#include "tools/ndmigrate/report/Summary.h"
#include "tools/ndmigrate/system/Counted.h"
#include "tools/ndmigrate/system/ReplaceFile.h"
#include "tools/ndmigrate/write/UnifiedDiff.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Path.h"

namespace ndmigrate {
namespace {

using llvm::StringRef;

std::string diffOf(const FileTexts &Texts, const Workspace &Work) {
  std::string Diff;
  for (const FileChange &Each : changesOf(Texts, Work))
    Diff += unifiedDiff(Each, Work.Code.relative(Each.Path));
  return Diff;
}

/// Java is rewritten for all functions at once, so a function's part is the hunks that name it.
std::string javaDiffOf(StringRef Name, const Strings &JavaDiffs) {
  std::string Own;
  for (const StringRef Diff : JavaDiffs) {
    llvm::SmallVector<StringRef> Hunks;
    Diff.drop_back().split(Hunks, "\n@@");
    Hunks.erase(std::remove_if(Hunks.begin() + 1, Hunks.end(),
                               [&](StringRef Hunk) { return !containsWord(Hunk, Name); }),
                Hunks.end());
    if (Hunks.size() > 1)
      Own += llvm::join(Hunks, "\n@@") + "\n";
  }
  return Own;
}

llvm::Expected<std::map<unsigned, std::string>> diffsByRank(const Schedule &Order,
                                                            const Migration &Done,
                                                            const FileTexts &OfFunctions,
                                                            const Workspace &Work) {
  Strings JavaDiffs;
  for (const FileChange &Each : changesOf(OfFunctions, Work))
    if (Work.JavaOnDisk.contains(Each.Path))
      JavaDiffs.push_back(unifiedDiff(Each, Work.Code.relative(Each.Path)));
  std::map<unsigned, std::string> Diffs;
  for (const Step &Each : Order.Steps) {
    std::vector<Candidate> Members;
    Members.reserve(Each.Functions.size());
    for (const size_t Function : Each.Functions)
      Members.push_back(Done.Decided.Candidates[Function]);
    llvm::Expected<Rendering> Alone =
        render(makePlan(Members, Work.Found->Known, Work.Code.Config), Work.Found->Known,
               Work.Code.Config, [&](const std::string &Path) { return Work.Index.text(Path); },
               {.AddsDeclarations = false, .AddsApi = false});
    if (!Alone)
      return Alone.takeError();
    const std::string Native = diffOf(Alone->Texts, Work);
    for (const Candidate &Member : Members)
      Diffs.emplace(Diffs.size() + 1,
                    Native + (Member.OnBoundary ? javaDiffOf(Member.NewName, JavaDiffs) : ""));
  }
  return Diffs;
}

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
  const unsigned Batches = Ranked.empty() ? 0 : Ranked.back()->Batch;
  size_t Blockers = blockersOf(Outcomes).size();
  for (const OffsetOutcome &Field : Outcomes.Offsets)
    Blockers += Field.Blockers.size();
  Out << "Planned " << Ranked.size() << " of " << counted(Outcomes.Functions.size(), "function")
      << " in " << Batches << (Batches == 1 ? " batch" : " batches") << ", with "
      << counted(Blockers, "blocker") << ".\n";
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
  llvm::Expected<Migration> Done = planAndVerify(Work.Found->Candidates, Work);
  if (!Done)
    return Done.takeError();
  if (Given.Plan.ListsChanges) {
    printChanges(Done->Decided, Work, llvm::outs());
    if (Given.Plan.Html.empty() && Given.Migrate.Report.empty())
      return 0;
  }
  const FileTexts OfFunctions = Done->Texts;
  if (Given.Migrate.Only.empty())
    if (llvm::Error Failed = takeOffsetsOut(*Done, Work, Given.Migrate.KeepsShims))
      return Failed;
  const Schedule Order = scheduleOf(Done->Decided);
  const Report Outcomes = reportOf(*Done, Work, Given, &Order);

  if (!Given.Plan.Html.empty()) {
    PageContent Content{.Title = llvm::sys::path::filename(Work.Code.Root).str(),
                        .WholeDiff = diffOf(Done->Texts, Work)};
    if (llvm::Error Failed =
            loadHistory(Given.Plan.EarlierReports, Outcomes, Work.Code.Root).moveInto(Content.Past))
      return Failed;
    if (llvm::Error Failed = diffsByRank(Order, *Done, OfFunctions, Work).moveInto(Content.Diffs))
      return Failed;
    if (llvm::Error Failed = replaceFile(
            Given.Plan.Html, [&](llvm::raw_ostream &Out) { writePage(Outcomes, Content, Out); }))
      return Failed;
  }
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
