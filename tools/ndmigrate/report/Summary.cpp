#include "tools/ndmigrate/report/Summary.h"

#include "tools/ndmigrate/system/Counted.h"
#include "tools/ndmigrate/system/Escaping.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

namespace ndmigrate {

using llvm::raw_ostream;
using llvm::StringRef;

namespace {

/// The lists share this much of a screen, and the totals and commands have the rest.
constexpr size_t Rows = 32, Columns = 120, MostLines = 12;

std::string textOf(const Listing &List, size_t Most = SIZE_MAX) {
  if (List.Lines.empty())
    return "";
  std::string Text = "\n" + List.Title + "\n";
  for (const std::string &Line : llvm::ArrayRef(List.Lines).take_front(Most))
    Text += "  " + Line + "\n";
  if (List.Lines.size() > Most)
    Text += "  and " + std::to_string(List.Lines.size() - Most) +
            " more; --report FILE lists them all\n";
  return Text;
}

size_t heightOf(StringRef Text) {
  size_t Height = 0;
  for (const StringRef Line : llvm::split(Text.rtrim('\n'), '\n'))
    Height += 1 + Line.size() / Columns;
  return Height;
}

/// All are cut to the same number of lines, the most that leaves room for Rest.
void printLists(llvm::ArrayRef<Listing> Lists, StringRef Rest, raw_ostream &Out) {
  for (size_t Most = MostLines;; --Most) {
    std::string Text;
    for (const Listing &Each : Lists)
      Text += textOf(Each, Most);
    Text += Rest;
    if (Most == 1 || heightOf(Text) <= Rows) {
      Out << Text;
      return;
    }
  }
}

struct Totals {
  size_t Calls = 0, JavaCalls = 0, Views = 0;
};

Totals totalsOf(const Report &Outcomes) {
  Totals Sum;
  for (const Outcome &Each : Outcomes.Functions) {
    Sum.Calls += Each.Calls;
    Sum.JavaCalls += Each.JavaCalls;
    Sum.Views += Each.Views;
  }
  return Sum;
}

void printWriteCommand(StringRef Command, const MigrationRequest &Given, raw_ostream &Out) {
  Out << "\nNothing was written. To apply this diff:\n  "
      << commandLine(Command, Given, {"--write"}) << '\n';
}

void printTotals(const Report &Outcomes, const MigrationRequest &Given, raw_ostream &Out) {
  const auto [Calls, JavaCalls, Views] = totalsOf(Outcomes);
  size_t Converted = 0, InPart = 0, Shims = 0;
  for (const Outcome &Each : Outcomes.Functions) {
    Shims += Each.OldForm == Candidate::Shim::Exists;
    Converted += Each.changesSignature() && Each.LeftInPieces.empty();
    InPart += !Each.LeftInPieces.empty();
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
        << (InPart > 0 ? ", and " + std::to_string(InPart) + " more in part" : "")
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
  if (!Outcomes.SupportHeader.empty())
    Out << "The support classes are in " << Outcomes.SupportHeader << ".\n";
  if (!Outcomes.ApiHeader.empty())
    Out << "The handle's C API is added to " << Outcomes.ApiHeader << ".\n";
  if (!Outcomes.ApiTrouble.empty())
    Out << "The handle's C API is left out; fit the profile's 'api' to this library. With it, "
        << Outcomes.ApiTrouble << '\n';
}

void listOffsets(const Report &Outcomes, std::vector<Listing> &Into) {
  Strings Removed, Choices;
  for (const OffsetOutcome &Field : Outcomes.Offsets) {
    const std::string Name = Field.name();
    Strings Lines;
    for (const Remark &Each : Field.Blockers)
      Lines.push_back(located(Each.Where) + Each.Text);
    Into.push_back({Name + " stays until these are settled:", Lines});
    if (Lines.empty())
      Removed.push_back(
          Name + " removed" +
          (Field.ViewsMoved == 0
               ? ""
               : ", and " + counted(Field.ViewsMoved, "view offset") + " moved into arrays") +
          (Field.JavaViewClass.empty()
               ? ""
               : "; the views that Java keeps have theirs in " + Field.JavaViewClass));
    for (const ChoiceTaken &Each : Field.Choices)
      Choices.push_back(located(Each.What.Where) + Each.What.Text + ": took '" + Each.Name + "'" +
                        (Each.YamlForZero.empty()
                             ? ""
                             : "; to take the offset as zero there, add " + Each.YamlForZero));
  }
  Into.push_back({"Offsets out of buffers:", Removed});
  Into.push_back({"Decisions by the offset:", Choices});
}

void listHeldBack(const Report &Outcomes, std::vector<Listing> &Into) {
  std::map<Reason, Strings> ByReason;
  for (const Outcome &Each : Outcomes.Functions) {
    std::set<Reason> Said;
    for (const Obstacle &Held : Each.Obstacles)
      if (Said.insert(Held.Why).second)
        ByReason[Held.Why].push_back(located(Held.Where) + Each.Name + ": " + Held.Detail);
  }
  for (const auto &[Why, Lines] : ByReason)
    Into.push_back({"Held back, " + nameOf(Why).str() + " (" + std::to_string(Lines.size()) +
                        "): " + adviceFor(Why).str(),
                    Lines});
}

void listWarnings(const Report &Outcomes, std::vector<Listing> &Into, bool HasShims = true) {
  Strings Loops, OnShims, Repairs;
  for (const Outcome &Each : Outcomes.Functions) {
    for (const Place &At : Each.ViewsInLoops)
      Loops.push_back(located(At) + Each.Name);
    for (const Obstacle &Left : Each.LeftOnShim)
      OnShims.push_back(located(Left.Where) + Each.Name + ": " + Left.Detail);
  }
  for (const Remark &Each : Outcomes.Repairs)
    Repairs.push_back(located(Each.Where) + Each.Text);
  Into.push_back({Outcomes.Written ? "Repaired:" : "The diff repairs:", Repairs});
  Into.push_back(suspectsOf(Outcomes));
  Into.push_back({"These calls make a view in a loop:", Loops});
  Into.push_back({HasShims ? "These uses stay on a shim:"
                           : "These must be moved by hand (at their lines before the change):",
                  OnShims});
  Into.push_back(newLinksOf(Outcomes));
}

/// Returns whether there is one.
bool printWayOn(const Report &Outcomes, const MigrationRequest &Given, raw_ostream &Out) {
  MigrationRequest Wider = Given;
  llvm::append_range(Wider.Project.JavaDirs, Outcomes.JavaLeftOut);
  if (!Outcomes.JavaLeftOut.empty()) {
    Out << "\nTo rewrite the Java that holds functions back:\n  "
        << commandLine("migrate", Wider, {}) << '\n';
    return true;
  }
  Strings Exclusions;
  for (const std::string &File : Outcomes.UncoveredFiles)
    Exclusions.push_back("--exclude " + quotedForShell(File));
  if (!Exclusions.empty())
    Out << "\nTo go on without the files that no compile command covers, which will then be out of "
           "date:\n  "
        << commandLine("migrate", Given, Exclusions) << '\n';
  return !Exclusions.empty();
}

void printNextCommand(const Report &Outcomes, const MigrationRequest &Given, raw_ostream &Out) {
  const bool HasWayOn = printWayOn(Outcomes, Given, Out);
  if (Outcomes.Written)
    Out << "\nBuild and test. To take it all back:\n  ndmigrate undo\n";
  if (!Outcomes.Written && !Outcomes.ChangedFiles.empty()) {
    printWriteCommand("migrate", Given, Out);
  } else if (Outcomes.NextBatch) {
    MigrationRequest Next = Given;
    Next.Migrate.Batch = Outcomes.NextBatch;
    Out << "\nTo see the next batch:\n  " << commandLine("migrate", Next, {}) << '\n';
  } else if (!Outcomes.Written && !HasWayOn &&
             llvm::any_of(Outcomes.Functions, [](auto &Each) { return !Each.Obstacles.empty(); })) {
    const MigrationRequest Planned{
        Given.Project, {.Only = Given.Migrate.Only, .KeepsShims = Given.Migrate.KeepsShims}};
    Out << "\nTo see each blocker with the functions that wait for it:\n  "
        << commandLine("plan", Planned, {}) << '\n';
  }
}

void listRemainder(const Remainder &Left, std::vector<Listing> &Into) {
  Strings Uses, Settled, Yaml;
  for (const Remark &Each : Left.Settled)
    Settled.push_back(located(Each.Where) + Each.Text);
  for (const Remark &Each : Left.Uses)
    Uses.push_back(located(Each.Where) + Each.Text);
  for (const Pairing *Each : Left.Unsettled)
    Yaml.push_back("  - \"" + Each->Item + "\"");
  if (!Yaml.empty())
    Yaml.insert(Yaml.begin(), "pairings:");
  Into.push_back(
      {"These do not fit the new version, even if they compile (at their lines after the change):",
       Uses});
  Into.push_back({"These add the array's offset already, as the new jars need; with the old ones "
                  "that was twice:",
                  Settled});
  Into.push_back(
      {"To settle the pairings, check these against the library's docs, fill in any '?', "
       "and add them to " +
           SettingsFileName.str() + ":",
       Yaml});
}

} // namespace

std::string commandLine(StringRef Command, const MigrationRequest &Given, const Strings &More) {
  Strings Words = {"ndmigrate", Command.str()};
  const auto Add = [&](StringRef Flag, const Strings &Values) {
    for (const std::string &Value : Values)
      Words.push_back(Flag.str() + quotedForShell(Value));
  };
  Add("-p ", Given.Project.BuildDirs);
  Add("--to ", Given.Migrate.NewHeaders);
  Add("--java ", Given.Project.JavaDirs);
  if (!Given.Project.JavaClassPath.empty())
    Add("--java-classpath ", {Given.Project.JavaClassPath});
  if (!Given.Project.NewClassPath.empty())
    Add("--to-classpath ", {Given.Project.NewClassPath});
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
  std::vector<Listing> Lists;
  listHeldBack(Outcomes, Lists);
  Lists.push_back(leftoversOf(Outcomes));
  Lists.push_back(excludedDefinitionsOf(Outcomes));
  listOffsets(Outcomes, Lists);
  listWarnings(Outcomes, Lists);
  printLists(Lists, textOf(regenerationOf(Outcomes)) + textOf(hazardsOf(Outcomes, Given)), Out);
  printNextCommand(Outcomes, Given, Out);
}

void printUpgradeSummary(const UpgradeOutcome &Done, const MigrationRequest &Given,
                         raw_ostream &Out) {
  const Report &Outcomes = Done.Whole;
  const Totals Sum = totalsOf(Outcomes);
  const size_t Functions =
      llvm::count_if(Outcomes.Functions, [](const Outcome &Each) { return Each.allCalls() > 0; }) +
      std::set(Done.Java.Calls.begin(), Done.Java.Calls.end()).size();
  const bool HasShims = Given.Migrate.NewHeaders.empty() && !Given.Project.IsOnlyJava;
  Strings Calls, Changes;
  if (!Given.Project.IsOnlyJava) {
    Calls.push_back(counted(Sum.Calls, "call"));
    Changes.push_back(counted(Sum.Views, "new view"));
  }
  if (!Given.Project.JavaDirs.empty())
    Calls.push_back(counted(Sum.JavaCalls + Done.Java.Calls.size(), "Java call"));
  if (Done.Java.DataUses > 0)
    Changes.push_back(counted(Done.Java.DataUses, "added offset"));
  Changes.push_back(counted(Outcomes.ChangedFiles.size(), "file"));
  Out << (Outcomes.Written ? "Moved " : "Can move ") << llvm::join(Calls, " and ") << " of "
      << counted(Functions, "function") << ": " << llvm::join(Changes, ", ") << ".\n";
  if (!Given.Project.NewClassPath.empty() && Done.Java.Texts.empty() && Done.Java.Left.empty() &&
      Done.Java.Settled.empty())
    Out << "No Java needs a change. If some should, see that each class path has only its own "
           "version.\n";
  if (Done.JniGuards > 0)
    Out << "A view throws for an invalid shape, so a handler turns that into a Java exception in "
        << counted(Done.JniGuards, "JNI function") << ".\n";
  if (HasShims && Outcomes.Functions.empty())
    Out << "The headers declare no shim. For a library that has none, give --to DIR.\n";
  if (HasShims)
    printTolerated(Outcomes, Out);
  printAdditions(Outcomes, Out);
  std::vector<Listing> Lists;
  if (HasShims)
    listHeldBack(Outcomes, Lists);
  listWarnings(Outcomes, Lists, HasShims);
  listRemainder(Done.Left, Lists);
  for (const Listing &Each : Lists)
    Out << textOf(Each);
  if (Outcomes.Written)
    Out << (HasShims ? "\nBuild and test." : "\nBuild with the new version, and test.")
        << " To take it all back:\n  ndmigrate undo\n";
  else if (!Outcomes.ChangedFiles.empty())
    printWriteCommand("upgrade", Given, Out);
}

void printDropSummary(size_t Shims, const Report &Outcomes, const MigrationRequest &Given,
                      raw_ostream &Out) {
  Out << (Outcomes.Written ? "Dropped " : "Can drop ") << counted(Shims, "shim") << " from "
      << counted(Outcomes.ChangedFiles.size(), "file")
      << ". Binaries that call the old signatures will no longer load.\n";
  Out << textOf(regenerationOf(Outcomes));
  if (Outcomes.Written)
    Out << "\nTo convert what could not have a shim, and take the offsets out of buffers:\n  "
        << commandLine("migrate", Given, {}) << '\n';
  else
    printWriteCommand("drop-shims", Given, Out);
}

} // namespace ndmigrate
