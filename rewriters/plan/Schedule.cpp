#include "rewriters/plan/Schedule.h"

#include "checkers/profile/NameHints.h"
#include "checkers/source/Tokens.h"

#include "llvm/ADT/IntEqClasses.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/MathExtras.h"

namespace ndmigrate {
namespace {

/// A batch is a review: a fifth of the work, unless that is too much to read.
constexpr size_t UsualBatches = 5, MostFunctions = 25;

bool leavesDeadLocals(const Call &Site, const Plan &Decided) {
  return llvm::any_of(Decided.livenessOf(Site.Where.File).DeadLocals.all(), [&](Range Local) {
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

/// Its scope, and then the words of its name without their numbers.
Strings familyNameOf(llvm::StringRef Name) {
  const llvm::StringRef Own = withoutScope(Name);
  Strings Words = {Name.drop_back(Own.size()).str()};
  for (const llvm::StringRef Word : splitWords(Own))
    if (const llvm::StringRef Letters = Word.rtrim("0123456789"); !Letters.empty())
      Words.push_back(Letters.str());
  return Words;
}

/// How many words two names start with alike. One alone, such as "get", makes no family unless it
/// is the whole of a name.
size_t kinshipOf(const Strings &A, const Strings &B) {
  const size_t Alike = std::ranges::mismatch(A, B).in1 - A.begin();
  return Alike > 2 || Alike == std::min(A.size(), B.size()) ? Alike : 0;
}

size_t sizeOf(llvm::ArrayRef<Step> Steps) {
  size_t Total = 0;
  for (const Step &Each : Steps)
    Total += Each.Functions.size();
  return Total;
}

/// The closest kin are joined first, so a family that is too large for a batch splits into
/// branches.
std::vector<std::vector<Step>> familiesOf(const std::vector<Step> &Steps, const Plan &Decided) {
  std::vector<std::pair<Strings, size_t>> Names;
  std::vector<size_t> Sizes;
  for (const auto [Index, Each] : llvm::enumerate(Steps)) {
    Sizes.push_back(Each.Functions.size());
    for (const size_t Function : Each.Functions)
      Names.emplace_back(familyNameOf(Decided.Candidates[Function].Name), Index);
  }
  llvm::sort(Names);
  std::multimap<size_t, std::pair<size_t, size_t>, std::greater<>> Kin;
  for (size_t A = 0; A < Names.size(); ++A)
    for (size_t B = A + 1; B < std::min(Names.size(), A + MostFunctions); ++B)
      if (const size_t Kinship = kinshipOf(Names[A].first, Names[B].first))
        Kin.insert({Kinship, {Names[A].second, Names[B].second}});
  llvm::IntEqClasses Together(Steps.size());
  for (const auto &[One, Other] : llvm::make_second_range(Kin)) {
    const unsigned A = Together.findLeader(One), B = Together.findLeader(Other);
    if (const size_t Both = Sizes[A] + Sizes[B]; A != B && Both <= MostFunctions)
      Sizes[Together.join(A, B)] = Both;
  }
  Together.compress();
  std::vector<std::vector<Step>> Families(Together.getNumClasses());
  for (const auto [Index, Each] : llvm::enumerate(Steps))
    Families[Together[Index]].push_back(Each);
  return Families;
}

/// Each family goes into the first batch that has room for it.
std::vector<Step> inBatches(const std::vector<Step> &Steps, const Plan &Decided) {
  const size_t Room =
      std::min<size_t>(llvm::divideCeil(sizeOf(Steps), UsualBatches), MostFunctions);
  std::vector<std::vector<Step>> Batches;
  for (const std::vector<Step> &Family : familiesOf(Steps, Decided)) {
    const auto Roomy = llvm::find_if(
        Batches, [&](const auto &Batch) { return sizeOf(Batch) + sizeOf(Family) <= Room; });
    llvm::append_range(Roomy == Batches.end() ? Batches.emplace_back() : *Roomy, Family);
  }
  std::vector<Step> Numbered;
  for (const auto [Index, Batch] : llvm::enumerate(Batches))
    for (const Step &Each : Batch)
      Numbered.emplace_back(Each).Batch = Index + 1;
  return Numbered;
}

/// A call by the function itself shows no use of it.
std::optional<Place> hostCallOf(size_t Function, const Plan &Decided,
                                llvm::function_ref<bool(const Place &)> IsOnHost) {
  const Candidate &Subject = Decided.Candidates[Function];
  for (const Place &At : Subject.ForeignCalls)
    if (IsOnHost(At))
      return At;
  for (const PlannedCall &Each : Decided.Calls)
    if (Each.Callee == Function && !llvm::is_contained(Subject.Ids, Each.Site->Caller) &&
        IsOnHost(Each.Site->Where))
      return Each.Site->Where;
  return std::nullopt;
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
  Order.Steps = inBatches(Order.Steps, Decided);
  return Order;
}

std::optional<Pilot> pilotOf(const Schedule &Order, const Plan &Decided,
                             llvm::function_ref<bool(const Place &)> IsOnHost,
                             llvm::function_ref<bool(size_t)> HasCatch) {
  const auto Cost = [&](const Step &Each) {
    const size_t Function = Each.Functions.front();
    const Candidate &First = Decided.Candidates[Function];
    return std::tuple(!hostCallOf(Function, Decided, IsOnHost), Each.Functions.size(),
                      Each.Calls == 0, HasCatch(Function), First.OnBoundary,
                      Each.Calls + First.declarations().size(), First.Handles.size());
  };
  if (Order.Steps.empty())
    return std::nullopt;
  const size_t Chosen = std::ranges::min_element(Order.Steps, {}, Cost)->Functions.front();
  return Pilot{Chosen, hostCallOf(Chosen, Decided, IsOnHost)};
}

} // namespace ndmigrate
