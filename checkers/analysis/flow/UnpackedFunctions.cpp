#include "checkers/analysis/flow/UnpackedFunctions.h"

#include "checkers/analysis/ast/Locator.h"
#include "checkers/analysis/collect/Declarations.h"
#include "checkers/analysis/flow/Clues.h"

#include "clang/AST/DeclCXX.h"

namespace ndmigrate {

using namespace clang;

namespace {

bool convertsKernelForms(const FunctionDecl &Function, const Vocabulary &Words) {
  const Locator Places(Words.context());
  return Function.isExternC() || namesFunction(Words.profile().Convert, qualifiedName(Function)) ||
         llvm::any_of(Function.redecls(), [&](const FunctionDecl *Each) {
           return Words.profile().BoundaryHeaders.contains(
               Places.placeOf(Each->getLocation()).File);
         });
}

} // namespace

std::vector<Group> allGroupsOf(const FunctionDecl &Function, const Vocabulary &Words) {
  Signatures All;
  describeWithCallees(Function, Words, All);
  Signature &Own = All[idOf(Function)];
  if (const auto *Method = dyn_cast<CXXMethodDecl>(&Function))
    for (const CXXMethodDecl *Base : Method->overridden_methods()) {
      describeWithCallees(*Base, Words, All);
      mergeSignature(Own, All[idOf(*Base)]);
    }
  followForwardings(All, Words.profile().Names);
  return findGroups(Own, Words.profile().Names);
}

bool isLegacyForwarder(const FunctionDecl &Function, const Vocabulary &Words) {
  return Function.getMostRecentDecl()->isDeprecated() && Words.mayTakeArrayInPieces(Function) &&
         !allGroupsOf(Function, Words).empty();
}

std::vector<Group> unpackedArraysOf(const FunctionDecl &Function, const Vocabulary &Words) {
  if (!Words.mayTakeArrayInPieces(Function) || rightlyTakesPieces(Function, Words) ||
      isDeviceCode(Function, Words))
    return {};
  std::vector<Group> Arrays = allGroupsOf(Function, Words);
  if (!convertsKernelForms(Function, Words))
    std::erase_if(Arrays, std::mem_fn(&Group::IsKernelForm));
  return Arrays;
}

} // namespace ndmigrate
