// Adds the includes and the typedefs of the handles, each only where no include brings it.
#ifndef NDMIGRATE_REWRITERS_RENDER_INCLUDEEDITS_H
#define NDMIGRATE_REWRITERS_RENDER_INCLUDEEDITS_H

#include "rewriters/render/BodyEdits.h"

namespace ndmigrate {

using DeclarationsByFile = std::map<std::string, RequiredDeclarations>;

/// SupportHeader is spelled as the file includes it, or empty if the file has no use for it.
void declareWhatIsNeeded(const std::string &Path, const DeclarationsByFile &Needed,
                         llvm::StringRef SupportHeader, const Facts &Known, const Profile &Config,
                         EditBuffer &File);

/// Whether the file will see the typedef of a list of handles.
bool getsListType(const std::string &Path, const DeclarationsByFile &Needed, const Facts &Known);

/// Takes the typedef of a list of handles up to the handle's, if it comes after its first use.
void declareListBefore(unsigned FirstUse, const Profile &Config, EditBuffer &File);

/// Empty if Header is, or if the file includes it already.
std::string lineToInclude(llvm::StringRef Header, const EditBuffer &File);

/// The directives that include a file of this name, from any folder.
std::vector<Range> includesOfFileNamed(llvm::StringRef Name, llvm::StringRef Text);

/// Lines for a header that both languages read. Either may be empty.
std::string byLanguage(llvm::StringRef ForCxx, llvm::StringRef ForC);

} // namespace ndmigrate

#endif
