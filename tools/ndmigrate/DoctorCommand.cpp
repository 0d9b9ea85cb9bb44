#include "checkers/analysis/ast/ProfileFit.h"
#include "checkers/source/Tokens.h"
#include "tools/ndmigrate/Commands.h"
#include "tools/ndmigrate/check/LibraryUse.h"
#include "tools/ndmigrate/migrate/JavaSide.h"
#include "tools/ndmigrate/migrate/SupportTrial.h"
#include "tools/ndmigrate/parse/Runner.h"
#include "tools/ndmigrate/project/CompilerHeaders.h"
#include "tools/ndmigrate/project/IncludeFolders.h"
#include "tools/ndmigrate/project/ListedNames.h"
#include "tools/ndmigrate/project/ProjectProfile.h"
#include "tools/ndmigrate/setup/ClangdConfig.h"
#include "tools/ndmigrate/system/Counted.h"
#include "tools/ndmigrate/system/Escaping.h"
#include "tools/ndmigrate/system/InstalledFiles.h"
#include "tools/ndmigrate/system/Program.h"

#include "clang/Frontend/FrontendActions.h"
#include "llvm/ADT/Sequence.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Config/llvm-config.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Program.h"

namespace ndmigrate {
namespace {

using llvm::StringRef;
using llvm::Twine;
namespace fs = llvm::sys::fs;

/// A problem gives exit code 2; a warning only costs a feature.
enum class Health : std::uint8_t { Fine, Warning, Problem };

class Doctor {
public:
  llvm::Expected<int> run(const Options &Given) {
    examineInstallation();
    examineClangTidy();
    if (llvm::Expected<Project> Code = openProject(Given.Project))
      examine(*Code, Given);
    else
      say(Health::Problem, "project", llvm::toString(Code.takeError()));
    if (Problems > 0)
      return llvm::createStringError(counted(Problems, "problem") + " must be settled first" +
                                     Remedy);
    return 0;
  }

private:
  void say(Health State, StringRef Topic, const Twine &Text) {
    static constexpr StringRef Labels[] = {"ok", "warning", "problem"};
    llvm::outs() << llvm::left_justify(Labels[static_cast<int>(State)], 9)
                 << llvm::left_justify(Topic, 12) << printable(Text.str()) << '\n';
    Problems += State == Health::Problem;
  }

  void examineInstallation() {
    if (fs::exists(NDMIGRATE_RESOURCE_DIR "/include/stddef.h"))
      say(Health::Fine, "clang",
          "LLVM " LLVM_VERSION_STRING ", with its headers in " NDMIGRATE_RESOURCE_DIR);
    else
      say(Health::Problem, "clang",
          "its headers are not in " NDMIGRATE_RESOURCE_DIR "; install libclang-common-" + Major +
              "-dev");
    if (fs::exists(Plugin))
      say(Health::Fine, "plugin", Plugin);
    else
      say(Health::Warning, "plugin", Plugin + " is missing");
  }

  void examineClangTidy() {
    bool HasMatch = false;
    std::set<std::string> Seen;
    for (const std::string &Name : {"clang-tidy-" + Major, std::string("clang-tidy")}) {
      const llvm::ErrorOr<std::string> Path = llvm::sys::findProgramByName(Name);
      if (!Path || !Seen.insert(resolvePath(*Path)).second)
        continue;
      const Printed Said =
          llvm::expectedToOptional(runProgram({*Path, "--version"})).value_or(Printed());
      const StringRef Theirs =
          StringRef(Said.Output).split("LLVM version ").second.take_while(llvm::isDigit);
      HasMatch |= Theirs == Major;
      if (Theirs == Major)
        say(Health::Fine, "clang-tidy", *Path + " is of LLVM " + Major + ", as the plugin is");
      else
        say(Health::Warning, "clang-tidy",
            *Path + " is of LLVM " + (Theirs.empty() ? "?" : Theirs) + ", and the plugin of " +
                Major + ": with -load it would crash, or run none of the checks. Use clang-tidy-" +
                Major + " or ndmigrate-clang-tidy");
    }
    if (!HasMatch)
      say(Health::Warning, "clang-tidy",
          "none on the PATH can load the plugin; install clang-tidy-" + Major +
              ". The commands need none");
  }

  void examine(const Project &Code, const Options &Given) {
    const std::optional<std::string> Settings = findSettingsFile(Code.Root);
    say(Health::Fine, "project",
        Code.Root + ", with " + (Settings ? SettingsFileName.str() : "the built-in profile"));
    say(Health::Fine, "database",
        (Code.DatabaseFolders.empty() ? "the flags after '--'"
                                      : llvm::join(Code.DatabaseFolders, ", ")) +
            ": " + counted(Code.Units.size(), "unit"));
    examineCompilers(Code);
    Runner Run(Code, Given.Parse, {});
    Run.Inputs.scan(llvm::to_vector(llvm::seq(Code.Units.size())));
    examineIncludes(Code, Run.Inputs);
    const size_t Before = Problems;
    examineDialect(Code);
    if (!examineOtherLibraries(Code, Run.Inputs))
      examineProfile(Code, Run);
    examineOwnNames(Code, Run.Inputs);
    examineJava(Code);
    if (Problems > Before && Remedy.empty())
      Remedy = remedyFor(Code);
    examineEditor(Code);
  }

  void examineEditor(const Project &Code) {
    const std::string Server = installedFile("../bin/ndmigrate-clangd");
    if (!fs::can_execute(Server))
      return say(Health::Warning, "editor",
                 "shows nothing: " + Server + " is missing, and stock clangd lacks the checks");
    Strings Reasons = whyEditorShowsNothing(Code);
    llvm::append_range(Reasons, whyEditorMayShowLess(Code));
    for (const std::string &Reason : Reasons)
      say(Health::Warning, "editor", Reason);
    if (Reasons.empty())
      say(Health::Fine, "editor",
          "has the checks on and a compile database, if it starts " + Server +
              " in place of clangd");
    else if (!fs::exists(Code.Root + "/.clangd"))
      say(Health::Warning, "editor", "'ndmigrate init --editor' writes such a .clangd");
  }

  void examineCompilers(const Project &Code) {
    std::set<std::string> Seen;
    for (const CompileUnit &Source : Code.Units) {
      const std::string &Name = Source.CommandLine.front();
      if (!Seen.insert(Name).second)
        continue;
      if (const std::string Path = compilerOf(Source); !Path.empty())
        say(Health::Fine, "compiler", Twine(Name) + " is " + Path);
      else
        say(Health::Warning, "compiler",
            Name + " is not here, so this system's headers stand in for its own");
    }
  }

  void examineIncludes(const Project &Code, const UnitInputs &Inputs) {
    Strings Failures;
    for (const size_t Unit : llvm::seq(Code.Units.size()))
      if (!Inputs.traceOf(Unit).Failure.empty())
        Failures.push_back(Inputs.traceOf(Unit).Failure);
    const bool LacksOpenMP =
        llvm::any_of(Failures, [](StringRef Text) { return Text.contains("'omp.h'"); });
    if (LacksOpenMP || !fs::exists(NDMIGRATE_RESOURCE_DIR "/include/omp.h"))
      say(LacksOpenMP ? Health::Problem : Health::Warning, "omp.h",
          "Clang does not find one, and cannot use GCC's; install libomp-" + Major + "-dev");
    else
      say(Health::Fine, "omp.h", NDMIGRATE_RESOURCE_DIR "/include/omp.h");
    if (Failures.empty())
      say(Health::Fine, "includes", "every unit finds its headers");
    else
      say(Health::Problem, "includes",
          counted(Failures.size(), "unit") + " cannot be preprocessed: " + Failures.front() +
              ". Build what is generated, or see --exclude and, for a cross compiler, "
              "--query-driver");
  }

  /// The unit in which most files name the array class.
  static size_t bestUnitFor(const Project &Code, const UnitInputs &Inputs) {
    llvm::DenseMap<uint32_t, bool> NamesArray;
    return std::ranges::max(llvm::to_vector(llvm::seq(Code.Units.size())), {}, [&](size_t Unit) {
      return std::pair(!Code.Units[Unit].IsCuda,
                       llvm::count_if(Inputs.traceOf(Unit).Inclusions, [&](const Inclusion &Each) {
                         const auto [Known, IsNew] = NamesArray.try_emplace(Each.File);
                         if (IsNew)
                           Known->second = llvm::any_of(
                               std::array{Code.Config.Array.Class, Code.Config.Interop.Class},
                               [&](StringRef Class) {
                                 return !Class.empty() &&
                                        containsWord(Inputs.textOf(Each.File), withoutScope(Class));
                               });
                         return Known->second;
                       }));
    });
  }

  /// Returns whether those are all that the project uses, so that it has nothing to migrate.
  bool examineOtherLibraries(const Project &Code, const UnitInputs &Inputs) {
    LibraryUse Libraries(Code.Config, Inputs);
    std::map<std::string, size_t> Users;
    bool UsesOwn = false, UsesOther = false;
    for (const size_t Unit : llvm::seq(Code.Units.size())) {
      UsesOwn |= Libraries.namesOwnArray(Unit);
      UsesOther |= Libraries.namesOtherArray(Unit);
      for (const Profile *Each : Libraries.profilesOf(Unit))
        ++Users[Each->Title];
    }
    for (const auto &[Title, Count] : Users)
      say(Health::Fine, "profile",
          "the bug checks know " + Title + ", which is named in " + counted(Count, "unit"));
    return !UsesOwn &&
           (Code.Config.Array.Class.empty() || (UsesOther && Code.Config.OwnNames.empty()));
  }

  void examineOwnNames(const Project &Code, UnitInputs &Inputs) {
    const std::vector<StringRef> Texts = Inputs.allTexts();
    for (const auto &[Key, Name] :
         std::set(Code.Config.OwnNames.begin(), Code.Config.OwnNames.end()))
      if (const StringRef Word = unspelledWordOf(Name, Texts); !Word.empty())
        say(Health::Warning, "profile",
            llvm::formatv("'{0}', under '{1}', matches nothing: no source has '{2}'", Name, Key,
                          Word)
                .str());
  }

  void examineDialect(const Project &Code) {
    if (const std::optional<Dialect> Declared =
            Code.Config.Chosen ? dialectDeclaredTo(Code.Units) : std::nullopt)
      say(Health::Fine, "dialect", "the code declares " + Declared->describe());
    for (const auto &[Key, Value] : contradictionsTo(Code.Config, Code.Units))
      say(Health::Problem, "dialect",
          llvm::formatv("{0} is '{1}' in the profile, and '{2}' in the code", Key,
                        Code.Config.Chosen->InForce.at(Key), Value)
              .str());
  }

  void examineProfile(const Project &Code, Runner &Run) {
    const CompileUnit &Source = Code.Units[bestUnitFor(Code, Run.Inputs)];
    ProfileFit Fit;
    const std::vector<ParseError> Errors = parseUnit(Source, {}, measureFit(Code.Config, Fit));
    if (const ParseError *Fatal = firstIntolerable(Errors))
      return say(Health::Problem, "parse", describe(*Fatal, Code));
    const size_t Before = Problems;
    for (const TypeFit &Each : Fit.Types) {
      const std::string Lead = Each.Key + " " + Each.Name;
      if (!Each.IsSeen)
        say(Each.IsNeeded ? Health::Problem : Health::Warning, "profile",
            Lead + " is not seen from " + Code.relative(Source.File));
      else if (!Each.Lacking.empty())
        say(Health::Problem, "profile",
            Lead + " is seen, but has no " + llvm::join(Each.Lacking, ", "));
      else
        say(Health::Fine, "profile", Lead + " is seen");
      llvm::append_range(Misfits,
                         !Each.IsSeen && Each.IsNeeded ? Strings{Each.Key} : Each.LackingKeys);
    }
    if (!Fit.InteropHasOffset)
      examineUnnamedOffset(Code);
    if (Problems == Before)
      examineSupport(trySupport(Source, Fit, Code.Config), Code);
  }

  /// Without the profile's getter the buffer counts as having no offset, which the code must show.
  void examineUnnamedOffset(const Project &Code) {
    const Dialect *Taken = Code.Config.Chosen.get();
    if (!Taken || !Taken->Read.empty() || llvm::is_contained(Taken->OwnKeys, "interop.byteOffset"))
      return;
    if (llvm::Error Open =
            loadConfiguration(std::nullopt, includeFoldersOf(Code.Units)).takeError()) {
      say(Health::Problem, "profile",
          Code.Config.Interop.Class + " has no " + Code.Config.Interop.ByteOffset.Spelling);
      Remedy = ": " + llvm::toString(std::move(Open));
    }
  }

  void examineSupport(const std::vector<TriedText> &Texts, const Project &Code) {
    // No other project gets the code that serves the boundary.
    const bool HasForeignCallers =
        !Code.Given.JavaDirs.empty() ||
        llvm::any_of(Code.sourceFiles(), [&](StringRef File) { return Code.isBoundary(File); });
    for (const bool IsApi : {false, true}) {
      const StringRef Topic = IsApi ? "C API" : "support";
      size_t Tried = 0, Failed = 0;
      for (const TriedText &Each : Texts) {
        Tried += Each.IsApi == IsApi;
        if (Each.IsApi != IsApi || Each.Error.empty())
          continue;
        ++Failed;
        const bool IsNeeded = !Each.ServesBoundary || HasForeignCallers;
        say(IsNeeded ? Health::Problem : Health::Warning, Topic,
            Each.Key + " does not compile: " + Each.Error);
        if (IsNeeded)
          Misfits.push_back(Each.Key);
      }
      if (Tried > 0 && Failed == 0)
        say(Health::Fine, Topic, "what a migration may add compiles against the project");
    }
  }

  void examineJava(const Project &Code) {
    llvm::Expected<JavaSide> Java = JavaSide::open(Code);
    if (!Java)
      return say(Health::Problem, "java", llvm::toString(Java.takeError()));
    if (Java->empty())
      return;
    llvm::Expected<JavaRewrite> Tried = Java->tryHandleClass();
    if (!Tried)
      return say(Health::Problem, "java", llvm::toString(Tried.takeError()));
    const std::string Name = Code.Config.Array.Handle + ".java";
    const auto Paths = llvm::make_first_range(Tried->Texts);
    const auto Added =
        llvm::find_if(Paths, [&](StringRef Path) { return Path.ends_with("/" + Name); });
    if (!Tried->Troubles.empty()) {
      const Remark &First = *Tried->Troubles.begin();
      say(Health::Problem, "java",
          Code.relative(First.Where.File) + ":" + Twine(First.Where.Line) + ": " + First.Text);
      Misfits.emplace_back("java.class");
    } else if (Added != Paths.end()) {
      say(Health::Fine, "java",
          "the class that a migration adds compiles, as " + Code.relative(*Added));
    } else {
      say(Health::Fine, "java", "no " + Name + " is to be added");
    }
  }

  /// What the code declares, if the profile differs from that; else the keys to set by hand.
  std::string remedyFor(const Project &Code) const {
    const std::string Where = " in " + SettingsFileName.str();
    if (const std::optional<Dialect> Declared = dialectDeclaredTo(Code.Units);
        Declared && Code.Config.Chosen &&
        !std::ranges::includes(Code.Config.Chosen->InForce, Declared->Read))
      return ". Describe the library" + Where + " with only these lines:\n" +
             StringRef(Declared->asSettings()).rtrim().str();
    ValuesByKey Open;
    for (const std::string &Key : Misfits)
      Open[Key] = "...";
    return Open.empty() ? ""
                        : ". Set these" + Where + "; 'doctor --print KEY' shows today's value:\n" +
                              StringRef(asYaml(Open)).rtrim().str();
  }

  const std::string Major = std::to_string(LLVM_VERSION_MAJOR),
                    Plugin = installedFile("ndmigrate-tidy.so");
  size_t Problems = 0;
  /// The keys whose values do not fit the code, and what to do about them.
  Strings Misfits;
  std::string Remedy;
};

llvm::Expected<int> printValues(const Options &Given) {
  llvm::Expected<Project> Code = openProject(Given.Project);
  if (!Code)
    return Code.takeError();
  const Slots Keys = slotsOf(Code->Config);
  std::string Text;
  for (const std::string &Key : Given.PrintedKeys) {
    if (!Keys.contains(Key))
      return llvm::createStringError("--print: '" + Key + "' is no key of a profile");
    const Strings *List = listIn(Keys.at(Key));
    for (const std::string &Value : List ? *List : Strings{textIn(Keys.at(Key)).value_or("")})
      Text += StringRef(Value).rtrim().str() + "\n";
  }
  llvm::outs() << Text;
  return 0;
}

} // namespace

llvm::Expected<int> runDoctor(const Options &Given) {
  return Given.PrintedKeys.empty() ? Doctor().run(Given) : printValues(Given);
}

} // namespace ndmigrate
