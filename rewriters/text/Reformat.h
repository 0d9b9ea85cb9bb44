// Lays out the changed statements as the project's .clang-format says, and no others.
#ifndef NDMIGRATE_REWRITERS_TEXT_REFORMAT_H
#define NDMIGRATE_REWRITERS_TEXT_REFORMAT_H

#include "rewriters/text/EditBuffer.h"

#include "llvm/Support/Error.h"

namespace ndmigrate {

/// Without a .clang-format above Path, gives the text as it is. Claims follow their text.
llvm::Expected<EditBuffer::Result> formatChanges(llvm::StringRef Path,
                                                 const EditBuffer::Result &Edited);

} // namespace ndmigrate

#endif
