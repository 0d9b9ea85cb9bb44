#include "checkers/profile/Dialect.h"
#include "tools/ndmigrate/Commands.h"
#include "tools/ndmigrate/check/TidyConfig.h"
#include "tools/ndmigrate/check/TidyRunner.h"
#include "tools/ndmigrate/setup/BuildFolder.h"
#include "tools/ndmigrate/setup/ClangdConfig.h"
#include "tools/ndmigrate/setup/CommitHook.h"
#include "tools/ndmigrate/system/Escaping.h"
#include "tools/ndmigrate/system/InstalledFiles.h"
#include "tools/ndmigrate/system/ReplaceFile.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Path.h"

namespace ndmigrate {
namespace {

using llvm::StringRef;

constexpr llvm::StringLiteral Starter =
#include "tools/ndmigrate/setup/starter.yaml.inc"
    ;
constexpr llvm::StringLiteral WorkflowTemplate =
#include "tools/ndmigrate/setup/starter-workflow.yaml.inc"
    ;
constexpr llvm::StringLiteral ActionToFillIn = "OWNER/ndmigrate@REF",
                              CommandToFillIn = "REPLACE-WITH-YOUR-COMMAND";

llvm::Expected<std::string> clangdText(const SetUp &Job) {
  auto Tidy = readTidyConfig(Job.Root + "/" + SettingsFileName.str());
  if (!Tidy)
    return Tidy.takeError();
  const Strings Enabled = enabledBy(*Tidy, allChecks());
  Strings Removed;
  // clangd warns of a check that is named without a '*'.
  for (const std::string &Check : allChecks())
    if (!llvm::is_contained(Enabled, Check))
      Removed.push_back(yamlQuoted(Check + "*"));
  std::string Text = "Diagnostics:\n  ClangTidy:\n    Add: [\"nd4j-*\"]\n";
  if (!Removed.empty())
    Text += "    # As in .clang-tidy.\n    Remove: [" + llvm::join(Removed, ", ") + "]\n";
  Text += "    FastCheckFilter: Loose\n";
  std::string Compiling;
  // Left unsaid where possible, so that a colleague can build elsewhere.
  if (const std::string &Build = Job.BuildFolders.front();
      databaseFoundByClangd(Job.Root) != resolvePath(Build))
    Compiling += "  CompilationDatabase: " + yamlQuoted("./" + wayFrom(Job.Root, Build)) + "\n";
  Strings Added = Tidy->Flags.Before;
  llvm::append_range(Added, Tidy->Flags.After);
  if (!Added.empty())
    Compiling += "  # The ExtraArgs of .clang-tidy, which clangd ignores.\n  Add: [" +
                 llvm::join(llvm::map_range(Added, yamlQuoted), ", ") + "]\n";
  if (!Compiling.empty())
    Text += "CompileFlags:\n" + Compiling;
  return Text;
}

llvm::Error addEditor(SetUp &Job, const Project &Code) {
  const std::string Path = Job.Root + "/.clangd";
  llvm::Expected<std::string> Text = clangdText(Job);
  if (!Text)
    return Text.takeError();
  if (!isPresent(Path)) {
    if (llvm::Error Bad = Job.write(Path, *Text))
      return Bad;
    for (const std::string &Reason : whyEditorShowsNothing(Code))
      Job.leave("The editor still " + Reason + ".");
  } else if (whyEditorShowsNothing(Code).empty()) {
    Job.keep(Path);
  } else {
    Job.leave("The editor shows nothing until you add this at the end of " + Path + ":",
              "---\n" + *Text);
  }
  for (const std::string &Reason : whyEditorMayShowLess(Code))
    Job.leave("The editor " + Reason + ".");
  Job.leave("Have your editor start " + installedFile("../bin/ndmigrate-clangd") +
            " in place of clangd.");
  return llvm::Error::success();
}

std::string workflowOf(const SetUp &Job) {
  return Job.Repository + "/.github/workflows/ndmigrate.yml";
}

std::string adviceOnUnparsedUnits(const SetUp &Job) {
  std::string Advice =
      "Nothing was set up. For 'init', list what to leave out under 'exclude' in " +
      SettingsFileName.str() +
      "; plain 'ndmigrate init' writes that file.\nIf a header is yet to be "
      "generated, build the project and run this again.";
  if (Job.usesCMake())
    for (const std::string &Folder : Job.BuildFolders)
      Advice += "\n  " + shellCommand({"cmake", "--build", wayFrom(resolvePath("."), Folder)});
  return Advice;
}

llvm::Error addBaseline(SetUp &Job, const Project &Code, Options Given) {
  const std::string Path = Job.baselineFile();
  if (hasLine(workflowOf(Job), "baseline: \"\""))
    Job.leave("In " + workflowOf(Job) + ", set 'baseline' to " + Job.fromRepository(Path) + ".");
  if (isPresent(Path)) {
    Job.keep(Path);
    return llvm::Error::success();
  }
  Given.Check.Baseline = Path;
  Given.Check.UpdateBaseline = true;
  // With a PATH, 'check' passes over the missing files too.
  if (!Code.Missing.empty())
    Given.Project.Paths = {Job.Root};
  Job.adopt(Path);
  if (llvm::Error Bad = runCheck(Given).takeError())
    return llvm::createStringError(llvm::toString(std::move(Bad)) + "\n" +
                                   adviceOnUnparsedUnits(Job));
  return llvm::Error::success();
}

/// GitHub evaluates "${{" even inside quotes.
std::string workflowText(StringRef Text) {
  return yamlQuoted(llvm::join(llvm::to_vector(llvm::split(Text, "${{")), "${{ '${{' }}"));
}

llvm::Error addWorkflow(SetUp &Job, bool HasBaseline) {
  const std::string Path = workflowOf(Job);
  const std::string &Build = Job.BuildFolders.front();
  const std::string Text = filled(
      WorkflowTemplate,
      {{"SOURCE", workflowText(Job.fromRepository(Job.Root))},
       {"BUILD",
        workflowText(isWithin(Build, Job.Repository) ? Job.fromRepository(Build) : "build")},
       {"CONFIGURE", Job.usesCMake()
                         ? R"(cmake -S "$SOURCE" -B "$BUILD" -DCMAKE_EXPORT_COMPILE_COMMANDS=ON)"
                         : CommandToFillIn.str()},
       {"ACTION", ActionToFillIn.str()},
       {"BASELINE", workflowText(HasBaseline ? Job.fromRepository(Job.baselineFile()) : "")}});
  if (!isPresent(Path)) {
    if (llvm::Error Bad = Job.write(Path, Text))
      return Bad;
  } else if (hasLine(Path, "ndmigrate(@| check)")) {
    Job.keep(Path);
  } else {
    Job.leave(Path + " does not run the checks. This would:", Text);
  }
  if (hasLine(Path, ActionToFillIn))
    Job.leave("In " + Path + ", replace " + ActionToFillIn +
              " with your copy of ndmigrate on GitHub, and its tag or commit.");
  if (hasLine(Path, CommandToFillIn))
    Job.leave("In " + Path + ", replace " + CommandToFillIn +
              " with what writes compile_commands.json.");
  return llvm::Error::success();
}

std::string starterWith(StringRef Profile) {
  return filled(Starter, {{"PROFILE", Profile.rtrim().str()}});
}

/// Into the starter that this run has made. It had to be there first, to mark the project's root.
llvm::Error writeDialect(const Project &Code, const SetUp &Job) {
  const Dialect *Found = Code.Config.Chosen.get();
  if (!Found || Found->Read.empty() || Code.Root != Job.Root)
    return llvm::Error::success();
  return replaceFile(Job.Root + "/" + SettingsFileName.str(),
                     [&](llvm::raw_ostream &Out) { Out << starterWith(Found->asSettings()); });
}

llvm::Error addParts(SetUp &Job, Options Given, bool HadSettings) {
  if (llvm::Error Bad =
          prepareBuildFolders(Given.Project.BuildDirs, Job).moveInto(Job.BuildFolders))
    return Bad;
  Given.Project.BuildDirs = Job.BuildFolders;
  llvm::Expected<Project> Code = openProject(Given.Project, {.SkipsMissing = true});
  if (!Code)
    return Code.takeError();
  if (Code->Root != Job.Root)
    return llvm::createStringError("that build is of the project in " + Code->Root +
                                   "; run 'ndmigrate init' there");
  if (!HadSettings)
    if (llvm::Error Bad = writeDialect(*Code, Job))
      return Bad;
  if (!Code->Missing.empty())
    Job.leave(Code->relative(Code->Missing.front()) +
              " does not exist yet. Build the project before 'doctor' or a check of every unit, "
              "in CI too.");
  if (Given.SetUp.Editor)
    if (llvm::Error Bad = addEditor(Job, *Code))
      return Bad;
  if (Given.SetUp.Hook)
    if (llvm::Error Bad = addCommitHook(Job))
      return Bad;
  if (Given.SetUp.Workflow)
    if (llvm::Error Bad = addWorkflow(Job, Given.SetUp.Baseline || isPresent(Job.baselineFile())))
      return Bad;
  return Given.SetUp.Baseline ? addBaseline(Job, *Code, Given) : llvm::Error::success();
}

/// The build that is named, or the one that is there. With none, no library can be read yet.
llvm::Error addSettingsAlone(SetUp &Job, Options Given) {
  const bool IsNamed = !Given.Project.BuildDirs.empty();
  if (!IsNamed)
    Given.Project.BuildDirs = existingBuildOf(Job.Root);
  if (Given.Project.BuildDirs.empty())
    return llvm::Error::success();
  for (const std::string &Folder : Given.Project.BuildDirs)
    Job.BuildFolders.push_back(resolvePath(Folder));
  llvm::Expected<Project> Code = openProject(Given.Project, {.SkipsMissing = true});
  if (Code)
    return writeDialect(*Code, Job);
  if (IsNamed)
    return Code.takeError();
  // The file is where the remedy goes, so it stays.
  Job.leave("The profile is still open:", llvm::toString(Code.takeError()) + "\n");
  return llvm::Error::success();
}

llvm::Error addAll(SetUp &Job, const Options &Given) {
  const std::string Settings = Job.Root + "/" + SettingsFileName.str();
  const bool HasSettings = Given.SetUp.any() && isPresent(Settings);
  if (HasSettings)
    Job.keep(Settings);
  else if (llvm::Error Bad = Job.write(Settings, starterWith("extends: nd4j\n")))
    return Bad;
  return Given.SetUp.any() ? addParts(Job, Given, HasSettings) : addSettingsAlone(Job, Given);
}

} // namespace

llvm::Expected<int> runInit(const Options &Given) {
  const std::string Here = resolvePath(".");
  const std::optional<std::string> Settings = findSettingsFile(Here);
  SetUp Job(Given.SetUp.any() && Settings ? llvm::sys::path::parent_path(*Settings).str() : Here);
  if (llvm::Error Bad = addAll(Job, Given)) {
    Job.takeBack();
    return Bad;
  }
  Job.printSummary();
  Strings Next = {"ndmigrate", "doctor"};
  for (const std::string &Folder : Job.BuildFolders)
    llvm::append_values(Next, "-p", wayFrom(Here, Folder));
  llvm::errs() << "To see whether it fits the code:\n  " << printable(shellCommand(Next))
               << (Job.BuildFolders.empty() ? " -p BUILD\n" : "\n");
  return 0;
}

} // namespace ndmigrate
