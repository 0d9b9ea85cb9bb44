// What one path through a function knows of the variables that its branches compare with zero.
#ifndef NDMIGRATE_CHECKERS_ANALYSIS_FLOW_PATHFLAGS_H
#define NDMIGRATE_CHECKERS_ANALYSIS_FLOW_PATHFLAGS_H

#include "checkers/analysis/ast/BodyTree.h"

#include <map>
#include <set>

namespace clang {
class CFG;
class CFGBlock;
} // namespace clang

namespace ndmigrate {

/// Any condition, as a comparison of Subject with zero or null.
struct ZeroTest {
  const clang::Expr *Subject;
  bool TrueIfZero;

  static ZeroTest of(const clang::Expr *Condition);
  /// The variable that Subject names or assigns, if any.
  const clang::VarDecl *variable() const;
};

/// Null unless the block ends in a branch with two ways.
const clang::Expr *conditionOf(const clang::CFGBlock &Block);

/// Whether each is set, which is to say not zero.
using FlagValues = std::map<const clang::VarDecl *, bool>;

class PathFlags {
public:
  PathFlags(const clang::CFG &Graph, const BodyTree &Body, const clang::ASTContext &Context);

  void transfer(const clang::Stmt &Step, FlagValues &Known) const;
  /// Returns false if the path cannot take this branch.
  bool assume(const ZeroTest &Test, bool IsTrue, FlagValues &Known) const;

private:
  std::optional<bool> truthOf(const clang::Expr *Value, const FlagValues &Known) const;

  const clang::ASTContext &Context;
  /// Those that a branch tests, and that only a plain assignment changes.
  std::set<const clang::VarDecl *> Followed;
};

} // namespace ndmigrate

#endif
