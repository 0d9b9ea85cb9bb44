#include "tools/ndmigrate/system/ReplaceFile.h"

#include "llvm/Support/FileSystem.h"

namespace ndmigrate {

namespace fs = llvm::sys::fs;

llvm::Error replaceFile(llvm::StringRef Path, llvm::function_ref<void(llvm::raw_ostream &)> Write) {
  const auto Fill = [&](llvm::raw_ostream &Out) {
    Write(Out);
    const std::error_code Failure = takeFailure(static_cast<llvm::raw_fd_ostream &>(Out));
    return Failure ? llvm::createFileError(Path, Failure) : llvm::Error::success();
  };
  if (bool IsDevice = false; fs::is_other(Path, IsDevice) || !IsDevice)
    return llvm::writeToOutput(Path, Fill);
  // A device or a pipe is written to, and never replaced.
  std::error_code Failure;
  llvm::raw_fd_ostream Out(Path, Failure);
  return Failure ? llvm::createFileError(Path, Failure) : Fill(Out);
}

std::error_code takeFailure(llvm::raw_fd_ostream &Out) {
  Out.flush();
  const std::error_code Failure = Out.error();
  Out.clear_error();
  return Failure;
}

} // namespace ndmigrate
