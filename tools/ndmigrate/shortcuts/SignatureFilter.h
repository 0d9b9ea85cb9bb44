// Tells from tokens alone which files cannot declare a function that takes an array in pieces.
#ifndef NDMIGRATE_TOOLS_NDMIGRATE_SHORTCUTS_SIGNATUREFILTER_H
#define NDMIGRATE_TOOLS_NDMIGRATE_SHORTCUTS_SIGNATUREFILTER_H

#include "checkers/profile/Profile.h"
#include "checkers/source/Aliases.h"

namespace ndmigrate {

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
