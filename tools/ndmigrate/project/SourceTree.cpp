#include "tools/ndmigrate/project/SourceTree.h"

#include "checkers/profile/ProjectSettings.h"
#include "checkers/source/ForeignTokens.h"
#include "tools/ndmigrate/write/StateFolder.h"

#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

#include <set>

namespace ndmigrate {
namespace {

using llvm::StringRef;
namespace fs = llvm::sys::fs;
namespace path = llvm::sys::path;
using Folders = std::set<StringRef>;

constexpr llvm::StringLiteral SourceExtensions[] = {
    ".c",   ".cc",  ".cpp", ".cxx", ".c++", ".cppm", ".ixx", ".cu",  ".h",   ".hh", ".hpp",
    ".hxx", ".h++", ".cuh", ".inc", ".inl", ".ipp",  ".tpp", ".tcc", ".txx", ".def"};

bool isSourceFile(StringRef Path) {
  return llvm::is_contained(SourceExtensions, path::extension(Path).lower());
}

bool isSourceOrTemplate(StringRef Path) {
  // A build makes x.cpp from x.cpp.in.
  Path.consume_back_insensitive(".in");
  return isSourceFile(Path);
}

bool holds(StringRef Folder, StringRef Name) { return isPresent(Folder + "/" + Name); }

bool isTopOfSources(StringRef Folder) {
  return holds(Folder, "CMakeLists.txt") || holds(Folder, SettingsFileName) ||
         holds(Folder, ".git");
}

bool isCMakeBuildFolder(StringRef Folder) {
  return holds(Folder, "CMakeCache.txt") && !isTopOfSources(Folder);
}

/// For each of Starts, the nearest folder in or above it that holds Name.
Folders nearestHolding(StringRef Name, const Folders &Starts) {
  Folders Found;
  for (StringRef Folder : Starts) {
    while (!Folder.empty() && !holds(Folder, Name))
      Folder = path::parent_path(Folder);
    if (!Folder.empty())
      Found.insert(Folder);
  }
  return Found;
}

Strings findBuildFolders(const CompileCommands &Commands) {
  Folders Starts(Commands.Folders.begin(), Commands.Folders.end());
  for (const CompileUnit &Source : Commands.Units)
    Starts.insert(Source.Directory);
  Strings Found;
  for (const StringRef Folder : nearestHolding("CMakeCache.txt", Starts))
    if (isCMakeBuildFolder(Folder))
      Found.push_back(Folder.str());
  // A database above every unit was written into, or copied to, the source tree.
  for (const std::string &Folder : Commands.Folders)
    if (!isTopOfSources(Folder) && llvm::any_of(Commands.Units, [&](const CompileUnit &U) {
          return !isWithin(U.File, Folder);
        }))
      Found.push_back(Folder);
  return Found;
}

/// The folders of the units that no build made, or of all units if there is none.
Folders foldersOfSources(const std::vector<CompileUnit> &Units, const Strings &BuildFolders) {
  Folders Found;
  for (const CompileUnit &Source : Units)
    if (llvm::none_of(BuildFolders, [&](StringRef Build) { return isWithin(Source.File, Build); }))
      Found.insert(path::parent_path(Source.File));
  return Found.empty() && !BuildFolders.empty() ? foldersOfSources(Units, {}) : Found;
}

size_t countWithin(const Folders &Sources, StringRef Root) {
  return llvm::count_if(Sources, [&](StringRef Folder) { return isWithin(Folder, Root); });
}

std::string findRoot(const Folders &Sources) {
  for (const StringRef Marker : {StringRef(SettingsFileName), StringRef(".git")}) {
    // Vendored code may have a marker of its own; the project's is the one above the most.
    const Folders Marked = nearestHolding(Marker, Sources);
    if (!Marked.empty())
      return llvm::max_element(Marked,
                               [&](StringRef A, StringRef B) {
                                 return countWithin(Sources, A) < countWithin(Sources, B);
                               })
          ->str();
  }
  return resolvePath(".");
}

bool isSkipped(StringRef Folder, const SourceTree &Tree) {
  const StringRef Name = path::filename(Folder);
  return Name == ".git" || Name == StateFolderName ||
         llvm::is_contained(Tree.BuildFolders, Folder) || isCMakeBuildFolder(Folder);
}

/// What a package manager installed, or another language's build made.
bool holdsDependencies(StringRef Folder) {
  const StringRef Name = path::filename(Folder), Parent = path::parent_path(Folder);
  // Each with the file that must stand beside it.
  constexpr std::pair<StringRef, StringRef> Made[] = {{"vendor", "go.mod"},
                                                      {"target", "pom.xml"},
                                                      {"target", "Cargo.toml"},
                                                      {"build", "build.gradle"},
                                                      {"build", "build.gradle.kts"}};
  const bool IsEnvironment = holds(Folder, "pyvenv.cfg") || holds(Folder, "conda-meta");
  return IsEnvironment || Name == "node_modules" || Name == "site-packages" ||
         llvm::any_of(Made, [&](const auto &Each) {
           return Name == Each.first && holds(Parent, Each.second);
         });
}

bool holdsNoOwnForeignSource(StringRef Folder) {
  return path::filename(Folder).starts_with(".") || holdsDependencies(Folder);
}

using PathTest = llvm::function_ref<bool(StringRef)>;

void collectFiles(StringRef Folder, const SourceTree &Tree, PathTest IsWanted, PathTest IsPruned,
                  std::set<std::string> &Into) {
  std::error_code Failure;
  for (fs::directory_iterator Entry(Folder, Failure, /*follow_symlinks=*/false), End;
       !Failure && Entry != End; Entry.increment(Failure)) {
    const std::string &Path = Entry->path();
    if (Entry->type() == fs::file_type::directory_file) {
      if (!isSkipped(Path, Tree) && !(IsPruned && IsPruned(Path)))
        collectFiles(Path, Tree, IsWanted, IsPruned, Into);
    } else if (const bool IsPlain = Entry->type() == fs::file_type::regular_file;
               IsWanted(Path) && (IsPlain || fs::is_regular_file(Path))) {
      // The walk starts from a real path, and follows no link.
      if (std::string Real = IsPlain ? Path : resolvePath(Path); isWithin(Real, Tree.Root))
        Into.insert(std::move(Real));
    }
  }
}

} // namespace

llvm::Expected<SourceTree> findSourceTree(const CompileCommands &Commands) {
  SourceTree Tree{.BuildFolders = findBuildFolders(Commands)};
  const Folders Sources = foldersOfSources(Commands.Units, Tree.BuildFolders);
  Tree.Root = findRoot(Sources);
  if (countWithin(Sources, Tree.Root) == 0)
    return llvm::createStringError(
        "the sources in " + *Sources.begin() + " are outside the project root, " + Tree.Root +
        "; run ndmigrate in the project's top folder, or put a " + SettingsFileName + " there");
  llvm::erase_if(Tree.BuildFolders, [&](StringRef Build) { return isWithin(Tree.Root, Build); });
  return Tree;
}

SourceTree findJavaTree(const Strings &JavaFolders) {
  Strings Real;
  for (const std::string &Folder : JavaFolders)
    Real.push_back(resolvePath(Folder));
  return {.Root = findRoot({Real.begin(), Real.end()})};
}

llvm::Error requireThisCheckout(const SourceTree &Tree, const std::vector<CompileUnit> &Units) {
  const std::string Here = findRoot({resolvePath(".")});
  const size_t Twins =
      Here == Tree.Root ? 0 : llvm::count_if(Units, [&](const CompileUnit &Source) {
        return isWithin(Source.File, Tree.Root) && holds(Here, pathFrom(Tree.Root, Source.File));
      });
  if (2 * Twins <= Units.size())
    return llvm::Error::success();
  return llvm::createStringError("the compile database is for the checkout in " + Tree.Root +
                                 ", and this one is in " + Here +
                                 "; configure a build of this one, or run ndmigrate there");
}

Strings listSourceFiles(const SourceTree &Tree) {
  std::set<std::string> Files;
  collectFiles(Tree.Root, Tree, isSourceOrTemplate, nullptr, Files);
  return {Files.begin(), Files.end()};
}

Strings listCheckableFiles(const SourceTree &Tree) {
  std::set<std::string> Files;
  collectFiles(Tree.Root, Tree, isSourceFile, holdsDependencies, Files);
  return {Files.begin(), Files.end()};
}

Strings listForeignFiles(const SourceTree &Tree) {
  // A link may be named for another language than the file that it leads to.
  const auto IsForeign = [](StringRef Path) { return foreignLanguageOf(Path) != nullptr; };
  std::set<std::string> Files;
  collectFiles(Tree.Root, Tree, IsForeign, holdsNoOwnForeignSource, Files);
  std::erase_if(Files, std::not_fn(IsForeign));
  return {Files.begin(), Files.end()};
}

Strings listJavaFiles(const Strings &Folders) {
  Strings Files;
  for (const std::string &Folder : Folders) {
    std::error_code Failure;
    for (fs::recursive_directory_iterator Entry(Folder, Failure, /*follow_symlinks=*/false), End;
         !Failure && Entry != End; Entry.increment(Failure))
      if (Entry->path().ends_with(".java"))
        Files.push_back(resolvePath(Entry->path()));
  }
  return Files;
}

} // namespace ndmigrate
