#include "checkers/analysis/flow/UnpackedFunctions.h"
#include "checkers/nd4j/RegisterCheck.h"
#include "checkers/nd4j/UnitCheck.h"

namespace ndmigrate {
namespace {

using namespace clang;

class LegacyCallCheck : public UnitCheck {
public:
  using UnitCheck::UnitCheck;

private:
  void checkUnit(UnitAnalysis &Unit) override {
    for (const Expr *Use : Unit.Outline.DeprecatedUses) {
      const auto &Callee = cast<FunctionDecl>(*referentOf(*Use));
      if (!isLegacyForwarder(Callee, Unit.Functions))
        continue;
      diag(Use->getExprLoc(), "%0 takes its array in pieces only for a grace period; this will "
                              "stop compiling, so pass one %1")
          << &Callee << Unit.Lib.profile().Array.Handle;
      diag(Callee.getLocation(), "the deprecated function is declared here", DiagnosticIDs::Note);
    }
  }
};

const RegisterCheck<LegacyCallCheck> Entry({.Name = "nd4j-legacy-call",
                                            .Needs = {Trigger::CallsShim}});

} // namespace
} // namespace ndmigrate
