#include "tools/ndmigrate/project/CompileCommands.h"

#include "checkers/source/TextFile.h"
#include "tools/ndmigrate/system/JsonFile.h"

#include "clang/Driver/Types.h"
#include "clang/Tooling/JSONCompilationDatabase.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

namespace ndmigrate {
namespace {

using llvm::StringRef;
namespace fs = llvm::sys::fs;
namespace path = llvm::sys::path;
namespace tooling = clang::tooling;

constexpr llvm::StringLiteral DatabaseName = "compile_commands.json";
constexpr llvm::StringLiteral HowToGetOne =
    "name its folder with -p (CMake writes one with -DCMAKE_EXPORT_COMPILE_COMMANDS=ON), or give "
    "the compiler's flags after '--'";

/// Builds also list their assembly and Fortran files.
bool isOtherLanguage(StringRef File) {
  namespace types = clang::driver::types;
  const types::ID Type = types::lookupTypeForExtension(path::extension(File).substr(1));
  return Type != types::TY_INVALID && !types::isDerivedFromC(Type);
}

/// Clang knows few launchers, and cl only in lower case.
Strings withPlainCompiler(Strings Command) {
  const auto NameOf = [](StringRef Program) {
    return path::stem(Program, path::Style::windows).lower();
  };
  while (Command.size() > 2 && !Command[1].starts_with('-') &&
         llvm::is_contained({"buildcache", "ccache", "distcc", "icecc", "sccache"},
                            NameOf(Command[0])))
    Command.erase(Command.begin());
  if (llvm::is_contained({"cl", "clang-cl"}, NameOf(Command[0])))
    Command[0] = NameOf(Command[0]);
  return Command;
}

llvm::Expected<std::vector<CompileUnit>> readDatabase(StringRef Path) {
  const auto Broken = [&](const llvm::Twine &Why) {
    return llvm::createStringError("the compile database " + Path + " " + Why);
  };
  llvm::Expected<std::string> Text = readTextFile(Path, DatabaseLimit);
  if (!Text)
    return Broken("cannot be read: " + llvm::toString(Text.takeError()) + "; " + HowToGetOne);
  // Clang reads it as YAML, and would take a file that was cut short for a shorter list.
  if (llvm::Error Bad = parseJson(*Text).takeError())
    return Broken(llvm::toString(std::move(Bad)));
  std::string Complaint;
  const auto Database = tooling::JSONCompilationDatabase::loadFromBuffer(
      *Text, Complaint, tooling::JSONCommandLineSyntax::Gnu);
  if (!Database)
    return Broken("is not a list of compile commands: " + Complaint);

  std::vector<CompileUnit> Units;
  for (tooling::CompileCommand &Command : Database->getAllCompileCommands()) {
    if (Command.CommandLine.empty())
      return Broken("has an empty command for " + Command.Filename);
    if (isOtherLanguage(Command.Filename))
      continue;
    std::string Directory = resolvePath(Command.Directory, path::parent_path(Path));
    Units.push_back({resolvePath(Command.Filename, Directory), Directory,
                     withPlainCompiler(std::move(Command.CommandLine))});
  }
  if (Units.empty())
    return Broken("is empty: it lists no C, C++ or CUDA file");
  return Units;
}

llvm::Expected<Strings> findDatabases(const ProjectOptions &Given) {
  Strings Found;
  for (const std::string &Named : Given.BuildDirs)
    Found.push_back(fs::is_regular_file(Named) ? resolvePath(Named)
                                               : resolvePath(DatabaseName, Named));
  if (!Found.empty())
    return Found;
  const std::string Start = resolvePath(Given.Paths.empty() ? "." : Given.Paths.front());
  for (StringRef Folder = Start; !Folder.empty(); Folder = path::parent_path(Folder))
    if (std::string Nearest = resolvePath(DatabaseName, Folder); fs::exists(Nearest))
      return Strings{std::move(Nearest)};
  return llvm::createStringError("no compile database: there is no " + DatabaseName +
                                 " in or above " + Start + "; " + HowToGetOne);
}

llvm::Expected<CompileCommands> commandsFromFlags(const Strings &Flags,
                                                  const ProjectOptions &Given) {
  if (!Given.BuildDirs.empty())
    return llvm::createStringError("-p and '-- FLAGS' cannot be used together");
  if (Given.Paths.empty())
    return llvm::createStringError("name the files to compile before '--'");
  CompileCommands Result;
  for (const std::string &File : Given.Paths) {
    if (fs::is_directory(File))
      return llvm::createStringError(File + " is a folder; with '-- FLAGS', name each file");
    CompileUnit Source{resolvePath(File), resolvePath("."), {"clang"}};
    llvm::append_range(Source.CommandLine, Flags);
    Source.CommandLine.push_back(File);
    Result.Units.push_back(std::move(Source));
  }
  return Result;
}

} // namespace

llvm::Expected<CompileCommands> loadCompileCommands(const ProjectOptions &Given) {
  if (Given.FixedFlags)
    return commandsFromFlags(*Given.FixedFlags, Given);
  llvm::Expected<Strings> Databases = findDatabases(Given);
  if (!Databases)
    return Databases.takeError();
  CompileCommands Result;
  for (const std::string &Database : *Databases) {
    llvm::Expected<std::vector<CompileUnit>> Units = readDatabase(Database);
    if (!Units)
      return Units.takeError();
    llvm::append_range(Result.Units, *Units);
    Result.Folders.push_back(path::parent_path(Database).str());
  }
  return Result;
}

} // namespace ndmigrate
