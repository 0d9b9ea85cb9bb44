#include "tools/ndmigrate/CommandLine.h"
#include "tools/ndmigrate/system/ReplaceFile.h"

#include "llvm/Support/InitLLVM.h"
#include "llvm/Support/PrettyStackTrace.h"
#include "llvm/Support/raw_ostream.h"

#include <csignal>

static llvm::Expected<int> run(ndmigrate::Strings Arguments) {
  llvm::Expected<ndmigrate::Request> Asked = ndmigrate::parseCommandLine(std::move(Arguments));
  if (!Asked)
    return Asked.takeError();
  if (Asked->Run)
    return Asked->Run(Asked->Given);
  llvm::outs() << Asked->Text;
  return 0;
}

int main(int Count, char **Arguments) {
  const llvm::InitLLVM Runtime(Count, Arguments);
  llvm::setBugReportMsg("ndmigrate crashed; please report it, with the text below.\n");
  // If the caller ignores this signal, no child's exit status can be had.
  std::signal(SIGCHLD, SIG_DFL);
  // A file that outgrows its limit is then a failed write, and no crash.
  std::signal(SIGXFSZ, SIG_IGN);
  llvm::Expected<int> Status = run({Arguments + 1, Arguments + Count});
  llvm::Error Failed = Status.takeError();
  if (const std::error_code Failure = ndmigrate::takeFailure(llvm::outs()))
    Failed = llvm::joinErrors(
        std::move(Failed),
        llvm::createStringError("cannot write to standard output: " + Failure.message()));
  const int ExitCode = Failed ? 2 : *Status;
  llvm::logAllUnhandledErrors(std::move(Failed), llvm::errs(), "ndmigrate: error: ");
  // A summary that is lost does not undo the job.
  std::ignore = ndmigrate::takeFailure(llvm::errs());
  return ExitCode;
}
