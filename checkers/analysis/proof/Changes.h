// What running a piece of code may change. Only listed forms count as changing nothing.
#ifndef NDMIGRATE_CHECKERS_ANALYSIS_PROOF_CHANGES_H
#define NDMIGRATE_CHECKERS_ANALYSIS_PROOF_CHANGES_H

#include "checkers/analysis/ast/BodyTree.h"
#include "checkers/analysis/ast/Library.h"
#include "checkers/analysis/facts/Conduct.h"

namespace clang {
class CXXMethodDecl;
} // namespace clang

namespace ndmigrate {

/// A function that a call may reach, as it is written.
struct Target {
  const clang::FunctionDecl *Function;
  bool IsVirtual;

  CalleeName name() const;
  auto operator<=>(const Target &) const = default;
};

/// In a template, each overload that the call may turn out to be. Empty if they are not known.
std::vector<Target> targetsOf(const clang::Stmt &Call);

/// With packs spread out.
std::vector<clang::QualType> typesIn(llvm::ArrayRef<clang::TemplateArgument> Arguments);
std::vector<clang::QualType> typeArgumentsOf(const clang::CXXRecordDecl &Class);

/// Whether it is declared in a system header, or built into the compiler.
bool isSystemFunction(const clang::FunctionDecl &Function);

/// The definition, if it is in the file of Caller. Whether another file's bodies were parsed
/// depends on the shortcuts, which must not change a result.
const clang::FunctionDecl *definitionBeside(const clang::FunctionDecl &Callee,
                                            const clang::FunctionDecl &Caller);

/// Gathers what nodes of one body change themselves, and which of the user's functions they call.
class ChangeFinder {
public:
  enum class Locals : bool { Ignore, Count };
  ChangeFinder(const BodyTree &Body, const Library &Lib, Locals Own)
      : Body(Body), Lib(Lib), Own(Own) {}

  /// Without its children.
  void add(const clang::Stmt &Node);
  void addWholeFunction();
  /// With what the callees change. One that is defined in another file may change anything.
  Changes withCallees() const;

  Changes Found;
  std::set<Target> Callees;

private:
  enum class Root : std::uint8_t { Local, Data, Other };
  Root rootOf(const clang::Expr *Place, unsigned Depth = 0) const;
  bool holdsElements(const clang::ParmVarDecl &Param) const;
  bool isIgnored(const clang::Expr *Place) const;
  void addWrite(const clang::Expr *Place);
  void addWriteOf(clang::QualType Type, bool MayBeShape, unsigned Depth = 0);
  void addCall(const clang::Stmt &Node);
  void addLibraryCall(const clang::CXXMethodDecl &Method, const clang::Stmt &Node);
  void addArguments(const clang::Stmt &Node);
  void addArgument(const clang::Expr *Value);
  void addDestruction(clang::QualType Type, unsigned Depth = 0);
  void addElsewhere(const clang::Expr *Code);

  mutable std::optional<std::vector<Group>> Groups;
  const BodyTree &Body;
  const Library &Lib;
  Locals Own;
};

} // namespace ndmigrate

#endif
