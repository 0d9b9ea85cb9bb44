#include "tools/ndmigrate/Program.h"

#include "llvm/Support/FileUtilities.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Program.h"

namespace ndmigrate {
namespace {

using llvm::StringRef;
namespace sys = llvm::sys;

/// A temporary file that takes one output stream of a program.
class Capture {
public:
  llvm::Error open() {
    if (const std::error_code Failure = sys::fs::createTemporaryFile("ndmigrate", "txt", Path))
      return llvm::createStringError("cannot make a temporary file: " + Failure.message());
    Remover.setFile(Path);
    return llvm::Error::success();
  }

  llvm::Expected<std::string> read() const {
    const auto Text = llvm::MemoryBuffer::getFile(Path);
    if (!Text)
      return llvm::createFileError(Path, Text.getError());
    return (*Text)->getBuffer().str();
  }

  llvm::SmallString<128> Path;

private:
  llvm::FileRemover Remover;
};

} // namespace

llvm::Expected<Printed> runProgram(llvm::ArrayRef<StringRef> Arguments) {
  const llvm::ErrorOr<std::string> Program = sys::findProgramByName(Arguments.front());
  if (!Program)
    return llvm::createStringError(Arguments.front() + " is not on the PATH");
  Capture Output, Errors;
  if (llvm::Error Bad = llvm::joinErrors(Output.open(), Errors.open()))
    return Bad;
  std::string Failure;
  Printed Said{sys::ExecuteAndWait(*Program, Arguments, std::nullopt,
                                   {StringRef(), Output.Path.str(), Errors.Path.str()}, 0, 0,
                                   &Failure) == 0};
  if (llvm::Error Bad = llvm::joinErrors(Output.read().moveInto(Said.Output),
                                         Errors.read().moveInto(Said.Errors)))
    return Bad;
  Said.Errors += Failure;
  return Said;
}

} // namespace ndmigrate
