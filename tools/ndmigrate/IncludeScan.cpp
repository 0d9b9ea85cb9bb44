#include "tools/ndmigrate/IncludeScan.h"

#include "tools/ndmigrate/Parallel.h"

#include "clang/Tooling/DependencyScanning/DependencyScanningTool.h"
#include "llvm/ADT/StringMap.h"

#include <mutex>
#include <set>

namespace ndmigrate {
namespace {

namespace scanning = clang::tooling::dependencies;

/// Most units read the same headers, and resolving a path costs a system call for each folder.
class RealPaths {
public:
  Strings resolve(const Strings &Paths, const Unit &Source) {
    std::set<llvm::StringRef> Result{Source.File};
    const std::scoped_lock Guard(Mutex);
    for (const std::string &Path : Paths) {
      const auto [Entry, IsNew] = Known[Source.Directory].try_emplace(Path);
      if (IsNew)
        Entry->second = resolvePath(Path, Source.Directory);
      Result.insert(Entry->second);
    }
    return {Result.begin(), Result.end()};
  }

private:
  std::mutex Mutex;
  /// By working folder, then by spelling.
  llvm::StringMap<llvm::StringMap<std::string>> Known;
};

} // namespace

llvm::Expected<std::vector<Strings>> scanIncludes(const Project &Code, unsigned Jobs) {
  // The Make format folds "link/.." away, and so may name another file than the one read.
  scanning::DependencyScanningService Service(scanning::ScanningMode::DependencyDirectivesScan,
                                              scanning::ScanningOutputFormat::Full,
                                              scanning::ScanningOptimizations::None);
  RealPaths Paths;
  std::vector<Strings> Includes(Code.Units.size());
  Strings Failures(Code.Units.size());
  forEachInParallel("scanning includes", Code.Units.size(), Jobs, [&](size_t Index) {
    const Unit &Source = Code.Units[Index];
    auto Found = scanning::DependencyScanningTool(Service).getTranslationUnitDependencies(
        Source.CommandLine, Source.Directory, {},
        [](const scanning::ModuleID &, scanning::ModuleOutputKind) { return std::string(); });
    if (Found)
      Includes[Index] = Paths.resolve(Found->FileDeps, Source);
    else
      Failures[Index] = llvm::toString(Found.takeError());
  });

  // A unit that was scanned lists at least itself.
  for (const auto &[Source, Read, Failure] : llvm::zip(Code.Units, Includes, Failures))
    if (Read.empty())
      return llvm::createStringError(
          Code.relative(Source.File) + " does not parse; fix it, or pass --exclude " +
          Code.relative(Source.File) + "\n" + llvm::StringRef(Failure).rtrim());
  return Includes;
}

} // namespace ndmigrate
