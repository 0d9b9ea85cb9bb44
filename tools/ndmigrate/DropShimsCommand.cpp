#include "rewriters/render/ShimEdits.h"
#include "tools/ndmigrate/Commands.h"
#include "tools/ndmigrate/migrate/Blame.h"
#include "tools/ndmigrate/migrate/Delivery.h"
#include "tools/ndmigrate/migrate/OpenWorkspace.h"
#include "tools/ndmigrate/migrate/UnusedSupport.h"
#include "tools/ndmigrate/report/Summary.h"
#include "tools/ndmigrate/system/Counted.h"
#include "tools/ndmigrate/system/Escaping.h"

#include "llvm/ADT/STLExtras.h"

namespace ndmigrate {
namespace {

std::vector<Candidate> ownShimsOf(const Workspace &Work) {
  std::vector<Candidate> Shims;
  llvm::copy_if(Work.Found->Candidates, std::back_inserter(Shims), [&](const Candidate &Each) {
    return Each.OldForm == Candidate::Shim::Exists && Work.Code.isEditable(Each.Where.File) &&
           Work.Code.isSelected(Each.Where.File);
  });
  return Shims;
}

std::set<Remark> usesOf(const Candidate &Shim, const Workspace &Work) {
  std::set<Remark> Uses;
  const std::string Called = Shim.Name + " is still called here";
  for (const Call &Site : Work.Found->Known.Calls)
    if (llvm::is_contained(Shim.Ids, Site.Callee) && !Work.Code.isExcluded(Site.Where.File))
      Uses.insert({Site.Where, Called});
  for (const Place &At : Shim.ForeignCalls)
    Uses.insert({At, Called});
  for (const std::set<Obstacle> *Obstacles : {&Shim.Obstacles, &Shim.LeftOnShim, &Shim.KeepsShim})
    for (const Obstacle &Each : *Obstacles)
      if (!Uses.contains({Each.Where, Called}) && !Work.Code.isExcluded(Each.Where.File))
        Uses.insert({Each.Where, Shim.Name + ": " + Each.Detail});
  return Uses;
}

llvm::Error refusal(const std::set<Remark> &Uses, const Workspace &Work, const Options &Given) {
  std::string Text =
      "the shims are still needed in " + counted(Uses.size(), "place") + ", so nothing was changed";
  for (Remark Each : Uses) {
    Each.Where.File = Work.Code.relative(Each.Where.File);
    Text += "\n  " + printable(located(Each.Where) + Each.Text);
  }
  return llvm::createStringError(Text + "\nTo move the calls off them:\n  " +
                                 commandLine("migrate", Given, {}));
}

FileTexts withoutShims(const std::vector<Candidate> &Shims, const SourceIndex &Index) {
  std::map<std::string, EditBuffer> Files;
  for (const Candidate &Shim : Shims)
    for (const Declaration *Written : Shim.declarations())
      eraseShim(
          *Written,
          Files.try_emplace(Written->Where.File, Index.text(Written->Where.File)).first->second);
  FileTexts Texts;
  for (const auto &[Path, File] : Files)
    Texts[Path] = File.apply().Text;
  return Texts;
}

llvm::Expected<Migration> drop(const std::vector<Candidate> &Shims, const Workspace &Work,
                               const Options &Given) {
  std::set<Remark> Uses;
  for (const Candidate &Shim : Shims)
    Uses.merge(usesOf(Shim, Work));
  if (!Uses.empty())
    return refusal(Uses, Work, Given);
  Migration Done{.Texts = withoutShims(Shims, Work.Index)};
  eraseUnusedSupport(Done.Texts, Work.Code, Work.Index);
  const UnitSet Affected = unitsAffectedBy(Done.Texts, Work.Index);
  Done.UnitsVerified = Affected.size();
  if (const std::vector<Trouble> Found =
          troublesOf(reparserOf(Work).reparse("verifying", Affected, Done.Texts), {}, Work.Code);
      !Found.empty())
    return llvm::createStringError("without the shims, " + Found.front().Why.Detail);

  if (const auto Functions = nativeFunctionsOf(Shims); !Work.Java.empty() && !Functions.empty()) {
    llvm::Expected<JavaRewrite> InJava = Work.Java.dropShims(Functions);
    if (!InJava)
      return InJava.takeError();
    if (!InJava->Troubles.empty())
      return refusal(InJava->Troubles, Work, Given);
    Done.Texts.merge(InJava->Texts);
    Done.ToRegenerate = std::move(InJava->ToRegenerate);
  }
  return Done;
}

} // namespace

llvm::Expected<int> runDropShims(const Options &Given) {
  llvm::Expected<std::unique_ptr<Workspace>> Opened = openWorkspace(Given, Given.Parse);
  if (!Opened)
    return Opened.takeError();
  const Workspace &Work = **Opened;
  const std::vector<Candidate> Shims = ownShimsOf(Work);
  if (Shims.empty()) {
    llvm::errs() << "There are no shims to drop.\n";
    return 0;
  }
  llvm::Expected<Migration> Done = drop(Shims, Work, Given);
  if (!Done)
    return Done.takeError();
  Report Outcomes = reportOf(*Done, Work, Given);
  if (llvm::Error Failed =
          deliver(Done->Texts, Work, Given.Migrate.Write).moveInto(Outcomes.Written))
    return Failed;
  printDropSummary(Shims.size(), Outcomes, Given, llvm::errs());
  return 0;
}

} // namespace ndmigrate
