#include "checkers/nd4j/PathRepairs.h"

#include "checkers/analysis/ast/Locator.h"
#include "checkers/analysis/flow/ValueFlow.h"

#include "clang/AST/ExprCXX.h"

namespace ndmigrate {

using namespace clang;

namespace {

/// A parameter's name holds all through the function, unless a local or a lambda hides it.
const ParmVarDecl *parameterHolding(const Owner &Array, const BodyTree &Body) {
  for (const ParmVarDecl *Param : Body.function()->parameters())
    if (idOfArray(Param) == Array.Id && llvm::none_of(Body.nodes(), [&](const Stmt *Node) {
          const auto *Statement = dyn_cast<DeclStmt>(Node);
          return isa<LambdaExpr>(Node) ||
                 (Statement && llvm::any_of(Statement->decls(), [&](const Decl *Each) {
                    return isa<NamedDecl>(Each) &&
                           cast<NamedDecl>(Each)->getDeclName() == Param->getDeclName();
                  }));
        }))
      return Param;
  return nullptr;
}

std::string memberOf(const ParmVarDecl &Array, StringRef Member) {
  const bool IsObject =
      Array.getType().getNonReferenceType()->getAsRecordDecl() == heldRecord(Array.getType());
  return (Array.getName() + (IsObject ? "." : "->") + Member).str();
}

void addOffset(const Value &Pointer, const Event &Harm, const ParmVarDecl &Array,
               const Paths &Table, Fault &Into) {
  const AccessPath *Offset = Table.giving(Member::ElementOffset, heldRecord(Array.getType()));
  const bool CountsRows =
      Harm.CountsBits || (Harm.What == Event::Accessed && !Pointer.InBits && Pointer.IsTyped);
  const std::optional<Range> Row =
      Locator(Array.getASTContext(), Into.At).writtenRangeOf(Harm.Amount->getSourceRange());
  if (!Offset || !CountsRows || !Row || variableOf(Harm.Amount) != Harm.Operands[1].Counter ||
      !Harm.Operands[1].Counter || Harm.Operands[1].IsMoved)
    return;
  Into.Other = memberOf(Array, Offset->Name + (Offset->IsField ? "" : "()")) + " + " +
               variableOf(Harm.Amount)->getNameAsString();
  Into.Repair = {{*Row, Into.Other}};
}

void takeOwnData(const Value &Pointer, const Event &Call, const ParmVarDecl &Array,
                 const Library &Lib, Fault &Into) {
  const Accessor &Data = Lib.profile().Array.Data;
  const Expr &Base = *Pointer.From.At;
  const bool IsArgument = llvm::any_of(Invocation::of(Call.At)->Arguments, [&](const Expr *Each) {
    return Each->IgnoreParenCasts() == &Base;
  });
  const bool HasLength = llvm::any_of(Call.Operands, [&](const Value &Each) {
    return Each.is(Value::Extent) && Each.Of == Pointer.Of;
  });
  const std::optional<Range> Whole =
      Locator(Lib.context(), Into.At).writtenRangeOf(Base.getSourceRange());
  if (Data.name().empty() || !IsArgument || !HasLength || !Whole ||
      !Base.getType()->isVoidPointerType())
    return;
  Into.Other = memberOf(Array, Data.Spelling);
  Into.Repair = {{*Whole, Into.Other}};
}

} // namespace

void repairUse(const Value &Pointer, const Event &Harm, const FunctionEvents &Function,
               const FunctionCache &Functions, Fault &Into) {
  const ParmVarDecl *Array = parameterHolding(Pointer.Of, *Function.Body);
  const bool HasOtherUse = llvm::any_of(Function.Events, [&](const Event &Each) {
    return Each.At != Harm.At && llvm::any_of(Each.Operands, [&](const Value &Other) {
             return Other.From.At == Pointer.From.At;
           });
  });
  if (!Array || HasOtherUse || Harm.isInner() || Pointer.Of.IsChild || Into.At.isMacroID() ||
      Function.Body->function()->isTemplateInstantiation())
    return;
  if (Harm.What == Event::Called && !Function.readingsOf(Pointer.Of).Offset)
    takeOwnData(Pointer, Harm, *Array, Functions.library(), Into);
  else if (Harm.Amount)
    addOffset(Pointer, Harm, *Array, Functions.paths(), Into);
}

} // namespace ndmigrate
