// Adds the includes, the handle's typedef and support classes, each only where no include brings
// it.
#ifndef NDMIGRATE_REWRITERS_PREAMBLEEDITS_H
#define NDMIGRATE_REWRITERS_PREAMBLEEDITS_H

#include "rewriters/BodyEdits.h"

namespace ndmigrate {

/// Moves a support class that several files need to a header that they include, if there is
/// one that changes anyway and that foreign callers do not read.
void shareSupport(std::map<std::string, Needs> &Needed, const Facts &Known);

void declareWhatIsNeeded(const std::string &Path, const std::map<std::string, Needs> &Needed,
                         const Facts &Known, const Profile &Config, EditBuffer &File);

/// Lines for a header that both languages read. Either may be empty.
std::string byLanguage(llvm::StringRef ForCxx, llvm::StringRef ForC);

/// The macro that guards a support class in a header.
std::string guardOf(const SupportClass &Added);

/// Code from the profile, less its lines about the interop buffer's offset if that is gone.
std::string fittedToInterop(llvm::StringRef Code, const FileView &View, const Profile &Config);

} // namespace ndmigrate

#endif
