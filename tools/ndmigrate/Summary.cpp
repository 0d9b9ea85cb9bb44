#include "tools/ndmigrate/Summary.h"

#include "tools/ndmigrate/Counted.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

namespace ndmigrate {

using llvm::raw_ostream;
using llvm::StringRef;

namespace {

constexpr size_t MostLines = 12;

std::string located(const Place &At) {
  return At.File + ":" + std::to_string(At.Line) + ":" + std::to_string(At.Column) + ": ";
}

std::string quotedForShell(StringRef Word) {
  if (!Word.empty() && llvm::all_of(Word, [](char C) {
        return llvm::isAlnum(C) || StringRef("_-+=./,:@").contains(C);
      }))
    return Word.str();
  return "'" + llvm::join(llvm::split(Word, '\''), "'\\''") + "'";
}

void printList(StringRef Title, const Strings &Lines, raw_ostream &Out) {
  if (Lines.empty())
    return;
  Out << '\n' << Title << '\n';
  for (const std::string &Line : llvm::ArrayRef(Lines).take_front(MostLines))
    Out << "  " << Line << '\n';
  if (Lines.size() > MostLines)
    Out << "  and " << Lines.size() - MostLines << " more; --report FILE lists them all\n";
}

void printHeldBack(const Report &Outcomes, raw_ostream &Out) {
  std::map<Reason, Strings> ByReason;
  for (const Outcome &Each : Outcomes.Functions) {
    std::set<Reason> Said;
    for (const Obstacle &Held : Each.Obstacles)
      if (Said.insert(Held.Why).second)
        ByReason[Held.Why].push_back(located(Held.Where) + Each.Name + ": " + Held.Detail);
  }
  for (const auto &[Why, Lines] : ByReason)
    printList("Held back, " + nameOf(Why).str() + " (" + std::to_string(Lines.size()) +
                  "): " + adviceFor(Why).str(),
              Lines, Out);
}

void printWarnings(const Report &Outcomes, raw_ostream &Out) {
  Strings Suspects, Loops;
  size_t Excluded = 0, OnBoundary = 0;
  for (const Outcome &Each : Outcomes.Functions) {
    for (const Remark &Suspect : Each.Suspects)
      Suspects.push_back(located(Suspect.Where) + Each.Name + ": " + Suspect.Text);
    for (const Place &At : Each.ViewsInLoops)
      Loops.push_back(located(At) + Each.Name);
    Excluded += Each.Obstacles.empty() && !Each.ExcludedMentions.empty();
    OnBoundary += Each.Obstacles.empty() && Each.OnBoundary;
  }
  Strings Repairs;
  for (const Remark &Each : Outcomes.Repairs)
    Repairs.push_back(located(Each.Where) + Each.Text);
  printList(Outcomes.Written ? "Repaired:" : "The diff repairs:", Repairs, Out);
  printList("These calls look wrong, and still compute what they did:", Suspects, Out);
  printList("These calls make a view in a loop:", Loops, Out);
  Strings Hazards = Outcomes.Hazards;
  if (Excluded > 0)
    Hazards.push_back("Excluded files still mention " + counted(Excluded, "converted function") +
                      ".");
  if (OnBoundary > 0)
    Hazards.push_back("Callers in other languages must follow " +
                      counted(OnBoundary, "changed boundary function") + ".");
  printList("Before you merge:", Hazards, Out);
}

std::string commandWith(const Options &Given, const Strings &More) {
  Strings Words = {"ndmigrate", "migrate"};
  const auto Add = [&](StringRef Flag, const Strings &Values) {
    for (const std::string &Value : Values)
      Words.push_back(Flag.str() + quotedForShell(Value));
  };
  Add("-p ", Given.BuildDirs);
  Add("", Given.Paths);
  Add("--only ", Given.Only);
  Add("--exclude ", Given.Exclude);
  Add("--extra-arg=", Given.ExtraArgs);
  Add("--extra-arg-before=", Given.ExtraArgsBefore);
  if (Given.FixBugs)
    Words.emplace_back("--fix-bugs");
  llvm::append_range(Words, More);
  if (Given.FixedFlags) {
    Words.emplace_back("--");
    Add("", *Given.FixedFlags);
  }
  return llvm::join(Words, " ");
}

void printNextCommand(const Report &Outcomes, const Options &Given, raw_ostream &Out) {
  Strings Exclusions;
  for (const std::string &File : Outcomes.UncoveredFiles)
    Exclusions.push_back("--exclude " + quotedForShell(File));
  if (!Exclusions.empty())
    Out << "\nTo go on without the files that no compile command covers, which will then be out of "
           "date:\n  "
        << commandWith(Given, Exclusions) << '\n';
  if (Outcomes.Written)
    Out << "\nBuild and test. To take it all back:\n  ndmigrate undo\n";
  else if (!Outcomes.ChangedFiles.empty())
    Out << "\nNothing was written. To apply this diff:\n  " << commandWith(Given, {"--write"})
        << '\n';
}

} // namespace

void printSummary(const Report &Outcomes, const Options &Given, raw_ostream &Out) {
  size_t Converted = 0, Calls = 0, Views = 0;
  for (const Outcome &Each : Outcomes.Functions) {
    Converted += Each.Obstacles.empty();
    Calls += Each.Calls;
    Views += Each.Views;
  }
  if (Outcomes.Functions.empty())
    Out << (Given.Only.empty() && Given.Paths.empty() ? "No" : "No chosen")
        << " function takes an array in pieces.\n";
  else
    Out << (Outcomes.Written ? "Converted " : "Can convert ") << Converted << " of "
        << counted(Outcomes.Functions.size(), "function") << ": " << counted(Calls, "call") << ", "
        << counted(Views, "new view") << ", " << counted(Outcomes.ChangedFiles.size(), "file")
        << ".\n";
  Out << "Parsed " << Outcomes.UnitsParsed << " of " << counted(Outcomes.Units, "unit")
      << ", and verified " << Outcomes.UnitsVerified << ".\n";
  printHeldBack(Outcomes, Out);
  printWarnings(Outcomes, Out);
  printNextCommand(Outcomes, Given, Out);
}

} // namespace ndmigrate
