#include "checkers/analysis/flow/UnpackedFunctions.h"

#include "checkers/analysis/ast/Locator.h"
#include "checkers/analysis/flow/Clues.h"

#include "clang/AST/DeclCXX.h"

namespace ndmigrate {

using namespace clang;

namespace {

bool convertsKernelForms(const FunctionDecl &Function, const Library &Lib) {
  const Locator Places(Lib.context());
  return Function.isExternC() || namesFunction(Lib.settings().Convert, qualifiedName(Function)) ||
         llvm::any_of(Function.redecls(), [&](const FunctionDecl *Each) {
           return Lib.settings().Boundary.contains(Places.placeOf(Each->getLocation()).File);
         });
}

} // namespace

std::vector<Group> allGroupsOf(const FunctionDecl &Function, const Library &Lib) {
  Signatures All;
  describeWithCallees(Function, Lib, All);
  Signature &Own = All[idOf(Function)];
  if (const auto *Method = dyn_cast<CXXMethodDecl>(&Function))
    for (const CXXMethodDecl *Base : Method->overridden_methods()) {
      describeWithCallees(*Base, Lib, All);
      mergeSignature(Own, All[idOf(*Base)]);
    }
  followForwardings(All, Lib.profile().Names);
  return findGroups(Own, Lib.profile().Names);
}

bool isLegacyForwarder(const FunctionDecl &Function, const Library &Lib) {
  return Function.getMostRecentDecl()->isDeprecated() && Lib.mayTakeArrayInPieces(Function) &&
         !allGroupsOf(Function, Lib).empty();
}

std::vector<Group> unpackedArraysOf(const FunctionDecl &Function, const Library &Lib) {
  if (!Lib.mayTakeArrayInPieces(Function) || rightlyTakesPieces(Function, Lib) ||
      isDeviceCode(Function, Lib))
    return {};
  std::vector<Group> Arrays = allGroupsOf(Function, Lib);
  if (!convertsKernelForms(Function, Lib))
    std::erase_if(Arrays, std::mem_fn(&Group::IsKernelForm));
  return Arrays;
}

} // namespace ndmigrate
