#include "tools/ndmigrate/project/Neighbours.h"

#include "checkers/source/Tokens.h"

#include "clang/Tooling/ArgumentsAdjusters.h"
#include "clang/Tooling/CompilationDatabase.h"
#include "llvm/Support/Path.h"

namespace ndmigrate {
namespace {

using llvm::StringRef;
namespace path = llvm::sys::path;
namespace tooling = clang::tooling;

/// Clang only chooses here, since the command that it makes loses nvcc's flags and response files.
/// It keeps the directory, so that field names the file that it chose.
class Choices : public tooling::CompilationDatabase {
public:
  explicit Choices(const std::vector<CompileUnit> &Built) {
    for (const CompileUnit &Each : Built)
      Files.push_back(Each.File);
  }

  Strings getAllFiles() const override { return Files; }
  std::vector<tooling::CompileCommand> getCompileCommands(StringRef File) const override {
    if (!llvm::is_contained(Files, File))
      return {};
    return {tooling::CompileCommand(File, File, {"clang", File.str()}, "")};
  }

private:
  Strings Files;
};

bool isC(StringRef File) { return path::extension(File) == ".c"; }

std::string neighbourOf(StringRef File, const tooling::CompilationDatabase &Chooser) {
  const auto Like = [&](StringRef Extension) {
    llvm::SmallString<256> Name = File;
    path::replace_extension(Name, Extension);
    return Chooser.getCompileCommands(Name).front().Directory;
  };
  if (!isHeader(File) || File.ends_with(".cuh"))
    return Like(File.ends_with(".cuh") ? ".cu" : path::extension(File));
  // A C compiler may refuse a header, unless it goes with a source in C.
  std::string Nearest = Like(".h");
  const bool IsItsSource = File.ends_with(".h") && path::stem(Nearest) == path::stem(File);
  return isC(Nearest) && !IsItsSource ? Like(".cpp") : Nearest;
}

CompileUnit withFile(CompileUnit Source, const std::string &File) {
  Source.Neighbour = std::exchange(Source.File, File);
  for (std::string &Word : Source.CommandLine)
    if (path::filename(Word) == path::filename(Source.Neighbour) &&
        resolvePath(Word, Source.Directory) == Source.Neighbour)
      Word = File;
  return Source;
}

} // namespace

std::vector<CompileUnit> commandsFor(const Strings &Files, const std::vector<CompileUnit> &Built) {
  const auto Chooser = tooling::inferMissingCompileCommands(std::make_unique<Choices>(Built));
  std::vector<CompileUnit> Units;
  for (const std::string &File : Files) {
    const std::string Chosen = neighbourOf(File, *Chooser);
    for (const CompileUnit &Each : Built)
      if (Each.File == Chosen)
        Units.push_back(withFile(Each, File));
  }
  return Units;
}

void useLanguageOfFile(CompileUnit &Source) {
  const bool IsInC = isC(isHeader(Source.File) ? Source.Neighbour : Source.File);
  if (IsInC != isC(Source.Neighbour))
    llvm::erase_if(Source.CommandLine, [](StringRef Word) { return Word.starts_with("-std="); });
  const std::string Language =
      std::string(IsInC ? "-xc" : "-xc++") + (isHeader(Source.File) ? "-header" : "");
  Source.CommandLine = tooling::getInsertArgumentAdjuster(Language.c_str())(Source.CommandLine, "");
}

} // namespace ndmigrate
