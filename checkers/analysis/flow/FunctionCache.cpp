#include "checkers/analysis/flow/FunctionCache.h"

#include "checkers/analysis/ast/Bodies.h"

#include "checkers/analysis/facts/Groups.h"
#include "checkers/analysis/flow/Clues.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/DeclCXX.h"
#include "clang/Basic/SourceManager.h"

namespace ndmigrate {

using namespace clang;

const BodyTree &FunctionCache::bodyOf(const FunctionDecl &Definition) {
  return Bodies.try_emplace(&Definition, Definition).first->second;
}

bool FunctionCache::seesDefinitionOf(const FunctionDecl *Callee, bool AlsoOfLibrary) const {
  const auto *Method = dyn_cast_or_null<CXXMethodDecl>(Callee);
  if (!Callee ||
      (Method && (Method->isVirtual() ||
                  (!AlsoOfLibrary && Table.roleOf(Method->getParent()) != LibraryClass::None))))
    return false;
  const FunctionDecl *Definition = nullptr;
  if (!Callee->isDefined(Definition) && !writtenForm(*Callee).isDefined(Definition))
    return false;
  return (Definition->doesThisDeclarationHaveABody() || Definition->hasSkippedBody()) &&
         !Lib.context().getSourceManager().isInSystemHeader(Definition->getLocation());
}

const FunctionDecl *FunctionCache::visibleDefinitionOf(const FunctionDecl *Callee,
                                                       bool AlsoOfLibrary) const {
  if (!seesDefinitionOf(Callee, AlsoOfLibrary))
    return nullptr;
  const FunctionDecl *Definition = definitionOf(*Callee);
  if (!Definition)
    Definition = definitionOf(writtenForm(*Callee));
  return Definition && Definition->getNumParams() == Callee->getNumParams() ? Definition : nullptr;
}

const Signature &FunctionCache::signatureOf(const FunctionDecl &Function) {
  Signatures New;
  describeWithCallees(Function, Lib, New, Described);
  followForwardings(New, Lib.profile().Names, Described);
  Described.merge(New);
  return Described[idOf(Function)];
}

std::vector<Group> FunctionCache::allGroupsOf(const FunctionDecl &Function) {
  Signature Own = signatureOf(Function);
  if (const auto *Method = dyn_cast<CXXMethodDecl>(&Function))
    for (const CXXMethodDecl *Base : Method->overridden_methods())
      mergeSignature(Own, signatureOf(*Base));
  return findGroups(Own, Lib.profile().Names);
}

const std::vector<Group> &FunctionCache::groupsOf(const FunctionDecl &Callee) {
  const auto [Found, IsNew] = Groups.try_emplace(&writtenForm(Callee));
  if (IsNew && Lib.mayTakeArrayInPieces(*Found->first)) {
    Found->second = allGroupsOf(*Found->first);
    // The checks follow a part, and not what a list or a buffer holds.
    std::erase_if(Found->second, [](const Group &Parts) {
      return Parts.IsList || Parts.ShapeIs == ShapeForm::InBuffer;
    });
  }
  return Found->second;
}

} // namespace ndmigrate
