// Finds and erases the "@param" entries of a doc comment.
#ifndef NDMIGRATE_REWRITERS_TEXT_PARAMDOCS_H
#define NDMIGRATE_REWRITERS_TEXT_PARAMDOCS_H

#include "rewriters/text/EditBuffer.h"

namespace ndmigrate {

/// One "@param" with the lines that continue it.
struct ParamDoc {
  /// Names is one name, or several with commas between them.
  Range Whole, Names;
};

std::vector<ParamDoc> paramDocsIn(Range Comment, const EditBuffer &File);

void eraseDoc(Range Entry, Range Comment, EditBuffer &File);

} // namespace ndmigrate

#endif
