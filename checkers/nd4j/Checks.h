// Each check is a file of its own, and is known to the module only by the function that adds it.
#ifndef NDMIGRATE_CHECKERS_ND4J_CHECKS_H
#define NDMIGRATE_CHECKERS_ND4J_CHECKS_H

#include "clang-tidy/ClangTidyModule.h"

namespace ndmigrate {

void addOffsetInBufferCheck(clang::tidy::ClangTidyCheckFactories &Factories);
void addUnpackedArrayParamsCheck(clang::tidy::ClangTidyCheckFactories &Factories);

} // namespace ndmigrate

#endif
