// A function's signature before and after, each on one line, for release notes.
#ifndef NDMIGRATE_REWRITERS_RENDER_SIGNATURETEXT_H
#define NDMIGRATE_REWRITERS_RENDER_SIGNATURETEXT_H

#include "rewriters/plan/Candidate.h"

namespace ndmigrate {

/// Text is the file of its main declaration, followed by a null byte.
std::pair<std::string, std::string> signaturesOf(const Candidate &Subject, llvm::StringRef Text,
                                                 const Profile &Config);

} // namespace ndmigrate

#endif
