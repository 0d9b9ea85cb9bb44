#include "rewriters/plan/Plan.h"

#include "rewriters/plan/BodyReview.h"
#include "rewriters/plan/Forms.h"
#include "rewriters/plan/Order.h"
#include "rewriters/plan/Safety.h"

#include "llvm/ADT/STLExtras.h"

namespace ndmigrate {
namespace {

using Sites = std::map<Place, std::vector<const Call *>>;

/// One spelling has several calls where it is in a template, a macro or several configurations.
Sites sitesOf(const Facts &Known) {
  Sites BySpelling;
  for (const Call &Each : Known.Calls)
    BySpelling[Each.Where].push_back(&Each);
  for (std::vector<const Call *> &Calls : llvm::make_second_range(BySpelling))
    if (llvm::any_of(Calls, [](const Call *Each) { return !Each->IsUnresolved; }))
      llvm::erase_if(Calls, [](const Call *Each) { return Each->IsUnresolved; });
  return BySpelling;
}

bool mayBeConst(const Candidate &Subject, const Group &Parts) {
  return !Subject.OnBoundary && !Parts.IsInterop && !Parts.IsList &&
         llvm::all_of(Subject.Members, [&](const Function *Member) {
           return llvm::all_of(std::array{Parts.Data, Parts.DeviceData}, [&](int Param) {
             return Param == NoParam || Member->ParamTypes[Param].starts_with("const ");
           });
         });
}

Call withoutOrigins(Call Site) {
  for (Argument &Each : Site.Arguments)
    if (Each.From.What != Origin::Null)
      Each.From = {};
  return Site;
}

void loosen(Handle &Array, Loosening How) {
  if (How == Loosening::KeepsDeviceShape) {
    Array.Parts.DeviceShape = NoParam;
    Array.Shown.OfDeviceShape.clear();
  } else if (How == Loosening::KeepsOffset) {
    Array.Parts.Offset = NoParam;
    Array.Shown.OffsetIsReference = false;
  } else {
    Array.Parts.Unit = OffsetUnit::Elements;
    Array.CarriesBytes |= How == Loosening::CarriesBytes;
  }
}

/// What callees ask and what callers pass depend on each other, so both grow until they settle.
class Planner {
public:
  Planner(const std::vector<Candidate> &Candidates, const Sites &Spellings, const Facts &Known,
          const Profile &Config)
      : Result{Candidates}, Spellings(Spellings), Known(Known), Config(Config) {
    for (const auto [Index, Each] : llvm::enumerate(Result.Candidates)) {
      if (!Each.converts())
        continue;
      for (const std::string &Id : Each.Ids)
        Converting[Id] = Index;
      for (Handle &Array : Each.Handles) {
        Array.MayBeConst = mayBeConst(Each, Array.Parts);
        Array.IsConst = Array.MayBeConst && Known.Library && Known.Library->ReadsWhenConst;
        Array.MayLackStorage = Each.OnBoundary;
        // Whoever moves off the shim may pass any array.
        Array.IsShared = Each.OldForm == Candidate::Shim::ToAdd;
      }
    }
  }

  Plan run() {
    // A round may carry a demand only one call further.
    constexpr unsigned UsualRounds = 8;
    Grew = true;
    for (unsigned Round = 0; std::exchange(Grew, false); ++Round) {
      if (Round >= UsualRounds)
        spreadAlongCalls();
      planCalls();
      findDeadLocals();
      forEachDeclaration([&](Candidate &, const Declaration &Written, Handle &Array) {
        if (Written.Definition)
          ask(Array,
              demandsOf(Array.Parts, *Written.Definition, Result.livenessOf(Written.Where.File)));
      });
      planOutsideCalls();
    }
    // What was refused may be allowed once the handles ask less.
    if (!Loosenings.empty() || !ListsLeft.empty())
      return std::move(Result);
    for (auto &[Index, Refusal] : Refusals)
      Result.Candidates[Index].addObstacle(Refusal);
    forEachDeclaration([&](Candidate &Subject, const Declaration &Written, Handle &Array) {
      std::vector<Obstacle> Found = obstaclesInHead(Written, Array);
      if (Written.Definition)
        llvm::append_range(Found, obstaclesIn(Written, Array, Result.livenessOf(Written.Where.File),
                                              Known, Config));
      if (Subject.Members.front()->IsVariadic &&
          Array.Parts.parts().contains(static_cast<int>(Written.Params.size()) - 1))
        Found.push_back({Reason::UnsupportedSignature, Written.Where,
                         "a part is the last parameter before '...'"});
      Subject.Obstacles.insert(Found.begin(), Found.end());
    });
    return std::move(Result);
  }

  /// By candidate and handle.
  std::set<std::tuple<size_t, size_t, Loosening>> Loosenings;
  /// The same for the lists that stay as they are, with why.
  std::map<std::pair<size_t, size_t>, std::string> ListsLeft;

private:
  Passing ifSupported(Passing Passed, const Handle &Array) const {
    if (Passed.makesView() && llvm::any_of(supportsOfView(Array.Parts), [&](Support Each) {
          return Config.Supports[Each].Class.empty();
        }))
      return {.Remark = "the parts are not one array's, and the profile has no class to view them"};
    return Passed;
  }

  template <typename Visitor> void forEachDeclaration(Visitor Visit) {
    for (Candidate &Subject : Result.Candidates)
      if (Converting.contains(Subject.Ids.front()) && Subject.OldForm != Candidate::Shim::Exists)
        for (const Declaration *Each : Subject.declarations())
          for (Handle &Array : Subject.Handles)
            Visit(Subject, *Each, Array);
  }

  Candidate *converting(const std::string &Id) {
    const auto Found = Converting.find(Id);
    return Found == Converting.end() ? nullptr : &Result.Candidates[Found->second];
  }

  void raise(bool &Flag, bool When) {
    Grew |= When && !Flag;
    Flag |= When;
  }

  void ask(Handle &Array, const Demands &More) {
    const Demands Before = Array.Asks;
    Array.Asks.add(More);
    Grew |= Array.Asks != Before;
    raise(Array.MayBeNull, Array.Asks.TestsShape);
  }

  /// Fits the handle to what one caller passes.
  void accept(const Passing &Passed, size_t Callee, size_t Which) {
    Handle &Array = Result.Candidates[Callee].Handles[Which];
    raise(Array.Asks.ObservesOffset, Passed.Unfolds);
    raise(Array.HasBareOffset, Passed.HasBareOffset);
    raise(Array.MayBeNull, Passed.MayBeNull);
    raise(Array.TakesDeviceAsItIs, Passed.NeedsDeviceAsItIs);
    raise(Array.MayLackStorage, Passed.MayLackStorage);
    raise(Array.IsShared, Passed.Source.IsShared);
    raise(Array.IsConst, Array.MayBeConst && Passed.Source.IsConst && !Passed.makesView());
    for (const Loosening Each : Passed.Needs)
      Loosenings.insert({Callee, Which, Each});
  }

  /// A list that some caller cannot pass need not hold the function's other arrays back.
  bool leavesList(const Passing &Passed, size_t Callee, size_t Which) {
    const Candidate &Subject = Result.Candidates[Callee];
    if (Passed.How != Passing::Refused || !Subject.Handles[Which].Parts.IsList ||
        Subject.OldForm == Candidate::Shim::Exists ||
        llvm::all_of(Subject.Handles, [](const Handle &Each) { return Each.Parts.IsList; }))
      return false;
    ListsLeft.try_emplace({Callee, Which}, Passed.Remark);
    return true;
  }

  void refuse(const Call &Site, Reason Why, llvm::StringRef Detail) {
    if (converting(Site.Callee))
      Refusals.emplace_back(Converting.at(Site.Callee),
                            Obstacle{Why, Site.Where, Detail.str(), true});
  }

  std::optional<PlannedCall> planCall(const Call &Site) {
    Candidate *Callee = converting(Site.Callee), *Caller = converting(Site.Caller);
    if (!Callee || llvm::any_of(Callee->LeftOnShim,
                                [&](const Obstacle &Left) { return Left.Where == Site.Where; }))
      return std::nullopt;
    Callee->IsCalledInBraces |= Site.IsBraced;
    const Call Judged = PlainSpellings.contains(Site.Where) ? withoutOrigins(Site) : Site;
    PlannedCall Planned{&Site, Converting.at(Site.Callee)};
    for (const auto [Which, Array] : llvm::enumerate(Callee->Handles)) {
      const Passing &Passed = Planned.Passings.emplace_back(
          ifSupported(choosePassing(Judged, *Callee, Array, Caller, Known), Array));
      if (Passed.How == Passing::Refused && !leavesList(Passed, Planned.Callee, Which))
        refuse(Site, Reason::UnsupportedCall, Passed.Remark);
      accept(Passed, Planned.Callee, Which);
      if (Passed.How == Passing::OwnHandle) {
        Demands Inherited = Array.Asks;
        Inherited.ObservesOffset &= Passed.PassesOffset;
        if (!Passed.PassesOffset)
          Inherited.Steps = Passed.AddedSteps;
        ask(Caller->Handles[Passed.Source.Param], Inherited);
      }
    }
    if (!keepsOrder(Site, *Callee, Planned.Passings))
      refuse(Site, Reason::UnsupportedCall,
             "a handle would move an argument past another, and their order may matter");
    if (const llvm::StringRef Why = troubleWithNewOrder(Site, *Callee); !Why.empty())
      refuse(Site, Reason::UnsupportedCall, Why);
    if (deduces(Site, *Callee) && Site.DeducedArguments.empty())
      refuse(Site, Reason::UnsupportedCall,
             "a template argument is deduced from the data pointer, and cannot be written out");
    return Planned;
  }

  bool haveOneEdit(const std::optional<PlannedCall> &A, const std::optional<PlannedCall> &B) const {
    if (!A || !B)
      return !A && !B;
    const auto SameParts = [](const Handle &X, const Handle &Y) {
      return X.Parts.parts() == Y.Parts.parts() && X.Parts.Data == Y.Parts.Data &&
             X.Parts.Unit == Y.Parts.Unit;
    };
    const auto SameText = [](const Passing &X, const Passing &Y) {
      return X.How == Y.How && X.Source.How == Y.Source.How && X.Source.Text == Y.Source.Text &&
             X.Source.Param == Y.Source.Param && X.Dropped == Y.Dropped && X.Form == Y.Form &&
             X.Step == Y.Step && X.TypedShapes == Y.TypedShapes && X.ListLength == Y.ListLength &&
             X.CarriesDeviceShape == Y.CarriesDeviceShape &&
             (!X.makesView() || X.MayBeNull == Y.MayBeNull);
    };
    return std::ranges::equal(A->Passings, B->Passings, SameText) &&
           (!deduces(*A->Site, Result.Candidates[A->Callee]) ||
            A->Site->DeducedArguments == B->Site->DeducedArguments) &&
           std::ranges::equal(Result.Candidates[A->Callee].Handles,
                              Result.Candidates[B->Callee].Handles, SameParts);
  }

  void spreadAlongCalls() {
    std::map<const Candidate *, std::vector<const Call *>> Touching;
    std::vector<const Call *> Pending;
    for (const std::vector<const Call *> &Calls : llvm::make_second_range(Spellings))
      llvm::append_range(Pending, Calls);
    for (const Call *Site : Pending)
      for (const std::string *Id : {&Site->Caller, &Site->Callee})
        if (const Candidate *End = converting(*Id))
          Touching[End].push_back(Site);
    while (!Pending.empty()) {
      const Call &Site = *Pending.back();
      Pending.pop_back();
      planCall(Site);
      if (std::exchange(Grew, false))
        for (const std::string *Id : {&Site.Caller, &Site.Callee})
          llvm::append_range(Pending, Touching[converting(*Id)]);
    }
  }

  void planCalls() {
    Result.Calls.clear();
    Result.Files.clear();
    Refusals.clear();
    Loosenings.clear();
    ListsLeft.clear();
    for (const std::vector<const Call *> &Calls : llvm::make_second_range(Spellings)) {
      const std::optional<PlannedCall> First = planCall(*Calls.front());
      bool Agree = true;
      for (const Call *Other : llvm::drop_begin(Calls))
        Agree &= haveOneEdit(First, planCall(*Other));
      if (!Agree && PlainSpellings.insert(Calls.front()->Where).second)
        Grew = true;
      else if (!Agree)
        for (const Call *Each : Calls)
          refuse(*Each, Reason::ConflictingEdits,
                 "this call needs different edits in different instantiations or configurations");
      else if (First)
        keep(*First);
    }
  }

  /// A shim, like a caller in another language, has only a view that ends with the call.
  void planOutsideCalls() {
    for (const auto [Index, Subject] : llvm::enumerate(Result.Candidates)) {
      if (!Subject.changesSignature())
        continue;
      for (const auto [Which, Array] : llvm::enumerate(Subject.Handles)) {
        for (const Loosening Each : looseningsForBody(Array))
          Loosenings.insert({Index, Which, Each});
        if (!Subject.ForeignCalls.empty()) {
          const Passing Passed = passingOfForeignCall(Array);
          if (Passed.How == Passing::Refused && !leavesList(Passed, Index, Which))
            Refusals.emplace_back(
                Index, Obstacle{Reason::JavaUse, *Subject.ForeignCalls.begin(), Passed.Remark});
          accept(Passed, Index, Which);
        }
        if (Subject.OldForm != Candidate::Shim::ToAdd)
          continue;
        const Passing Passed = ifSupported(passingOfShim(Subject, Array), Array);
        if (Passed.How == Passing::Refused && !leavesList(Passed, Index, Which))
          Refusals.emplace_back(Index, Obstacle{Reason::NoShim, Subject.Where,
                                                "a shim cannot make the handle: " + Passed.Remark});
        accept(Passed, Index, Which);
      }
    }
  }

  void keep(const PlannedCall &Planned) {
    Liveness &Left = Result.Files[Planned.Site->Where.File];
    for (const Passing &Passed : Planned.Passings) {
      for (const auto [Index, Value] : llvm::enumerate(Planned.Site->Arguments))
        if (Value.Text && Passed.Dropped.contains(static_cast<int>(Index)))
          Left.Dropped.insert(*Value.Text);
      if (Passed.How == Passing::Array)
        Left.Reused.insert(Passed.Source.Text);
    }
    Result.Calls.push_back(Planned);
  }

  void findDeadLocals() {
    for (const auto &[Where, Function] : Known.Scopes) {
      const auto Left = Result.Files.find(Where.File);
      if (Left == Result.Files.end())
        continue;
      // Last first, since a local is used only by later ones.
      for (const RemovableLocal &Local : llvm::reverse(Function.Locals))
        if (llvm::none_of(Local.Uses, [&](unsigned At) { return Left->second.isLive(At); }))
          Left->second.DeadLocals.insert(Local.Whole);
    }
  }

  Plan Result;
  const Sites &Spellings;
  const Facts &Known;
  const Profile &Config;
  std::map<std::string, size_t> Converting;
  std::vector<std::pair<size_t, Obstacle>> Refusals;
  /// Where instantiations or configurations disagree, a view may serve them all.
  std::set<Place> PlainSpellings;
  bool Grew = false;
};

} // namespace

const Liveness &Plan::livenessOf(const std::string &File) const {
  static const Liveness Untouched;
  const auto Found = Files.find(File);
  return Found == Files.end() ? Untouched : Found->second;
}

Plan makePlan(const std::vector<Candidate> &Candidates, const Facts &Known, const Profile &Config) {
  const Sites Spellings = sitesOf(Known);
  // Holding one function back changes what its callers and callees can do, so start again.
  for (std::vector<Candidate> Remaining = Candidates;;) {
    Planner Planning(Remaining, Spellings, Known, Config);
    Plan Attempt = Planning.run();
    for (const auto &[Index, Which, How] : Planning.Loosenings)
      loosen(Remaining[Index].Handles[Which], How);
    for (const auto &[At, Why] : llvm::reverse(Planning.ListsLeft))
      leaveInPieces(Remaining[At.first], At.second, Why);
    bool IsStable = Planning.Loosenings.empty() && Planning.ListsLeft.empty();
    for (auto [Before, After] : llvm::zip(Remaining, Attempt.Candidates)) {
      IsStable &= Before.converts() == After.converts() && Before.LeftOnShim == After.LeftOnShim;
      Before.Obstacles = After.Obstacles;
      Before.LeftOnShim = After.LeftOnShim;
    }
    if (IsStable)
      return Attempt;
  }
}

} // namespace ndmigrate
