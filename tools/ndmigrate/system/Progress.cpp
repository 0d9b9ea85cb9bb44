#include "tools/ndmigrate/system/Progress.h"

#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Process.h"

#include <condition_variable>
#include <cstdio>
#include <mutex>
#include <thread>
#include <vector>

namespace ndmigrate {

using Clock = std::chrono::steady_clock;

static constexpr size_t BarWidth = 24;
static constexpr std::chrono::seconds Tick(1), LongestSilence(30);
static const Clock::time_point RunStart = Clock::now();

static std::string minutesOf(Clock::duration Time) {
  const long Seconds = std::chrono::round<std::chrono::seconds>(Time).count();
  return llvm::formatv("{0}:{1,0+2}", Seconds / 60, Seconds % 60);
}

/// It has a thread of its own, since a stage may wait for another program.
class Progress::Display {
public:
  static Display &get() {
    // Never destroyed, for the process may exit within a stage.
    static auto *Only = new Display;
    return *Only;
  }

  void open(const Progress &Stage) {
    const std::scoped_lock Guard(Mutex);
    Stages.push_back(&Stage);
    if (IsTerminal || IsLongRun)
      show();
    if (Stages.size() == 1)
      Ticker = std::thread(&Display::tick, this);
  }

  void close(const Progress &Stage) {
    std::unique_lock Guard(Mutex);
    std::erase(Stages, &Stage);
    if (IsTerminal)
      show();
    if (!Stages.empty())
      return;
    Guard.unlock();
    Closed.notify_one();
    Ticker.join();
  }

  void advance(Progress &Stage) {
    const std::scoped_lock Guard(Mutex);
    ++Stage.Done;
    if (IsTerminal)
      show();
  }

  void expectLongRun() {
    const std::scoped_lock Guard(Mutex);
    IsLongRun = true;
  }

private:
  void tick() {
    std::unique_lock Guard(Mutex);
    while (!Closed.wait_for(Guard, Tick, [&] { return Stages.empty(); }))
      if (IsTerminal || Clock::now() - LastShown >= LongestSilence) {
        IsLongRun = true;
        show();
      }
  }

  void show() {
    LastShown = Clock::now();
    const std::string Status = Stages.empty() ? "" : Stages.back()->status(IsTerminal);
    // The cursor goes back to the start of the bar, so that a message replaces it.
    const std::string Line = IsTerminal
                                 ? "\r\033[K" + Status + "\r"
                                 : "[" + minutesOf(LastShown - RunStart) + "] " + Status + "\n";
    std::ignore = std::fputs(Line.c_str(), stderr);
  }

  const bool IsTerminal = llvm::sys::Process::StandardErrIsDisplayed();
  bool IsLongRun = false;
  Clock::time_point LastShown = RunStart;
  std::vector<const Progress *> Stages;
  std::mutex Mutex;
  std::condition_variable Closed;
  std::thread Ticker;
};

Progress::Progress(llvm::StringRef Label, std::optional<size_t> Count)
    : Label(Label), Count(Count) {
  if (Count != 0)
    Display::get().open(*this);
}

Progress::~Progress() {
  if (Count != 0)
    Display::get().close(*this);
}

void Progress::advance() { Display::get().advance(*this); }

void Progress::expectLongRun() { Display::get().expectLongRun(); }

std::string Progress::status(bool WithBar) const {
  const Clock::duration Elapsed = Clock::now() - Start;
  if (!Count)
    return Elapsed < Tick ? Label : Label + ", " + minutesOf(Elapsed) + " so far";
  const size_t Finished = std::min(Done, *Count), Filled = BarWidth * Finished / *Count;
  const std::string Bar =
      WithBar ? " [" + std::string(Filled, '#') + std::string(BarWidth - Filled, '.') + "]" : "";
  const std::string Line = llvm::formatv("{0}{1} {2}/{3}", Label, Bar, Finished, *Count);
  return Finished == 0
             ? Line
             : Line + ", " + minutesOf(Elapsed / Finished * (*Count - Finished)) + " left";
}

} // namespace ndmigrate
