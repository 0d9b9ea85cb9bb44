// Takes a stored offset out of declarations: the field, its accessors, and parameters.
#ifndef NDMIGRATE_REWRITERS_OFFSETS_OFFSETDECLARATIONS_H
#define NDMIGRATE_REWRITERS_OFFSETS_OFFSETDECLARATIONS_H

#include "checkers/analysis/facts/OffsetFacts.h"
#include "rewriters/text/EditBuffer.h"

namespace ndmigrate {

/// With its ";" and its comment.
void eraseDeclaration(Range Whole, std::optional<Range> Comment, EditBuffer &File);

/// With its "@param".
void eraseParameter(const Prototype &Written, int Param, EditBuffer &File);

/// Erases the blank lines that erased lines would leave doubled, or at the edge of a block.
void eraseLeftoverBlankLines(EditBuffer &File);

} // namespace ndmigrate

#endif
