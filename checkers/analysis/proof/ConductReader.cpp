#include "checkers/analysis/proof/ConductReader.h"

#include "checkers/analysis/proof/AbsentShape.h"
#include "checkers/analysis/proof/Holders.h"
#include "checkers/analysis/proof/ShapeFates.h"

#include "clang/AST/ExprCXX.h"
#include "llvm/ADT/Sequence.h"

namespace ndmigrate {

using namespace clang;

namespace {

bool mayReachShape(QualType Type, const Library &Lib) {
  Type = Type.getNonReferenceType();
  if (Type->isPointerType())
    Type = Type->getPointeeType();
  else if (Type->isDependentType())
    return true;
  return Type->isVoidType() || Type->isCharType() || Type->isDependentType() ||
         Lib.isShapeInteger(Type);
}

} // namespace

void noteConduct(const FunctionDecl &Definition, const Library &Lib, Conducts &Into) {
  const auto [Entry, IsNew] = Into.try_emplace(idOf(Definition));
  if (!IsNew)
    return;
  const BodyTree Body(Definition);
  const UnseenCode Unseen(Body, Lib);
  ChangeFinder Finder(Body, Lib, ChangeFinder::Locals::Ignore);
  Finder.addWholeFunction();
  Conduct Result{Finder.Found};
  for (const Target &Callee : Finder.Callees)
    Result.Callees.insert(Callee.name());
  for (const auto [Index, Param] : llvm::enumerate(Definition.parameters()))
    if (!Param->getType()->isIntegerType() && mayReachShape(Param->getType(), Lib)) {
      PointerConduct &Pointer = Result.Pointers[static_cast<int>(Index)];
      followShape(*Param, Body, Unseen, Lib, Pointer);
      if (Lib.kindOf(*Param) == ParamKind::Shape ||
          (Lib.kindOf(*Param) == ParamKind::Data && !Pointer.Own.contains(Fate::Recast)))
        Pointer.IfNull = runWithout(*Param, Body, Unseen, Lib);
      else
        for (const int Each : llvm::seq<int>(static_cast<int>(Definition.getNumParams())))
          Pointer.IfNull.Needs.insert(Each);
    }
  for (const auto [Index, Param] : llvm::enumerate(Definition.parameters()))
    if (mayHoldPointers(Param->getType(), Lib))
      Result.Holders[static_cast<int>(Index)] = followHolder(*Param, Body, Unseen, Lib);
  Entry->second.insert(std::move(Result));
  for (const Stmt *Node : Body.nodes())
    if (isa<CallExpr, CXXConstructExpr>(Node))
      for (const Target &Callee : targetsOf(*Node))
        Finder.Callees.insert(Callee);
  for (const Target &Callee : Finder.Callees)
    if (const FunctionDecl *Beside = definitionBeside(*Callee.Function, Definition))
      noteConduct(*Beside, Lib, Into);
}

} // namespace ndmigrate
