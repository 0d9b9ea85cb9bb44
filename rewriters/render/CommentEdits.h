// Makes the "@param" entries of a comment follow the new signature.
#ifndef NDMIGRATE_REWRITERS_RENDER_COMMENTEDITS_H
#define NDMIGRATE_REWRITERS_RENDER_COMMENTEDITS_H

#include "rewriters/render/Naming.h"
#include "rewriters/text/EditBuffer.h"

namespace ndmigrate {

/// Afterwards each entry names a parameter, also where it had not before.
void rewriteComment(const Candidate &Subject, const Declaration &Written, const NamePool &Names,
                    const NameWords &Words, EditBuffer &File);

} // namespace ndmigrate

#endif
