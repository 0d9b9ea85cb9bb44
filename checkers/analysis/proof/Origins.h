// Traces an argument back to the array that it is a part of: through locals, casts and null guards.
#ifndef NDMIGRATE_CHECKERS_ANALYSIS_PROOF_ORIGINS_H
#define NDMIGRATE_CHECKERS_ANALYSIS_PROOF_ORIGINS_H

#include "checkers/analysis/facts/Facts.h"
#include "checkers/analysis/proof/Steadiness.h"

namespace clang {
class BinaryOperator;
class CXXConstructExpr;
} // namespace clang

namespace ndmigrate {

/// Value without the casts that keep an address or a number as it is.
const clang::Expr *uncast(const clang::Expr *Value, const clang::ASTContext &Context);

/// The variable whose address Value is.
const clang::VarDecl *addressedVariable(const clang::Expr *Value);

/// For the arguments of one call.
class Tracer {
public:
  Tracer(const clang::Expr &Call, const BodyTree &Body, const UnseenCode &Unseen,
         const Steadiness &Steady, const Library &Lib, const Locator &Places)
      : Call(Call), Body(Body), Unseen(Unseen), Steady(Steady), Lib(Lib), Places(Places),
        Arrays(Body, Lib) {}

  /// Value must be pure.
  Origin trace(const clang::Expr *Value) const;
  /// The value that a fixed local was given, or Value itself.
  const clang::Expr *throughLocals(const clang::Expr *Value) const;
  /// For the address of a local interop buffer that nothing changes: how it was made.
  const clang::CXXConstructExpr *constructionOf(const clang::Expr *Value, Origin &Into) const;

private:
  int ownParameter(const clang::VarDecl *Variable) const;
  Origin ofParameter(Origin::Part What, int Param) const;
  const clang::Expr *initialiserOf(const clang::VarDecl *Local) const;
  const clang::Expr *ownerOf(const clang::Expr *Storage) const;
  Origin traceVariable(const clang::VarDecl &Variable) const;
  Origin traceGuard(const NullGuard &Guard) const;
  Origin traceScaling(const clang::BinaryOperator &Binary) const;
  Origin traceSum(const clang::BinaryOperator &Sum) const;
  Origin traceInteropBuffer(const clang::Expr *Value) const;
  bool keepsBuffer(const clang::Expr *Use, Origin &Into) const;
  Origin traceAccessor(const MemberAccess &Access) const;
  bool isVisibleAtCall(const clang::Expr *Object) const;
  Origin partOf(const clang::Expr *Object, Origin::Part What) const;

  const clang::Expr &Call;
  const BodyTree &Body;
  const UnseenCode &Unseen;
  const Steadiness &Steady;
  const Library &Lib;
  const Locator &Places;
  const ArraysInBody Arrays;
  mutable std::optional<bool> IsDisturbed;
};

} // namespace ndmigrate

#endif
