#include "tools/ndmigrate/Repairs.h"

#include "rewriters/Format.h"
#include "tools/ndmigrate/CheckRun.h"

#include "clang/Frontend/FrontendActions.h"
#include "llvm/ADT/STLExtras.h"

namespace ndmigrate {
namespace {

std::vector<Finding::Fix> fixesOf(const Finding &Found) {
  std::vector<Finding::Fix> Fixes = Found.Warning.Fixes;
  for (const Finding::Remark &Note : Found.Notes)
    llvm::append_range(Fixes, Note.Fixes);
  return Fixes;
}

llvm::Expected<std::map<std::string, std::set<Finding>>> findRepairs(const Project &Code,
                                                                     const SourceIndex &Index) {
  const auto IsOurs = [&](llvm::StringRef Path) {
    return Code.isEditable(Path) && Code.isSelected(Path);
  };
  std::map<size_t, Strings> Checks;
  for (const std::string &Path : Index.ownFiles())
    if (IsOurs(Path))
      for (const size_t Unit : Index.unitsReading(Path))
        Checks[Unit] = {"nd4j-double-offset", "nd4j-dropped-offset"};
  const std::map<size_t, CheckedUnit> Checked =
      checkUnits(Code, Index.runner(), Checks, IsOurs).ByUnit;
  std::map<std::string, std::set<Finding>> ByFile;
  for (const CheckedUnit &Each : llvm::make_second_range(Checked)) {
    if (!Each.Errors.empty())
      return llvm::createStringError("a unit does not parse: " +
                                     describe(Each.Errors.front(), Code));
    for (const Finding &Found : Each.Findings)
      if (IsOurs(Found.Warning.File) && !fixesOf(Found).empty())
        ByFile[Found.Warning.File].insert(Found);
  }
  return ByFile;
}

bool parses(const std::string &Path, const std::string &Text, const Project &Code,
            const SourceIndex &Index) {
  UnitSet Units;
  Index.cover({Path}, Units);
  return llvm::all_of(Units, [&](size_t Unit) {
    const auto ErrorsWith = [&](const FileTexts &Texts) {
      return parseUnit(Code.Units[Unit], Texts, std::make_unique<clang::SyntaxOnlyAction>());
    };
    const std::vector<ParseError> After = ErrorsWith({{Path, Text}});
    return After.empty() || !firstNewError(ErrorsWith({}), After);
  });
}

} // namespace

llvm::Expected<std::vector<Finding>> repairBugs(const Project &Code, SourceIndex &Index) {
  auto ByFile = findRepairs(Code, Index);
  if (!ByFile)
    return ByFile.takeError();
  std::vector<Finding> Repaired;
  for (const auto &[Path, Findings] : *ByFile) {
    EditBuffer File(Index.text(Path));
    for (const Finding &Found : Findings)
      for (const Finding::Fix &Each : fixesOf(Found))
        File.replace({Each.Offset, Each.Offset + Each.Length}, Each.Text);
    llvm::Expected<std::string> Text = formatChanges(Path, File.apply());
    if (!Text)
      return Text.takeError();
    if (File.hasConflict() || !parses(Path, *Text, Code, Index)) {
      llvm::errs() << "ndmigrate: warning: the repairs in " << Code.relative(Path)
                   << " would not compile, and are left out; see 'ndmigrate check'\n";
      continue;
    }
    Index.overlay(Path, std::move(*Text));
    llvm::append_range(Repaired, Findings);
  }
  return Repaired;
}

} // namespace ndmigrate
