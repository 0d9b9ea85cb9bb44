#include "tools/ndmigrate/system/Parallel.h"

#include "tools/ndmigrate/system/Progress.h"

#include "llvm/Support/thread.h"

#include <atomic>
#include <vector>

namespace ndmigrate {

static constexpr std::optional<unsigned> StackBytes = 8U << 20U;

void forEachInParallel(llvm::StringRef Label, size_t Count, unsigned Jobs,
                       llvm::function_ref<void(size_t)> Work) {
  Progress Bar(Label, Count);
  std::atomic<size_t> Next = 0;
  std::vector<llvm::thread> Threads;
  while (Threads.size() < std::min<size_t>(std::max(Jobs, 1U), Count))
    Threads.emplace_back(std::optional(StackBytes), [&] {
      for (size_t Index = Next++; Index < Count; Index = Next++) {
        Work(Index);
        Bar.advance();
      }
    });
  for (llvm::thread &Thread : Threads)
    Thread.join();
}

} // namespace ndmigrate
