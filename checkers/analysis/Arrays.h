// Which array an expression names, and what a function may have done to that array.
#ifndef NDMIGRATE_CHECKERS_ANALYSIS_ARRAYS_H
#define NDMIGRATE_CHECKERS_ANALYSIS_ARRAYS_H

#include "checkers/analysis/BodyTree.h"
#include "checkers/analysis/Vocabulary.h"

namespace ndmigrate {

/// Value without parentheses, implicit code, elided copies, and a smart pointer's "->".
const clang::Expr *bare(const clang::Expr *Value);

/// The array, or pointer to it, whose storage Storage is: "x" in "x.storage()", or in a local
/// that was given it.
const clang::Expr *ownerOfStorage(const clang::Expr *Storage, const BodyTree &Body,
                                  const Vocabulary &Words);

class ArraysInBody {
public:
  ArraysInBody(const BodyTree &Body, const Vocabulary &Words, unsigned Depth = 0)
      : Body(Body), Words(Words), Depth(Depth) {}

  /// Object, which is an array or points to one, with "&", "*" and local aliases seen through.
  const clang::Expr *resolve(const clang::Expr *Object) const;
  /// Equal for two spellings of one array. Empty if evaluating Object has effects.
  std::string identify(const clang::Expr *Object) const;
  /// Whether Initialiser makes an array with no offset.
  bool isFresh(const clang::Expr *Initialiser) const;
  /// Whether the array was made with no offset, and cannot have been given one before At.
  bool hasNoOffset(const clang::Expr *Object, const clang::Stmt *At) const;

  enum class Change : bool { OfStorage, OfAnything };
  /// Whether Object may mean something else at To than where it is written.
  bool mayChange(const clang::Expr *Object, const clang::Stmt *To, Change Kind) const;

private:
  bool leavesAlone(const clang::Expr *Array, Change Kind) const;
  bool returnsFresh(const clang::FunctionDecl *Callee) const;
  bool mayChange(const clang::VarDecl *Variable, const clang::Stmt *From, const clang::Stmt *To,
                 Change Kind) const;
  bool mayRunBetween(const clang::Stmt *Node, const clang::Stmt *From, const clang::Stmt *To) const;

  const BodyTree &Body;
  const Vocabulary &Words;
  unsigned Depth;
};

} // namespace ndmigrate

#endif
