#include "tools/ndmigrate/report/Summary.h"

#include "tools/ndmigrate/system/Counted.h"
#include "tools/ndmigrate/system/Escaping.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

namespace ndmigrate {

using llvm::raw_ostream;
using llvm::StringRef;

namespace {

constexpr size_t MostLines = 12;

void printList(StringRef Title, const Strings &Lines, raw_ostream &Out) {
  if (Lines.empty())
    return;
  Out << '\n' << Title << '\n';
  for (const std::string &Line : llvm::ArrayRef(Lines).take_front(MostLines))
    Out << "  " << Line << '\n';
  if (Lines.size() > MostLines)
    Out << "  and " << Lines.size() - MostLines << " more; --report FILE lists them all\n";
}

void printTotals(const Report &Outcomes, const MigrationRequest &Given, raw_ostream &Out) {
  size_t Converted = 0, Calls = 0, JavaCalls = 0, Views = 0, Shims = 0;
  for (const Outcome &Each : Outcomes.Functions) {
    Shims += Each.OldForm == Candidate::Shim::Exists;
    Converted += Each.Obstacles.empty() && Each.OldForm != Candidate::Shim::Exists;
    Calls += Each.Calls;
    JavaCalls += Each.JavaCalls;
    Views += Each.Views;
  }
  if (Outcomes.Functions.empty()) {
    if (Given.Migrate.Batch)
      Out << "Batch " << *Given.Migrate.Batch << " has nothing left to convert.\n";
    else
      Out << (Outcomes.IsComplete ? "No" : "No chosen") << " function takes an array in pieces.\n";
    return;
  }
  if (Shims < Outcomes.Functions.size())
    Out << (Outcomes.Written ? "Converted " : "Can convert ") << Converted << " of "
        << counted(Outcomes.Functions.size() - Shims, "function")
        << (Shims > 0 ? ", and calls of " : "");
  else
    Out << (Outcomes.Written ? "Moved" : "Can move") << " calls off ";
  Out << (Shims > 0 ? counted(Shims, "shim") : "") << ": " << counted(Calls, "call") << ", "
      << (Given.Project.JavaDirs.empty() ? "" : counted(JavaCalls, "Java call") + ", ")
      << counted(Views, "new view") << ", " << counted(Outcomes.ChangedFiles.size(), "file")
      << ".\n";
}

void printAdditions(const Report &Outcomes, raw_ostream &Out) {
  const size_t Shims = llvm::count_if(Outcomes.Functions, [](const Outcome &Each) {
    return Each.Obstacles.empty() && Each.OldForm == Candidate::Shim::ToAdd;
  });
  if (Shims > 0)
    Out << "The old signatures stay as " << counted(Shims, "shim")
        << ", until 'ndmigrate drop-shims'.\n";
  if (!Outcomes.ApiHeader.empty())
    Out << "The handle's C API is added to " << Outcomes.ApiHeader << ".\n";
  if (!Outcomes.ApiTrouble.empty())
    Out << "The handle's C API is left out; fit the profile's 'api' to this library. With it, "
        << Outcomes.ApiTrouble << '\n';
}

void printOffsets(const Report &Outcomes, raw_ostream &Out) {
  Strings Removed;
  for (const OffsetOutcome &Field : Outcomes.Offsets) {
    const std::string Name = Field.Class + "::" + Field.Field;
    Strings Lines;
    for (const Remark &Each : Field.Blockers)
      Lines.push_back(located(Each.Where) + Each.Text);
    printList(Name + " stays until these are settled:", Lines, Out);
    if (Lines.empty())
      Removed.push_back(
          Name + " removed" +
          (Field.ViewsMoved == 0
               ? ""
               : ", and " + counted(Field.ViewsMoved, "view offset") + " moved into arrays"));
  }
  printList("Offsets out of buffers:", Removed, Out);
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

void printWarnings(const Report &Outcomes, const MigrationRequest &Given, raw_ostream &Out) {
  Strings Suspects, Loops, OnShims;
  size_t Excluded = 0, OnBoundary = 0;
  for (const Outcome &Each : Outcomes.Functions) {
    for (const Remark &Suspect : Each.Suspects)
      Suspects.push_back(located(Suspect.Where) + Each.Name + ": " + Suspect.Text);
    for (const Place &At : Each.ViewsInLoops)
      Loops.push_back(located(At) + Each.Name);
    for (const Obstacle &Left : Each.LeftOnShim)
      OnShims.push_back(located(Left.Where) + Each.Name + ": " + Left.Detail);
    const bool LosesOldForm = Each.Obstacles.empty() && Each.OldForm == Candidate::Shim::None;
    Excluded += LosesOldForm && !Each.ExcludedMentions.empty();
    OnBoundary += LosesOldForm && Each.OnBoundary && Given.Project.JavaDirs.empty();
  }
  Strings Repairs;
  for (const Remark &Each : Outcomes.Repairs)
    Repairs.push_back(located(Each.Where) + Each.Text);
  printList(Outcomes.Written ? "Repaired:" : "The diff repairs:", Repairs, Out);
  printList("These calls look wrong, and still compute what they did:", Suspects, Out);
  printList("These calls make a view in a loop:", Loops, Out);
  printList("These uses stay on a shim:", OnShims, Out);
  printList("Generate these again:", Outcomes.ToRegenerate, Out);
  Strings Hazards = Outcomes.Hazards;
  if (Excluded > 0)
    Hazards.push_back("Excluded files still mention " + counted(Excluded, "converted function") +
                      ".");
  if (OnBoundary > 0)
    Hazards.push_back("Callers in other languages must follow " +
                      counted(OnBoundary, "changed boundary function") +
                      ". --java DIR rewrites Java's.");
  printList("Before you merge:", Hazards, Out);
}

void printNextCommand(const Report &Outcomes, const MigrationRequest &Given, raw_ostream &Out) {
  Strings Exclusions;
  for (const std::string &File : Outcomes.UncoveredFiles)
    Exclusions.push_back("--exclude " + quotedForShell(File));
  if (!Exclusions.empty())
    Out << "\nTo go on without the files that no compile command covers, which will then be out of "
           "date:\n  "
        << commandLine("migrate", Given, Exclusions) << '\n';
  if (Outcomes.Written)
    Out << "\nBuild and test. To take it all back:\n  ndmigrate undo\n";
  if (!Outcomes.Written && !Outcomes.ChangedFiles.empty()) {
    Out << "\nNothing was written. To apply this diff:\n  "
        << commandLine("migrate", Given, {"--write"}) << '\n';
  } else if (Outcomes.NextBatch) {
    MigrationRequest Next = Given;
    Next.Migrate.Batch = Outcomes.NextBatch;
    Out << "\nTo see the next batch:\n  " << commandLine("migrate", Next, {}) << '\n';
  }
}

} // namespace

std::string located(const Place &At) {
  return At.File + ":" + std::to_string(At.Line) + ":" + std::to_string(At.Column) + ": ";
}

std::string commandLine(StringRef Command, const MigrationRequest &Given, const Strings &More) {
  Strings Words = {"ndmigrate", Command.str()};
  const auto Add = [&](StringRef Flag, const Strings &Values) {
    for (const std::string &Value : Values)
      Words.push_back(Flag.str() + quotedForShell(Value));
  };
  Add("-p ", Given.Project.BuildDirs);
  Add("--java ", Given.Project.JavaDirs);
  if (!Given.Project.JavaClassPath.empty())
    Add("--java-classpath ", {Given.Project.JavaClassPath});
  Add("", Given.Project.Paths);
  Add("--only ", Given.Migrate.Only);
  Add("--exclude ", Given.Project.Exclude);
  Add("--query-driver ", Given.Project.QueriedCompilers);
  Add("--extra-arg=", Given.Project.ExtraArgs);
  Add("--extra-arg-before=", Given.Project.ExtraArgsBefore);
  if (Given.Migrate.FixBugs)
    Words.emplace_back("--fix-bugs");
  if (Given.Migrate.KeepsShims)
    Words.emplace_back("--compat shim");
  if (Given.Migrate.Batch)
    Words.push_back("--batch " + std::to_string(*Given.Migrate.Batch));
  llvm::append_range(Words, More);
  if (Given.Project.FixedFlags) {
    Words.emplace_back("--");
    Add("", *Given.Project.FixedFlags);
  }
  return llvm::join(Words, " ");
}

void printTolerated(const Report &Outcomes, raw_ostream &Out) {
  if (!Outcomes.Tolerated.empty())
    Out << "Read " << counted(Outcomes.Tolerated.size(), "CUDA unit")
        << " in spite of errors, and changed only functions that parsed whole. The first is\n  "
        << Outcomes.Tolerated.begin()->second << '\n';
}

void printSummary(const Report &Outcomes, const MigrationRequest &Given, raw_ostream &Out) {
  printTotals(Outcomes, Given, Out);
  Out << "Parsed " << Outcomes.UnitsParsed << " of " << counted(Outcomes.Units, "unit")
      << ", and verified " << Outcomes.UnitsVerified << ".\n";
  printTolerated(Outcomes, Out);
  printAdditions(Outcomes, Out);
  printHeldBack(Outcomes, Out);
  printOffsets(Outcomes, Out);
  printWarnings(Outcomes, Given, Out);
  printNextCommand(Outcomes, Given, Out);
}

void printDropSummary(size_t Shims, const Report &Outcomes, const MigrationRequest &Given,
                      raw_ostream &Out) {
  Out << (Outcomes.Written ? "Dropped " : "Can drop ") << counted(Shims, "shim") << " from "
      << counted(Outcomes.ChangedFiles.size(), "file")
      << ". Binaries that call the old signatures will no longer load.\n";
  printList("Generate these again:", Outcomes.ToRegenerate, Out);
  if (Outcomes.Written)
    Out << "\nTo convert what could not have a shim, and take the offsets out of buffers:\n  "
        << commandLine("migrate", Given, {}) << '\n';
  else
    Out << "\nNothing was written. To apply this diff:\n  "
        << commandLine("drop-shims", Given, {"--write"}) << '\n';
}

} // namespace ndmigrate
