// The one header that holds the support classes, each under a guard of its own, so that a unit
// may read the headers of two projects.
#ifndef NDMIGRATE_REWRITERS_RENDER_SUPPORTHEADER_H
#define NDMIGRATE_REWRITERS_RENDER_SUPPORTHEADER_H

#include "checkers/analysis/facts/Facts.h"
#include "checkers/profile/Profile.h"
#include "checkers/source/Tokens.h"
#include "rewriters/text/EditBuffer.h"

#include "llvm/ADT/STLFunctionalExtras.h"

namespace ndmigrate {

/// Adds the classes, and those that they use, and puts the profile's text in place of another: new
/// views count on what that text does. HandleClass is the C API's, or has no name.
void addToSupportHeader(const std::set<Support> &Wanted, const SupportClass &HandleClass,
                        const Facts &Known, const Profile &Config, EditBuffer &File);

/// The header's text with only what is used, by a name without its scope. Empty if nothing is.
std::string withOnlyUsedSupport(llvm::StringRef Text, const Profile &Config,
                                llvm::function_ref<bool(llvm::StringRef)> IsUsed);

/// The names of all that the header may hold, without their scope.
llvm::StringSet<> supportNamesOf(const Profile &Config);

/// The text of a support class, of the kind that the library allows.
const std::string &definitionOf(Support Class, const Facts &Known, const Profile &Config);

/// Whether Text defines the support class as the profile does, layout and comments aside.
bool isUpToDate(Support Class, llvm::StringRef Text, const Facts &Known, const Profile &Config);

/// Whether the support header declares the class in its own namespace.
bool isInSupportNamespace(llvm::StringRef Class, const Profile &Config);

/// The definition of a class, with the comments right above it. Empty if there is none.
llvm::ArrayRef<RawToken> findClass(llvm::StringRef Name, llvm::ArrayRef<RawToken> Tokens);

/// The macro that guards a support class in a header.
std::string guardOf(llvm::StringRef Class);

/// Code from the profile, less its lines about the interop buffer's offset if that is gone.
std::string fittedToInterop(llvm::StringRef Code, const Facts &Known, const Profile &Config);

/// Code from the profile, parted from the lines with which it includes what it needs.
struct IncludingCode {
  Strings Includes;
  std::string Rest;
};
IncludingCode withIncludesApart(llvm::StringRef Code);

} // namespace ndmigrate

#endif
