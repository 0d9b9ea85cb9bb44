#include "tools/ndmigrate/Commands.h"
#include "tools/ndmigrate/Repairs.h"
#include "tools/ndmigrate/Summary.h"
#include "tools/ndmigrate/Transaction.h"
#include "tools/ndmigrate/UnifiedDiff.h"

namespace ndmigrate {
namespace {

llvm::Error saveReport(const Report &Outcomes, llvm::StringRef Path) {
  if (Path.empty())
    return llvm::Error::success();
  return llvm::writeToOutput(Path, [&](llvm::raw_ostream &Out) {
    writeJson(Outcomes, Out);
    return llvm::Error::success();
  });
}

llvm::Error deliver(const Migration &Done, const Project &Code, const SourceIndex &Index,
                    const Options &Given, Report &Outcomes) {
  std::vector<FileChange> Changes;
  for (const auto &[Path, Text] : Done.Texts)
    Changes.push_back({Path, Index.textOnDisk(Path).str(), Text});
  // First, so that a report that cannot be saved stops the run before any source changes.
  if (llvm::Error Failed = saveReport(Outcomes, Given.Report))
    return Failed;
  if (!Given.Write || Changes.empty()) {
    for (const FileChange &Each : Changes)
      llvm::outs() << unifiedDiff(Each, Code.relative(Each.Path));
    llvm::outs().flush();
    return llvm::Error::success();
  }
  if (llvm::Error Failed = writeChanges(Code, Changes))
    return Failed;
  Outcomes.Written = true;
  if (llvm::Error Failed = saveReport(Outcomes, Given.Report))
    llvm::logAllUnhandledErrors(std::move(Failed), llvm::errs(), "ndmigrate: warning: ");
  return llvm::Error::success();
}

} // namespace

llvm::Expected<int> runMigrate(const Options &Given) {
  llvm::Expected<Project> Code = openProject(Given);
  if (!Code)
    return Code.takeError();
  llvm::Expected<SourceIndex> Index = SourceIndex::build(*Code, Given.Jobs);
  if (!Index)
    return Index.takeError();
  std::vector<Finding> Repaired;
  if (Given.FixBugs)
    if (llvm::Error Failed = repairBugs(*Code, *Index, Given.Jobs).moveInto(Repaired))
      return Failed;
  llvm::Expected<std::unique_ptr<Survey>> Found = survey(*Code, *Index, Given.Only, Given.Jobs);
  if (!Found)
    return Found.takeError();
  llvm::Expected<Migration> Done = planAndVerify(**Found, *Code, *Index, Given.Jobs);
  if (!Done)
    return Done.takeError();
  Report Outcomes = reportOf(*Done, **Found, *Code, *Index);
  for (const Finding &Each : Repaired)
    Outcomes.Repairs.insert(
        {{Code->relative(Each.Warning.File), 0, Each.Warning.Line, Each.Warning.Column},
         Each.Warning.Message + " [" + Each.Check + "]"});
  if (llvm::Error Failed = deliver(*Done, *Code, *Index, Given, Outcomes))
    return Failed;
  printSummary(Outcomes, Given, llvm::errs());
  return 0;
}

} // namespace ndmigrate
