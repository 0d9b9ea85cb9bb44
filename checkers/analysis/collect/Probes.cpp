#include "checkers/analysis/collect/Probes.h"

#include "checkers/analysis/ast/Locator.h"
#include "checkers/analysis/proof/Changes.h"

#include "clang/AST/ASTContext.h"
#include "clang/AST/DeclTemplate.h"
#include "clang/AST/ExprCXX.h"

namespace ndmigrate {

using namespace clang;

namespace {

void noteTrait(ArrayRef<QualType> Types, const NameSet &Names, const Library &Lib, Facts &Into) {
  const bool AsksOfArrays = llvm::any_of(Types, [&](QualType Type) {
    Type = Type.getNonReferenceType();
    return Type->isPointerType() &&
           llvm::is_contained({ParamKind::Array, ParamKind::Shape}, Lib.kindOf(Type));
  });
  for (const QualType Type : Types)
    if (const CXXRecordDecl *Class = Type.getNonReferenceType()->getAsCXXRecordDecl();
        AsksOfArrays && Class && Names.contains(Class->getNameAsString()))
      Into.Probes.insert({Class->getNameAsString(), std::nullopt,
                          Locator(Lib.context()).placeOf(Class->getLocation())});
}

} // namespace

void noteProbingCalls(const Stmt *Operand, const NameSet &Names, const Library &Lib, Facts &Into) {
  if (!Operand)
    return;
  if (const auto *Call = dyn_cast<CallExpr>(Operand);
      Call && Names.contains(dependentNameOf(*Call)))
    Into.Probes.insert({dependentNameOf(*Call), Call->getNumArgs(),
                        Locator(Lib.context()).placeOf(Call->getExprLoc())});
  for (const Stmt *Child : Operand->children())
    noteProbingCalls(Child, Names, Lib, Into);
}

void noteProbingTraits(const NameSet &Names, const Library &Lib, Facts &Into) {
  for (const std::string Trait :
       {"std::is_constructible", "std::is_convertible", "std::is_nothrow_constructible"}) {
    if (const auto *Class = dyn_cast_or_null<ClassTemplateDecl>(Lib.lookUp(Trait)))
      for (const ClassTemplateSpecializationDecl *Instance : Class->specializations())
        noteTrait(typesIn(Instance->getTemplateArgs().asArray()), Names, Lib, Into);
    if (const auto *Variable = dyn_cast_or_null<VarTemplateDecl>(Lib.lookUp(Trait + "_v")))
      for (const VarTemplateSpecializationDecl *Instance : Variable->specializations())
        noteTrait(typesIn(Instance->getTemplateArgs().asArray()), Names, Lib, Into);
  }
}

std::string dependentNameOf(const CallExpr &Call) {
  const Expr *Callee = Call.getCallee()->IgnoreParenImpCasts();
  if (const auto *Member = dyn_cast<CXXDependentScopeMemberExpr>(Callee))
    return Member->getMember().getAsString();
  if (const auto *Scoped = dyn_cast<DependentScopeDeclRefExpr>(Callee))
    return Scoped->getDeclName().getAsString();
  const auto *Overloads = dyn_cast<OverloadExpr>(Callee);
  return Overloads ? Overloads->getName().getAsString() : "";
}

} // namespace ndmigrate
