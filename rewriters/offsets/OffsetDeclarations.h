// Takes a stored offset out of declarations: the field, its accessors, and parameters.
#ifndef NDMIGRATE_REWRITERS_OFFSETS_OFFSETDECLARATIONS_H
#define NDMIGRATE_REWRITERS_OFFSETS_OFFSETDECLARATIONS_H

#include "rewriters/offsets/OffsetRoles.h"
#include "rewriters/text/EditBuffer.h"

namespace ndmigrate {

/// Call after the bodies are edited: a function goes if it would then repeat an overload.
void editDeclarations(const OffsetRoles &Roles, std::map<std::string, EditBuffer> &Files,
                      std::set<Remark> &Blockers);

/// Erases the blank lines that erased lines would leave doubled, or at the edge of a block.
void eraseLeftoverBlankLines(EditBuffer &File);

} // namespace ndmigrate

#endif
