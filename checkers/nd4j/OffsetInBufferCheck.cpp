#include "checkers/analysis/flow/StoredOffsets.h"
#include "checkers/nd4j/RegisterCheck.h"
#include "checkers/nd4j/UnitCheck.h"

namespace ndmigrate {
namespace {

using namespace clang;

class OffsetInBufferCheck : public UnitCheck {
public:
  using UnitCheck::UnitCheck;

private:
  void checkUnit(UnitAnalysis &Unit) override {
    for (const CXXRecordDecl *Class : Unit.Outline.Classes)
      for (const StoredOffset &Each : offsetsOf(*Class, Unit.Lib))
        reportField(Each);
    for (const Expr *Use : Unit.Outline.MemberUses)
      reportAccess(*Use, Unit.Lib);
  }

  const std::vector<StoredOffset> &offsetsOf(const CXXRecordDecl &Class, const Library &Lib) {
    const auto [Found, IsNew] = Offsets.try_emplace(&Class);
    if (IsNew && !Lib.context().getSourceManager().isInSystemHeader(Class.getLocation()))
      Found->second = findStoredOffsets(Class, Lib);
    return Found->second;
  }

  void reportField(const StoredOffset &Offset) {
    diag(Offset.Field->getLocation(),
         "buffer class %0 stores a view offset in %1; an offset belongs "
         "in the array, or it gets dropped or added twice")
        << Offset.Field->getParent() << Offset.Field;
    if (Offset.Addition)
      diag(Offset.Addition->getExprLoc(), "it is added to the data pointer here",
           DiagnosticIDs::Note);
  }

  void reportAccess(const Expr &Use, const Library &Lib) {
    const ValueDecl &Used = *referentOf(Use);
    const auto *Class = dyn_cast<CXXRecordDecl>(Used.getDeclContext());
    const auto *Member = dyn_cast<MemberExpr>(&Use);
    // The class's own methods go when the field does.
    if (!Class || (Member && isa<CXXThisExpr>(Member->getBase()->IgnoreParenImpCasts())))
      return;
    const auto *Method = dyn_cast<CXXMethodDecl>(&Used);
    for (const StoredOffset &Each : offsetsOf(*Class, Lib))
      if (&Used == Each.Field ||
          (Method && !Method->isImplicit() && exposesOffset(*Method, Each, Lib))) {
        diag(Use.getExprLoc(),
             "this sets or reads the view offset that buffer class %0 stores; keep "
             "the offset in the array")
            << Class;
        diag(Each.Field->getLocation(), "it is stored here", DiagnosticIDs::Note);
      }
  }

  llvm::DenseMap<const CXXRecordDecl *, std::vector<StoredOffset>> Offsets;
};

const RegisterCheck<OffsetInBufferCheck> Entry({.Name = "nd4j-offset-in-buffer",
                                                .Needs = {Trigger::StoresOffset}});

} // namespace
} // namespace ndmigrate
