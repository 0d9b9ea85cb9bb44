#include "tools/ndmigrate/project/Project.h"

#include "checkers/source/TextFile.h"
#include "tools/ndmigrate/project/ClangFlags.h"
#include "tools/ndmigrate/project/CompilerHeaders.h"
#include "tools/ndmigrate/project/IncludeFolders.h"
#include "tools/ndmigrate/project/Neighbours.h"
#include "tools/ndmigrate/project/NvccFlags.h"
#include "tools/ndmigrate/project/ProjectProfile.h"
#include "tools/ndmigrate/project/SourceTree.h"
#include "tools/ndmigrate/system/Git.h"
#include "tools/ndmigrate/write/Transaction.h"

#include "clang/Tooling/ArgumentsAdjusters.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/raw_ostream.h"

namespace ndmigrate {
namespace {

using llvm::StringRef;
namespace fs = llvm::sys::fs;

bool isWithinAny(StringRef Path, const Strings &Folders) {
  return llvm::any_of(Folders, [&](StringRef Folder) { return isWithin(Path, Folder); });
}

llvm::Expected<Strings> resolveSelection(const Strings &Paths) {
  Strings Selected;
  for (const std::string &Path : Paths) {
    if (!fs::exists(Path))
      return llvm::createStringError(Path + " does not exist");
    Selected.push_back(resolvePath(Path));
  }
  return Selected;
}

llvm::Error readConfiguration(Project &Code) {
  llvm::Expected<Configuration> Loaded = configurationOf(Code.Root, Code.Units);
  if (!Loaded)
    return Loaded.takeError();
  Code.Config = std::move(Loaded->Library);
  Code.Settings = std::move(Loaded->Settings);
  return llvm::Error::success();
}

bool namesSomething(StringRef Pattern, StringRef Base, const Strings &Files) {
  PathSet Named;
  Named.add(Pattern, Base);
  return !Pattern.empty() &&
         (fs::exists(resolvePath(Pattern, Base)) ||
          llvm::any_of(Files, [&](StringRef File) { return Named.contains(File); }));
}

/// The folders that an --exclude may be relative to, the likelier first.
Strings basesOf(StringRef Pattern, const std::string &Root) {
  const bool StartsAnywhere = Pattern.split('/').first.find_first_of("*?[") != StringRef::npos;
  return StartsAnywhere ? Strings{Root, "."} : Strings{".", Root};
}

llvm::Error addExclusions(Project &Code, const ProjectOptions &Given,
                          const std::vector<CompileUnit> &Units) {
  const Strings &Patterns = Given.Exclude;
  const ProjectSettings &Settings = Code.Settings;
  if (Patterns.empty() && Settings.Exclude.empty() && Settings.Vendored.empty() &&
      Settings.Own.empty())
    return llvm::Error::success();
  Strings Files = Code.sourceFiles();
  for (const CompileUnit &Source : Units)
    Files.push_back(Source.File);
  llvm::append_range(Files, listJavaFiles(Given.JavaDirs));
  llvm::append_range(Files, Code.foreignFiles());

  // No error: the file is shared, and may name what only some checkouts have.
  const auto IsInUse = [&](StringRef Pattern, StringRef Listed) {
    const bool Matches = namesSomething(Pattern, Code.Root, Files);
    if (!Matches)
      llvm::errs() << "ndmigrate: warning: '" << Pattern << "', " << Listed << " in "
                   << SettingsFileName << ", matches no source file\n";
    return Matches;
  };
  for (const std::string &Pattern : Settings.Vendored)
    IsInUse(Pattern, "under 'vendored'");
  for (const std::string &Pattern : Settings.Own)
    IsInUse(Pattern, "under 'own'");
  for (const std::string &Pattern : Settings.Exclude)
    if (IsInUse(Pattern, "excluded"))
      Code.Excluded.add(Pattern, Code.Root);
  for (const std::string &Pattern : Patterns) {
    const Strings Bases = basesOf(Pattern, Code.Root);
    const auto Base =
        llvm::find_if(Bases, [&](StringRef From) { return namesSomething(Pattern, From, Files); });
    if (Base == Bases.end())
      return llvm::createStringError("--exclude '" + Pattern +
                                     "' matches no source file, from here or from " + Code.Root);
    Code.Excluded.add(Pattern, *Base);
  }
  return llvm::Error::success();
}

void addVendored(Project &Code) {
  for (const std::string &Pattern : Code.Settings.Vendored)
    Code.Vendored.add(Pattern, Code.Root);
  for (const std::string &Folder : submodulesOf(Code.Root))
    Code.Vendored.add(Folder, Code.Root);
  for (const std::string &Pattern : Code.Settings.Own)
    Code.Own.add(Pattern, Code.Root);
  for (const std::string &Path : Code.Selected)
    if (Code.Vendored.contains(Path))
      Code.Own.add(Path, Code.Root);
}

void change(Strings &Command, const FlagChanges &Changes) {
  using clang::tooling::ArgumentInsertPosition;
  Command.erase(
      std::remove_if(std::next(Command.begin()), Command.end(),
                     [&](StringRef Word) { return llvm::is_contained(Changes.Removed, Word); }),
      Command.end());
  Command = getInsertArgumentAdjuster(Changes.Before, ArgumentInsertPosition::BEGIN)(Command, "");
  Command = getInsertArgumentAdjuster(Changes.After, ArgumentInsertPosition::END)(Command, "");
}

llvm::Expected<CompileUnit> forClang(CompileUnit Source, const ProjectSettings &Settings,
                                     ProjectOptions Given, const FlagChanges &Changes,
                                     CompilerHeaders &Headers) {
  Given.ExtraArgs.insert(Given.ExtraArgs.begin(), Settings.AddedFlags.begin(),
                         Settings.AddedFlags.end());
  change(Source.CommandLine, {.Removed = Changes.Removed});
  if (llvm::Error Bad = withoutNvcc(Source).moveInto(Source))
    return Bad;
  change(Source.CommandLine, {Changes.Before, Changes.After});
  if (!Source.Neighbour.empty())
    useLanguageOfFile(Source);
  if (llvm::Error Bad =
          clangCommand(Source, Given, Settings.RemovedFlags).moveInto(Source.CommandLine))
    return Bad;
  moveIncludeFolders(Source, Given.MovedHeaders);
  if (llvm::Error Bad = Headers.addTo(Source))
    return Bad;
  return Source;
}

llvm::Error addUnits(Project &Code, const std::vector<CompileUnit> &Units,
                     const ProjectOptions &Given) {
  CompilerHeaders Headers(Given.QueriedCompilers);
  for (const CompileUnit &Source : Units) {
    const std::string Name = Code.relative(Source.File);
    if (Code.Policy.SkipsMissing && !fs::exists(Source.File)) {
      Code.Missing.push_back(Source.File);
      continue;
    }
    if (!fs::exists(Source.File))
      return llvm::createStringError(llvm::Twine(Name) +
                                     " is in the compile database but does not exist; "
                                     "configure or build again, or pass --exclude " +
                                     Name);
    if (llvm::Error Bad = requireAtMost(SourceLimit, Source.File))
      return llvm::createStringError(llvm::Twine(Name) + ": " + llvm::toString(std::move(Bad)) +
                                     "; pass --exclude " + Name);
    FlagChanges Changes;
    if (Code.Policy.ChangesFor)
      if (llvm::Error Bad = Code.Policy.ChangesFor(Source.File).moveInto(Changes))
        return Bad;
    llvm::Expected<CompileUnit> Ready = forClang(Source, Code.Settings, Given, Changes, Headers);
    if (!Ready)
      return llvm::createStringError("in the command that compiles " + Name + ", " +
                                     llvm::toString(Ready.takeError()));
    Code.Units.push_back(std::move(*Ready));
  }
  return llvm::Error::success();
}

} // namespace

bool Project::isExcluded(StringRef RealPath) const { return Excluded.contains(RealPath); }

bool Project::isSelected(StringRef RealPath) const {
  return Selected.empty() || isWithinAny(RealPath, Selected);
}

bool Project::isEditable(StringRef RealPath) const {
  return isWithin(RealPath, Root) && !isWithinAny(RealPath, BuildFolders) &&
         !isExcluded(RealPath) && !isVendored(RealPath);
}

bool Project::isVendored(StringRef RealPath) const {
  return Vendored.contains(RealPath) && !Own.contains(RealPath);
}

bool Project::isBoundary(StringRef RealPath) const { return Settings.Boundary.contains(RealPath); }

std::string Project::relative(StringRef RealPath) const { return pathFrom(Root, RealPath).str(); }

Strings Project::sourceFiles() const { return listSourceFiles({Root, BuildFolders}); }

Strings Project::checkableFiles() const { return listCheckableFiles({Root, BuildFolders}); }

Strings Project::foreignFiles() const { return listForeignFiles({Root, BuildFolders}); }

llvm::Expected<Project> openProject(const ProjectOptions &Given, UnitPolicy Policy) {
  Project Code{.Given = Given, .Policy = std::move(Policy)};
  if (llvm::Error Bad = resolveSelection(Given.Paths).moveInto(Code.Selected))
    return Bad;
  llvm::Expected<CompileCommands> Commands =
      Given.IsOnlyJava ? CompileCommands() : loadCompileCommands(Given);
  if (!Commands)
    return Commands.takeError();
  llvm::Expected<SourceTree> Tree =
      Given.IsOnlyJava ? findJavaTree(Given.JavaDirs) : findSourceTree(*Commands);
  if (!Tree)
    return Tree.takeError();
  if (Code.Selected.empty())
    if (llvm::Error Bad = requireThisCheckout(*Tree, Commands->Units))
      return Bad;
  Code.Root = Tree->Root;
  Code.BuildFolders = Tree->BuildFolders;
  Code.DatabaseFolders = Commands->Folders;

  if (llvm::Error Bad = recoverInterruptedWrite(Code.Root))
    return Bad;
  if (llvm::Error Bad = readConfiguration(Code))
    return Bad;
  addVendored(Code);
  for (const auto &[Old, New] : Given.MovedHeaders)
    for (const std::string &Folder : {Old, New})
      Code.Excluded.add(Folder, Code.Root);
  if (llvm::Error Bad = addExclusions(Code, Given, Commands->Units))
    return Bad;
  Code.AsBuilt = std::move(Commands->Units);
  std::erase_if(Code.AsBuilt,
                [&](const CompileUnit &Source) { return Code.isExcluded(Source.File); });
  if (Code.AsBuilt.empty() && !Given.IsOnlyJava)
    return llvm::createStringError("every unit is excluded");
  if (llvm::Error Bad = addUnits(Code, Code.AsBuilt, Given))
    return Bad;
  llvm::sort(Code.Units);
  Code.Units.erase(llvm::unique(Code.Units), Code.Units.end());
  // The settings shape the units' flags, which lead to the library.
  if (llvm::Error Bad = readConfiguration(Code))
    return Bad;
  if (!Code.Policy.IsQuiet)
    announceProfile(Code.Config, Code.Units);
  return Code;
}

llvm::Error borrowFlags(Project &Code, const Strings &Files) {
  return addUnits(Code, commandsFor(Files, Code.AsBuilt), Code.Given);
}

} // namespace ndmigrate
