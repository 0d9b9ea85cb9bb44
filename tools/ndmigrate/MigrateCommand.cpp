#include "tools/ndmigrate/Commands.h"
#include "tools/ndmigrate/migrate/Delivery.h"
#include "tools/ndmigrate/migrate/OpenWorkspace.h"
#include "tools/ndmigrate/migrate/SavedBatches.h"
#include "tools/ndmigrate/report/History.h"
#include "tools/ndmigrate/report/Summary.h"
#include "tools/ndmigrate/system/Progress.h"

#include "llvm/ADT/STLExtras.h"

namespace ndmigrate {
namespace {

/// Which batch comes next, counted from 1; none after the last.
using NextBatch = std::optional<unsigned>;

/// Those that the last 'plan' saved, so that their numbers hold while they are applied.
llvm::Expected<Batches> batchesToFollow(const Workspace &Work, bool Saves) {
  llvm::Expected<std::optional<Batches>> Saved = loadBatches(Work.Code.Root);
  if (!Saved)
    return Saved.takeError();
  if (*Saved)
    return std::move(**Saved);
  llvm::Expected<Migration> All = planAndVerify(Work.Found->Candidates, Work);
  if (!All)
    return All.takeError();
  Batches Fresh = idsOf(scheduleOf(All->Decided), All->Decided);
  if (Saves)
    if (llvm::Error Failed = saveBatches(Fresh, Work.Code.Root))
      return Failed;
  return Fresh;
}

llvm::Expected<Migration> migrateBatch(unsigned Number, const Workspace &Work, bool Writes,
                                       NextBatch &Next) {
  llvm::Expected<Batches> All = batchesToFollow(Work, Writes);
  if (!All)
    return All.takeError();
  if (Number > All->size())
    return llvm::createStringError("there is no batch " + llvm::Twine(Number) +
                                   ", as the plan has " + llvm::Twine(All->size()) +
                                   "; run 'ndmigrate plan' to see it anew");
  std::vector<Candidate> Planned, Chosen;
  std::vector<unsigned> Numbers;
  for (const Candidate &Each : Work.Found->Candidates)
    if (const std::optional<unsigned> Own = batchOf(Each, *All)) {
      Planned.push_back(Each);
      Numbers.push_back(*Own);
      if (*Own == Number)
        Chosen.push_back(Each);
    }
  const Plan Whole = makePlan(Planned, Work.Found->Known, Work.Code.Config);
  for (const Step &Left : scheduleOf(Whole).Steps)
    for (const size_t Function : Left.Functions)
      if (Numbers[Function] != Number)
        Next = std::min(Next.value_or(UINT_MAX), Numbers[Function]);
  return planAndVerify(std::move(Chosen), Work, &Whole);
}

llvm::Expected<Migration> migrate(const MigrateOptions &Given, const Workspace &Work,
                                  NextBatch &Next) {
  const Progress Planning("planning");
  llvm::Expected<Migration> Done = Given.Batch ? migrateBatch(*Given.Batch, Work, Given.Write, Next)
                                               : planAndVerify(Work.Found->Candidates, Work);
  if (!Done || !Given.Only.empty() || Next)
    return Done;
  const Progress Offsets("taking offsets out of buffers");
  if (llvm::Error Failed = takeOffsetsOut(*Done, Work, Given.KeepsShims))
    return Failed;
  return Done;
}

void warn(llvm::Error Failed) {
  llvm::logAllUnhandledErrors(std::move(Failed), llvm::errs(), "ndmigrate: warning: ");
}

} // namespace

llvm::Expected<int> runMigrate(const Options &Given) {
  llvm::Expected<std::unique_ptr<Workspace>> Opened = openWorkspace(Given, Given.Parse);
  if (!Opened)
    return Opened.takeError();
  const Workspace &Work = **Opened;
  if (Given.Parse.Shard) {
    Work.Run->printShard();
    return 0;
  }
  NextBatch Next;
  llvm::Expected<Migration> Done = migrate(Given.Migrate, Work, Next);
  if (!Done)
    return Done.takeError();
  Done->NewLinks = findNewLinks(Done->Texts, Work.Code, Work.Index);

  Report Outcomes = reportOf(*Done, Work, Given);
  Outcomes.NextBatch = Next;
  // First, so that a report that cannot be saved stops the run before any source changes.
  if (llvm::Error Failed = saveReport(Outcomes, Given.Migrate.Report))
    return Failed;
  if (llvm::Error Failed =
          deliver(Done->Texts, Work, Given.Migrate.Write).moveInto(Outcomes.Written))
    return Failed;
  if (Outcomes.Written) {
    warn(saveReport(Outcomes, Given.Migrate.Report));
    warn(addToHistory(Outcomes, Work.Code.Root));
  }
  printSummary(Outcomes, Given, llvm::errs());
  return 0;
}

} // namespace ndmigrate
