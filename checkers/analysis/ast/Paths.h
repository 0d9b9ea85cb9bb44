// The profile's access paths applied to one unit. Classes match through their bases, so this serves
// the checks and never a rewrite.
#ifndef NDMIGRATE_CHECKERS_ANALYSIS_AST_PATHS_H
#define NDMIGRATE_CHECKERS_ANALYSIS_AST_PATHS_H

#include "checkers/analysis/ast/Library.h"

#include "llvm/ADT/StringMap.h"

namespace clang {
class MemberExpr;
} // namespace clang

namespace ndmigrate {

/// The object of a call of a method, or of an operator that is one; otherwise null.
const clang::Expr *objectOf(const clang::Expr &Call);

/// The class that Type is, points to, or holds in a smart pointer.
const clang::RecordDecl *heldRecord(clang::QualType Type);

class Paths {
public:
  explicit Paths(const Library &Lib);

  LibraryClass roleOf(const clang::RecordDecl *Record) const;
  LibraryClass heldClass(clang::QualType Type) const { return roleOf(heldRecord(Type)); }
  /// Whether it is the class of that qualified name, or derives from it.
  bool isA(const clang::RecordDecl *Record, llvm::StringRef Class) const;

  /// That of a call, a construction or a field; for a list, that of any item. Null if it has none.
  const AccessPath *of(const clang::Expr &Node) const;
  /// Item is none if it is no constant.
  const AccessPath *ofItem(const AccessPath &List, std::optional<int64_t> Item) const;
  bool hasMemberNamed(llvm::StringRef Name) const { return ByName.contains(Name); }
  /// The one without arguments that gives this, or null.
  const AccessPath *giving(Member Wanted, const clang::RecordDecl *Record) const;

private:
  using PathList = llvm::SmallVector<const AccessPath *, 2>;

  const Strings &lineageOf(const clang::RecordDecl &Record) const;
  const PathList &ofFunction(const clang::FunctionDecl &Callee) const;
  bool fits(const AccessPath &Path, llvm::ArrayRef<const clang::Expr *> Arguments) const;

  const Library &Lib;
  /// The last in the table comes first.
  llvm::StringMap<PathList> ByName;
  mutable std::map<const clang::RecordDecl *, Strings> Lineages;
  mutable std::map<const clang::FunctionDecl *, PathList> Functions;
};

} // namespace ndmigrate

#endif
