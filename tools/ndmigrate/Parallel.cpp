#include "tools/ndmigrate/Parallel.h"

#include "llvm/Support/Process.h"
#include "llvm/Support/raw_ostream.h"
#include "llvm/Support/thread.h"

#include <atomic>
#include <mutex>
#include <vector>

namespace ndmigrate {
namespace {

constexpr std::optional<unsigned> StackBytes = 8U << 20U;
constexpr llvm::StringLiteral ClearLine = "\r\033[K";

class ProgressLine {
public:
  ProgressLine(llvm::StringRef Label, size_t Count) : Label(Label), Count(Count) { draw(); }

  ~ProgressLine() {
    if (Shown)
      llvm::errs() << ClearLine;
  }

  void advance() {
    const std::scoped_lock Guard(Mutex);
    ++Done;
    draw();
  }

private:
  void draw() const {
    if (Shown)
      llvm::errs()
          << (ClearLine + Label + " " + llvm::Twine(Done) + "/" + llvm::Twine(Count)).str();
  }

  const bool Shown = llvm::sys::Process::StandardErrIsDisplayed();
  llvm::StringRef Label;
  size_t Count, Done = 0;
  std::mutex Mutex;
};

} // namespace

void forEachInParallel(llvm::StringRef Label, size_t Count, unsigned Jobs,
                       llvm::function_ref<void(size_t)> Work) {
  ProgressLine Progress(Label, Count);
  std::atomic<size_t> Next = 0;
  std::vector<llvm::thread> Threads;
  while (Threads.size() < std::min<size_t>(std::max(Jobs, 1U), Count))
    Threads.emplace_back(std::optional(StackBytes), [&] {
      for (size_t Index = Next++; Index < Count; Index = Next++) {
        Work(Index);
        Progress.advance();
      }
    });
  for (llvm::thread &Thread : Threads)
    Thread.join();
}

} // namespace ndmigrate
