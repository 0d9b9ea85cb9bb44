// The values of one function's variables, at one point of a walk through its statements.
#ifndef NDMIGRATE_CHECKERS_ANALYSIS_FLOW_VARIABLES_H
#define NDMIGRATE_CHECKERS_ANALYSIS_FLOW_VARIABLES_H

#include "checkers/analysis/ast/BodyTree.h"
#include "checkers/analysis/flow/Values.h"

#include <map>

namespace ndmigrate {

class Variables {
public:
  explicit Variables(const BodyTree &Body) : Body(&Body) {}

  /// Null for a variable that was never set.
  const Value *find(const clang::VarDecl *Variable) const;
  /// Sets it to unknown if other code than a plain assignment may change it.
  void set(const clang::VarDecl *Variable, Value Held);
  void joinWith(const Variables &Other);

  /// For code that may be entered again, or in the middle. A step such as "p += stride" keeps
  /// what is known of p, and so is not counted.
  void forgetAssignedIn(const clang::Stmt *Region);
  /// For a lambda, which may run after any later statement.
  void forgetModifiedAfter(const clang::Stmt *Lambda);

private:
  bool isTrackable(const clang::VarDecl *Variable) const;
  /// Whether a list, a struct or a smart pointer changes only in ways that the walk sees.
  bool keepsItsContents(const clang::VarDecl *Variable) const;

  const BodyTree *Body;
  struct Answers {
    std::map<const clang::VarDecl *, bool> IsTrackable, KeepsContents;
  };
  /// Shared with its copies.
  std::shared_ptr<Answers> Cached = std::make_shared<Answers>();
  std::map<const clang::VarDecl *, Value> Values;
};

} // namespace ndmigrate

#endif
