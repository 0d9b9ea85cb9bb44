// Each check is a file of its own, and is known to the module only by the function that adds it.
#ifndef NDMIGRATE_CHECKERS_ND4J_CHECKS_H
#define NDMIGRATE_CHECKERS_ND4J_CHECKS_H

#include "clang-tidy/ClangTidyModule.h"

namespace ndmigrate {

void addDoubleOffsetCheck(clang::tidy::ClangTidyCheckFactories &Factories);
void addDroppedOffsetCheck(clang::tidy::ClangTidyCheckFactories &Factories);
void addHandleLifetimeCheck(clang::tidy::ClangTidyCheckFactories &Factories);
void addLegacyCallCheck(clang::tidy::ClangTidyCheckFactories &Factories);
void addMismatchedArrayPartsCheck(clang::tidy::ClangTidyCheckFactories &Factories);
void addOffsetInBufferCheck(clang::tidy::ClangTidyCheckFactories &Factories);
void addOffsetUnitsCheck(clang::tidy::ClangTidyCheckFactories &Factories);
void addUnpackedArrayParamsCheck(clang::tidy::ClangTidyCheckFactories &Factories);

} // namespace ndmigrate

#endif
