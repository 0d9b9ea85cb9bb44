// Shows what a run is doing: a bar on a terminal, and elsewhere lines for a log.
#ifndef NDMIGRATE_TOOLS_NDMIGRATE_SYSTEM_PROGRESS_H
#define NDMIGRATE_TOOLS_NDMIGRATE_SYSTEM_PROGRESS_H

#include "llvm/ADT/StringRef.h"

#include <chrono>
#include <optional>

namespace ndmigrate {

/// A stage of the run, for as long as it lives. Of stages within stages, the innermost is shown.
/// Only one thread may make and destroy them.
class Progress {
public:
  /// With nothing to count, only the time is shown.
  explicit Progress(llvm::StringRef Label) : Progress(Label, std::nullopt) {}
  /// With a count of zero, nothing is.
  Progress(llvm::StringRef Label, std::optional<size_t> Count);
  Progress(const Progress &) = delete;
  Progress &operator=(const Progress &) = delete;
  ~Progress();

  /// May be called from several threads at once.
  void advance();

  /// From now on a log gets a line for each stage. Otherwise it does only after a long silence.
  static void expectLongRun();

private:
  class Display;

  std::string status(bool WithBar) const;

  const std::chrono::steady_clock::time_point Start = std::chrono::steady_clock::now();
  const std::string Label;
  const std::optional<size_t> Count;
  size_t Done = 0;
};

} // namespace ndmigrate

#endif
