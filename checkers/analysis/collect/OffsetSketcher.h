// Copies the code that holds a buffer out of the AST, into plain trees.
#ifndef NDMIGRATE_CHECKERS_ANALYSIS_COLLECT_OFFSETSKETCHER_H
#define NDMIGRATE_CHECKERS_ANALYSIS_COLLECT_OFFSETSKETCHER_H

#include "checkers/analysis/ast/Library.h"
#include "checkers/analysis/facts/OffsetFacts.h"

namespace clang {
class FieldDecl;
} // namespace clang

namespace ndmigrate {

/// Names one written field, alike in every unit.
std::string idOf(const clang::FieldDecl &Field);

class Sketcher {
public:
  Sketcher(const Library &Lib, const OffsetRequest &Request, OffsetFacts &Into)
      : Lib(Lib), Request(Request), Into(Into) {}

  /// The requested class that Type is, derives from, points to or contains; or nothing.
  std::string classHeldBy(clang::QualType Type);
  ValueType typeOf(clang::QualType Type);
  /// Gives its id.
  std::string describe(const clang::FunctionDecl &Function);

  /// Both do nothing for code that holds none of the classes.
  void sketch(const clang::FunctionDecl &Definition);
  void sketch(const clang::Expr &Initialiser);

private:
  class TreeCopier;

  std::string findClassIn(const clang::Type &Type);
  /// The requested class whose size Code takes, outside the system's headers; or nothing.
  std::string classMeasuredBy(const clang::Stmt *Code);
  bool involvesClass(const clang::Stmt *Code);
  void add(Sketch Made, const Place &Where);

  const Library &Lib;
  const OffsetRequest &Request;
  OffsetFacts &Into;
  llvm::DenseMap<const clang::Type *, std::string> Held;
};

} // namespace ndmigrate

#endif
