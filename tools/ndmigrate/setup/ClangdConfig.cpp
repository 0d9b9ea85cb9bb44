#include "tools/ndmigrate/setup/ClangdConfig.h"

#include "checkers/source/TextFile.h"
#include "tools/ndmigrate/check/TidyConfig.h"
#include "tools/ndmigrate/check/TidyRunner.h"
#include "tools/ndmigrate/system/Counted.h"

#include "clang-tidy/ClangTidyOptions.h"
#include "clang-tidy/GlobList.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Regex.h"
#include "llvm/Support/SourceMgr.h"
#include "llvm/Support/YAMLParser.h"

#include <set>

namespace ndmigrate {
namespace {

using llvm::StringRef;
namespace fs = llvm::sys::fs;
namespace path = llvm::sys::path;
namespace tidy = clang::tidy;
namespace yaml = llvm::yaml;

constexpr unsigned DeepestNesting = 16;

/// One YAML document of a settings file.
struct Fragment {
  /// What its paths are relative to; empty in the user's own settings.
  std::string Folder;
  /// By the way to them, such as "/If/PathMatch".
  llvm::StringMap<Strings> Values;

  bool appliesTo(StringRef File) const {
    const auto Matches = [&](StringRef Pattern) {
      return llvm::Regex(("^(" + Pattern + ")$").str())
          .match(Folder.empty() ? File : pathFrom(Folder, File));
    };
    return llvm::all_of(Values, [&](const auto &Entry) {
      if (Entry.getKey() == "/If/PathMatch")
        return llvm::any_of(Entry.getValue(), Matches);
      if (Entry.getKey() == "/If/PathExclude")
        return llvm::none_of(Entry.getValue(), Matches);
      return !Entry.getKey().starts_with("/If/");
    });
  }
};

/// False if Node is not of the plain form that settings have.
bool flatten(yaml::Node *Node, const std::string &Way, unsigned Depth, Fragment &Into) {
  llvm::SmallString<64> Storage;
  if (!Node || Depth > DeepestNesting)
    return false;
  if (const auto *Scalar = llvm::dyn_cast<yaml::ScalarNode>(Node))
    Into.Values[Way].push_back(Scalar->getValue(Storage).trim().str());
  if (auto *Items = llvm::dyn_cast<yaml::SequenceNode>(Node))
    for (yaml::Node &Item : *Items)
      if (!flatten(&Item, Way, Depth + 1, Into))
        return false;
  if (auto *Entries = llvm::dyn_cast<yaml::MappingNode>(Node))
    for (yaml::KeyValueNode &Entry : *Entries) {
      const auto *Key = llvm::dyn_cast_or_null<yaml::ScalarNode>(Entry.getKey());
      if (!Key ||
          !flatten(Entry.getValue(), Way + "/" + Key->getValue(Storage).str(), Depth + 1, Into))
        return false;
    }
  return true;
}

/// Unlike readTidyConfig, clangd drops a file with a key that its release does not know.
class TidyFiles : public tidy::FileOptionsProvider {
public:
  explicit TidyFiles(Strings &Unreadable)
      : FileOptionsProvider({}, {}, {}, llvm::vfs::getRealFileSystem()) {
    const auto Parse = [&Unreadable](llvm::MemoryBufferRef Text) {
      if (auto Read = tidy::parseConfigurationWithDiags(Text, [](const llvm::SMDiagnostic &) {}))
        return *Read;
      Unreadable.push_back(Text.getBufferIdentifier().str() +
                           " does not parse, or has a key that clangd does not know");
      tidy::ClangTidyOptions Skipped;
      Skipped.InheritParentConfig = true;
      return Skipped;
    };
    ConfigHandlers = {{".clang-tidy", Parse}};
  }
};

/// What clangd knows about the files of one folder.
struct FolderSettings {
  /// The later overrules the earlier.
  std::vector<Fragment> Fragments;
  std::string TidyChecks;
  Strings Unreadable;
  /// Those of .clang-tidy, which the commands use and clangd does not.
  FlagChanges TidyFlags;

  explicit FolderSettings(StringRef File)
      : TidyFlags(llvm::expectedToOptional(readTidyConfig(File)).value_or(TidyConfig()).Flags) {
    TidyChecks = TidyFiles(Unreadable).getOptions(File).Checks.value_or("");
    readFromTop(path::parent_path(File));
    if (llvm::SmallString<128> Own; path::user_config_directory(Own))
      read((Own + "/clangd/config.yaml").str(), "");
  }

private:
  void readFromTop(StringRef Folder) {
    if (Folder.empty())
      return;
    readFromTop(path::parent_path(Folder));
    read((Folder.rtrim('/') + "/.clangd").str(), Folder.str());
  }

  void read(const std::string &File, const std::string &Folder) {
    if (!fs::is_regular_file(File))
      return;
    llvm::Expected<std::string> Text = readTextFile(File, SettingsLimit);
    if (!Text)
      return Unreadable.push_back(File + " cannot be read: " + llvm::toString(Text.takeError()));
    llvm::SourceMgr Sources;
    Sources.setDiagHandler([](const llvm::SMDiagnostic &, void *) {});
    yaml::Stream Documents(*Text, Sources);
    for (yaml::Document &Document : Documents) {
      Fragment Read{Folder};
      if (!flatten(Document.getRoot(), "", 0, Read) || Documents.failed())
        return Unreadable.push_back(File + " does not parse");
      Fragments.push_back(std::move(Read));
    }
  }
};

bool holdsDatabase(const llvm::Twine &Folder) {
  return fs::exists(Folder + "/compile_commands.json") || fs::exists(Folder + "/compile_flags.txt");
}

bool holdsEmptyDatabase(StringRef Folder) {
  constexpr StringRef LeastEntry = R"([{"directory":"","file":"","command":""}])";
  uint64_t Size = 0;
  return !fs::file_size(Folder + "/compile_commands.json", Size) && Size < LeastEntry.size();
}

/// What clangd does with one file.
struct FileSettings {
  std::string Checks, Filter = "Strict", Database;
  Strings Suppressed, AddedFlags, RemovedFlags;

  FileSettings(StringRef File, const FolderSettings &Around)
      : Checks(Around.TidyChecks), Database(databaseFoundByClangd(path::parent_path(File))) {
    for (const Fragment &Each : Around.Fragments)
      if (Each.appliesTo(File))
        apply(Each, File);
  }

private:
  void apply(const Fragment &Given, StringRef File) {
    for (const std::string &Glob : Given.Values.lookup("/Diagnostics/ClangTidy/Add"))
      if (!Glob.starts_with('-') && !StringRef(Glob).contains(','))
        Checks += "," + Glob;
    for (const std::string &Glob : Given.Values.lookup("/Diagnostics/ClangTidy/Remove"))
      if (!StringRef(Glob).contains(','))
        Checks += ",-" + Glob;
    for (const std::string &Name : Given.Values.lookup("/Diagnostics/ClangTidy/FastCheckFilter"))
      if (llvm::is_contained({"Strict", "Loose", "None"}, StringRef(Name)))
        Filter = Name;
    llvm::append_range(Suppressed, Given.Values.lookup("/Diagnostics/Suppress"));
    llvm::append_range(AddedFlags, Given.Values.lookup("/CompileFlags/Add"));
    llvm::append_range(RemovedFlags, Given.Values.lookup("/CompileFlags/Remove"));
    for (const std::string &Name : Given.Values.lookup("/CompileFlags/CompilationDatabase")) {
      if (Name == "Ancestors")
        Database = databaseFoundByClangd(path::parent_path(File));
      else if (Name == "None")
        Database.clear();
      else if (!Given.Folder.empty() || path::is_absolute(Name))
        Database = resolvePath(Name, Given.Folder);
    }
  }
};

Strings whyNothing(const FileSettings &Applied, const FolderSettings &Around) {
  static const Strings Ours = allChecks();
  const tidy::GlobList Enabled(Applied.Checks);
  const auto IsOn = [&](StringRef Check) { return Enabled.contains(Check); };
  const auto IsShown = [&](StringRef Check) {
    return IsOn(Check) && !llvm::is_contained(Applied.Suppressed, Check) &&
           !llvm::is_contained(Applied.Suppressed, "*");
  };
  Strings Reasons;
  if (Applied.Filter == "Strict")
    Reasons.emplace_back("clangd skips the checks that it does not know to be fast; in .clangd, "
                         "set Diagnostics.ClangTidy.FastCheckFilter to Loose");
  if (llvm::none_of(Ours, IsOn))
    Reasons.emplace_back("no nd4j check is on; in .clangd, list 'nd4j-*' under "
                         "Diagnostics.ClangTidy.Add, and not under Remove");
  else if (llvm::none_of(Ours, IsShown))
    Reasons.emplace_back("Diagnostics.Suppress hides every finding; narrow it");
  if (Applied.Database.empty() ||
      !(holdsDatabase(Applied.Database) || holdsDatabase(Applied.Database + "/build")))
    Reasons.emplace_back("clangd finds no compile database; in .clangd, set "
                         "CompileFlags.CompilationDatabase to the build folder");
  else if (holdsEmptyDatabase(Applied.Database))
    Reasons.push_back("clangd takes the compile database in " + Applied.Database +
                      ", which is empty; in .clangd, set CompileFlags.CompilationDatabase to the "
                      "build folder");
  if (!Reasons.empty())
    Reasons.insert(Reasons.begin(), Around.Unreadable.begin(), Around.Unreadable.end());
  return Reasons;
}

Strings whyLess(const FileSettings &Applied, const FolderSettings &Around) {
  Strings Reasons, Lacking;
  for (const StringRef Flag : Applied.RemovedFlags)
    if (llvm::Regex("^(-[DIi]|-?\\*)").match(Flag))
      Reasons.push_back("CompileFlags.Remove drops " + Flag.str() +
                        ", which may change the code that clangd sees; take it off that list");
  llvm::copy_if(llvm::concat<const std::string>(Around.TidyFlags.Before, Around.TidyFlags.After),
                std::back_inserter(Lacking),
                [&](StringRef Flag) { return !llvm::is_contained(Applied.AddedFlags, Flag); });
  if (!Lacking.empty())
    Reasons.push_back("clangd ignores the ExtraArgs of .clang-tidy; in .clangd, list " +
                      llvm::join(Lacking, ", ") + " under CompileFlags.Add");
  return Reasons;
}

Strings describeGaps(const Project &Code, StringRef Effect, decltype(whyNothing) &ReasonsFor) {
  std::map<StringRef, FolderSettings> ByFolder;
  std::map<std::string, std::set<StringRef>> FilesByReason;
  for (const CompileUnit &Source : Code.Units) {
    if (!Code.isEditable(Source.File) || !Code.isSelected(Source.File))
      continue;
    const FolderSettings &Around =
        ByFolder.try_emplace(path::parent_path(Source.File), Source.File).first->second;
    for (const std::string &Reason : ReasonsFor({Source.File, Around}, Around))
      FilesByReason[Reason].insert(Source.File);
  }
  Strings Lines;
  for (const auto &[Reason, Files] : FilesByReason)
    Lines.push_back(Effect.str() + " in " + Code.relative(*Files.begin()) +
                    (Files.size() > 1 ? " and " + counted(Files.size() - 1, "other file") : "") +
                    ": " + Reason);
  return Lines;
}

} // namespace

std::string databaseFoundByClangd(StringRef Folder) {
  for (; !Folder.empty(); Folder = path::parent_path(Folder)) {
    if (!fs::exists(Folder + "/compile_commands.json") &&
        fs::exists(Folder + "/build/compile_commands.json"))
      return resolvePath("build", Folder);
    if (holdsDatabase(Folder))
      return Folder.str();
  }
  return "";
}

Strings whyEditorShowsNothing(const Project &Code) {
  return describeGaps(Code, "shows nothing", whyNothing);
}

Strings whyEditorMayShowLess(const Project &Code) {
  return describeGaps(Code, "may show less", whyLess);
}

} // namespace ndmigrate
