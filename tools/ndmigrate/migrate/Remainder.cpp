#include "tools/ndmigrate/migrate/Remainder.h"

#include "checkers/source/Tokens.h"
#include "tools/ndmigrate/upgrade/Bridge.h"

#include "clang/Frontend/FrontendActions.h"
#include "llvm/ADT/STLExtras.h"

namespace ndmigrate {
namespace {

struct CheckedUnit {
  std::vector<ParseError> Errors;
};

/// Empty if each of its calls was rewritten, or is listed by the plan.
std::string holdOf(const Pairing &Paired, const Plan &Decided) {
  bool IsPlanned = false;
  for (const Candidate &Each : Decided.Candidates) {
    if (Each.Name != Paired.Old.QualifiedName)
      continue;
    if (!Each.converts())
      return Each.Obstacles.begin()->Detail;
    IsPlanned = true;
  }
  return IsPlanned ? "" : "its old declaration does not parse with the new headers";
}

/// With C linkage, a prototype of the project's own would still compile and link.
void addUnseenUses(const Pairing &Changed, const FileTexts &Texts, const Workspace &Work,
                   std::set<Remark> &Into) {
  if (!Changed.Old.IsExternC || !Changed.New)
    return;
  const UnitSet Aware = Work.Index.unitsReading(Changed.New->Where.File);
  for (const std::string &Path : Work.Index.ownFiles()) {
    const auto Edited = Texts.find(Path);
    const llvm::StringRef Text =
        Edited == Texts.end() ? Work.Index.text(Path) : llvm::StringRef(Edited->second);
    if (Work.Code.isExcluded(Path) || !containsWord(Text, Changed.Old.Name) ||
        std::ranges::includes(Aware, Work.Index.unitsReading(Path)))
      continue;
    const std::vector<RawToken> Tokens = lexFile(Text);
    for (size_t At = 1; At < Tokens.size(); ++At)
      if (Tokens[At].is(Changed.Old.Name) && !Tokens[At - 1].isOneOf({".", "->", "::"}))
        Into.insert({placeIn(Work.Code.relative(Path), Text, Tokens[At].Offset),
                     "'" + Changed.Old.Name +
                         "' has C linkage, and is named here without its header; see " +
                         outlineOf(*Changed.New)});
  }
}

} // namespace

Remainder findRemainder(const Migration &Done, const Workspace &Work) {
  const Project &Code = Work.Code;
  FileTexts Texts = headersThatRefuse(Work.Pairings, Code, Work.Index, [&](const Pairing &Each) {
    return holdOf(Each, Done.Decided);
  });
  Texts.insert(Done.Texts.begin(), Done.Texts.end());
  UnitSet Units;
  for (const std::string &Path : Work.Index.filesRead())
    if (isNewHeader(Path, Code))
      Units.merge(Work.Index.unitsReading(Path));
  const JobList Asked{"listing what is left", jobsFor(Units, "errors"), &Texts};
  const std::vector<CheckedUnit> Checked = Work.Run->run<CheckedUnit>(Asked, [&](size_t At) {
    return CheckedUnit{parseUnit(Code.Units[Asked.Jobs[At].Unit], Texts,
                                 std::make_unique<clang::SyntaxOnlyAction>(), Work.Run->disk())};
  });

  Remainder Left;
  std::set<Place> Listed;
  for (const auto [Unit, Each] : llvm::zip(Units, Checked))
    for (const ParseError &Error : Each.Errors) {
      const auto Own =
          llvm::find_if(Error.Places, [&](const Place &At) { return !isNewHeader(At.File, Code); });
      const bool IsPlaced = !Error.Places.empty();
      // An old declaration may name what is gone, which matters only where it is used.
      if (Error.IsOnDevice ||
          (IsPlaced && Own == Error.Places.end() && Texts.contains(Error.Places.front().File)))
        continue;
      Place Where = Own != Error.Places.end() ? *Own
                    : IsPlaced                ? Error.Places.front()
                                              : Place{Code.Units[Unit].File, 0, 1, 1};
      Where.File = Code.relative(Where.File);
      if (Listed.insert(Where).second)
        Left.Uses.insert({Where, Error.Message});
    }
  for (const Pairing &Each : Work.Pairings)
    if (!Each.Next && !Each.Item.empty() && llvm::any_of(Left.Uses, [&](const Remark &Use) {
          return llvm::StringRef(Use.Text).starts_with("'" + Each.Old.Name) &&
                 llvm::StringRef(Use.Text).contains(Each.Doubt);
        }))
      Left.Unsettled.push_back(&Each);
  for (const Pairing &Each : Work.Pairings)
    addUnseenUses(Each, Done.Texts, Work, Left.Uses);
  return Left;
}

} // namespace ndmigrate
