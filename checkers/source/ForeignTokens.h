// A source in another language as tokens: enough to tell its code from its comments and strings.
#ifndef NDMIGRATE_CHECKERS_SOURCE_FOREIGNTOKENS_H
#define NDMIGRATE_CHECKERS_SOURCE_FOREIGNTOKENS_H

#include "checkers/source/Tokens.h"

namespace ndmigrate {

/// Each list holds words that are parted by spaces.
struct ForeignLanguage {
  llvm::StringRef Name, Extensions;
  /// The sources of one platform can use each other without a binding.
  llvm::StringRef Platform = Name;
  llvm::StringRef LineComment = "//", CommentOpener = "/*", CommentCloser = "*/";
  /// What stands before the name of a function that the source declares or defines.
  llvm::StringRef Definers;
  /// What a source says in order to reach native code.
  llvm::StringRef BindingWords;
  /// An apostrophe starts a string, and not only a character.
  bool HasSingleQuotedStrings = false;
  /// A definer always starts a definition.
  bool DeclaresOnlyWithBody = false;
  /// A native function's bare name is a value, a symbol or a key.
  bool UsesBareNames = false;
  /// "object.name" without a call may be a function.
  bool HasFunctionMembers = true;
};

bool isListed(llvm::StringRef Word, llvm::StringRef List);

/// Null for C, C++, CUDA and all that is no source.
const ForeignLanguage *foreignLanguageOf(llvm::StringRef Path);

/// Whether the bytes are UTF-16 or UTF-32, with or without a byte order mark.
bool hasWideCharacters(llvm::StringRef Bytes);
/// The same text with one byte for each unit of such an encoding. Only ASCII keeps its meaning.
std::string narrowed(llvm::StringRef Bytes);

/// Without comments and doc strings; the C in the comment above Go's 'import "C"' is code. A string
/// is one literal, without its quotes. Text must outlive the tokens.
std::vector<RawToken> lexForeign(llvm::StringRef Text, const ForeignLanguage &Language);

/// The tokens of the text within one token, such as a prototype in a string.
std::vector<RawToken> lexWithin(const RawToken &Outer);

} // namespace ndmigrate

#endif
