#include "tools/ndmigrate/check/Finding.h"

#include "checkers/source/PathSet.h"
#include "tools/ndmigrate/system/Escaping.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/JSON.h"
#include "llvm/Support/SHA256.h"

namespace ndmigrate {

bool Finding::Remark::hasUtf8Fixes() const {
  return !Fixes.empty() &&
         llvm::all_of(Fixes, [](const Fix &Each) { return llvm::json::isUTF8(Each.Text); });
}

unsigned widthOfFirstWord(llvm::StringRef Code) {
  const llvm::StringRef Word = Code.take_while(
      [](char Byte) { return llvm::isAlnum(Byte) || Byte == '_' || !llvm::isASCII(Byte); });
  return std::max(countCodePoints(Word), 1U);
}

std::string asText(const Finding &Found, llvm::StringRef Here) {
  const auto Line = [&](llvm::StringRef Level, const Finding::Remark &Said) -> std::string {
    return llvm::formatv("{0}:{1}:{2}: {3}: {4}", printable(pathFrom(Here, Said.File)), Said.Line,
                         Said.Column, Level, printable(Said.Message));
  };
  std::string Text = Line("warning", Found.Warning) + " [" + Found.Check + "]\n";
  for (const Finding::Remark &Note : Found.Notes)
    Text += Line("note", Note) + "\n";
  return Text;
}

std::string essenceOf(llvm::StringRef SourceLine) {
  std::string Code = SourceLine.split("//").first.str();
  llvm::erase_if(Code, llvm::isSpace);
  return Code;
}

void addFingerprints(std::vector<Finding> &Findings, llvm::StringRef Root) {
  llvm::StringMap<unsigned> Copies;
  for (Finding &Each : Findings) {
    const std::string Key = llvm::join_items('\n', pathFrom(Root, Each.Warning.File), Each.Check,
                                             essenceOf(Each.SourceLine));
    const std::string Numbered = Key + '\n' + std::to_string(++Copies[Key]);
    const auto Hash = llvm::SHA256::hash(llvm::arrayRefFromStringRef(Numbered));
    Each.Fingerprint = llvm::toHex(llvm::ArrayRef(Hash).take_front(16), /*LowerCase=*/true);
  }
}

} // namespace ndmigrate
