#include "rewriters/plan/Pairing.h"
#include "rewriters/plan/ParamSources.h"
#include "tools/ndmigrate/Commands.h"
#include "tools/ndmigrate/migrate/Delivery.h"
#include "tools/ndmigrate/migrate/JarUpgrade.h"
#include "tools/ndmigrate/migrate/JniGuards.h"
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

/// An item names a Java method with its class and a dot.
void warnOfIdleItems(const Workspace &Work) {
  const ProjectOptions &Given = Work.Code.Given;
  for (const std::string &Item : Work.Code.Settings.Pairings) {
    const llvm::StringRef Name = functionOfItem(Item);
    const bool IsJava = Name.contains('.');
    if ((IsJava ? !Given.NewClassPath.empty() : !Given.MovedHeaders.empty()) &&
        llvm::none_of(IsJava ? Work.JavaPairings : Work.Pairings, [&](const Pairing &Each) {
          return Each.IsListed && Each.Old.QualifiedName == Name;
        }))
      llvm::errs() << "ndmigrate: warning: \"" << Item
                   << "\" in 'pairings' settles no function that the project names\n";
  }
}

llvm::Expected<Migration> upgradeNativeCode(const Workspace &Work, UpgradeOutcome &Into) {
  const Progress Planning("planning");
  llvm::Expected<Migration> Done = planAndVerify(Work.Found->Candidates, Work);
  if (!Done)
    return Done;
  const JniGuards Guards = guardJniFunctions(*Done, Work);
  Into.JniGuards = Guards.Added;
  if (!Work.Code.Given.MovedHeaders.empty()) {
    std::erase_if(Done->Texts,
                  [&](const auto &File) { return isNewHeader(File.first, Work.Code); });
    Into.Left = findRemainder(*Done, Work);
  }
  Into.Left.Uses.insert(Guards.Missing.begin(), Guards.Missing.end());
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
  warnOfIdleItems(Work);
  if (Given.ListsPairings) {
    printPairings(Work.Pairings);
    printPairings(Work.JavaPairings);
    return 0;
  }
  UpgradeOutcome Done;
  FileTexts Texts;
  if (!Given.Project.IsOnlyJava) {
    llvm::Expected<Migration> Native = upgradeNativeCode(Work, Done);
    if (!Native)
      return Native.takeError();
    Done.Whole = reportOf(*Native, Work, Request);
    Texts = std::move(Native->Texts);
  }
  if (!Given.Project.NewClassPath.empty()) {
    if (llvm::Error Failed = upgradeJava(Work, Done.Left).moveInto(Done.Java))
      return Failed;
    for (const auto &[Path, Text] : Done.Java.Texts) {
      Texts[Path] = Text;
      Done.Whole.ChangedFiles.push_back(Work.Code.relative(Path));
    }
  }
  if (llvm::Error Failed = deliver(Texts, Work, Given.Migrate.Write).moveInto(Done.Whole.Written))
    return Failed;
  printUpgradeSummary(Done, Request, llvm::errs());
  return 0;
}

} // namespace ndmigrate
