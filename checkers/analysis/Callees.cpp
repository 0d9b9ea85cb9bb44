#include "checkers/analysis/Callees.h"

#include "checkers/analysis/UnpackedFunctions.h"

#include "clang/AST/ASTContext.h"
#include "clang/AST/DeclCXX.h"
#include "clang/Basic/SourceManager.h"

namespace ndmigrate {

using namespace clang;

const BodyTree &Callees::bodyOf(const FunctionDecl &Definition) {
  return Bodies.try_emplace(&Definition, Definition).first->second;
}

const FunctionDecl *Callees::visibleDefinitionOf(const FunctionDecl *Callee) const {
  const auto *Method = dyn_cast_or_null<CXXMethodDecl>(Callee);
  if (!Callee ||
      (Method && (Method->isVirtual() || Words.classOf(Method->getParent()) != LibraryClass::None)))
    return nullptr;
  const FunctionDecl *Definition = nullptr;
  if (!Callee->getBody(Definition) && !writtenForm(*Callee).getBody(Definition))
    return nullptr;
  const bool IsUsers =
      !Words.context().getSourceManager().isInSystemHeader(Definition->getLocation());
  return IsUsers && Definition->getNumParams() == Callee->getNumParams() ? Definition : nullptr;
}

const std::vector<Group> &Callees::groupsOf(const FunctionDecl &Callee) {
  const auto [Found, IsNew] = Groups.try_emplace(&writtenForm(Callee));
  if (IsNew && Words.mayTakeArrayInPieces(*Found->first))
    Found->second = allGroupsOf(*Found->first, Words);
  return Found->second;
}

} // namespace ndmigrate
