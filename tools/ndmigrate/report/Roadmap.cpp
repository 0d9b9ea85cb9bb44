#include "tools/ndmigrate/report/Roadmap.h"

#include "tools/ndmigrate/report/Summary.h"
#include "tools/ndmigrate/system/Counted.h"
#include "tools/ndmigrate/system/Escaping.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

namespace ndmigrate {
namespace {

void printBatches(const std::vector<const Outcome *> &Ranked, llvm::raw_ostream &Out) {
  std::map<unsigned, std::vector<const Outcome *>> Batches;
  for (const Outcome *Each : Ranked)
    Batches[Each->Batch].push_back(Each);
  for (const auto &[Number, Functions] : Batches) {
    unsigned Calls = 0;
    for (const Outcome *Each : Functions)
      Calls += Each->allCalls();
    Out << "Batch " << Number << ": " << counted(Functions.size(), "function") << ", "
        << counted(Calls, "call") << '\n';
    for (const Outcome *Each : Functions)
      Out << llvm::formatv("{0,6}  {1}  {2}:{3}\n", Each->allCalls(), printable(Each->Name),
                           printable(Each->Where.File), Each->Where.Line);
    Out << '\n';
  }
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
          << printable(Field.Class + "::" + Field.Field) << "\n\n";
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

void printRoadmap(const Report &Outcomes, const MigrationRequest &Given, llvm::raw_ostream &Out) {
  printBatches(rankedOf(Outcomes), Out);
  printBlockers(Outcomes, Out);
  for (const OffsetOutcome &Field : Outcomes.Offsets)
    if (Field.Blockers.empty())
      Out << "The last batch also removes " << printable(Field.Class + "::" + Field.Field)
          << ".\n\n";
  if (Outcomes.Pilot.empty())
    return;
  MigrationRequest ForPilot = Given;
  ForPilot.Migrate.Only = {Outcomes.Pilot};
  Out << "Suggested pilot: " << printable(Outcomes.Pilot) << "\n  "
      << commandLine("migrate", ForPilot, {}) << '\n';
}

} // namespace ndmigrate
