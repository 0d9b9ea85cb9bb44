// What a function's text holds that its AST does not: inactive branches, types, dropped arguments
// and the other definitions of its macros.
#ifndef NDMIGRATE_CHECKERS_ANALYSIS_AST_UNSEEN_H
#define NDMIGRATE_CHECKERS_ANALYSIS_AST_UNSEEN_H

#include "checkers/analysis/ast/BodyTree.h"
#include "checkers/analysis/ast/Library.h"
#include "checkers/analysis/ast/Locator.h"

#include <set>

namespace ndmigrate {

class UnseenCode {
public:
  UnseenCode(const BodyTree &Tree, const Library &Lib);

  /// The names that are written where the parser has no use of them and declares none.
  const std::set<std::string> &names() const { return Names; }
  bool mentions(const clang::VarDecl &Variable) const;
  /// Whether Variable keeps its first value in every configuration.
  bool isFixed(const clang::VarDecl *Variable) const;
  /// Whether these bytes hold a directive of an #if, or a macro that may do something else.
  bool hasBranchIn(Range Bytes) const;
  bool hasBranch() const { return !Branches.empty(); }

private:
  const BodyTree &Tree;
  std::set<std::string> Names;
  std::vector<unsigned> Branches;
};

} // namespace ndmigrate

#endif
