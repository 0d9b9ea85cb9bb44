#include "rewriters/plan/Schedule.h"

#include "llvm/ADT/IntEqClasses.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/MathExtras.h"

namespace ndmigrate {
namespace {

/// A batch is a review: a fifth of the work, unless that is too much to read.
constexpr size_t UsualBatches = 5, MostFunctions = 25;

bool leavesDeadLocals(const Call &Site, const Plan &Decided) {
  return llvm::any_of(Decided.livenessOf(Site.Where.File).DeadLocals, [&](Range Local) {
    return Site.Scope.Offset < Local.Begin && Local.Begin < Site.Where.Offset;
  });
}

llvm::IntEqClasses dependenciesOf(const Plan &Decided) {
  llvm::IntEqClasses Together(Decided.Candidates.size());
  std::map<std::string, size_t> ById;
  for (const auto [Index, Each] : llvm::enumerate(Decided.Candidates))
    if (Each.changesSignature())
      for (const std::string &Id : Each.Ids)
        ById[Id] = Index;
  std::map<Place, size_t> CleansUp;
  for (const PlannedCall &Each : Decided.Calls) {
    if (const auto Caller = ById.find(Each.Site->Caller); Caller != ById.end())
      Together.join(Caller->second, Each.Callee);
    // Which blank lines go with unused locals depends on which of them go together.
    if (leavesDeadLocals(*Each.Site, Decided))
      Together.join(CleansUp.try_emplace(Each.Site->Scope, Each.Callee).first->second, Each.Callee);
  }
  return Together;
}

void numberBatches(std::vector<Step> &Steps) {
  size_t Total = 0;
  for (const Step &Each : Steps)
    Total += Each.Functions.size();
  const size_t Room = std::min<size_t>(llvm::divideCeil(Total, UsualBatches), MostFunctions);
  unsigned Number = 0;
  size_t Filled = Room;
  for (Step &Each : Steps) {
    if (Filled + Each.Functions.size() > Room) {
      ++Number;
      Filled = 0;
    }
    Each.Batch = Number;
    Filled += Each.Functions.size();
  }
}

std::optional<size_t> pilotOf(const Schedule &Order, const Plan &Decided) {
  if (Order.Steps.empty())
    return std::nullopt;
  return llvm::min_element(Order.Steps,
                           [&](const Step &A, const Step &B) {
                             const auto Cost = [&](const Step &Each) {
                               const Candidate &First = Decided.Candidates[Each.Functions.front()];
                               return std::tuple(
                                   Each.Functions.size(), Each.Calls == 0, First.OnBoundary,
                                   Each.Calls + First.declarations().size(), First.Handles.size());
                             };
                             return Cost(A) < Cost(B);
                           })
      ->Functions.front();
}

} // namespace

Schedule scheduleOf(const Plan &Decided) {
  Schedule Order;
  for (const Candidate &Each : Decided.Candidates)
    Order.Calls.push_back(Each.ForeignCalls.size());
  for (const PlannedCall &Each : Decided.Calls)
    ++Order.Calls[Each.Callee];

  std::vector<size_t> Ranked;
  for (const auto [Index, Each] : llvm::enumerate(Decided.Candidates))
    if (Each.changesSignature() || (Each.converts() && Order.Calls[Index] > 0))
      Ranked.push_back(Index);
  llvm::sort(Ranked, [&](size_t A, size_t B) {
    return std::pair(Order.Calls[B], A) < std::pair(Order.Calls[A], B);
  });

  const llvm::IntEqClasses Together = dependenciesOf(Decided);
  std::map<unsigned, size_t> StepOf;
  for (const size_t Function : Ranked) {
    const auto [Own, IsNew] = StepOf.try_emplace(Together.findLeader(Function), Order.Steps.size());
    Step &Into = IsNew ? Order.Steps.emplace_back() : Order.Steps[Own->second];
    Into.Functions.push_back(Function);
    Into.Calls += Order.Calls[Function];
  }
  numberBatches(Order.Steps);
  Order.Pilot = pilotOf(Order, Decided);
  return Order;
}

} // namespace ndmigrate
