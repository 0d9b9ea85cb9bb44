// Fills in the "${...}" of a profile's values. libraries/nd4j-2024/phrases.yaml lists the forms.
#ifndef NDMIGRATE_CHECKERS_PROFILE_PLACEHOLDERS_H
#define NDMIGRATE_CHECKERS_PROFILE_PLACEHOLDERS_H

#include "checkers/source/Globs.h"

#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/Support/Error.h"

#include <optional>

namespace ndmigrate {

/// The text that a name stands for. A name without one is left as it is written.
using Meanings = llvm::function_ref<std::optional<std::string>(llvm::StringRef Name)>;

/// Text with each name replaced.
llvm::Expected<std::string> withNamesFilled(llvm::StringRef Text, Meanings MeaningOf);

/// The same, without the lines whose condition fails.
llvm::Expected<std::string> expanded(llvm::StringRef Text, Meanings MeaningOf);

} // namespace ndmigrate

#endif
