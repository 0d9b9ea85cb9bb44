#include "tools/ndmigrate/Reparse.h"

#include "tools/ndmigrate/Parallel.h"

#include "clang/Frontend/FrontendAction.h"
#include "llvm/ADT/STLExtras.h"

namespace ndmigrate {
namespace {

UnitRecord parse(size_t Index, const FileTexts &Texts, bool WholeBodies, const Workspace &Work) {
  const Unit &Source = Work.Code.Units[Index];
  const FactRequest Request{Work.Found->Names, FactRequest::ResolutionsOnly, WholeBodies,
                            Source.IsCuda};
  UnitFacts Found;
  std::vector<ParseError> Errors =
      parseUnit(Source, Texts, collectFacts(Work.Code.Config, Request, Found));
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
  const std::vector<size_t> Order(Units.begin(), Units.end());
  Strings Troubles(Order.size());
  forEachInParallel("verifying", Order.size(), Work.Jobs,
                    [&](size_t At) { Troubles[At] = troubleIn(Order[At], Texts, Work); });
  for (const auto [Unit, Trouble] : llvm::zip(Order, Troubles))
    if (!Trouble.empty())
      return BrokenUnit{Unit, Trouble};
  return std::nullopt;
}

} // namespace ndmigrate
