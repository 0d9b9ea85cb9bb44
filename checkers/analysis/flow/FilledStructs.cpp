#include "checkers/analysis/flow/FilledStructs.h"

#include "checkers/analysis/flow/Ownership.h"
#include "checkers/analysis/flow/PathFlags.h"

#include "clang/AST/Attr.h"
#include "clang/AST/ExprCXX.h"
#include "clang/Basic/Builtins.h"

namespace ndmigrate {

using namespace clang;

/// Whether it, or a test of it, goes into a variable.
static bool isSaved(const Expr *Value, const BodyTree &Body) {
  for (;;) {
    Value = Body.outermostOf(Value);
    const Stmt *Parent = Body.parentOf(Value);
    const auto *Binary = dyn_cast_or_null<BinaryOperator>(Parent);
    if (Body.initialisedBy(Value) || (Binary && Binary->isAssignmentOp()))
      return true;
    if (!isa_and_nonnull<BinaryOperator, UnaryOperator, ExplicitCastExpr>(Parent))
      return false;
    Value = cast<Expr>(Parent);
  }
}

StructUse structUseOf(const Expr &Name, const BodyTree &Body, const Library &Lib) {
  const Expr *Outer = Body.outermostOf(&Name);
  if (const auto *Field = dyn_cast_or_null<MemberExpr>(Body.parentOf(Outer))) {
    if (!isa<FieldDecl>(Field->getMemberDecl()) || Body.mayModify(Field))
      return {StructUse::Changed};
    if (ownerOfDeleter(Field, Lib) && isSaved(Field, Body))
      return {StructUse::Aliased};
    const bool ReadsPointer =
        Field->getType()->isObjectPointerType() && !Body.isTestedForNull(Field);
    return {ReadsPointer ? StructUse::ReadsPointer : StructUse::Looks};
  }
  while (isa_and_nonnull<UnaryOperator, ExplicitCastExpr>(Body.parentOf(Outer)))
    Outer = Body.outermostOf(cast<Expr>(Body.parentOf(Outer)));
  if (isa_and_nonnull<UnaryExprOrTypeTraitExpr>(Body.parentOf(Outer)))
    return {StructUse::Looks};
  const auto *Call = dyn_cast_or_null<CallExpr>(Body.parentOf(Outer));
  if (!Call) {
    const bool IsCopiedOrPassed = isa_and_nonnull<CXXConstructExpr>(Body.parentOf(Outer)) ||
                                  (Outer->isPRValue() && Outer->getType()->isRecordType());
    return {IsCopiedOrPassed ? StructUse::Lent : StructUse::Aliased};
  }
  if (Call->getDirectCallee() &&
      Call->getDirectCallee()->getMemoryFunctionKind() == Builtin::BImemset)
    return {StructUse::Changed};
  if (Call->getNumArgs() == 0 || Call->getArg(Call->getNumArgs() - 1) != Outer)
    return {StructUse::Lent};
  if (ownerOfDeleter(Call->getCallee(), Lib) == variableOf(&Name))
    return {StructUse::Released, Call};
  return {callsField(*Call, Lib.profile().Array.Creators) ? StructUse::Filled : StructUse::Lent,
          Call};
}

bool isFilledStruct(const VarDecl *Variable, const BodyTree &Body, const Library &Lib) {
  if (!Variable || !Variable->hasLocalStorage() || !Variable->getType()->isRecordType() ||
      Variable->getDeclContext() != Body.function() || Variable->hasAttr<CleanupAttr>() ||
      Variable->getType().isDestructedType() != QualType::DK_none)
    return false;
  const auto IsCallback = [&](const Expr *Use) {
    return llvm::is_contained({StructUse::Filled, StructUse::Released},
                              structUseOf(*Use, Body, Lib).What);
  };
  return llvm::any_of(Body.usesOf(Variable), IsCallback) &&
         llvm::none_of(Body.usesOf(Variable), [&](const Expr *Use) {
           return Body.lambdaOf(Use) || structUseOf(*Use, Body, Lib).What == StructUse::Aliased;
         });
}

const VarDecl *ownerOfDeleter(const Expr *Value, const Library &Lib) {
  const MemberExpr *Field = fieldAmong(Value, Lib.profile().Array.Deleters);
  return Field && !Field->isArrow() ? variableOf(Field->getBase()) : nullptr;
}

std::optional<bool> successIn(const Expr *Condition, const Expr &Call, const BodyTree &Body) {
  const ZeroTest Test = ZeroTest::of(Condition);
  const Expr *Result = Body.outermostOf(&Call);
  const auto *Assign = dyn_cast_or_null<BinaryOperator>(Body.parentOf(Result));
  const VarDecl *Code = Assign && Assign->getOpcode() == BO_Assign ? variableOf(Assign->getLHS())
                                                                   : Body.initialisedBy(Result);
  const bool IsResult = Test.Subject == &Call || (Code && Test.variable() == Code);
  return IsResult ? std::optional(Test.TrueIfZero) : std::nullopt;
}

} // namespace ndmigrate
