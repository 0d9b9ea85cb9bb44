#include "tools/ndmigrate/Verify.h"

#include "rewriters/ApiEdits.h"
#include "rewriters/Render.h"
#include "tools/ndmigrate/Reparse.h"

#include "llvm/ADT/STLExtras.h"

namespace ndmigrate {
namespace {

struct Failure {
  Obstacle Why;
  /// The unit to try again in; none if the edits failed before any was parsed, or in Java.
  std::optional<size_t> Unit;
  bool InJava = false;
};

struct Attempt {
  Migration Result;
  std::optional<Failure> Failed;
};

class Verifier {
public:
  Verifier(std::vector<Candidate> Candidates, const Workspace &Work, const Plan *Whole)
      : Work(Work), Known(Work.Found->Known), Candidates(std::move(Candidates)), How{Whole} {}

  llvm::Expected<Migration> run() {
    while (true) {
      llvm::Expected<Attempt> All = attempt(Candidates.size(), nullptr);
      if (!All)
        return All.takeError();
      if (!All->Failed && !holdBackForLackOfApi(All->Result)) {
        All->Result.ApiTrouble = ApiTrouble;
        return std::move(All->Result);
      }
      if (All->Failed)
        if (llvm::Error Failed = dropApiOrCulprit(*All))
          return Failed;
    }
  }

private:
  /// Java can make no handle without the C API.
  bool holdBackForLackOfApi(const Migration &Tried) {
    if (!Tried.ApiHeader.empty() || hasApi(Known))
      return false;
    bool Any = false;
    for (const auto [Subject, Planned] : llvm::zip(Candidates, Tried.Decided.Candidates))
      if (Planned.converts() && !Subject.ForeignCalls.empty())
        Any |= Subject.Obstacles
                   .insert({Reason::JavaUse, *Subject.ForeignCalls.begin(),
                            "Java calls it, and the handle's C API cannot be added"})
                   .second;
    return Any;
  }

  llvm::Error dropApiOrCulprit(const Attempt &Tried) {
    if (Tried.Result.ApiHeader.empty() || !Tried.Failed->Unit)
      return dropCulprit(*Tried.Failed);
    How.AddsApi = false;
    llvm::Expected<Attempt> Without = attempt(Candidates.size(), &*Tried.Failed);
    if (!Without)
      return Without.takeError();
    if (!Without->Failed) {
      ApiTrouble = Tried.Failed->Why.Detail;
      return llvm::Error::success();
    }
    llvm::Error Outcome = dropCulprit(*Without->Failed);
    How.AddsApi = true;
    return Outcome;
  }

  /// Any subset of the functions has a plan of its own, so halving finds the first that fails.
  llvm::Error dropCulprit(Failure Latest) {
    size_t Passing = 0, Failing = Candidates.size();
    while (Failing - Passing > 1) {
      const size_t Middle = (Passing + Failing) / 2;
      llvm::Expected<Attempt> Part = attempt(Middle, &Latest);
      if (!Part)
        return Part.takeError();
      (Part->Failed ? Failing : Passing) = Middle;
      if (Part->Failed)
        Latest = *Part->Failed;
    }
    if (Failing == 0 || !Candidates[Failing - 1].converts())
      return llvm::createStringError("verification fails with no function to blame; were the "
                                     "sources edited during the run? " +
                                     Latest.Why.Detail);
    Candidate &Culprit = Candidates[Failing - 1];
    if (!Latest.InJava)
      Latest.Why.Where = Culprit.Where;
    Culprit.Obstacles.insert(Latest.Why);
    return llvm::Error::success();
  }

  /// Converts only the first Count candidates. With Earlier, looks only for that failure again.
  llvm::Expected<Attempt> attempt(size_t Count, const Failure *Earlier) const {
    Attempt Next{{makePlan({Candidates.begin(), Candidates.begin() + static_cast<long>(Count)},
                           Known, Work.Code.Config)}};
    llvm::Expected<Rendering> Rendered = render(
        Next.Result.Decided, Known, Work.Code.Config,
        [&](const std::string &Path) { return Work.Index.text(Path); }, How);
    if (!Rendered)
      return Rendered.takeError();
    if (Rendered->Conflict) {
      Next.Failed = Failure{
          {Reason::ConflictingEdits,
           {},
           "its edits disagree with each other in " + Work.Code.relative(*Rendered->Conflict)}};
      return Next;
    }
    Next.Result.ApiHeader = Rendered->ApiHeader;
    Next.Result.Texts = std::move(Rendered->Texts);
    Next.Result.Texts.insert(Work.Index.overlay().begin(), Work.Index.overlay().end());
    UnitSet Affected = unitsAffectedBy(Next.Result.Texts, Work.Index);
    if (Earlier)
      std::erase_if(Affected, [&](size_t Unit) { return Unit != Earlier->Unit; });
    Next.Result.UnitsVerified = Affected.size();
    if (const std::optional<BrokenUnit> Broken = reparse(Affected, Next.Result.Texts, Work))
      Next.Failed = Failure{{Reason::FailedVerification, {}, Broken->Trouble}, Broken->Unit};
    else if (!Earlier || Earlier->InJava)
      if (llvm::Error Failed = rewriteJava(Next))
        return Failed;
    return Next;
  }

  llvm::Error rewriteJava(Attempt &Into) const {
    const std::vector<NativeFunction> Functions =
        nativeFunctionsOf(Into.Result.Decided.Candidates, Work.Code.Config);
    if (Work.Java.empty() || Functions.empty())
      return llvm::Error::success();
    llvm::Expected<JavaRewrite> Rewritten = Work.Java.rewrite(Functions);
    if (!Rewritten)
      return Rewritten.takeError();
    if (!Rewritten->Troubles.empty()) {
      const Remark &First = *Rewritten->Troubles.begin();
      Into.Failed =
          Failure{.Why = {Reason::FailedVerification, First.Where, First.Text}, .InJava = true};
    }
    Into.Result.Texts.merge(Rewritten->Texts);
    Into.Result.ToRegenerate = std::move(Rewritten->ToRegenerate);
    return llvm::Error::success();
  }

  const Workspace &Work;
  const Facts &Known;
  std::vector<Candidate> Candidates;
  RenderOptions How;
  std::string ApiTrouble;
};

} // namespace

llvm::Expected<Migration> planAndVerify(std::vector<Candidate> Candidates, const Workspace &Work,
                                        const Plan *Whole) {
  return Verifier(std::move(Candidates), Work, Whole).run();
}

llvm::Error takeOffsetsOut(Migration &Done, const Workspace &Work, bool InGracePeriod) {
  InGracePeriod |= llvm::any_of(Work.Found->Candidates, [&](const Candidate &Each) {
    return Each.OldForm == Candidate::Shim::Exists && Work.Code.isEditable(Each.Where.File);
  });
  llvm::Expected<OffsetStage> Stage = removeOffsets(
      Work.Code, Work.Index, Work.Java, std::move(Done.Texts), InGracePeriod, Work.Found->Buffers);
  if (!Stage)
    return Stage.takeError();
  Done.Texts = std::move(Stage->Texts);
  Done.Offsets = std::move(Stage->Fields);
  Done.ToRegenerate.merge(Stage->ToRegenerate);
  return llvm::Error::success();
}

} // namespace ndmigrate
