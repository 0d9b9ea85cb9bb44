// Whether the array class lets its parts be read through a pointer to const.
#ifndef NDMIGRATE_CHECKERS_ANALYSIS_AST_CONSTACCESS_H
#define NDMIGRATE_CHECKERS_ANALYSIS_AST_CONSTACCESS_H

#include "checkers/analysis/ast/Library.h"

namespace ndmigrate {

/// False if the unit does not define the class.
bool readsWhenConst(const Library &Lib);

} // namespace ndmigrate

#endif
