// Turns a plan into the new text of each file. Nothing is written here.
#ifndef NDMIGRATE_REWRITERS_RENDER_H
#define NDMIGRATE_REWRITERS_RENDER_H

#include "rewriters/Plan.h"

#include "llvm/ADT/STLFunctionalExtras.h"

namespace ndmigrate {

struct Rendering {
  /// By real path, only for the files that change.
  std::map<std::string, std::string> Texts;
  /// A file in which two edits overlap. Its text must not be used.
  std::optional<std::string> Conflict;
};

/// Read gives the text that the facts were taken from, followed by a null byte.
llvm::Expected<Rendering> render(const Plan &Decided, const Facts &Known, const Profile &Config,
                                 llvm::function_ref<llvm::StringRef(const std::string &)> Read);

} // namespace ndmigrate

#endif
