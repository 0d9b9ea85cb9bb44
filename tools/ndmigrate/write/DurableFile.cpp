#include "tools/ndmigrate/write/DurableFile.h"

#include "llvm/Support/Errno.h"
#include "llvm/Support/Path.h"

#include <unistd.h>

namespace ndmigrate {
namespace {

using llvm::StringRef;
namespace fs = llvm::sys::fs;

std::error_code sync(int File) {
  return ::fsync(File) == 0 ? std::error_code() : llvm::errnoAsErrorCode();
}

std::error_code fill(int File, StringRef Bytes, const std::optional<fs::file_status> &Like) {
  if (Like) {
    if (const auto Failure = fs::changeFileOwnership(File, Like->getUser(), Like->getGroup()))
      return Failure;
    if (const auto Failure = fs::setPermissions(File, Like->permissions()))
      return Failure;
  }
  while (!Bytes.empty()) {
    const ssize_t Written =
        llvm::sys::RetryAfterSignal(-1, ::write, File, Bytes.data(), Bytes.size());
    if (Written < 0)
      return llvm::errnoAsErrorCode();
    Bytes = Bytes.drop_front(Written);
  }
  return sync(File);
}

llvm::Error asError(StringRef Path, std::error_code Failure) {
  return Failure ? llvm::createStringError("cannot write " + Path + ": " + Failure.message())
                 : llvm::Error::success();
}

} // namespace

llvm::Error writeDurably(StringRef Path, StringRef Bytes,
                         const std::optional<fs::file_status> &Like) {
  // Opening what is there would follow a link.
  if (const std::error_code Failure = fs::remove(Path))
    return asError(Path, Failure);
  int File = -1;
  if (const std::error_code Failure = fs::openFileForWrite(Path, File, fs::CD_CreateNew))
    return asError(Path, Failure);
  const std::error_code Failure = fill(File, Bytes, Like);
  ::close(File);
  if (Failure)
    std::ignore = fs::remove(Path);
  return asError(Path, Failure);
}

llvm::Error renameDurably(StringRef From, StringRef To) {
  if (const std::error_code Failure = fs::rename(From, To))
    return asError(To, Failure);
  return syncFolderOf(To);
}

llvm::Error removeDurably(StringRef Path) {
  if (const std::error_code Failure = fs::remove(Path))
    return llvm::createFileError(Path, Failure);
  return syncFolderOf(Path);
}

llvm::Error syncFolderOf(StringRef Path) {
  const StringRef Name = llvm::sys::path::parent_path(Path);
  int Folder = -1;
  if (const std::error_code Failure = fs::openFileForRead(Name, Folder))
    return asError(Name, Failure);
  const std::error_code Failure = sync(Folder);
  ::close(Folder);
  return asError(Name, Failure);
}

} // namespace ndmigrate
