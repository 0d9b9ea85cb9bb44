#include "tools/ndmigrate/migrate/Verify.h"

#include "rewriters/render/ApiEdits.h"
#include "tools/ndmigrate/migrate/Culprits.h"
#include "tools/ndmigrate/migrate/SupportKeys.h"
#include "tools/ndmigrate/migrate/SupportPlacement.h"
#include "tools/ndmigrate/migrate/UnusedSupport.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/Path.h"

namespace ndmigrate {
namespace {

struct Attempt {
  Migration Result;
  std::vector<Trouble> Troubles;
};

Authors convertedBy(const Plan &Decided) {
  Authors Converted;
  for (const auto [Index, Each] : llvm::enumerate(Decided.Candidates))
    if (Each.converts())
      Converted.insert(Index);
  return Converted;
}

class Verifier {
public:
  Verifier(std::vector<Candidate> Candidates, const Workspace &Work, const Plan *Whole)
      : Work(Work), Known(Work.Found->Known), Candidates(std::move(Candidates)),
        Placement(placementOf(Work.Code, Work.Index)), How{.Whole = Whole, .Placement = &Placement},
        Parser(reparserOf(Work)) {}

  llvm::Expected<Migration> run() {
    while (true) {
      llvm::Expected<Attempt> All = attempt(Candidates, How, {});
      if (!All)
        return All.takeError();
      if (All->Troubles.empty() && !holdBackForLackOfApi(All->Result)) {
        All->Result.ApiTrouble = ApiTrouble;
        return std::move(All->Result);
      }
      if (!All->Troubles.empty())
        if (llvm::Error Failed = dropApiOrCulprits(*All))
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

  llvm::Error dropApiOrCulprits(const Attempt &Tried) {
    const Authors Converted = convertedBy(Tried.Result.Decided);
    const std::vector<Trouble> &Found = Tried.Troubles;
    const auto InApi = llvm::find_if(
        Found, [](const Trouble &Each) { return Each.Added && Each.Added->What == Claim::Api; });
    if (InApi != Found.end())
      return dropApi(*InApi);
    // The API may also break code that no diagnostic ties to it.
    if (!Tried.Result.ApiHeader.empty() && Found.front().Unit &&
        llvm::all_of(Found, [](const Trouble &Each) { return Each.Suspects.empty(); })) {
      llvm::Expected<std::vector<Trouble>> Without = tryOnly(Converted, Found.front());
      if (!Without)
        return Without.takeError();
      if (Without->empty())
        return dropApi(Found.front());
    }
    llvm::Expected<Culprits> Guilty =
        findCulprits(Found, Converted, "function", std::bind_front(&Verifier::tryOnly, this));
    if (!Guilty)
      return Guilty.takeError();
    for (auto &[Index, Caused] : *Guilty) {
      if (!Caused.InJava)
        Caused.Why.Where = Candidates[Index].Where;
      Candidates[Index].Obstacles.insert(Caused.Why);
    }
    return llvm::Error::success();
  }

  llvm::Error dropApi(const Trouble &Caused) {
    How.AddsApi = false;
    ApiTrouble = Caused.Why.Detail;
    return llvm::Error::success();
  }

  /// Any subset of the functions has a plan of its own.
  llvm::Expected<std::vector<Trouble>> tryOnly(const Authors &Chosen,
                                               llvm::ArrayRef<Trouble> Earlier) {
    std::vector<Candidate> Some = Candidates;
    for (const auto [Index, Each] : llvm::enumerate(Some))
      if (!Chosen.contains(Index))
        Each.Obstacles.insert({Reason::FailedVerification});
    llvm::Expected<Attempt> Tried =
        attempt(Some, {.Whole = How.Whole, .AddsApi = false, .Placement = &Placement}, Earlier);
    if (!Tried)
      return Tried.takeError();
    return std::move(Tried->Troubles);
  }

  /// With Earlier, looks only where those troubles were.
  llvm::Expected<Attempt> attempt(const std::vector<Candidate> &Some, const RenderOptions &Options,
                                  llvm::ArrayRef<Trouble> Earlier) {
    Attempt Next{{makePlan(Some, Known, Work.Code.Config)}};
    llvm::Expected<Rendering> Rendered = render(
        Next.Result.Decided, Known, Work.Code.Config,
        [&](const std::string &Path) { return Work.Index.text(Path); }, Options);
    if (!Rendered)
      return Rendered.takeError();
    if (const std::string &Header = Rendered->SupportHeader; !Header.empty())
      if (!Work.Code.isEditable(Header) || !isPresent(llvm::sys::path::parent_path(Header)))
        return llvm::createStringError(
            "the support classes cannot go to " + Work.Code.relative(Header) +
            ", as its folder is missing or it is excluded, generated or outside the project\nset "
            "'support.header' in " +
            SettingsFileName.str() + " to a path from the root");
    if (Rendered->Conflict) {
      Next.Troubles = conflictsIn(*Rendered);
      return Next;
    }
    Rendered->Texts.insert(Work.Index.overlay().begin(), Work.Index.overlay().end());
    const UnitSet Affected = unitsToTry(Rendered->Texts, Work.Index, Earlier);
    Next.Troubles =
        troublesOf(Parser.reparse("verifying", Affected, Rendered->Texts), *Rendered, Work.Code);
    for (const Trouble &Each : Next.Troubles)
      if (Each.Added && Each.Added->What == Claim::SupportCode)
        return supportFailure(Each, Rendered->Texts.at(Each.Why.Where.File));
    Next.Result.ApiHeader = Rendered->ApiHeader;
    if (Rendered->Texts.contains(Rendered->SupportHeader))
      Next.Result.SupportHeader = Rendered->SupportHeader;
    Next.Result.Texts = std::move(Rendered->Texts);
    Next.Result.UnitsVerified = Affected.size();
    if (Next.Troubles.empty() && (Earlier.empty() || Earlier.front().InJava))
      if (llvm::Error Failed = rewriteJava(Next))
        return Failed;
    return Next;
  }

  std::vector<Trouble> conflictsIn(const Rendering &Rendered) const {
    const auto In = [&](const std::string &Path) {
      return Obstacle{Reason::ConflictingEdits,
                      {},
                      "its edits disagree with each other in " + Work.Code.relative(Path)};
    };
    std::vector<Trouble> Found;
    Found.reserve(Rendered.Disagreements.size());
    for (const auto &[Index, Path] : Rendered.Disagreements)
      Found.push_back({.Why = In(Path), .Suspects = {Index}, .IsDirect = true});
    if (Found.empty())
      Found.push_back({In(*Rendered.Conflict)});
    return Found;
  }

  llvm::Error supportFailure(const Trouble &Caused, llvm::StringRef Text) const {
    const std::string Key =
        keyOfSupportAt(Caused.Why.Where.Offset, Caused.Added->Bytes, Text, Work.Code.Config);
    return llvm::createStringError(
        "the support code that the migration adds does not fit, so nothing was changed; " +
        Caused.Why.Detail + "\nmend '" + Key + "' in " + SettingsFileName.str());
  }

  llvm::Error rewriteJava(Attempt &Into) const {
    std::vector<NativeFunction> Functions;
    std::vector<size_t> Sent;
    for (const auto [Index, Each] : llvm::enumerate(Into.Result.Decided.Candidates)) {
      llvm::append_range(Functions, nativeFunctionsOf(Each));
      Sent.resize(Functions.size(), Index);
    }
    if (!Work.surveysJava() || Functions.empty())
      return llvm::Error::success();
    llvm::Expected<JavaRewrite> Rewritten = Work.Java.rewrite(Functions);
    if (!Rewritten)
      return Rewritten.takeError();
    for (const auto &[Function, Caused] : Rewritten->Culprits)
      Into.Troubles.push_back({.Why = {Reason::FailedVerification, Caused.Where, Caused.Text},
                               .Suspects = {Sent[Function]},
                               .IsDirect = true,
                               .InJava = true});
    if (Into.Troubles.empty() && !Rewritten->Troubles.empty()) {
      const Remark &First = *Rewritten->Troubles.begin();
      Into.Troubles.push_back(
          {.Why = {Reason::FailedVerification, First.Where, First.Text}, .InJava = true});
    }
    Into.Result.Texts.merge(Rewritten->Texts);
    Into.Result.ToRegenerate = std::move(Rewritten->ToRegenerate);
    return llvm::Error::success();
  }

  const Workspace &Work;
  const Facts &Known;
  std::vector<Candidate> Candidates;
  const SupportPlacement Placement;
  RenderOptions How;
  Reparser Parser;
  std::string ApiTrouble;
};

void eraseSupportIfHarmless(FileTexts &Texts, const Workspace &Work) {
  FileTexts Without = Texts;
  eraseUnusedSupport(Without, Work.Code, Work.Index);
  // The offset stage changes calls, so the survey's counts of them no longer hold.
  if (Without != Texts &&
      llvm::all_of(
          reparserOf(Work).reparse("verifying", unitsAffectedBy(Without, Work.Index), Without),
          [](const BrokenUnit &Each) { return Each.Errors.empty(); }))
    Texts = std::move(Without);
}

} // namespace

llvm::Expected<Migration> planAndVerify(std::vector<Candidate> Candidates, const Workspace &Work,
                                        const Plan *Whole) {
  return Verifier(std::move(Candidates), Work, Whole).run();
}

llvm::Error takeOffsetsOut(Migration &Done, const Workspace &Work, bool InGracePeriod) {
  InGracePeriod |= llvm::any_of(Work.Found->Candidates, [&](const Candidate &Each) {
    return Each.OldForm == Candidate::Shim::Exists && Work.Code.isEditable(Each.Where.File);
  });
  std::set<std::string> InPieces;
  for (const Candidate &Each : Done.Decided.Candidates)
    if (!Each.converts())
      InPieces.insert(Each.Members.front()->QualifiedName);
  llvm::Expected<OffsetStage> Stage =
      removeOffsets(Work, std::move(Done.Texts), std::move(InPieces), InGracePeriod);
  if (!Stage)
    return Stage.takeError();
  Done.Texts = std::move(Stage->Texts);
  Done.Offsets = std::move(Stage->Fields);
  Done.ToRegenerate.merge(Stage->ToRegenerate);
  if (llvm::any_of(Done.Offsets, [](const OffsetOutcome &Each) { return Each.Blockers.empty(); }))
    eraseSupportIfHarmless(Done.Texts, Work);
  return llvm::Error::success();
}

} // namespace ndmigrate
