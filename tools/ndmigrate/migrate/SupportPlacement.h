// Finds the support header or a place for it, and the way to it from each file.
#ifndef NDMIGRATE_TOOLS_NDMIGRATE_MIGRATE_SUPPORTPLACEMENT_H
#define NDMIGRATE_TOOLS_NDMIGRATE_MIGRATE_SUPPORTPLACEMENT_H

#include "rewriters/render/Render.h"
#include "tools/ndmigrate/parse/SourceIndex.h"

namespace ndmigrate {

/// Its arguments must outlive the result.
SupportPlacement placementOf(const Project &Code, const SourceIndex &Index);

/// The project's support header. Empty if it has none, on disk or among Texts.
std::string findSupportHeader(const Project &Code, const SourceIndex &Index,
                              const FileTexts &Texts = {});

} // namespace ndmigrate

#endif
