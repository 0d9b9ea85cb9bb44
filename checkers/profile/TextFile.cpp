#include "checkers/profile/TextFile.h"

#include "llvm/Support/ConvertUTF.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"

namespace ndmigrate {

llvm::Error requireAtMost(uint64_t Mebibytes, llvm::StringRef Path) {
  if (uint64_t Size = 0; !llvm::sys::fs::file_size(Path, Size) && Size > Mebibytes << 20U)
    return llvm::createStringError("it is larger than the limit of " + llvm::Twine(Mebibytes) +
                                   " MiB");
  return llvm::Error::success();
}

llvm::Expected<std::string> readTextFile(llvm::StringRef Path, uint64_t MostMebibytes) {
  if (llvm::Error Bad = requireAtMost(MostMebibytes, Path))
    return Bad;
  const auto File = llvm::MemoryBuffer::getFile(Path);
  if (!File)
    return llvm::errorCodeToError(File.getError());
  llvm::StringRef Text = (*File)->getBuffer();
  const llvm::ArrayRef<char> Bytes(Text.begin(), Text.end());
  if (std::string Converted;
      llvm::hasUTF16ByteOrderMark(Bytes) && llvm::convertUTF16ToUTF8String(Bytes, Converted))
    return Converted;
  Text.consume_front("\xEF\xBB\xBF");
  return Text.str();
}

} // namespace ndmigrate
