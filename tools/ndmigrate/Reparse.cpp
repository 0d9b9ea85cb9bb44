#include "tools/ndmigrate/Reparse.h"

#include "clang/Frontend/FrontendAction.h"
#include "llvm/ADT/STLExtras.h"

namespace ndmigrate {
namespace {

struct Verdict {
  std::vector<ParseError> Errors;
};

UnitRecord parse(size_t Index, const FileTexts &Texts, bool WholeBodies, const Workspace &Work) {
  const Unit &Source = Work.Code.Units[Index];
  const FactRequest Request{.Names = Work.Found->Names,
                            .Depth = FactRequest::ResolutionsOnly,
                            .WholeBodies = WholeBodies,
                            .InSpiteOfErrors = Source.IsCuda,
                            .ShapeInteger = Work.Found->ShapeInteger};
  UnitFacts Found;
  std::vector<ParseError> Errors =
      parseUnit(Source, Texts, collectFacts(Work.Code.Config, Request, Found), Work.Run->disk());
  return {WholeBodies, std::move(Found.Resolutions), std::move(Errors)};
}

std::string troubleIn(size_t Index, const FileTexts &Texts, const Workspace &Work) {
  const auto Record = Work.Found->Records.find(Index);
  const bool WasParsed = Record != Work.Found->Records.end();
  UnitRecord Before = WasParsed ? Record->second : UnitRecord{.WholeBodies = true};
  const UnitRecord After = parse(Index, Texts, Before.WholeBodies, Work);
  if (!WasParsed && !After.Errors.empty() && !firstIntolerable(After.Errors))
    Before = parse(Index, Work.Index.overlay(), true, Work);
  if (const ParseError *New = firstNewError(Before.Errors, After.Errors))
    return "the edited code does not compile: " + describe(*New, Work.Code);
  if (!WasParsed || After.Resolutions == Before.Resolutions)
    return "";
  const auto [Old, New] = std::ranges::mismatch(Before.Resolutions, After.Resolutions);
  const Resolution &Changed = (New == After.Resolutions.end() ? Old : New)->first;
  return "after the edits, a call of '" + Changed.Callee + "' in " +
         Work.Code.relative(Changed.File) + " would reach another overload";
}

} // namespace

UnitSet unitsAffectedBy(const FileTexts &Texts, const SourceIndex &Index) {
  UnitSet Affected;
  for (const std::string &Path : llvm::make_first_range(Texts))
    Affected.merge(Index.unitsReading(Path));
  return Affected;
}

std::optional<BrokenUnit> reparse(const UnitSet &Units, const FileTexts &Texts,
                                  const Workspace &Work) {
  const Batch Asked{"verifying", jobsFor(Units, ""), &Texts};
  const std::vector<Verdict> Verdicts = Work.Run->run<Verdict>(Asked, [&](size_t At) {
    const std::string Trouble = troubleIn(Asked.Jobs[At].Unit, Texts, Work);
    return Trouble.empty() ? Verdict() : Verdict{{{Trouble}}};
  });
  for (const auto [Unit, Each] : llvm::zip(Units, Verdicts))
    if (!Each.Errors.empty())
      return BrokenUnit{Unit, Each.Errors.front().Message};
  return std::nullopt;
}

} // namespace ndmigrate
