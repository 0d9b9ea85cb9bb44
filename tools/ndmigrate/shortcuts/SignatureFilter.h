// Tells from tokens alone which files cannot declare a function that takes an array in pieces.
#ifndef NDMIGRATE_TOOLS_NDMIGRATE_SHORTCUTS_SIGNATUREFILTER_H
#define NDMIGRATE_TOOLS_NDMIGRATE_SHORTCUTS_SIGNATUREFILTER_H

#include "checkers/profile/Profile.h"
#include "checkers/source/Tokens.h"

#include "llvm/ADT/StringSet.h"

namespace ndmigrate {

/// A typedef, a using, a base clause or an object-like macro: Name may stand for Words.
struct Alias {
  std::string Name;
  Strings Words;
  bool IsPointer = false, IsList = false;
  /// Only words, "::" and "*": no base clause, no template, no expression.
  bool IsPlainType = false;
};
std::vector<Alias> aliasesIn(llvm::ArrayRef<RawToken> Tokens);

/// Names, and every name that may stand for one of them.
llvm::StringSet<> withAliases(llvm::StringSet<> Names, llvm::ArrayRef<Alias> Aliases);

class SignatureFilter {
public:
  SignatureFilter(const Profile &Config, llvm::ArrayRef<Alias> All);

  /// Whether some parameter list may have a shape, and an untyped pointer or a named offset.
  bool mayDeclareGroup(llvm::ArrayRef<RawToken> Tokens) const;

private:
  bool isPointerTo(llvm::ArrayRef<RawToken> Param, const llvm::StringSet<> &Pointees) const;

  NameWords Names;
  llvm::StringSet<> DataWords, ShapeWords, PointerWords;
};

} // namespace ndmigrate

#endif
