#include "tools/ndmigrate/system/Encoding.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/BLAKE3.h"
#include "llvm/Support/LEB128.h"

namespace ndmigrate {

using llvm::StringRef;

/// "/src" is not in "/srcs".
static size_t findFolder(StringRef Text, StringRef Folder) {
  size_t At = Text.find(Folder);
  while (At != StringRef::npos && At + Folder.size() < Text.size() &&
         Text[At + Folder.size()] != '/')
    At = Text.find(Folder, At + 1);
  return At;
}

std::string digestOf(StringRef Bytes) {
  return llvm::toHex(llvm::BLAKE3::hash<16>(llvm::arrayRefFromStringRef(Bytes)), true);
}

void Encoder::putNumber(uint64_t Number) {
  std::array<uint8_t, 10> Digits{};
  Bytes.append(Digits.begin(), Digits.begin() + llvm::encodeULEB128(Number, Digits.data()));
}

/// Pieces of text, each followed by a folder's number, and the last by 0.
void Encoder::putText(StringRef Text) {
  size_t First = Text.size(), Number = 0;
  for (const auto [Index, Folder] : llvm::enumerate(Folders))
    if (const size_t At = findFolder(Text, Folder); At < First)
      std::tie(First, Number) = std::pair(At, Index + 1);
  putNumber(First);
  Bytes += Text.take_front(First);
  putNumber(Number);
  if (Number != 0)
    putText(Text.drop_front(First + Folders[Number - 1].size()));
}

uint64_t Decoder::takeNumber() {
  unsigned Length = 0;
  const uint64_t Number = llvm::decodeULEB128(Bytes.bytes_begin(), &Length, Bytes.bytes_end());
  Bytes = Bytes.substr(Length);
  return Number;
}

std::string Decoder::takeText() {
  const uint64_t Length = takeNumber();
  std::string Text = Bytes.take_front(Length).str();
  Bytes = Bytes.substr(Length);
  const uint64_t Number = takeNumber();
  return Number == 0 ? Text : Text + Folders.at(Number - 1) + takeText();
}

} // namespace ndmigrate
