#include "tools/ndmigrate/setup/BuildFolder.h"

#include "tools/ndmigrate/system/Escaping.h"
#include "tools/ndmigrate/system/Program.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

#include <csignal>
#include <filesystem>

namespace ndmigrate {
namespace {

using llvm::StringRef;
namespace fs = llvm::sys::fs;
namespace path = llvm::sys::path;

/// As deep as the out/build/NAME of CMake's presets.
constexpr int DeepestBuild = 3;

bool hasDatabase(StringRef Folder) { return fs::exists(Folder + "/compile_commands.json"); }

bool isConfigured(StringRef Folder) { return fs::exists(Folder + "/CMakeCache.txt"); }

bool isBuild(StringRef Folder) { return hasDatabase(Folder) || isConfigured(Folder); }

Strings entriesOf(StringRef Folder) {
  Strings Paths;
  std::error_code Failure;
  for (fs::directory_iterator Entry(Folder, Failure), End; !Failure && Entry != End;
       Entry.increment(Failure))
    Paths.push_back(Entry->path());
  return Paths;
}

/// Whether it holds only placeholders, or what CMake leaves when it is killed.
bool isFreeForCMake(StringRef Folder) {
  return fs::is_directory(Folder + "/CMakeFiles") ||
         llvm::all_of(entriesOf(Folder), [](StringRef Path) {
           return llvm::is_contained({".gitignore", ".gitkeep", ".keep"}, path::filename(Path));
         });
}

void collectBuilds(StringRef Folder, int Depth, Strings &Into) {
  for (const std::string &Path : entriesOf(Folder)) {
    // A folder with a CMakeLists.txt or a .git holds sources, and the builds of another project.
    if (path::filename(Path).starts_with(".") || !fs::is_directory(Path) ||
        fs::exists(Path + "/CMakeLists.txt") || fs::exists(Path + "/.git"))
      continue;
    if (isBuild(Path))
      Into.push_back(Path);
    else if (Depth < DeepestBuild)
      collectBuilds(Path, Depth + 1, Into);
  }
}

llvm::Expected<std::string> findBuild(const std::string &Root) {
  const std::string Usual = Root + "/build";
  for (const std::string &Folder : {Usual, Root})
    if (isBuild(Folder))
      return Folder;
  Strings Found;
  collectBuilds(Root, 1, Found);
  llvm::sort(Found);
  if (Found.size() > 1)
    return llvm::createStringError("there are several builds; name one with -p:\n  " +
                                   llvm::join(Found, "\n  "));
  return Found.empty() ? Usual : Found.front();
}

llvm::Error requirePlainText(StringRef Path) {
  if (printable(Path) == Path)
    return llvm::Error::success();
  return llvm::createStringError("the path " + printable(Path) +
                                 " has a control character or is "
                                 "not UTF-8, and so cannot be written into a settings file");
}

/// Ctrl-C ends only CMake, so that what it wrote can be removed.
llvm::Error runCMake(const std::string &Folder, Strings Command) {
  Command.insert(Command.begin(), {"cmake", "-DCMAKE_EXPORT_COMPILE_COMMANDS=ON"});
  llvm::errs() << "Running " << printable(shellCommand(Command)) << '\n';
  static volatile std::sig_atomic_t IsInterrupted = 0;
  struct sigaction Note = {}, Earlier = {};
  Note.sa_handler = [](int) { IsInterrupted = 1; };
  sigaction(SIGINT, &Note, &Earlier);
  llvm::Expected<Printed> Said = runProgram(llvm::to_vector_of<StringRef>(Command));
  sigaction(SIGINT, &Earlier, nullptr);
  if (!Said)
    return Said.takeError();
  if (IsInterrupted)
    return llvm::createStringError("interrupted; nothing was set up");
  if (!Said->Succeeded)
    return llvm::createStringError(
        "CMake failed; configure the project yourself, and name the build folder with -p\n" +
        StringRef(Said->Errors).trim());
  if (!hasDatabase(Folder))
    return llvm::createStringError("CMake wrote no compile_commands.json in " + Folder +
                                   "; that takes a Makefile or Ninja generator, and a source file");
  return llvm::Error::success();
}

llvm::Error startBuild(const std::string &Folder, SetUp &Job) {
  if (!Job.usesCMake() || !isFreeForCMake(Folder))
    return llvm::createStringError(
        "there is no compile_commands.json in " + Folder + ", and " +
        (Job.usesCMake() ? "CMake did not make that folder" : "no CMakeLists.txt in " + Job.Root) +
        "; have the build write one, and name its folder with -p");
  for (const StringRef Presets : {"CMakePresets.json", "CMakeUserPresets.json"})
    if (fs::exists(Job.Root + "/" + Presets))
      return llvm::createStringError(
          Presets + " says how this project is configured; run 'cmake --preset NAME', and then "
                    "this again, with -p if that build is outside the project");
  if (const std::string Ignore = Folder + "/.gitignore"; !isPresent(Ignore))
    if (llvm::Error Bad = Job.write(Ignore, "*\n"))
      return Bad;
  const Strings Before = entriesOf(Folder);
  if (llvm::Error Bad = runCMake(Folder, {"-S", Job.Root, "-B", Folder})) {
    for (const std::string &Path : entriesOf(Folder))
      if (std::error_code Ignored; !llvm::is_contained(Before, Path))
        std::filesystem::remove_all(Path, Ignored);
    return Bad;
  }
  // A later step may fail for want of what this build generates.
  Job.spare(Folder);
  return llvm::Error::success();
}

} // namespace

llvm::Expected<Strings> prepareBuildFolders(const Strings &Named, SetUp &Job) {
  Strings Folders;
  for (const std::string &Name : Named) {
    const std::string Path = resolvePath(Name);
    Folders.push_back(fs::is_regular_file(Path) ? path::parent_path(Path).str() : Path);
  }
  if (Folders.empty())
    if (llvm::Error Bad = findBuild(Job.Root).moveInto(Folders.emplace_back()))
      return Bad;
  if (llvm::Error Bad = requirePlainText(Job.fromRepository(Job.Root)))
    return Bad;
  for (const std::string &Folder : Folders) {
    if (llvm::Error Bad = requirePlainText(Job.fromRepository(Folder)))
      return Bad;
    if (!hasDatabase(Folder))
      if (llvm::Error Bad =
              isConfigured(Folder) ? runCMake(Folder, {Folder}) : startBuild(Folder, Job))
        return Bad;
  }
  return Folders;
}

Strings existingBuildOf(const std::string &Root) {
  const std::optional<std::string> Folder = llvm::expectedToOptional(findBuild(Root));
  return Folder && hasDatabase(*Folder) ? Strings{*Folder} : Strings();
}

} // namespace ndmigrate
