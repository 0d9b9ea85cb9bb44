// Walks a function in order, and follows the parts of arrays through its locals, casts and
// conditionals, and into the callees whose bodies are visible. Where paths disagree about a value,
// nothing is known of it, so a finding holds on every path.
#ifndef NDMIGRATE_CHECKERS_ANALYSIS_FLOW_VALUEFLOW_H
#define NDMIGRATE_CHECKERS_ANALYSIS_FLOW_VALUEFLOW_H

#include "checkers/analysis/flow/Events.h"
#include "checkers/analysis/flow/FunctionCache.h"
#include "checkers/analysis/flow/Variables.h"

namespace clang {
class BinaryOperator;
class CastExpr;
class CXXConstructExpr;
class CXXConstructorDecl;
class CXXForRangeStmt;
class InitListExpr;
class LambdaExpr;
class MemberExpr;
} // namespace clang

namespace ndmigrate {

const FunctionEvents &eventsOf(const clang::FunctionDecl &Definition, FunctionCache &Functions);

/// What the walk calls the array that a parameter or a local holds.
std::string idOfArray(const void *Identity);

/// One function's part of the walk. Statements and names are in ValueFlow.cpp, operators and
/// casts in OperatorFlow.cpp, fields in FieldFlow.cpp, the profile's access paths in PathFlow.cpp,
/// and other calls in CallFlow.cpp.
class Frame {
public:
  /// Caller and Call are null for the function that is being checked.
  Frame(const clang::FunctionDecl &Definition, FunctionCache &Functions, FunctionEvents &Out,
        const Frame *Caller = nullptr, const clang::Expr *Call = nullptr);

  /// Returns the function's result.
  Value run(llvm::ArrayRef<Value> Arguments, const Value &Object = {});

private:
  void walk(const clang::Stmt *Node);
  void walkBranches(const clang::Stmt *First, const clang::Stmt *Second);
  void bindItem(const clang::CXXForRangeStmt &Loop);
  void shareReadingsOfItem(const clang::CXXForRangeStmt &Loop);
  void declare(const clang::VarDecl &Variable);
  Value evaluate(const clang::Expr *Node);
  Value evaluateList(const clang::InitListExpr &Node);
  Value evaluateName(const clang::Expr &Node);
  Value evaluateCast(const clang::CastExpr &Node);
  Value evaluateBinary(const clang::BinaryOperator &Node);
  Value evaluateElement(const clang::Expr &Node, const clang::Expr *Base, const clang::Expr *Index);
  Value add(const clang::Expr &At, const clang::Expr *Pointer, const Value &Start,
            const clang::Expr *Amount, const Value &By, bool Subtracts);

  Value evaluateArithmetic(const clang::BinaryOperator &Node, const Value &Left,
                           const Value &Right);
  void noteComparison(const clang::BinaryOperator &Node, const Value &Left, const Value &Right);

  Value evaluateField(const clang::MemberExpr &Node);
  /// Target is null for a field that a constructor initialises.
  void noteStore(const clang::Expr &At, const clang::Expr *Target, const Value &Stored);
  bool isBeingBuilt(const clang::Expr &Array);
  void initialiseFields(const clang::CXXConstructorDecl &Constructor);
  /// Field may be null. Unless Held replaces its value, it may have either.
  void keep(const clang::FieldDecl *Field, Value Held, bool Replaces);
  void forgetChangingFields();
  /// What the constructor has put into a field of "this".
  Value keptIn(const clang::MemberExpr &Node);
  Value inherited(Value Held, const clang::MemberExpr &Node, const FunctionEvents &Constructor);
  void inheritReadings(const FunctionEvents &Constructor, Owner &Array);
  bool mayReachOffset(const FunctionEvents &Constructor);

  /// A step from an object, with the arguments of its call if it is one.
  struct Step {
    const clang::Expr &Node;
    const AccessPath &Path;
    Value Object;
    llvm::ArrayRef<const clang::Expr *> Written;
    llvm::ArrayRef<Value> Arguments;
  };
  Value follow(Step Taken);
  Value resultOf(const Step &Taken);
  Value arrayFrom(const Step &Taken);
  void applyArgument(const Step &Taken, size_t Which);
  /// Of a list, a table, sizes or strides; none for anything else.
  std::optional<Value> itemOf(const Value &Items, const clang::Expr &Node,
                              const clang::Expr *Index);

  Value evaluateCall(const clang::Expr &Node, const Invocation &Call);
  Value evaluateMethod(const clang::CallExpr &Node, LibraryClass Class, const Value &Object,
                       llvm::ArrayRef<Value> Arguments);
  std::optional<Value> evaluateWrapper(const clang::Expr &Node, const Invocation &Call,
                                       const Value &Object, llvm::ArrayRef<Value> Arguments);
  void noteView(const clang::Expr &Node, const Invocation &Call, llvm::ArrayRef<Value> Arguments);
  Value evaluateConstruction(const clang::CXXConstructExpr &Node, llvm::ArrayRef<Value> Arguments);
  Value evaluateShapeFunction(const clang::CallExpr &Node, llvm::ArrayRef<Value> Arguments);
  Value bufferView(const clang::Expr &At, const clang::Expr *Offset, const Value &Bytes);
  void applyGroups(const clang::Expr &Node, const Invocation &Call,
                   llvm::ArrayRef<Value> Arguments);
  const clang::FunctionDecl *calleeToFollow(const Invocation &Call, const Value &Object,
                                            llvm::ArrayRef<Value> Arguments) const;
  void noteVisitor(const clang::LambdaExpr &Visitor, llvm::ArrayRef<Value> Before);
  void noteAlike(llvm::ArrayRef<Value> Values);

  /// The value of an array that nothing more is known of.
  Value arrayAt(const clang::Expr &Node) const;
  /// What stands for every array in a container; empty if that has no name.
  std::string idOfItemsIn(const clang::Expr *Container) const;
  Value newOwner(const void *Identity, std::string Name, clang::QualType Type) const;
  bool isNamedAsOffset(const clang::ValueDecl &Held) const;
  Value unknownOffset(const clang::ValueDecl &Held) const;
  Source sourceAt(const clang::Expr &Node) const { return {&Node, Caller != nullptr}; }
  Event &note(Event::Kind What, const clang::Expr &At, std::vector<Value> Operands);

  const clang::FunctionDecl &Definition;
  FunctionCache &Functions;
  const Library &Lib;
  const Paths &Table;
  const BodyTree &Body;
  FunctionEvents &Out;
  const Frame *Caller;
  const clang::Expr *Site;
  Variables Known;
  Value This, Result{Value::Null};
  /// The arrays whose parts the function assigns, by their spelling.
  std::optional<std::set<std::string>> BeingBuilt;
  std::set<std::string> Inherited;
  std::optional<bool> MayReachOffset;
};

} // namespace ndmigrate

#endif
