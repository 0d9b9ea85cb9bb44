#include "checkers/analysis/flow/Provenance.h"

#include "checkers/analysis/ast/BodyTree.h"
#include "checkers/analysis/ast/Paths.h"

#include "clang/AST/ExprCXX.h"

namespace ndmigrate {

using namespace clang;

namespace {

/// A local may be initialised with itself.
constexpr unsigned MostSteps = 32;

/// A call that gives a bare array may as well be a getter, or slice.
bool computes(const CallExpr &Call, const Paths &Table) {
  const auto *Method = dyn_cast_or_null<CXXMethodDecl>(Call.getDirectCallee());
  const bool IsAccessor = Method && (Method->isConst() || Method->getRefQualifier() != RQ_None);
  return Call.isPRValue() && (Call.getType()->isRecordType() || Call.isTypeDependent()) &&
         !IsAccessor && !Table.of(Call) && Table.heldClass(Call.getType()) == LibraryClass::None;
}

/// What the value is taken from or made of, if that is one thing.
const Expr *sourceOf(const Expr &Node, const BodyTree &Body, const Paths &Table) {
  if (const auto *Field = dyn_cast<MemberExpr>(&Node))
    return Field->getBase();
  if (const auto *Subscript = dyn_cast<ArraySubscriptExpr>(&Node))
    return Subscript->getBase();
  if (const auto *Unary = dyn_cast<UnaryOperator>(&Node))
    return Unary->getSubExpr();
  if (const VarDecl *Local = variableOf(&Node))
    return isa<ParmVarDecl>(Local) || !Body.function()->Encloses(Local->getDeclContext())
               ? nullptr
               : Local->getInit();
  const std::optional<Invocation> Call = Invocation::of(&Node);
  const AccessPath *Path = Call ? Table.of(Node) : nullptr;
  if (!Call || (Path && Path->Gives != Member::Same))
    return nullptr;
  if (const Expr *Object = objectOf(Node))
    return Object;
  const bool PassesOn = Path || isa<CXXConstructExpr, CXXOperatorCallExpr>(Node);
  return PassesOn && Call->Arguments.size() == 1 ? Call->Arguments.front() : nullptr;
}

} // namespace

Provenance provenanceOf(const Expr &Array, const BodyTree &Body, const Paths &Table) {
  const Expr *Node = &Array;
  for (unsigned Steps = 0; Node && Steps < MostSteps; ++Steps) {
    Node = Node->IgnoreUnlessSpelledInSource()->IgnoreParenCasts()->IgnoreImplicit();
    if (const auto *Field = dyn_cast<MemberExpr>(Node);
        Field && isa<CXXThisExpr>(Field->getBase()->IgnoreImpCasts()))
      return {.Keeper = Field->getMemberDecl()};
    if (const auto *Call = dyn_cast<CallExpr>(Node); Call && computes(*Call, Table))
      return {.IsComputed = true};
    Node = sourceOf(*Node, Body, Table);
  }
  return {};
}

bool isFilledByCall(const VarDecl &Local, const BodyTree &Body, const Paths &Table) {
  const auto *Made = dyn_cast_or_null<CXXConstructExpr>(Local.getInit());
  return Made && Made->getNumArgs() == 0 && llvm::any_of(Body.usesOf(&Local), [&](const Expr *Use) {
           const auto *Address = dyn_cast_or_null<UnaryOperator>(Body.parentOf(Use));
           const auto *Call =
               Address && Address->getOpcode() == UO_AddrOf
                   ? dyn_cast_or_null<CallExpr>(Body.parentOf(Body.outermostOf(Address)))
                   : nullptr;
           const auto *Method =
               dyn_cast_or_null<CXXMethodDecl>(Call ? Call->getDirectCallee() : nullptr);
           return Method && Method->isInstance() && !Method->isConst() && !Table.of(*Call);
         });
}

} // namespace ndmigrate
