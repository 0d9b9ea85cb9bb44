#include "tools/ndmigrate/system/Program.h"

#include "tools/ndmigrate/system/ReplaceFile.h"

#include "llvm/ADT/SmallString.h"
#include "llvm/Support/Errno.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Program.h"

#include <csignal>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

namespace ndmigrate {
namespace {

using llvm::StringRef;
namespace sys = llvm::sys;

/// A file without a name, for one standard stream of a program.
class Stream {
public:
  Stream() = default;
  Stream(const Stream &) = delete;
  Stream &operator=(const Stream &) = delete;
  ~Stream() { close(File); }

  std::error_code fill(StringRef Bytes) const {
    if (File < 0)
      return llvm::errnoAsErrorCode();
    llvm::raw_fd_ostream Out(File, /*shouldClose=*/false);
    Out << Bytes;
    Out.seek(0);
    return takeFailure(Out);
  }

  llvm::Error readInto(std::string &Text) const {
    lseek(File, 0, SEEK_SET);
    llvm::SmallString<0> Bytes;
    llvm::Error Failed = sys::fs::readNativeFileToEOF(File, Bytes);
    Text = Bytes.str();
    return Failed;
  }

  const int File = memfd_create("ndmigrate", MFD_CLOEXEC);
};

[[noreturn]] void become(const std::string &Program, const std::vector<char *> &Words,
                         llvm::ArrayRef<Stream> Streams, pid_t Parent) {
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  for (const auto [Number, Each] : llvm::enumerate(Streams))
    dup2(Each.File, static_cast<int>(Number));
  if (getppid() == Parent)
    execv(Program.c_str(), Words.data());
  perror(Program.c_str());
  _exit(1);
}

} // namespace

llvm::Expected<Printed> runProgram(llvm::ArrayRef<StringRef> Arguments, StringRef Input) {
  const llvm::ErrorOr<std::string> Program = sys::findProgramByName(Arguments.front());
  if (!Program)
    return llvm::createStringError(Arguments.front() + " is not on the PATH");
  const auto CannotRun = [&](std::error_code Why) {
    return llvm::createStringError("cannot run " + *Program + ": " + Why.message());
  };
  const std::array<Stream, 3> Streams;
  for (const auto [Number, Each] : llvm::enumerate(Streams))
    if (const std::error_code Failure = Each.fill(Number == STDIN_FILENO ? Input : ""))
      return CannotRun(Failure);
  std::vector<std::string> Texts(Arguments.begin(), Arguments.end());
  std::vector<char *> Words(Texts.size() + 1);
  llvm::transform(Texts, Words.begin(), [](std::string &Text) { return Text.data(); });

  const pid_t Parent = getpid(), Child = fork();
  if (Child == 0)
    become(*Program, Words, Streams, Parent);
  int Status = 0;
  if (Child < 0 || sys::RetryAfterSignal(-1, waitpid, Child, &Status, 0) < 0)
    return CannotRun(llvm::errnoAsErrorCode());
  Printed Said{WIFEXITED(Status) && WEXITSTATUS(Status) == 0};
  if (llvm::Error Bad = llvm::joinErrors(Streams[STDOUT_FILENO].readInto(Said.Output),
                                         Streams[STDERR_FILENO].readInto(Said.Errors)))
    return Bad;
  return Said;
}

} // namespace ndmigrate
