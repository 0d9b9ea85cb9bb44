// Gets the result of parsing units: from the cache, from another shard, or from a worker.
#ifndef NDMIGRATE_TOOLS_NDMIGRATE_PARSE_RUNNER_H
#define NDMIGRATE_TOOLS_NDMIGRATE_PARSE_RUNNER_H

#include "tools/ndmigrate/parse/UnitInputs.h"
#include "tools/ndmigrate/parse/UnitParser.h"

#include <set>

namespace ndmigrate {

/// Up to this many units, a whole parse of each costs little, and finds errors anywhere.
inline constexpr size_t FewUnits = 32;

struct Job {
  size_t Unit;
  /// The key of all that the result depends on, besides the unit and the project's profile.
  std::string Request;
};

std::vector<Job> jobsFor(const std::set<size_t> &Units, const std::string &Request);

struct JobList {
  llvm::StringRef Label;
  std::vector<Job> Jobs;
  /// Edited texts that the work reads.
  const FileTexts *Overlay = nullptr;
  /// If there is one, it is told first which of the jobs will really run.
  std::function<void(llvm::ArrayRef<size_t>)> Prepare;
  /// The work depends on more than its request and the files that its unit includes.
  bool IsNeverKept = false;
  /// The jobs are all this shard's, as unitsByShare has dealt their units.
  bool IsOwnShare = false;
};

class Runner {
public:
  /// Code must outlive the result.
  static llvm::Expected<std::unique_ptr<Runner>> open(const Project &Code,
                                                      const ParseOptions &Given);
  Runner(const Project &Code, const ParseOptions &Given, ResultsByKey Imported);

  /// Calls Work, in another process, with the index of each job whose result is not known. A crash
  /// leaves a Result with only an error. What is another shard's to do leaves an empty one.
  template <typename Result>
  std::vector<Result> run(const JobList &Asked, llvm::function_ref<Result(size_t)> Work) {
    std::vector<Result> Results(Asked.Jobs.size());
    runEncoded(
        Asked, [&](size_t At) { return encode(Work(At), Store.folders()); },
        [&](size_t At, llvm::StringRef Bytes) {
          Results[At] = decode<Result>(Bytes, Store.folders());
        },
        [&](size_t At, ParseError Crash) { Results[At].Errors = {std::move(Crash)}; });
    return Results;
  }

  /// The files as the work must read them.
  Snapshot *disk() const { return IsExhaustive ? nullptr : &Inputs.disk(); }
  /// For work in which no unit needs another: this shard's units, or each shard's whose facts were
  /// given, or else all in one share.
  std::vector<std::vector<size_t>> unitsByShare(llvm::ArrayRef<size_t> Units);
  /// Says how much the facts of shards lacked, if any were given.
  void noteMissingFacts() const;
  /// The end of a run with --shard.
  void printShard() const;

  const unsigned Jobs;
  const bool IsExhaustive;
  ResultStore Store;
  UnitInputs Inputs;

private:
  void runEncoded(const JobList &Asked, llvm::function_ref<std::string(size_t)> Work,
                  llvm::function_ref<void(size_t, llvm::StringRef)> Take,
                  llvm::function_ref<void(size_t, ParseError)> Fail);
  /// Each is empty if its result will not be kept.
  Strings keysOf(const JobList &Asked);
  bool isMine(size_t At) const { return !Shard || At % Shard->Count == Shard->Number - 1; }

  const Project &Code;
  const std::optional<ShardOfWork> Shard;
  const bool HasFacts;
  const std::string Configuration;
  /// What later batches would ask depends on results that this shard lacks.
  bool AwaitsOthers = false;
  size_t Unprovided = 0;
};

/// The bytes of the nearest .ndmigrate.yaml, or none.
std::string settingsTextFor(llvm::StringRef Path);

} // namespace ndmigrate

#endif
