#include "tools/ndmigrate/report/PlanDiffs.h"

#include "checkers/source/Tokens.h"
#include "rewriters/render/Render.h"
#include "tools/ndmigrate/migrate/Delivery.h"
#include "tools/ndmigrate/migrate/SupportPlacement.h"
#include "tools/ndmigrate/write/UnifiedDiff.h"

#include "checkers/source/WordSearch.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

namespace ndmigrate {

namespace {

using llvm::StringRef;

bool isJava(StringRef Path) { return Path.ends_with(".java"); }

/// The first is the heading.
llvm::SmallVector<StringRef> hunksOf(StringRef Diff) {
  llvm::SmallVector<StringRef> Hunks;
  Diff.drop_back(!Diff.empty()).split(Hunks, "\n@@");
  return Hunks;
}

/// Java is rewritten for all functions at once, so a function's part is the hunks that name it.
std::string javaDiffOf(StringRef Name, const Strings &JavaDiffs) {
  std::string Own;
  for (const StringRef Diff : JavaDiffs) {
    llvm::SmallVector<StringRef> Hunks = hunksOf(Diff);
    Hunks.erase(std::remove_if(Hunks.begin() + 1, Hunks.end(),
                               [&](StringRef Hunk) { return !containsWord(Hunk, Name); }),
                Hunks.end());
    if (Hunks.size() > 1)
      Own += llvm::join(Hunks, "\n@@") + "\n";
  }
  return Own;
}

llvm::Expected<Rendering> renderSome(const std::vector<Candidate> &Members, const Workspace &Work,
                                     const RenderOptions &How) {
  return render(
      makePlan(Members, Work.Found->Known, Work.Code.Config), Work.Found->Known, Work.Code.Config,
      [&](const std::string &Path) { return Work.Index.text(Path); }, How);
}

struct Tally {
  std::set<std::string> Files;
  BatchSize Size;
  /// Those of its functions that Java may name.
  WordSearch Names;

  /// Adds one of several equal shares of a hunk.
  void add(const std::string &Path, StringRef Hunk, size_t Share = 0, size_t Shares = 1) {
    Files.insert(Path);
    Size.Files = Files.size();
    Size.Added += (Hunk.count("\n+") + Share) / Shares;
    Size.Removed += (Hunk.count("\n-") + Share) / Shares;
    Size.IsEstimate |= isJava(Path);
  }

  void add(const FileChange &Change) {
    const std::string Diff = unifiedDiff(Change, "");
    const llvm::SmallVector<StringRef> Hunks = hunksOf(Diff);
    for (const StringRef Hunk : llvm::drop_begin(Hunks))
      add(Change.Path, Hunk);
  }
};

std::vector<Tally *> namedIn(StringRef Text, std::vector<Tally> &Batches) {
  std::vector<Tally *> Named;
  for (Tally &Each : Batches)
    if (Each.Names.isIn(Text))
      Named.push_back(&Each);
  return Named;
}

/// What names no function, such as an import or a new class, comes with the first batch to need it.
void shareOut(const FileChange &Java, std::vector<Tally> &Batches) {
  const std::string Diff = unifiedDiff(Java, "");
  const llvm::SmallVector<StringRef> Hunks = hunksOf(Diff);
  const std::vector<Tally *> InFile = namedIn(Diff, Batches);
  const auto OnBoundary = llvm::find_if(Batches, [](Tally &Each) { return !Each.Names.empty(); });
  Tally &First = !InFile.empty() && !Java.IsNew ? *InFile.front()
                 : OnBoundary != Batches.end()  ? *OnBoundary
                                                : Batches.front();
  for (const StringRef Hunk : llvm::drop_begin(Hunks)) {
    const std::vector<Tally *> Named = Java.IsNew ? std::vector<Tally *>() : namedIn(Hunk, Batches);
    if (Named.empty())
      First.add(Java.Path, Hunk);
    for (const auto [Share, Each] : llvm::enumerate(Named))
      Each->add(Java.Path, Hunk, Share, Named.size());
  }
}

/// Moves Now on to the texts that are in Java, or to the others.
void advance(FileTexts &Now, const FileTexts &Next, bool InJava, const Workspace &Work,
             Tally &Into) {
  for (FileChange &Each : changesOf(Next, Work)) {
    if (isJava(Each.Path) != InJava)
      continue;
    std::string &Text = Now.try_emplace(Each.Path, Each.Before).first->second;
    Each.Before = std::exchange(Text, Each.After);
    Each.IsNew = Each.Before.empty();
    Into.add(Each);
  }
}

} // namespace

std::string diffOf(const FileTexts &Texts, const Workspace &Work) {
  std::string Diff;
  for (const FileChange &Each : changesOf(Texts, Work))
    Diff += unifiedDiff(Each, Work.Code.relative(Each.Path));
  return Diff;
}

llvm::Expected<std::map<unsigned, std::string>> diffsByRank(const Schedule &Order,
                                                            const Migration &Done,
                                                            const FileTexts &OfFunctions,
                                                            const Workspace &Work) {
  Strings JavaDiffs;
  for (const FileChange &Each : changesOf(OfFunctions, Work))
    if (Work.JavaOnDisk.contains(Each.Path))
      JavaDiffs.push_back(unifiedDiff(Each, Work.Code.relative(Each.Path)));
  std::map<unsigned, std::string> Diffs;
  for (const Step &Each : Order.Steps) {
    std::vector<Candidate> Members;
    Members.reserve(Each.Functions.size());
    for (const size_t Function : Each.Functions)
      Members.push_back(Done.Decided.Candidates[Function]);
    llvm::Expected<Rendering> Alone =
        renderSome(Members, Work, {.AddsDeclarations = false, .AddsApi = false});
    if (!Alone)
      return Alone.takeError();
    const std::string Native = diffOf(Alone->Texts, Work);
    for (const Candidate &Member : Members)
      Diffs.emplace(Diffs.size() + 1,
                    Native + (Member.OnBoundary ? javaDiffOf(Member.NewName, JavaDiffs) : ""));
  }
  return Diffs;
}

llvm::Expected<std::vector<BatchSize>> sizesOf(const Schedule &Order, const Migration &Done,
                                               const FileTexts &OfFunctions,
                                               const Workspace &Work) {
  if (Order.Steps.empty())
    return std::vector<BatchSize>();
  std::vector<Tally> Batches(Order.Steps.back().Batch);
  std::vector<Candidate> Applied;
  const SupportPlacement Placement = placementOf(Work.Code, Work.Index);
  FileTexts Now;
  for (const auto [Index, Batch] : llvm::enumerate(Batches)) {
    for (const Step &Each : Order.Steps)
      for (const size_t Function : Each.Functions)
        if (const Candidate &Member = Done.Decided.Candidates[Function]; Each.Batch == Index + 1) {
          Applied.push_back(Member);
          if (Member.OnBoundary)
            Batch.Names.add(Member.NewName);
        }
    if (&Batch == &Batches.back())
      break;
    llvm::Expected<Rendering> SoFar = renderSome(
        Applied, Work,
        {.Whole = &Done.Decided, .AddsApi = Done.ApiTrouble.empty(), .Placement = &Placement});
    if (!SoFar)
      return SoFar.takeError();
    advance(Now, SoFar->Texts, /*InJava=*/false, Work, Batch);
  }
  advance(Now, Done.Texts, /*InJava=*/false, Work, Batches.back());
  for (const FileChange &Each : changesOf(OfFunctions, Work))
    if (isJava(Each.Path)) {
      shareOut(Each, Batches);
      Now[Each.Path] = Each.After;
    }
  advance(Now, Done.Texts, /*InJava=*/true, Work, Batches.back());
  std::vector<BatchSize> Sizes(Batches.size());
  llvm::transform(Batches, Sizes.begin(), std::mem_fn(&Tally::Size));
  return Sizes;
}

} // namespace ndmigrate
