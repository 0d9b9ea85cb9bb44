#include "tools/ndmigrate/parse/Runner.h"

#include "checkers/profile/Dialect.h"
#include "tools/ndmigrate/system/Counted.h"
#include "tools/ndmigrate/system/Workers.h"

#include "tools/ndmigrate/parse/Snapshot.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/Support/MemoryBuffer.h"

namespace ndmigrate {

using llvm::StringRef;

/// It may come from files that no unit reads.
static std::string dialectOf(const Profile &Config) {
  return Config.Chosen ? asYaml(Config.Chosen->InForce) : "";
}

std::vector<Job> jobsFor(const std::set<size_t> &Units, const std::string &Request) {
  std::vector<Job> Jobs;
  Jobs.reserve(Units.size());
  for (const size_t Unit : Units)
    Jobs.push_back({Unit, Request});
  return Jobs;
}

std::string settingsTextFor(StringRef Path) {
  const std::optional<std::string> File = findSettingsFile(Path);
  if (!File)
    return "";
  const auto Text = llvm::MemoryBuffer::getFile(*File);
  return Text ? (*Text)->getBuffer().str() : "";
}

llvm::Expected<std::unique_ptr<Runner>> Runner::open(const Project &Code,
                                                     const ParseOptions &Given) {
  llvm::Expected<ResultsByKey> Imported = readFacts(Given.FactsFiles);
  if (!Imported)
    return Imported.takeError();
  return std::make_unique<Runner>(Code, Given, std::move(*Imported));
}

Runner::Runner(const Project &Code, const ParseOptions &Given, ResultsByKey Imported)
    : Jobs(Given.Jobs), IsExhaustive(Given.IsExhaustive), Store(Code, Given, std::move(Imported)),
      Inputs(Code, Store, Given), Code(Code), Shard(Given.Shard),
      HasFacts(!Given.FactsFiles.empty()),
      Configuration(digestOf(settingsTextFor(Code.Root) + dialectOf(Code.Config))) {}

Strings Runner::keysOf(const JobList &Asked) {
  if (Asked.IsNeverKept || !(Store.canKeep() || Shard || HasFacts))
    return Strings(Asked.Jobs.size());
  const FileTexts Unedited;
  Strings Keys = Inputs.digestsOf(llvm::map_to_vector(Asked.Jobs, std::mem_fn(&Job::Unit)),
                                  Asked.Overlay ? *Asked.Overlay : Unedited);
  for (auto [Key, Each] : llvm::zip(Keys, Asked.Jobs))
    if (!Key.empty())
      Key = Store.keyOf(Key, Configuration, Each.Request);
  return Keys;
}

void Runner::runEncoded(const JobList &Asked, llvm::function_ref<std::string(size_t)> Work,
                        llvm::function_ref<void(size_t, StringRef)> Take,
                        llvm::function_ref<void(size_t, ParseError)> Fail) {
  if (AwaitsOthers)
    return;
  const Strings Keys = keysOf(Asked);
  const auto IsMine = [&](size_t At) { return Asked.IsOwnShare || isMine(At); };
  const auto Accept = [&](size_t At, StringRef Bytes) {
    if (Shard && IsMine(At) && !Keys[At].empty())
      Store.Exported[Keys[At]] = Bytes;
    Take(At, Bytes);
  };
  std::vector<size_t> Unknown;
  for (const auto [At, Key] : llvm::enumerate(Keys)) {
    if (const std::optional<std::string> Bytes = Key.empty() ? std::nullopt : Store.find(Key))
      Accept(At, *Bytes);
    else if (IsMine(At))
      Unknown.push_back(At);
    else
      AwaitsOthers = true;
  }
  // The longest first, so that none is left to run alone at the end.
  std::ranges::sort(Unknown, std::greater(), [&](size_t At) {
    return std::pair(Inputs.disk().textOf(Code.Units[Asked.Jobs[At].Unit].File).size(), At);
  });
  if (Asked.Prepare)
    Asked.Prepare(Unknown);
  forEachInProcesses(
      Asked.Label, Unknown.size(), Jobs, [&](size_t Nth) { return Work(Unknown[Nth]); },
      [&](size_t Nth, llvm::Expected<std::string> Bytes) {
        const size_t At = Unknown[Nth];
        if (!Bytes)
          return Fail(At, {Code.relative(Code.Units[Asked.Jobs[At].Unit].File) + ": " +
                           llvm::toString(Bytes.takeError())});
        if (!Keys[At].empty()) {
          Store.keep(Keys[At], *Bytes);
          ++Unprovided;
        }
        Accept(At, *Bytes);
      });
}

std::vector<std::vector<size_t>> Runner::unitsByShare(llvm::ArrayRef<size_t> Units) {
  std::vector<std::vector<size_t>> Shares(
      std::min<size_t>(Units.size(), Shard ? Shard->Count : Store.countOfShards()));
  // Neighbours share scans, preambles and headers, but are also alike in cost.
  constexpr size_t RunsInShare = 4;
  const size_t Neighbours =
      std::max<size_t>(1, Units.size() / std::max<size_t>(1, RunsInShare * Shares.size()));
  for (const auto [At, Unit] : llvm::enumerate(Units))
    if (const size_t Share = At / Neighbours % Shares.size(); isMine(Share))
      Shares[Share].push_back(Unit);
  std::erase_if(Shares, std::ranges::empty);
  return Shares;
}

void Runner::noteMissingFacts() const {
  if (HasFacts && Unprovided > 0)
    llvm::errs() << "The facts lacked " << counted(Unprovided, "result")
                 << ", which this run worked out itself.\n";
}

void Runner::printShard() const {
  printFacts(Store.Exported, llvm::outs());
  llvm::outs().flush();
  llvm::errs() << "Printed the facts of shard " << Shard->Number << " of " << Shard->Count
               << ". Join them with the others', and pass them to the same command with --facts.\n";
}

} // namespace ndmigrate
