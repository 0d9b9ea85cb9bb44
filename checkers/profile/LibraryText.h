// What an array library declares, from the tokens of its files. No parse would do: a unit does not
// see the bodies that the library defines out of line.
#ifndef NDMIGRATE_CHECKERS_PROFILE_LIBRARYTEXT_H
#define NDMIGRATE_CHECKERS_PROFILE_LIBRARYTEXT_H

#include "checkers/source/Globs.h"
#include "checkers/source/Tokens.h"

#include "llvm/Support/MemoryBuffer.h"

#include <map>

namespace ndmigrate {

using TokenList = std::vector<RawToken>;

/// One declaration or definition. A destructor's name starts with "~".
struct Declared {
  std::string Name;
  TokenList Head, Body;
  /// A function with a body, or "= default".
  bool IsDefined = false;

  bool isFunction() const;
};

struct ClassText {
  std::string Header, Namespace;
  /// Those in the class first.
  std::vector<Declared> Members;

  /// Of the functions with that name, and of the members that they call but for those in Ends.
  std::vector<llvm::ArrayRef<RawToken>> bodiesBehind(llvm::StringRef Name,
                                                     const Strings &Ends = {}) const;
};

/// Whether the token is the name in a call; and in one that names no object but "this".
bool isCallAt(llvm::ArrayRef<RawToken> Code, size_t At);
bool isOwnNameAt(llvm::ArrayRef<RawToken> Code, size_t At);

/// The real path of a header, named with or without its brackets; empty if no folder has it.
std::string findHeader(llvm::StringRef Spelling, const Strings &Folders);

class LibraryText {
public:
  explicit LibraryText(Strings IncludeFolders) : Folders(std::move(IncludeFolders)) {}

  /// Takes in a header, with those that it includes from the same include folder.
  void include(llvm::StringRef Spelling);
  bool hasHeader(llvm::StringRef Spelling) const { return !findHeader(Spelling, Folders).empty(); }

  /// With the definitions in the files that are named like its header. Header is empty if none
  /// defines it. Name has no scope.
  const ClassText &classNamed(llvm::StringRef Name);
  /// The functions and types of that name outside any class.
  std::vector<Declared> freeDeclarationsOf(llvm::StringRef Name);

private:
  llvm::StringRef textOf(const std::string &Path);
  const Strings &reachedHeaders();
  void readMembers(const std::string &Path, llvm::StringRef Class, ClassText &Into);
  void readDefinitions(llvm::StringRef Class, ClassText &Into);

  const Strings Folders;
  /// The folders that hold the headers that were asked for.
  Strings Headers, HomeFolders, Reached;
  std::map<std::string, std::unique_ptr<llvm::MemoryBuffer>> Texts;
  std::map<std::string, ClassText, std::less<>> Classes;
};

} // namespace ndmigrate

#endif
