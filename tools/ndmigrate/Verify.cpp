#include "tools/ndmigrate/Verify.h"

#include "rewriters/Render.h"
#include "tools/ndmigrate/Parallel.h"

#include "clang/Frontend/FrontendAction.h"
#include "llvm/ADT/STLExtras.h"

namespace ndmigrate {
namespace {

struct Failure {
  Obstacle Why;
  /// The unit to try again in; none if the edits failed before any was parsed.
  std::optional<size_t> Unit;
};

struct Attempt {
  Migration Result;
  std::optional<Failure> Failed;
};

class Verifier {
public:
  Verifier(const Survey &Found, const Project &Code, const SourceIndex &Index, unsigned Jobs)
      : Found(Found), Code(Code), Index(Index), Jobs(Jobs), Candidates(Found.Candidates) {}

  llvm::Expected<Migration> run() {
    while (true) {
      llvm::Expected<Attempt> Whole = attempt(Candidates.size(), nullptr);
      if (!Whole)
        return Whole.takeError();
      if (!Whole->Failed)
        return std::move(Whole->Result);
      if (llvm::Error Failed = dropCulprit(*Whole->Failed))
        return Failed;
    }
  }

private:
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
    Latest.Why.Where = Culprit.Where;
    Culprit.Obstacles.insert(Latest.Why);
    return llvm::Error::success();
  }

  /// Converts only the first Count candidates. With Earlier, looks only for that failure again.
  llvm::Expected<Attempt> attempt(size_t Count, const Failure *Earlier) const {
    Attempt Next{{makePlan({Candidates.begin(), Candidates.begin() + static_cast<long>(Count)},
                           Found.Known, Code.Config)}};
    llvm::Expected<Rendering> Rendered =
        render(Next.Result.Decided, Found.Known, Code.Config,
               [&](const std::string &Path) { return Index.text(Path); });
    if (!Rendered)
      return Rendered.takeError();
    if (Rendered->Conflict) {
      Next.Failed =
          Failure{{Reason::ConflictingEdits,
                   {},
                   "its edits disagree with each other in " + Code.relative(*Rendered->Conflict)}};
      return Next;
    }
    Next.Result.Texts = std::move(Rendered->Texts);
    Next.Result.Texts.insert(Index.overlay().begin(), Index.overlay().end());
    UnitSet Affected;
    for (const std::string &Path : llvm::make_first_range(Next.Result.Texts))
      Affected.merge(Index.unitsReading(Path));
    if (Earlier)
      std::erase_if(Affected, [&](size_t Unit) { return Unit != Earlier->Unit; });
    Next.Result.UnitsVerified = Affected.size();
    Next.Failed = verify({Affected.begin(), Affected.end()}, Next.Result.Texts);
    return Next;
  }

  std::optional<Failure> verify(const std::vector<size_t> &Units, const FileTexts &Texts) const {
    std::vector<std::string> Troubles(Units.size());
    forEachInParallel("verifying", Units.size(), Jobs,
                      [&](size_t At) { Troubles[At] = troubleIn(Units[At], Texts); });
    for (const auto [Unit, Trouble] : llvm::zip(Units, Troubles))
      if (!Trouble.empty())
        return Failure{{Reason::FailedVerification, {}, Trouble}, Unit};
    return std::nullopt;
  }

  std::string troubleIn(size_t Unit, const FileTexts &Texts) const {
    const auto Before = Found.Records.find(Unit);
    const bool WasParsed = Before != Found.Records.end();
    const FactRequest Request{Found.Names, FactRequest::ResolutionsOnly,
                              !WasParsed || Before->second.WholeBodies};
    UnitFacts After;
    const auto Errors =
        parseUnit(Code.Units[Unit], Texts, collectFacts(Code.Config, Request, After));
    if (!Errors.empty())
      return "the edited code does not compile: " + describe(Errors.front(), Code);
    if (!WasParsed || After.Resolutions == Before->second.Resolutions)
      return "";
    const auto [Old, New] = std::ranges::mismatch(Before->second.Resolutions, After.Resolutions);
    const Resolution &Changed = (New == After.Resolutions.end() ? Old : New)->first;
    return "after the edits, a call of '" + Changed.Callee + "' in " + Code.relative(Changed.File) +
           " would reach another overload";
  }

  const Survey &Found;
  const Project &Code;
  const SourceIndex &Index;
  unsigned Jobs;
  std::vector<Candidate> Candidates;
};

} // namespace

llvm::Expected<Migration> planAndVerify(const Survey &Found, const Project &Code,
                                        const SourceIndex &Index, unsigned Jobs) {
  return Verifier(Found, Code, Index, Jobs).run();
}

} // namespace ndmigrate
