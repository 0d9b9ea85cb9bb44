// Rewrites one declaration's parameters, and its doc comment.
#ifndef NDMIGRATE_REWRITERS_RENDER_SIGNATUREEDITS_H
#define NDMIGRATE_REWRITERS_RENDER_SIGNATUREEDITS_H

#include "rewriters/render/Naming.h"
#include "rewriters/text/EditBuffer.h"

namespace ndmigrate {

void rewriteSignature(const Candidate &Subject, const Declaration &Written, const NamePool &Names,
                      const Profile &Config, EditBuffer &File);

/// Gives the function's name at this place its new spelling, if it has one.
void rename(const Candidate &Subject, const Place &Name, EditBuffer &File);

} // namespace ndmigrate

#endif
