// Finds the fields in which a buffer class keeps a view's offset, by what its methods do with them.
#ifndef NDMIGRATE_CHECKERS_ANALYSIS_FLOW_STOREDOFFSETS_H
#define NDMIGRATE_CHECKERS_ANALYSIS_FLOW_STOREDOFFSETS_H

#include "checkers/analysis/ast/Library.h"

namespace clang {
class CXXMethodDecl;
class FieldDecl;
} // namespace clang

namespace ndmigrate {

struct StoredOffset {
  const clang::FieldDecl *Field;
  /// Where it is added to the data pointer; null if the unit has no such method's body.
  const clang::Expr *Addition = nullptr;
};

std::vector<StoredOffset> findStoredOffsets(const clang::CXXRecordDecl &Class, const Library &Lib);

/// Whether Method, a method or constructor of the offset's class, is there to set or to give it.
bool exposesOffset(const clang::CXXMethodDecl &Method, const StoredOffset &Offset,
                   const Library &Lib);

} // namespace ndmigrate

#endif
