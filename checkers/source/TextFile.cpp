#include "checkers/source/TextFile.h"

#include "llvm/Support/ConvertUTF.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/JSON.h"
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
  if (!File && llvm::sys::fs::is_symlink_file(Path) && !llvm::sys::fs::exists(Path))
    return llvm::createStringError("it is a link to a file that does not exist");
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

llvm::Error requireShallow(llvm::StringRef Text) {
  unsigned Depth = 0;
  bool IsQuoted = false;
  for (size_t At = 0; At < Text.size() && Depth <= NestingLimit; ++At) {
    const char Byte = Text[At];
    if (Byte == '"' || Byte == '\n')
      IsQuoted = Byte == '"' && !IsQuoted;
    else if (IsQuoted)
      At += Byte == '\\' ? 1 : 0;
    else if (Byte == '[' || Byte == '{')
      ++Depth;
    else if ((Byte == ']' || Byte == '}') && Depth > 0)
      --Depth;
  }
  if (Depth > NestingLimit)
    return llvm::createStringError("it is nested deeper than the limit of " +
                                   llvm::Twine(NestingLimit) + " levels");
  return llvm::Error::success();
}

llvm::Expected<std::string> readYamlFile(llvm::StringRef Path) {
  llvm::Expected<std::string> Text = readTextFile(Path, SettingsLimit);
  if (!Text)
    return llvm::createFileError(Path, Text.takeError());
  if (size_t Bad = Text->find('\0'); Bad != std::string::npos || !llvm::json::isUTF8(*Text, &Bad))
    return llvm::createStringError(
        Path + ":" + llvm::Twine(llvm::StringRef(*Text).take_front(Bad).count('\n') + 1) +
        ": this line is not text in UTF-8; save the file in that encoding");
  if (llvm::Error Bad = requireShallow(*Text))
    return llvm::createFileError(Path, std::move(Bad));
  return Text;
}

} // namespace ndmigrate
