// One function's statements with their parents, and the uses of its variables.
#ifndef NDMIGRATE_CHECKERS_ANALYSIS_AST_BODYTREE_H
#define NDMIGRATE_CHECKERS_ANALYSIS_AST_BODYTREE_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/DenseMap.h"

#include <optional>
#include <vector>

namespace clang {
class ASTContext;
class DeclRefExpr;
class Expr;
class FunctionDecl;
class Stmt;
class VarDecl;
} // namespace clang

namespace ndmigrate {

/// A call or a construction, with argument I standing for the callee's parameter I.
struct Invocation {
  const clang::FunctionDecl *Callee = nullptr; ///< Null if it is not known.
  llvm::ArrayRef<const clang::Expr *> Arguments;

  static std::optional<Invocation> of(const clang::Stmt *Node);
  /// The parameter that Argument is passed as, if it has one.
  const clang::VarDecl *parameterFor(const clang::Expr *Argument) const;
};

/// A comparison of Subject with null, spelled out or not.
struct NullTest {
  const clang::Expr *Subject;
  bool TrueIfNull;

  static std::optional<NullTest> of(const clang::Expr *Condition);
};

/// "Subject != nullptr ? Value : nullptr" in any of its spellings, with 0 for an integer.
struct NullGuard {
  const clang::Expr *Subject, *Value;

  static std::optional<NullGuard> of(const clang::Stmt *Node);
};

/// Whether Value is written as a null pointer or a zero, under any casts.
bool isNullLiteral(const clang::Expr *Value);

/// None unless Value is an integer constant.
std::optional<int64_t> constantOf(const clang::Expr *Value, const clang::ASTContext &Context);

/// The variable that Value names, under parentheses and implicit casts.
const clang::VarDecl *variableOf(const clang::Expr *Value);

/// What is known of initialisers. Locals that each use the last one twice would otherwise double
/// the work with every line.
template <typename Answer> class AnswerCache {
public:
  Answer recall(const clang::Expr *Given, llvm::function_ref<Answer()> WorkOut) const {
    if (const auto Known = Answers.find(Given); Known != Answers.end())
      return Known->second;
    const Answer Found = WorkOut();
    Answers.insert_or_assign(Given, Found);
    return Found;
  }

private:
  mutable llvm::DenseMap<const clang::Expr *, Answer> Answers;
};

class BodyTree {
public:
  /// Takes in member initialisers, lambdas and OpenMP regions too.
  explicit BodyTree(const clang::FunctionDecl &Function);
  /// For an initialiser outside any function.
  explicit BodyTree(const clang::Expr &Initialiser);

  const clang::FunctionDecl *function() const { return Function; }
  /// Parents come before their children.
  llvm::ArrayRef<const clang::Stmt *> nodes() const { return Nodes; }
  const clang::Stmt *parentOf(const clang::Stmt *Node) const { return Links.lookup(Node).Parent; }
  /// Its index in nodes().
  unsigned rankOf(const clang::Stmt *Node) const { return Links.lookup(Node).Rank; }
  /// Value with the parentheses and implicit conversions around it.
  const clang::Expr *outermostOf(const clang::Expr *Value) const;
  /// The variable whose initialiser Value is.
  const clang::VarDecl *initialisedBy(const clang::Expr *Value) const;
  llvm::ArrayRef<const clang::DeclRefExpr *> usesOf(const clang::VarDecl *Variable) const;

  /// Whether this use assigns the variable, or lets other code do so.
  bool mayModify(const clang::Expr *Use) const;
  /// Whether Variable is a local or a parameter that keeps its first value.
  bool isFixed(const clang::VarDecl *Variable) const;
  /// The initialiser of the fixed local that Value names; null if there is none.
  const clang::Expr *fixedValueOf(const clang::Expr *Value) const;
  bool isTestedForNull(const clang::Expr *Value) const;
  /// The outermost loop, lambda or OpenMP region that may run Node many times, or later.
  const clang::Stmt *repeaterOf(const clang::Stmt *Node) const;
  /// The innermost lambda that holds Node.
  const clang::Stmt *lambdaOf(const clang::Stmt *Node) const;
  bool isWithin(const clang::Stmt *Node, const clang::Stmt *Ancestor) const;

private:
  void add(const clang::Stmt *Node, const clang::Stmt *Parent);
  void addChildren(const clang::Stmt *Node);

  const clang::FunctionDecl *Function = nullptr;
  std::vector<const clang::Stmt *> Nodes;
  struct Link {
    const clang::Stmt *Parent, *Lambda;
    /// Its descendants have the ranks between these.
    unsigned Rank, End;
  };
  llvm::DenseMap<const clang::Stmt *, Link> Links;
  llvm::DenseMap<const clang::VarDecl *, std::vector<const clang::DeclRefExpr *>> Uses;
};

} // namespace ndmigrate

#endif
