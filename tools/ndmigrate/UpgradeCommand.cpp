#include "rewriters/plan/Pairing.h"
#include "tools/ndmigrate/Commands.h"
#include "tools/ndmigrate/migrate/Delivery.h"
#include "tools/ndmigrate/migrate/OpenWorkspace.h"
#include "tools/ndmigrate/report/Summary.h"
#include "tools/ndmigrate/system/Progress.h"
#include "tools/ndmigrate/upgrade/Bridge.h"
#include "tools/ndmigrate/upgrade/HeaderFolders.h"

namespace ndmigrate {
namespace {

void printPairings(const std::vector<Pairing> &Pairings) {
  for (const Pairing &Each : Pairings) {
    llvm::outs() << (Each.Item.empty() ? Each.Old.QualifiedName : Each.Item) << '\n';
    if (Each.New)
      llvm::outs() << (Each.Next ? "  is now " : "  may now be ") << outlineOf(*Each.New) << '\n';
    if (!Each.Next)
      llvm::outs() << "  not paired: " << Each.Doubt << '\n';
  }
}

llvm::Expected<Migration> upgrade(const Workspace &Work, Remainder &Left) {
  const Progress Planning("planning");
  llvm::Expected<Migration> Done = planAndVerify(Work.Found->Candidates, Work);
  if (!Done || Work.Code.Given.MovedHeaders.empty())
    return Done;
  std::erase_if(Done->Texts, [&](const auto &File) { return isNewHeader(File.first, Work.Code); });
  Left = findRemainder(*Done, Work);
  return Done;
}

} // namespace

llvm::Expected<int> runUpgrade(const Options &Given) {
  MigrationRequest Request = Given;
  Request.Migrate.OnlyCalls = true;
  if (!Given.Migrate.NewHeaders.empty())
    if (llvm::Error Bad = findOldHeaders(Given.Project, Given.Migrate.NewHeaders)
                              .moveInto(Request.Project.MovedHeaders))
      return Bad;
  llvm::Expected<std::unique_ptr<Workspace>> Opened = openWorkspace(Request, Given.Parse);
  if (!Opened)
    return Opened.takeError();
  const Workspace &Work = **Opened;
  if (Given.ListsPairings) {
    printPairings(Work.Pairings);
    return 0;
  }
  Remainder Left;
  llvm::Expected<Migration> Done = upgrade(Work, Left);
  if (!Done)
    return Done.takeError();
  Report Outcomes = reportOf(*Done, Work, Request);
  if (llvm::Error Failed =
          deliver(Done->Texts, Work, Given.Migrate.Write).moveInto(Outcomes.Written))
    return Failed;
  printUpgradeSummary(Outcomes, Left, Request, llvm::errs());
  return 0;
}

} // namespace ndmigrate
