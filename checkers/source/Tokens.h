// A file as tokens, without preprocessing: it shows the code that no compile command reaches.
#ifndef NDMIGRATE_CHECKERS_SOURCE_TOKENS_H
#define NDMIGRATE_CHECKERS_SOURCE_TOKENS_H

#include "checkers/source/Place.h"

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringSet.h"

#include <vector>

namespace ndmigrate {

struct RawToken {
  enum Kind : std::uint8_t { Word, Literal, Punctuation, Comment };

  llvm::StringRef Text;
  unsigned Offset = 0;
  Kind What = Punctuation;
  bool InDirective = false, StartsDirective = false;

  bool is(llvm::StringRef Spelling) const { return Text == Spelling; }
  bool isOneOf(std::initializer_list<llvm::StringRef> Spellings) const;
  bool isWord() const { return What == Word; }
  unsigned end() const { return Offset + Text.size(); }
};

enum class Comments : bool { Drop, Keep };

/// Text must be followed by a null byte, and outlive the tokens.
std::vector<RawToken> lexRange(llvm::StringRef Text, Range Bytes, Comments Mode = Comments::Drop);
/// Of a long table of numbers, only the start and the closing braces are given.
std::vector<RawToken> lexFile(llvm::StringRef Text, Comments Mode = Comments::Drop);

/// The tokens of each directive, from its "#" on, in active and inactive code alike.
std::vector<std::vector<RawToken>> directivesOf(llvm::StringRef Text);

/// Whether the token is a word that could name a local: no member, and no part of a longer name.
bool isFreeName(llvm::ArrayRef<RawToken> Tokens, size_t At);

/// The index of the bracket that closes the one at Open; Tokens.size() if none does.
size_t closerOf(llvm::ArrayRef<RawToken> Tokens, size_t Open);

/// The index just past the template arguments that start at At; At itself if none do.
size_t skipTemplateArguments(llvm::ArrayRef<RawToken> Tokens, size_t At);

/// What stands between the commas of the bracketed list that starts at Open.
std::vector<llvm::ArrayRef<RawToken>> itemsOf(llvm::ArrayRef<RawToken> Tokens, size_t Open);

/// How many commas of that list stand between "<" and ">", and so may not part its items.
size_t commasInAngles(llvm::ArrayRef<RawToken> Tokens, size_t Open);

bool isKeyword(llvm::StringRef Word);
/// Whether the file is made to be included, and not compiled on its own.
bool isHeader(llvm::StringRef Path);

/// Whether Word stands in Text as a whole word, be it in a comment or a string.
bool containsWord(llvm::StringRef Text, llvm::StringRef Word);

llvm::StringRef withoutScope(llvm::StringRef QualifiedName);

/// Where the first code stands that is neither a directive nor a comment, or where an include
/// could go before it: the start of a line outside any #if but the include guard.
struct IncludeBlock {
  unsigned InsertAt = 0, End = 0;
  bool EndsWithInclude = false;
};
IncludeBlock includeBlockOf(llvm::StringRef Text);

Place placeIn(llvm::StringRef File, llvm::StringRef Text, unsigned Offset);

} // namespace ndmigrate

#endif
