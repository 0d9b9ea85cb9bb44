// A bar with the time left, shown only on a terminal.
#ifndef NDMIGRATE_TOOLS_NDMIGRATE_SYSTEM_PROGRESS_H
#define NDMIGRATE_TOOLS_NDMIGRATE_SYSTEM_PROGRESS_H

#include "llvm/ADT/StringRef.h"

#include <chrono>
#include <mutex>

namespace ndmigrate {

std::string progressLine(llvm::StringRef Label, size_t Done, size_t Count,
                         std::chrono::duration<double> Elapsed);

class Progress {
public:
  Progress(llvm::StringRef Label, size_t Count);
  ~Progress();

  /// May be called from several threads at once.
  void advance();

private:
  void draw() const;

  const bool IsShown;
  const std::chrono::steady_clock::time_point Start = std::chrono::steady_clock::now();
  llvm::StringRef Label;
  size_t Count, Done = 0;
  std::mutex Mutex;
};

} // namespace ndmigrate

#endif
