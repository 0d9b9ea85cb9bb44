#include "checkers/nd4j/Fault.h"

#include "clang/AST/Expr.h"

namespace ndmigrate {

Fault faultAt(const Wording &Says, const Event &Happened, const Owner &Array, Source From,
              std::string Other) {
  const clang::Expr *Place =
      Happened.Amount && !Happened.isInner() && Happened.Amount->getBeginLoc().isValid()
          ? Happened.Amount
          : Happened.Site;
  return {Says,
          Place->getBeginLoc(),
          Array.Name,
          std::move(Other),
          From.At ? From.At->getBeginLoc() : clang::SourceLocation(),
          Happened.isInner() ? Happened.At->getExprLoc() : clang::SourceLocation()};
}

} // namespace ndmigrate
