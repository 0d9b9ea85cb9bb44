// Shows that what a call's arguments were read from is still the same when the callee starts.
// ArraysInBody answers such questions hopefully, for the checks; here all that is not shown is no.
#ifndef NDMIGRATE_CHECKERS_ANALYSIS_PROOF_STEADINESS_H
#define NDMIGRATE_CHECKERS_ANALYSIS_PROOF_STEADINESS_H

#include "checkers/analysis/ast/Unseen.h"
#include "checkers/analysis/facts/Conduct.h"
#include "checkers/analysis/flow/Arrays.h"

namespace ndmigrate {

class Steadiness {
public:
  /// Point is the call, or for a value that a function gives, its return statement.
  Steadiness(const clang::Stmt &Point, const BodyTree &Body, const UnseenCode &Unseen,
             const Library &Lib, unsigned Depth = 0);

  enum class Part : std::uint8_t { Offset, Pointer, Shape };
  /// Whether the array that Object names still has, at the call, the part that it has there.
  bool keeps(const clang::Expr *Object, Part Which) const;
  /// Whether the array was made with no offset, and cannot have been given one.
  bool hasNoOffset(const clang::Expr *Object) const;
  /// Whether no other code can reach the array, until the call returns.
  bool isPrivate(const clang::Expr *Object) const;
  /// Whether no other code can write the shape that Argument points to, until the call returns.
  bool hasPrivateShape(const clang::Expr *Argument, const clang::Expr *Source) const;
  /// Whether Variable is a local that nothing in the call can change.
  bool isSettled(const clang::VarDecl *Variable) const;
  /// What may change from the start of the function, or after From, until the callee starts.
  Changes changesSince(const clang::Stmt *From) const;
  /// Whether Node may run after From, if there is one, and before the callee starts.
  bool mayRunBetween(const clang::Stmt *Node, const clang::Stmt *From) const;

private:
  bool outlivesPoint(const clang::Stmt &Declaration, const clang::Stmt *From) const;
  enum class Handling : std::uint8_t { Harmless, Reshapes, Rebinds, Escapes };
  using Handlings = std::vector<std::pair<const clang::Expr *, Handling>>;
  void addHandlings(const clang::VarDecl &Variable, Handlings &Into, unsigned Aliases = 0) const;
  Handling handlingOf(const clang::Expr *Array) const;
  const clang::VarDecl *privateVariableOf(const clang::Expr *Object) const;
  bool isUntouched(const clang::VarDecl &Variable, const clang::Stmt *From, Handling Least) const;
  bool isFresh(const clang::Expr *Value) const;
  bool returnsFresh(const clang::FunctionDecl &Callee) const;

  const clang::Stmt &Point;
  const BodyTree &Body;
  const UnseenCode &Unseen;
  const Library &Lib;
  const ArraysInBody Arrays;
  const unsigned Depth;
  const bool HasJumps;
};

} // namespace ndmigrate

#endif
