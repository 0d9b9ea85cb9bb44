#include "tools/ndmigrate/migrate/OpenWorkspace.h"

#include "tools/ndmigrate/migrate/ForeignCallers.h"
#include "tools/ndmigrate/migrate/JarUpgrade.h"
#include "tools/ndmigrate/migrate/Repairs.h"
#include "tools/ndmigrate/project/ListedNames.h"
#include "tools/ndmigrate/project/SourceTree.h"
#include "tools/ndmigrate/system/Progress.h"
#include "tools/ndmigrate/upgrade/Bridge.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/MemoryBuffer.h"

namespace ndmigrate {

namespace {

/// With this many sources a run takes long enough for a log to list its stages.
constexpr size_t ManyUnits = 100, ManyJavaFiles = 1000;

void takeIn(const JavaUses &Uses, Candidate &Subject) {
  for (const Obstacle &Each : Uses.Obstacles)
    Subject.addObstacle(Each);
  for (const JavaCall &Each : Uses.Calls) {
    if (!Each.Refusal.empty()) {
      Subject.addObstacle({Reason::JavaUse, Each.Where, Each.Refusal, /*AtCall=*/true});
      continue;
    }
    Subject.ForeignCalls.insert(Each.Where);
    for (const size_t Index : Each.MayPassNull)
      Subject.Handles[Index].MayBeNull = true;
    for (const size_t Index : Each.LooseOffsets)
      Subject.Handles[Index].HasForeignOffset = true;
  }
}

llvm::Error surveyJava(Workspace &Work) {
  std::vector<Candidate> &Candidates = Work.Found->Candidates;
  Work.JavaCalls.resize(Candidates.size());
  if (!Work.surveysJava())
    return llvm::Error::success();
  Work.Java.readApi(Work.Index, Work.Found->Known);
  std::vector<size_t> Asked;
  std::vector<NativeFunction> Functions;
  for (const auto [Index, Subject] : llvm::enumerate(Candidates))
    if (isNative(Subject)) {
      Asked.push_back(Index);
      Functions.push_back(nativeFunctionOf(Subject));
    }
  if (Functions.empty())
    return llvm::Error::success();
  llvm::Expected<std::vector<JavaUses>> Answers = Work.Java.survey(Functions);
  if (!Answers)
    return Answers.takeError();
  for (auto [Index, Uses] : llvm::zip(Asked, *Answers)) {
    takeIn(Uses, Candidates[Index]);
    Work.JavaCalls[Index] = std::move(Uses.Calls);
    Work.Found->ExcludedMentions[Index].merge(Uses.ExcludedMentions);
  }
  return llvm::Error::success();
}

} // namespace

llvm::Expected<std::unique_ptr<Workspace>> openWorkspace(const MigrationRequest &Given,
                                                         const ParseOptions &Parse) {
  const Progress Stage("surveying");
  auto Work = std::make_unique<Workspace>();
  if (llvm::Error Failed = openProject(Given.Project).moveInto(Work->Code))
    return Failed;
  if (llvm::Error Failed = JavaSide::open(Work->Code).moveInto(Work->Java))
    return Failed;
  for (const std::string &Path : listJavaFiles(Given.Project.JavaDirs))
    if (const auto Text = llvm::MemoryBuffer::getFile(Path))
      Work->JavaOnDisk[Path] = (*Text)->getBuffer();
  if (!Given.Project.NewClassPath.empty())
    if (llvm::Error Failed = pairJars(Work->Java, Work->Code).moveInto(Work->JavaPairings))
      return Failed;
  if (Given.Project.IsOnlyJava)
    return Work;
  if (Work->Code.Units.size() >= ManyUnits || Work->JavaOnDisk.size() >= ManyJavaFiles)
    Progress::expectLongRun();
  if (llvm::Error Failed = Runner::open(Work->Code, Parse).moveInto(Work->Run))
    return Failed;
  if (llvm::Error Failed = SourceIndex::build(Work->Code, *Work->Run).moveInto(Work->Index))
    return Failed;
  if (!Given.Project.MovedHeaders.empty())
    if (llvm::Error Failed = bridgeToNewHeaders(Work->Code, Work->Index).moveInto(Work->Pairings))
      return Failed;
  if (Given.Migrate.FixBugs)
    if (llvm::Error Failed = repairBugs(Work->Code, Work->Index).moveInto(Work->Repaired))
      return Failed;
  if (llvm::Error Failed = survey(Work->Code, Work->Index, Given.Migrate).moveInto(Work->Found))
    return Failed;
  if (Parse.Shard)
    return Work;
  Work->Run->noteMissingFacts();
  Strings Functions;
  for (const Function &Each : llvm::make_second_range(Work->Found->Known.Functions))
    Functions.push_back(Each.QualifiedName);
  reportUnmatchedNames(Work->Code, Functions);
  if (llvm::Error Failed = surveyJava(*Work))
    return Failed;
  if (llvm::Error Failed = meetForeignCallers(*Work))
    return Failed;
  if (Given.Migrate.Only.empty())
    meetUnseenCallers(*Work);
  return Work;
}

} // namespace ndmigrate
