#include "tools/ndmigrate/system/Workers.h"

#include "tools/ndmigrate/system/Progress.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/Errno.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Signals.h"

#include <csignal>
#include <cstring>
#include <malloc.h>
#include <poll.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

namespace ndmigrate {
namespace {

struct Worker {
  size_t Index;
  pid_t Process;
  int Pipe;
};

[[noreturn]] void serve(llvm::function_ref<std::string()> Work, int Pipe) {
  // LLVM's handlers would delete the parent's temporary files.
  llvm::sys::unregisterHandlers();
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  llvm::raw_fd_ostream Out(Pipe, /*shouldClose=*/false, /*unbuffered=*/true);
  Out << Work();
  _exit(Out.has_error() ? 1 : 0);
}

llvm::Expected<Worker> start(size_t Index, llvm::function_ref<std::string(size_t)> Work) {
  std::array<int, 2> Ends = {-1, -1};
  const pid_t Process = pipe(Ends.data()) == 0 ? fork() : -1;
  if (Process == 0)
    serve([&] { return Work(Index); }, Ends[1]);
  const std::string Why = llvm::sys::StrError();
  close(Ends[1]);
  if (Process > 0)
    return Worker{Index, Process, Ends[0]};
  close(Ends[0]);
  return llvm::createStringError("cannot start a process for it: " + Why);
}

/// A worker writes only when it has its result.
Worker takeFinished(std::vector<Worker> &Running) {
  std::vector<pollfd> Pipes;
  Pipes.reserve(Running.size());
  for (const Worker &Each : Running)
    Pipes.push_back({Each.Pipe, POLLIN, 0});
  llvm::sys::RetryAfterSignal(-1, poll, Pipes.data(), Pipes.size(), -1);
  const auto Ready = llvm::max_element(
      Pipes, [](const pollfd &A, const pollfd &B) { return A.revents < B.revents; });
  std::swap(Running[Ready - Pipes.begin()], Running.back());
  const Worker Finished = Running.back();
  Running.pop_back();
  return Finished;
}

llvm::Expected<std::string> resultOf(const Worker &Finished) {
  llvm::SmallString<0> Bytes;
  llvm::Error Unread = llvm::sys::fs::readNativeFileToEOF(Finished.Pipe, Bytes);
  close(Finished.Pipe);
  int Status = 0;
  llvm::sys::RetryAfterSignal(-1, waitpid, Finished.Process, &Status, 0);
  if (Unread)
    return Unread;
  if (WIFSIGNALED(Status))
    return llvm::createStringError(llvm::Twine("Clang crashed on it: ") +
                                   strsignal(WTERMSIG(Status)));
  if (WEXITSTATUS(Status) != 0)
    return llvm::createStringError("Clang gave up on it");
  return Bytes.str().str();
}

} // namespace

void forEachInProcesses(llvm::StringRef Label, size_t Count, unsigned Jobs,
                        llvm::function_ref<std::string(size_t)> Work,
                        llvm::function_ref<void(size_t, llvm::Expected<std::string>)> Take) {
  Progress Bar(Label, Count);
  // A fork copies the table of each page, free ones too.
  malloc_trim(0);
  std::vector<Worker> Running;
  for (size_t Next = 0; Next < Count || !Running.empty();) {
    if (Next == Count || Running.size() >= std::max(Jobs, 1U)) {
      const Worker Finished = takeFinished(Running);
      Take(Finished.Index, resultOf(Finished));
      Bar.advance();
    } else if (llvm::Expected<Worker> Started = start(Next++, Work)) {
      Running.push_back(*Started);
    } else {
      Take(Next - 1, Started.takeError());
    }
  }
}

} // namespace ndmigrate
