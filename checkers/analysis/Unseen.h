// What a function's text holds that its AST does not: inactive branches, types, dropped arguments.
#ifndef NDMIGRATE_CHECKERS_ANALYSIS_UNSEEN_H
#define NDMIGRATE_CHECKERS_ANALYSIS_UNSEEN_H

#include "checkers/analysis/BodyTree.h"
#include "checkers/analysis/Locator.h"

#include <set>

namespace ndmigrate {

class UnseenCode {
public:
  UnseenCode(const BodyTree &Tree, const Locator &Places);

  /// The names that are written where the parser has no use of them and declares none.
  const std::set<std::string> &names() const { return Names; }
  bool mentions(const clang::VarDecl &Variable) const;
  /// Whether Variable keeps its first value in every configuration.
  bool isFixed(const clang::VarDecl *Variable) const;
  /// Whether an #if, or one of its later directives, stands within these bytes.
  bool hasBranchIn(Range Bytes) const;
  bool hasBranch() const { return !Branches.empty(); }

private:
  const BodyTree &Tree;
  std::set<std::string> Names;
  std::vector<unsigned> Branches;
};

} // namespace ndmigrate

#endif
