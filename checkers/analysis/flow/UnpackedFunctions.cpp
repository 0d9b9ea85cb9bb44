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

bool isLegacyForwarder(const FunctionDecl &Function, FunctionCache &Functions) {
  return Function.getMostRecentDecl()->isDeprecated() &&
         Functions.library().mayTakeArrayInPieces(Function) &&
         !Functions.allGroupsOf(Function).empty();
}

std::vector<Group> unpackedArraysOf(const FunctionDecl &Function, FunctionCache &Functions) {
  const Library &Lib = Functions.library();
  if (!Lib.mayTakeArrayInPieces(Function) || rightlyTakesPieces(Function, Lib) ||
      isDeviceCode(Function, Lib))
    return {};
  std::vector<Group> Arrays = Functions.allGroupsOf(Function);
  if (!convertsKernelForms(Function, Lib))
    std::erase_if(Arrays, std::mem_fn(&Group::IsKernelForm));
  return Arrays;
}

} // namespace ndmigrate
