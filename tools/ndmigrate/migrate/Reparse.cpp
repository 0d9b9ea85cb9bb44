#include "tools/ndmigrate/migrate/Reparse.h"

#include "clang/Frontend/FrontendAction.h"
#include "llvm/ADT/STLExtras.h"

namespace ndmigrate {
namespace {

std::vector<Resolution> moreOftenIn(const ResolutionCounts &These, const ResolutionCounts &Those) {
  std::vector<Resolution> More;
  for (const auto &[Reached, Count] : These)
    if (const auto Other = Those.find(Reached); Other == Those.end() || Other->second < Count)
      More.push_back(Reached);
  return More;
}

} // namespace

UnitSet unitsAffectedBy(const FileTexts &Texts, const SourceIndex &Index) {
  UnitSet Affected;
  for (const std::string &Path : llvm::make_first_range(Texts))
    Affected.merge(Index.unitsReading(Path));
  return Affected;
}

std::vector<UnitRecord> Reparser::read(llvm::StringRef Label, const UnitSet &Units,
                                       const FileTexts &Texts) const {
  const JobList Asked{Label, jobsFor(Units, Request), &Texts};
  return Index.runner().run<UnitRecord>(
      Asked, [&](size_t At) { return Read(Asked.Jobs[At].Unit, Texts); });
}

void Reparser::readOriginals(UnitSet Units) {
  std::erase_if(Units, [&](size_t Unit) { return Before.contains(Unit); });
  std::vector<UnitRecord> Records = read("reading other units", Units, Index.overlay());
  for (const auto [Unit, Record] : llvm::zip(Units, Records)) {
    // A unit that does not parse can vouch for no edit, so its errors count each time.
    if (firstIntolerable(Record.Errors))
      Record.Errors.clear();
    Before[Unit] = std::move(Record);
  }
}

std::vector<BrokenUnit> Reparser::reparse(llvm::StringRef Label, const UnitSet &Units,
                                          const FileTexts &Texts) {
  readOriginals(Units);
  const std::vector<UnitRecord> Records = read(Label, Units, Texts);
  std::vector<BrokenUnit> Broken;
  for (const auto [Unit, After] : llvm::zip(Units, Records)) {
    const UnitRecord &Was = Before.at(Unit);
    BrokenUnit Found{Unit, newErrors(Was.Errors, After.Errors),
                     moreOftenIn(After.Resolutions, Was.Resolutions),
                     moreOftenIn(Was.Resolutions, After.Resolutions)};
    // An include that the edits add brings calls of its own.
    const auto IsNewToUnit = [&](const std::string &File) {
      const Resolution Any{File, "", Resolution::AnyCall};
      return !Texts.contains(File) && After.Resolutions.contains(Any) &&
             !Was.Resolutions.contains(Any);
    };
    for (std::vector<Resolution> *Changed : {&Found.Gained, &Found.Lost})
      std::erase_if(*Changed, [&](const Resolution &Each) {
        return Each.Overload == Resolution::AnyCall || IsNewToUnit(Each.File);
      });
    if (!Found.Errors.empty() || !Found.Gained.empty() || !Found.Lost.empty())
      Broken.push_back(std::move(Found));
  }
  return Broken;
}

Reparser reparserOf(const Project &Code, const SourceIndex &Index, FactRequest Request,
                    const std::map<size_t, UnitRecord> &Before) {
  Request.Depth = FactRequest::ResolutionsOnly;
  // A call that reaches another overload may be the cause of the errors.
  Request.InSpiteOfErrors = true;
  UnitSet Skimmed;
  for (const auto &[Unit, Record] : Before)
    if (!Record.WholeBodies)
      Skimmed.insert(Unit);
  const auto Read = [&Code, &Index, Own = Request, Skimmed](size_t Unit,
                                                            const FileTexts &Texts) mutable {
    Own.WholeBodies = !Skimmed.contains(Unit);
    UnitFacts Found;
    std::vector<ParseError> Errors =
        parseUnit(Code.Units[Unit], Texts, collectFacts(Code.Config, Code.Settings, Own, Found),
                  Index.runner().disk());
    return UnitRecord{Own.WholeBodies, std::move(Found.Resolutions), std::move(Errors)};
  };
  return {Index, Read, Index.runner().Store.keyOf(std::string("resolutions"), Request, Skimmed),
          Before};
}

Reparser reparserOf(const Workspace &Work) {
  return reparserOf(Work.Code, Work.Index,
                    {.Names = Work.Found->Names, .ShapeInteger = Work.Found->ShapeInteger},
                    Work.Found->Records);
}

} // namespace ndmigrate
