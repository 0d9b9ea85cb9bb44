// The pages in docs/checks, as they were when the program was built.
#ifndef NDMIGRATE_TOOLS_NDMIGRATE_CHECK_CHECKPAGES_H
#define NDMIGRATE_TOOLS_NDMIGRATE_CHECK_CHECKPAGES_H

#include "llvm/ADT/StringRef.h"

namespace ndmigrate {

struct CheckPage {
  llvm::StringRef Check, Text;

  /// The paragraph below the title, on one line.
  std::string summary() const;
};

/// Null if there is none.
const CheckPage *findPage(llvm::StringRef Check);

} // namespace ndmigrate

#endif
