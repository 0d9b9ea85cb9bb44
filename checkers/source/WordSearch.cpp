#include "checkers/source/WordSearch.h"

#include "checkers/source/Tokens.h"

#include "clang/Basic/CharInfo.h"
#include "llvm/ADT/STLExtras.h"

namespace ndmigrate {

static bool isWordCharacter(char Next) { return clang::isAsciiIdentifierContinue(Next); }
static uint64_t bitOfLength(llvm::StringRef Word) { return uint64_t{1} << (Word.size() % 64); }

void WordSearch::add(llvm::StringRef Word) {
  if (Word.empty())
    return;
  if (!llvm::all_of(Word, isWordCharacter))
    return Others.push_back(Word.str());
  Identifiers.insert(Word);
  Lengths[static_cast<unsigned char>(Word.front())] |= bitOfLength(Word);
}

bool WordSearch::isIn(llvm::StringRef Text) const {
  for (const char *Next = Text.begin(); !Identifiers.empty() && Next != Text.end();) {
    const char *Start = std::find_if(Next, Text.end(), isWordCharacter);
    Next = std::find_if_not(Start, Text.end(), isWordCharacter);
    const llvm::StringRef Word(Start, Next - Start);
    if (!Word.empty() && (Lengths[static_cast<unsigned char>(*Start)] & bitOfLength(Word)) != 0 &&
        Identifiers.contains(Word))
      return true;
  }
  return llvm::any_of(Others, [&](llvm::StringRef Word) { return containsWord(Text, Word); });
}

} // namespace ndmigrate
