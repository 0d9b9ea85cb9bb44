// One quick pass over a unit for all the checks: its functions, and which of them can matter.
#ifndef NDMIGRATE_CHECKERS_ANALYSIS_FLOW_UNITOUTLINE_H
#define NDMIGRATE_CHECKERS_ANALYSIS_FLOW_UNITOUTLINE_H

#include "checkers/analysis/facts/CheckInfo.h"
#include "checkers/analysis/flow/FunctionCache.h"

namespace ndmigrate {

struct OutlinedFunction {
  const clang::FunctionDecl *Definition;
  /// A lambda's values are its function's. An instance stands beside a template that leaves types
  /// or paths open.
  enum Kind : std::uint8_t { Written, Lambda, Instance } What;
  Triggers Pulls;
};

/// Only what is written outside system headers; in an editor, only the open file.
struct UnitOutline {
  std::vector<const clang::CXXRecordDecl *> Classes;
  std::vector<const clang::FunctionDecl *> Declarations;
  std::vector<OutlinedFunction> Definitions;
  /// Uses of members of classes, and constructions.
  std::vector<const clang::Expr *> MemberUses;
  /// References to deprecated functions, from code that is not deprecated itself.
  std::vector<const clang::Expr *> DeprecatedUses;
};

UnitOutline outlineOf(FunctionCache &Functions);

/// The member, constructor or function that one of the outline's expressions refers to.
const clang::ValueDecl *referentOf(const clang::Stmt &Use);

} // namespace ndmigrate

#endif
