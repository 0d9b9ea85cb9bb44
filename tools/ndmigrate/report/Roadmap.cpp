#include "tools/ndmigrate/report/Roadmap.h"

#include "tools/ndmigrate/report/Summary.h"
#include "tools/ndmigrate/system/Counted.h"
#include "tools/ndmigrate/system/Escaping.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Path.h"

namespace ndmigrate {
namespace {

void print(const Listing &List, llvm::raw_ostream &Out) {
  if (List.Lines.empty())
    return;
  Out << List.Title << '\n';
  for (const std::string &Line : List.Lines)
    Out << "  " << printable(Line) << '\n';
  Out << '\n';
}

void printBatches(const std::vector<BatchText> &Batches, llvm::raw_ostream &Out) {
  for (const auto [Index, Batch] : llvm::enumerate(Batches)) {
    Out << "Batch " << Index + 1 << ": " << Batch.Size << '\n';
    for (const Outcome *Each : Batch.Functions) {
      const std::string Catch = catchOf(*Each);
      Out << llvm::formatv("{0,6}  {1}  {2}:{3}{4}\n", Each->allCalls(), printable(Each->Name),
                           printable(Each->Where.File), Each->Where.Line,
                           Catch.empty() ? "" : "  (" + Catch + ")");
    }
    Out << "  " << Batch.Command << '\n';
    for (const std::string &Step : Batch.Then)
      Out << "  " << printable(Step) << '\n';
    Out << '\n';
  }
}

Strings regenerationStepsOf(const Report &Outcomes) {
  Strings Steps;
  for (const auto &[File, Module] : Outcomes.ToRegenerate)
    Steps.push_back(Module.empty() ? "Then generate " + File + " again."
                                   : "Then generate " + llvm::sys::path::filename(File).str() +
                                         " again: build " + Module + ".");
  return Steps;
}

void printBlockers(const Report &Outcomes, llvm::raw_ostream &Out) {
  for (const Blocker &Each : blockersOf(Outcomes))
    Out << "Blocker: " << printable(located(Each.First.Where) + Each.First.Detail) << " ["
        << nameOf(Each.First.Why) << "]\n"
        << "  holds back " << printable(llvm::join(Each.Functions, ", ")) << "\n  "
        << adviceFor(Each.First.Why) << "\n\n";
  for (const OffsetOutcome &Field : Outcomes.Offsets)
    for (const Remark &Each : Field.Blockers)
      Out << "Blocker: " << printable(located(Each.Where) + Each.Text) << "\n  keeps "
          << printable(Field.name()) << "\n\n";
}

} // namespace

std::vector<Blocker> blockersOf(const Report &Outcomes) {
  std::map<Obstacle, Blocker> ByCause;
  for (const Outcome &Function : Outcomes.Functions)
    for (const Obstacle &Each : Function.Obstacles) {
      const bool IsFile =
          isLiftedByExclusion(Each.Why) && Outcomes.UncoveredFiles.contains(Each.Where.File);
      Strings &Held =
          ByCause.try_emplace(IsFile ? Obstacle{Each.Why, {Each.Where.File}} : Each, Blocker{Each})
              .first->second.Functions;
      if (Held.empty() || Held.back() != Function.Name)
        Held.push_back(Function.Name);
    }
  const auto Values = llvm::make_second_range(ByCause);
  std::vector<Blocker> All(Values.begin(), Values.end());
  llvm::sort(All, [](const Blocker &A, const Blocker &B) {
    return std::pair(B.Functions.size(), A.First) < std::pair(A.Functions.size(), B.First);
  });
  return All;
}

std::vector<const Outcome *> rankedOf(const Report &Outcomes) {
  std::vector<const Outcome *> Ranked;
  for (const Outcome &Each : Outcomes.Functions)
    if (Each.Batch != 0)
      Ranked.push_back(&Each);
  std::ranges::sort(Ranked, {}, &Outcome::Rank);
  return Ranked;
}

std::vector<BatchText> batchesOf(const Report &Outcomes, const MigrationRequest &Given) {
  std::vector<BatchText> Batches(Outcomes.Batches.size());
  for (const Outcome *Each : rankedOf(Outcomes))
    Batches[Each->Batch - 1].Functions.push_back(Each);
  for (const auto [Index, Batch, Size] : llvm::enumerate(Batches, Outcomes.Batches)) {
    unsigned Calls = 0;
    for (const Outcome *Each : Batch.Functions) {
      Calls += Each->allCalls();
      if (Each->OnBoundary && Each->changesSignature())
        Batch.Then = regenerationStepsOf(Outcomes);
    }
    Batch.Size = llvm::formatv("{0}, {1}; {2}, {3}+{4} -{5} lines",
                               counted(Batch.Functions.size(), "function"), counted(Calls, "call"),
                               counted(Size.Files, "file"), Size.IsEstimate ? "about " : "",
                               Size.Added, Size.Removed);
    Batch.Command =
        commandLine("migrate", Given, {"--batch", std::to_string(Index + 1), "--write"});
  }
  return Batches;
}

std::string catchOf(const Outcome &Function) {
  Strings Catches;
  if (!Function.ExcludedDefinitions.empty())
    Catches.push_back(counted(Function.ExcludedDefinitions.size(), "excluded definition"));
  if (!Function.LeftInPieces.empty())
    Catches.push_back(counted(Function.LeftInPieces.size(), "array") + " left in pieces");
  if (!Function.Suspects.empty())
    Catches.push_back(counted(Function.Suspects.size(), "suspect call"));
  return llvm::join(Catches, ", ");
}

std::string pilotUseOf(const Report &Outcomes) {
  return Outcomes.PilotCall ? "called at " + Outcomes.PilotCall->File + ":" +
                                  std::to_string(Outcomes.PilotCall->Line)
                            : "though no code for the CPU calls it";
}

std::string pilotCommandOf(const Report &Outcomes, const MigrationRequest &Given) {
  MigrationRequest ForPilot = Given;
  ForPilot.Migrate.Only = {Outcomes.Pilot};
  return commandLine("migrate", ForPilot, {});
}

void printRoadmap(const Report &Outcomes, const MigrationRequest &Given, llvm::raw_ostream &Out) {
  for (const auto ListOf : {excludedDefinitionsOf, suspectsOf, leftoversOf})
    print(ListOf(Outcomes), Out);
  printBatches(batchesOf(Outcomes, Given), Out);
  printBlockers(Outcomes, Out);
  for (const OffsetOutcome &Field : Outcomes.Offsets)
    if (Field.Blockers.empty())
      Out << "The last batch also removes " << printable(Field.name()) << ".\n\n";
  print(newLinksOf(Outcomes), Out);
  print(hazardsOf(Outcomes, Given), Out);
  if (!Outcomes.Pilot.empty())
    Out << "Suggested pilot: " << printable(Outcomes.Pilot + ", " + pilotUseOf(Outcomes)) << "\n  "
        << pilotCommandOf(Outcomes, Given) << '\n';
}

} // namespace ndmigrate
