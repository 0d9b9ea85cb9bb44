#include "tools/ndmigrate/system/Progress.h"

#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Process.h"

#include <cmath>

namespace ndmigrate {

static constexpr llvm::StringLiteral ClearLine = "\r\033[K";
static constexpr size_t BarWidth = 24;

std::string progressLine(llvm::StringRef Label, size_t Done, size_t Count,
                         std::chrono::duration<double> Elapsed) {
  const size_t Filled = BarWidth * Done / Count;
  std::string Line = llvm::formatv("{0} [{1}{2}] {3}/{4}", Label, std::string(Filled, '#'),
                                   std::string(BarWidth - Filled, '.'), Done, Count);
  if (Done == 0)
    return Line;
  const long Left =
      std::lround(Elapsed.count() * static_cast<double>(Count - Done) / static_cast<double>(Done));
  return llvm::formatv("{0}, {1}:{2,0+2} left", Line, Left / 60, Left % 60);
}

Progress::Progress(llvm::StringRef Label, size_t Count)
    : IsShown(Count > 0 && llvm::sys::Process::StandardErrIsDisplayed()), Label(Label),
      Count(Count) {
  draw();
}

Progress::~Progress() {
  if (IsShown)
    llvm::errs() << ClearLine;
}

void Progress::advance() {
  const std::scoped_lock Guard(Mutex);
  ++Done;
  draw();
}

void Progress::draw() const {
  if (IsShown)
    llvm::errs() << ClearLine.str() +
                        progressLine(Label, Done, Count, std::chrono::steady_clock::now() - Start);
}

} // namespace ndmigrate
