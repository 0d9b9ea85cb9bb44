#include "tools/ndmigrate/setup/BuildFolder.h"

#include "tools/ndmigrate/system/Escaping.h"
#include "tools/ndmigrate/system/Program.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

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

bool isEmpty(StringRef Folder) {
  std::error_code Failure;
  return fs::directory_iterator(Folder, Failure) == fs::directory_iterator();
}

void collectBuilds(StringRef Folder, int Depth, Strings &Into) {
  std::error_code Failure;
  for (fs::directory_iterator Entry(Folder, Failure), End; !Failure && Entry != End;
       Entry.increment(Failure)) {
    const std::string &Path = Entry->path();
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

llvm::Error configure(const std::string &Folder, SetUp &Job) {
  std::vector<StringRef> Command = {"cmake", "-DCMAKE_EXPORT_COMPILE_COMMANDS=ON"};
  if (isConfigured(Folder)) {
    Command.emplace_back(Folder);
  } else if (!Job.usesCMake() || !isEmpty(Folder)) {
    return llvm::createStringError(
        "there is no compile_commands.json in " + Folder + ", and " +
        (Job.usesCMake() ? "CMake did not make that folder" : "no CMakeLists.txt in " + Job.Root) +
        "; have the build write one, and name its folder with -p");
  } else {
    if (llvm::Error Bad = Job.makeBuildFolder(Folder))
      return Bad;
    llvm::append_values(Command, "-S", Job.Root, "-B", Folder);
  }
  llvm::errs() << "Running " << printable(shellCommand({Command.begin(), Command.end()})) << '\n';
  llvm::Expected<Printed> Said = runProgram(Command);
  if (!Said)
    return Said.takeError();
  if (!Said->Succeeded)
    return llvm::createStringError(
        "CMake failed; configure the project yourself, and name the build folder with -p\n" +
        StringRef(Said->Errors).trim());
  if (!hasDatabase(Folder))
    return llvm::createStringError("CMake wrote no compile_commands.json in " + Folder +
                                   "; that takes a Makefile or Ninja generator, and a source file");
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
      if (llvm::Error Bad = configure(Folder, Job))
        return Bad;
  }
  return Folders;
}

} // namespace ndmigrate
