// Takes away the support classes that edits have left without a use.
#ifndef NDMIGRATE_TOOLS_NDMIGRATE_MIGRATE_UNUSEDSUPPORT_H
#define NDMIGRATE_TOOLS_NDMIGRATE_MIGRATE_UNUSEDSUPPORT_H

#include "tools/ndmigrate/parse/SourceIndex.h"

namespace ndmigrate {

/// Adds to Texts. A file that is to go gets an empty text.
void eraseUnusedSupport(FileTexts &Texts, const Project &Code, const SourceIndex &Index);

} // namespace ndmigrate

#endif
