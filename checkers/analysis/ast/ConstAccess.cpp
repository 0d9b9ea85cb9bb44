#include "checkers/analysis/ast/ConstAccess.h"

#include "clang/AST/ASTContext.h"
#include "clang/AST/DeclCXX.h"

namespace ndmigrate {

using namespace clang;

bool readsWhenConst(const Library &Lib) {
  const ArrayProfile &Array = Lib.profile().Array;
  const RecordDecl *Class = Lib.definitionOfClass(Array.Class);
  if (!Class)
    return false;
  const auto Overloads = [&](const Accessor &Member) {
    return Class->lookup(&Lib.context().Idents.get(Member.name()));
  };
  const auto IsInReach = [&](const Accessor &Member) {
    return Overloads(Member).empty() || llvm::any_of(Overloads(Member), [](const NamedDecl *Each) {
             const auto *Method = dyn_cast_or_null<CXXMethodDecl>(Each->getAsFunction());
             return !Method || Method->isConst();
           });
  };
  return (Overloads(Array.Storage).empty() || !Overloads(Array.ConstStorage).empty()) &&
         llvm::all_of(std::array{Array.Data, Array.TypedData, Array.DeviceData, Array.Shape,
                                 Array.DeviceShape, Array.Offset, Array.ElementSize, Array.Base,
                                 Array.ConstStorage},
                      IsInReach);
}

} // namespace ndmigrate
