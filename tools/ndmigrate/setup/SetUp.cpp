#include "tools/ndmigrate/setup/SetUp.h"

#include "checkers/source/TextFile.h"
#include "tools/ndmigrate/system/Escaping.h"
#include "tools/ndmigrate/system/Git.h"
#include "tools/ndmigrate/write/DurableFile.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Regex.h"
#include "llvm/Support/YAMLParser.h"

#include <filesystem>

namespace ndmigrate {

using llvm::StringRef;
namespace fs = llvm::sys::fs;
namespace path = llvm::sys::path;

SetUp::SetUp(std::string ProjectRoot)
    : Root(std::move(ProjectRoot)), Repository(repositoryOf(Root)) {}

bool SetUp::usesCMake() const { return fs::exists(Root + "/CMakeLists.txt"); }

std::string SetUp::fromRepository(StringRef Path) const { return wayFrom(Repository, Path); }

llvm::Error SetUp::makeFolders(StringRef Path) {
  if (fs::is_directory(Path))
    return llvm::Error::success();
  if (llvm::Error Bad = makeFolders(path::parent_path(Path)))
    return Bad;
  if (const std::error_code Failure = fs::create_directory(Path, /*IgnoreExisting=*/false))
    return llvm::createStringError("cannot make the folder " + Path + ": " + Failure.message());
  Made.push_back(Path.str());
  return llvm::Error::success();
}

llvm::Error SetUp::write(const std::string &Path, StringRef Text, bool IsProgram) {
  if (isPresent(Path))
    return llvm::createStringError(Path + " exists already; nothing was changed");
  if (llvm::Error Bad = makeFolders(path::parent_path(Path)))
    return Bad;
  if (llvm::Error Bad = writeDurably(Path, Text))
    return Bad;
  adopt(Path);
  if (IsProgram)
    if (const std::error_code Failure =
            fs::setPermissions(Path, static_cast<fs::perms>(fs::all_all & ~fs::getUmask())))
      return llvm::createFileError(Path, Failure);
  return llvm::Error::success();
}

void SetUp::adopt(const std::string &Path) {
  Made.push_back(Path);
  Done.push_back("Wrote " + Path);
}

void SetUp::keep(StringRef Path) { Done.push_back("Kept  " + Path.str()); }

void SetUp::leave(const llvm::Twine &Task, StringRef Text) {
  std::string &Shown = Tasks.emplace_back("- " + printable(Task.str()) + "\n");
  if (!Text.empty())
    for (const StringRef Line : llvm::split(Text.rtrim('\n'), '\n'))
      Shown += "    " + printable(Line) + "\n";
}

void SetUp::spare(StringRef Folder) {
  std::erase_if(Made, [&](StringRef Path) { return isWithin(Path, Folder); });
}

void SetUp::takeBack() {
  for (const std::string &Path : llvm::reverse(Made))
    std::ignore = fs::remove(Path);
}

void SetUp::printSummary() const {
  for (const std::string &Line : Done)
    llvm::errs() << printable(Line) << '\n';
  if (!Tasks.empty())
    llvm::errs() << "\nLeft to do by hand:\n" << llvm::join(Tasks, "") << '\n';
}

std::string wayFrom(StringRef Folder, StringRef Path) {
  const std::string Way = std::filesystem::path(Path.str()).lexically_relative(Folder.str());
  return Way.starts_with('-') || Way.starts_with('=') ? "./" + Way : Way;
}

bool hasLine(StringRef Path, StringRef Expression) {
  const std::string Text = llvm::expectedToOptional(readTextFile(Path, SettingsLimit)).value_or("");
  return llvm::Regex(("^[^#]*" + Expression).str(), llvm::Regex::Newline).match(Text);
}

std::string filled(StringRef Template, const std::map<StringRef, std::string> &Values) {
  std::string Text;
  bool IsName = false;
  for (const StringRef Piece : llvm::split(Template, '%')) {
    Text += IsName ? Values.at(Piece) : Piece.str();
    IsName = !IsName;
  }
  return Text;
}

std::string shellCommand(const Strings &Words) {
  return llvm::join(llvm::map_range(Words, quotedForShell), " ");
}

std::string yamlQuoted(StringRef Text) {
  return '"' + llvm::yaml::escape(Text, /*EscapePrintable=*/false) + '"';
}

} // namespace ndmigrate
