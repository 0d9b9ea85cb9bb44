// Which array an expression names, and what a function is likely to have done to that array.
#ifndef NDMIGRATE_CHECKERS_ANALYSIS_FLOW_ARRAYS_H
#define NDMIGRATE_CHECKERS_ANALYSIS_FLOW_ARRAYS_H

#include "checkers/analysis/ast/BodyTree.h"
#include "checkers/analysis/ast/Library.h"

namespace ndmigrate {

/// Value without parentheses, implicit code, elided copies, and a smart pointer's "->".
const clang::Expr *bare(const clang::Expr *Value);

/// The array, or pointer to it, whose storage Storage is: "x" in "x.storage()", or in a local
/// that was given it.
const clang::Expr *ownerOfStorage(const clang::Expr *Storage, const BodyTree &Body,
                                  const Library &Lib);

class ArraysInBody {
public:
  ArraysInBody(const BodyTree &Body, const Library &Lib, unsigned Depth = 0)
      : Body(Body), Lib(Lib), Depth(Depth) {}

  /// Object, which is an array or points to one, with "&", "*" and local aliases seen through.
  const clang::Expr *resolve(const clang::Expr *Object) const;
  /// Equal for two spellings of one array. Empty if evaluating Object has effects.
  std::string identify(const clang::Expr *Object) const;
  /// Whether Initialiser makes an array with no offset.
  bool isFresh(const clang::Expr *Initialiser) const;

private:
  /// Whether the array was made with no offset, and was not seen to be given one before At.
  bool hasNoOffset(const clang::Expr *Object, const clang::Stmt *At) const;
  bool leavesAlone(const clang::Expr *Array) const;
  bool returnsFresh(const clang::FunctionDecl *Callee) const;
  bool mayRebind(const clang::VarDecl *Variable, const clang::Stmt *From,
                 const clang::Stmt *To) const;
  bool mayRunBetween(const clang::Stmt *Node, const clang::Stmt *From, const clang::Stmt *To) const;

  const BodyTree &Body;
  const Library &Lib;
  unsigned Depth;
};

} // namespace ndmigrate

#endif
