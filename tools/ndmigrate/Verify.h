// Parses every affected unit over the edited text, and drops the functions whose edits fail there.
#ifndef NDMIGRATE_TOOLS_NDMIGRATE_VERIFY_H
#define NDMIGRATE_TOOLS_NDMIGRATE_VERIFY_H

#include "rewriters/Plan.h"
#include "tools/ndmigrate/Survey.h"
#include "tools/ndmigrate/UnitParser.h"

namespace ndmigrate {

struct Migration {
  Plan Decided;
  FileTexts Texts;
  size_t UnitsVerified = 0;
};

llvm::Expected<Migration> planAndVerify(const Survey &Found, const Project &Code,
                                        const SourceIndex &Index, unsigned Jobs);

} // namespace ndmigrate

#endif
