// Adds the includes, the handle's typedef and support classes, each only where no include brings
// it.
#ifndef NDMIGRATE_REWRITERS_RENDER_INCLUDEEDITS_H
#define NDMIGRATE_REWRITERS_RENDER_INCLUDEEDITS_H

#include "checkers/source/Tokens.h"
#include "rewriters/render/BodyEdits.h"

#include "llvm/ADT/STLFunctionalExtras.h"

namespace ndmigrate {

/// Moves a support class that several files need to a header that they include, if there is
/// one that changes anyway and that foreign callers do not read.
void shareSupport(std::map<std::string, RequiredDeclarations> &Needed, const Facts &Known);

void declareWhatIsNeeded(const std::string &Path,
                         const std::map<std::string, RequiredDeclarations> &Needed,
                         const Facts &Known, const Profile &Config, EditBuffer &File);

/// Puts the profile's text in place of a support class that new views need, if the code has
/// another: the views count on what that text does.
void renewSupport(const std::map<std::string, RequiredDeclarations> &Needed, const Facts &Known,
                  const Profile &Config,
                  llvm::function_ref<EditBuffer &(const std::string &)> FileAt);

/// Whether Text defines the support class as the profile does, layout and comments aside.
bool isUpToDate(Support Class, llvm::StringRef Text, const FileView &View, const Facts &Known,
                const Profile &Config);

/// The definition of a class, with the comments right above it. Empty if there is none.
llvm::ArrayRef<RawToken> findClass(llvm::StringRef Name, llvm::ArrayRef<RawToken> Tokens);

/// Lines for a header that both languages read. Either may be empty.
std::string byLanguage(llvm::StringRef ForCxx, llvm::StringRef ForC);

/// The text of a support class, of the kind that the library allows.
const std::string &definitionOf(Support Class, const Facts &Known, const Profile &Config);

/// The macro that guards a support class in a header.
std::string guardOf(const SupportClass &Added);

/// Code from the profile, less its lines about the interop buffer's offset if that is gone.
std::string fittedToInterop(llvm::StringRef Code, const FileView &View, const Profile &Config);

} // namespace ndmigrate

#endif
