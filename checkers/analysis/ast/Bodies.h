// How the analysis reaches the bodies of functions, which a parse may have left out.
#ifndef NDMIGRATE_CHECKERS_ANALYSIS_AST_BODIES_H
#define NDMIGRATE_CHECKERS_ANALYSIS_AST_BODIES_H

#include "llvm/ADT/StringRef.h"

namespace clang {
class ASTContext;
class FunctionDecl;
} // namespace clang

namespace ndmigrate {

/// What a lazy parse does for the analysis.
class Bodies {
public:
  virtual ~Bodies() = default;

  /// Gives the function its body, if that can still be had.
  virtual void supply(clang::FunctionDecl &Function) = 0;
  /// For an analysis that looks at which instantiations of Pattern there are.
  virtual void noteNeedOfInstances(const clang::FunctionDecl &Pattern) = 0;
  virtual void noteStoredOffset(llvm::StringRef Class) = 0;
  /// For an analysis that reads every body.
  virtual void noteNeedOfWholeUnit() = 0;
};

/// For a parse that left nothing out, one that does nothing.
Bodies &bodiesOf(const clang::ASTContext &Context);
/// Parse must last as long as the unit is analysed.
void setBodies(const clang::ASTContext &Context, Bodies &Parse);

/// The declaration that has the function's body, or null. The analysis reaches bodies only so.
const clang::FunctionDecl *definitionOf(const clang::FunctionDecl &Function);

} // namespace ndmigrate

#endif
