#include "tools/ndmigrate/system/Escaping.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/JSON.h"

namespace ndmigrate {

using llvm::StringRef;

unsigned countCodePoints(llvm::StringRef Bytes) {
  return llvm::count_if(validUtf8(Bytes), [](char Byte) { return (Byte & 0xC0) != 0x80; });
}

std::string printable(StringRef Bytes) {
  std::string Text;
  for (const char Byte : validUtf8(Bytes))
    if (llvm::isASCII(Byte) && !llvm::isPrint(Byte))
      Text += "\\x" + llvm::toHex(StringRef(&Byte, 1));
    else
      Text += Byte;
  return Text;
}

std::string percentEncoded(StringRef Bytes, llvm::function_ref<bool(char)> IsSpecial) {
  std::string Text;
  for (const char Byte : Bytes)
    if (Byte == '%' || IsSpecial(Byte))
      Text += "%" + llvm::toHex(StringRef(&Byte, 1));
    else
      Text += Byte;
  return Text;
}

std::string percentDecoded(StringRef Text) {
  std::string Bytes;
  for (size_t At = 0; At < Text.size(); ++At) {
    uint8_t Byte = 0;
    if (Text[At] == '%' && At + 2 < Text.size() &&
        llvm::tryGetHexFromNibbles(Text[At + 1], Text[At + 2], Byte)) {
      Bytes += static_cast<char>(Byte);
      At += 2;
    } else {
      Bytes += Text[At];
    }
  }
  return Bytes;
}

std::string quotedForShell(StringRef Word) {
  if (!Word.empty() && llvm::all_of(Word, [](char C) {
        return llvm::isAlnum(C) || StringRef("_-+=./,:@").contains(C);
      }))
    return Word.str();
  return "'" + llvm::join(llvm::split(Word, '\''), "'\\''") + "'";
}

std::string validUtf8(StringRef Bytes) {
  return llvm::json::isUTF8(Bytes) ? Bytes.str() : llvm::json::fixUTF8(Bytes);
}

} // namespace ndmigrate
