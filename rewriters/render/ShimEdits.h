// Keeps a function's old signature as a deprecated forwarder, and takes it out again.
#ifndef NDMIGRATE_REWRITERS_RENDER_SHIMEDITS_H
#define NDMIGRATE_REWRITERS_RENDER_SHIMEDITS_H

#include "rewriters/render/BodyEdits.h"

#include "llvm/ADT/ArrayRef.h"

namespace ndmigrate {

/// Adds the old form after one declaration. Readings are that declaration as each unit saw it.
void addShim(const Candidate &Subject, llvm::ArrayRef<const Declaration *> Readings,
             const Profile &Config, EditBuffer &File, RequiredDeclarations &Needed,
             bool IsReadByC = false);

void eraseShim(const Declaration &Written, EditBuffer &File);

/// Erases the support class with its comment and its guard. False if the file does not define it.
bool eraseSupport(const SupportClass &Unused, EditBuffer &File);

} // namespace ndmigrate

#endif
