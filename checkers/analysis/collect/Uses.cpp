#include "checkers/analysis/collect/Uses.h"

#include "checkers/analysis/ast/Captures.h"
#include "checkers/analysis/ast/Effects.h"
#include "checkers/analysis/ast/Variants.h"
#include "checkers/analysis/flow/Arrays.h"
#include "checkers/analysis/proof/Hoisting.h"
#include "checkers/analysis/proof/Sinks.h"

#include "clang/AST/ASTContext.h"
#include "clang/AST/ExprCXX.h"
#include "clang/AST/StmtCXX.h"
#include "clang/AST/TypeLoc.h"
#include "clang/Basic/SourceManager.h"

namespace ndmigrate {

using namespace clang;

namespace {

const CompoundStmt *bracesOf(const FunctionDecl &Function) {
  const auto *Try = dyn_cast<CXXTryStmt>(Function.getBody());
  return Try ? Try->getTryBlock() : dyn_cast<CompoundStmt>(Function.getBody());
}

class UseReader {
public:
  UseReader(const BodyTree &Tree, const UnseenCode &Unseen, const Library &Lib,
            const Locator &Places)
      : Tree(Tree), Unseen(Unseen), Lib(Lib), Places(Places) {
    for (const Stmt *Node : Tree.nodes())
      if (isa<StringLiteral>(Node) && Places.sources().isWrittenInScratchSpace(
                                          Places.sources().getSpellingLoc(Node->getBeginLoc())))
        Quoted.push_back(Places.expandedRangeOf(Node->getSourceRange()).value_or(Range()));
  }

  Use read(const DeclRefExpr &Ref, unsigned Ordinal, const ParmVarDecl &Param) const {
    Use Result{static_cast<int>(Param.getFunctionScopeIndex()), Ordinal,
               Places.placeOf(Ref.getLocation())};
    Result.Text = Places.writtenRangeOf(Ref.getSourceRange());
    Result.OutsideBraces = !Tree.isWithin(&Ref, bracesOf(*Tree.function()));
    Result.InHandler = Result.OutsideBraces && Tree.isWithin(&Ref, Tree.function()->getBody());
    Result.IsRepeated = Tree.repeaterOf(&Ref) != nullptr;
    Result.IsQuoted =
        llvm::any_of(Quoted, [&](Range Macro) { return Macro.contains(Result.Name.Offset); });
    Result.NeedsVariable = Result.IsQuoted || Tree.mayModify(&Ref) || !givesOnlyItsValue(Ref);
    if (isa_and_nonnull<LambdaExpr>(Tree.parentOf(Tree.outermostOf(&Ref))))
      Result.What = Use::Capture;
    else if (Tree.mayModify(&Ref))
      Result.What = Use::Modified;
    else if (Tree.isTestedForNull(&Ref))
      Result.What = Use::NullTest;

    const ParamKind Kind = Lib.kindOf(Param);
    if (Kind == ParamKind::Interop && mayOutliveFunction(Ref, Tree, Unseen))
      Result.What = Use::Capture;
    if (Kind == ParamKind::Interop && Result.IsRepeated)
      Result.BeforeRepeater = placeAheadOfLoop(Ref, Tree, Unseen, Lib, Places);
    if (Kind == ParamKind::Interop && Result.What == Use::Read)
      readInteropUse(Ref, Result);
    else if (Kind != ParamKind::Interop && Kind != ParamKind::Integer)
      readPointer(Ref, Result);
    return Result;
  }

private:
  bool givesOnlyItsValue(const Expr &Ref) const {
    const Stmt *Parent = Tree.parentOf(&Ref);
    if (isa_and_nonnull<ParenExpr, ConditionalOperator>(Parent) && cast<Expr>(Parent)->isGLValue())
      return givesOnlyItsValue(*cast<Expr>(Parent));
    if (const auto *Cast = dyn_cast_or_null<CastExpr>(Parent))
      return Cast->isPRValue();
    // A template has no conversions yet.
    if (const VarDecl *Local = Tree.initialisedBy(&Ref))
      return !Local->getType()->isReferenceType();
    const auto *Operator = dyn_cast_or_null<CXXOperatorCallExpr>(Parent);
    return !Parent || (Operator && Operator->isTypeDependent()) ||
           isa<BinaryOperator, UnaryOperator, ArraySubscriptExpr, ParenListExpr, IfStmt>(Parent);
  }

  bool standsAlone(const Expr *Value) const {
    const Stmt *Parent = Tree.parentOf(Tree.outermostOf(Value));
    return isa_and_nonnull<CallExpr, CXXNamedCastExpr, DeclStmt, ReturnStmt>(Parent) &&
           !isa<CXXOperatorCallExpr>(Parent);
  }

  void readPointer(const Expr &Pointer, Use &Result) const {
    followPointer(Pointer, Tree, Unseen, Lib, Places, Result);
    const Expr *Outer = Tree.outermostOf(&Pointer);
    Result.TypeMatters = constMatters(&Pointer);
    Result.StandsAlone = standsAlone(Outer);
    if (const ExplicitCastExpr *Cast = castOf(Outer)) {
      Result.Cast = elementCastOf(*Cast);
      if (!Result.Cast)
        Result.Cast = castAroundByteSum(*Cast);
    }
  }

  const ExplicitCastExpr *castOf(const Expr *Value) const {
    return dyn_cast_or_null<ExplicitCastExpr>(Tree.parentOf(Tree.outermostOf(Value)));
  }

  std::optional<ElementCast> castAroundByteSum(const Expr &Bytes) const {
    const auto *Sum = dyn_cast_or_null<BinaryOperator>(Tree.parentOf(Tree.outermostOf(&Bytes)));
    if (!Sum || Sum->getOpcode() != BO_Add || !castOf(Sum))
      return std::nullopt;
    const Expr *Term = Sum->getRHS()->IgnoreParenImpCasts();
    if (const auto *Product = dyn_cast<BinaryOperator>(Term);
        Product && Product->getOpcode() == BO_Mul && Lib.isElementSize(Product->getRHS()))
      Term = Product->getLHS();
    const auto *Param = dyn_cast_or_null<ParmVarDecl>(variableOf(Term));
    std::optional<ElementCast> Outer = Param ? elementCastOf(*castOf(Sum)) : std::nullopt;
    if (Outer)
      Outer->Inner = static_cast<int>(Param->getFunctionScopeIndex());
    return Outer;
  }

  /// Whether the code around Pointer could tell T* from const T*.
  bool constMatters(const Expr *Pointer) const {
    const Expr *Outer = Tree.outermostOf(Pointer);
    const Stmt *Parent = Tree.parentOf(Outer);
    if (Tree.isTestedForNull(Pointer))
      return false;
    if (isa_and_nonnull<ArraySubscriptExpr, UnaryOperator>(Parent)) {
      const auto &Element = cast<Expr>(*Parent);
      const auto *Outside =
          dyn_cast_or_null<UnaryOperator>(Tree.parentOf(Tree.outermostOf(&Element)));
      return Tree.mayModify(&Element) || !givesOnlyItsValue(Element) ||
             (Outside && Outside->getOpcode() == UO_AddrOf);
    }
    const auto IsToConst = [](QualType Type) {
      return Type->isPointerType() && Type->getPointeeType().isConstQualified();
    };
    if (const auto *Cast = dyn_cast_or_null<ExplicitCastExpr>(Parent))
      return !IsToConst(Pointer->getType()) && !IsToConst(Cast->getType()) &&
             !isa<CXXConstCastExpr, CStyleCastExpr>(Cast);
    if (const auto *Binary = dyn_cast_or_null<BinaryOperator>(Parent))
      return Binary->isAdditiveOp() ? constMatters(Binary) : !IsToConst(Outer->getType());
    if (const VarDecl *Local = Tree.initialisedBy(Outer))
      return Local->getType()->getContainedAutoType() || !IsToConst(Local->getType());
    if (const auto *Call = dyn_cast_or_null<CallExpr>(Parent)) {
      const auto *Name = dyn_cast<DeclRefExpr>(Call->getCallee()->IgnoreParenImpCasts());
      const bool IsOverloaded =
          !Name || Name->hadMultipleCandidates() ||
          (Call->getDirectCallee() && Call->getDirectCallee()->getPrimaryTemplate());
      return !IsToConst(Outer->getType()) || (IsOverloaded && IsToConst(Pointer->getType()));
    }
    return true;
  }

  std::optional<ElementCast> elementCastOf(const ExplicitCastExpr &Cast) const {
    const auto Written =
        Cast.getTypeInfoAsWritten()->getTypeLoc().getUnqualifiedLoc().getAs<PointerTypeLoc>();
    if (!Written || Lib.variants().mayDiffer(Written))
      return std::nullopt;
    const QualType Element = Written.getPointeeLoc().getType();
    const bool IsNumber =
        Element->isDependentType() || (Element->isArithmeticType() && !Element->isCharType());
    const Expr *Outer = Tree.outermostOf(&Cast);
    const bool IsSubscripted = isa_and_nonnull<ArraySubscriptExpr>(Tree.parentOf(Outer));
    const auto Whole = Places.writtenRangeOf((IsSubscripted ? Outer : &Cast)->getSourceRange());
    if (!IsNumber || !Whole || Element.isVolatileQualified() ||
        Element.isConstQualified() != Element.isLocalConstQualified())
      return std::nullopt;
    const auto *Alias = Element->getAs<TypedefType>();
    return ElementCast{
        *Whole,
        Element.getLocalUnqualifiedType().getAsString(Lib.context().getPrintingPolicy()),
        Element.isConstQualified(),
        constMatters(&Cast),
        (Alias && Alias->getDecl()->getParentFunctionOrMethod()) || Element->getAs<DecltypeType>(),
        hasTypedAccessor(Element, Lib)};
  }

  void readInteropUse(const DeclRefExpr &Ref, Use &Result) const {
    const Expr *Outer = Tree.outermostOf(&Ref);
    const Stmt *Parent = Tree.parentOf(Outer);
    if (!isa_and_nonnull<MemberExpr>(Parent))
      return readLoan(*Outer, Result);
    static const std::map<Member, Use::Kind> Kinds = {{Member::Data, Use::Data},
                                                      {Member::DeviceData, Use::DeviceData},
                                                      {Member::ByteOffset, Use::ByteOffset},
                                                      {Member::ElementOffset, Use::ElementOffset},
                                                      {Member::Storage, Use::Storage}};
    const auto *Call = dyn_cast_or_null<CallExpr>(Tree.parentOf(Parent));
    const auto Kind = Kinds.find(Lib.accessOf(Call).What);
    Result.What = Kind == Kinds.end() ? Use::Unsupported : Kind->second;
    if (Result.What == Use::Unsupported)
      return;
    Result.Text = Places.writtenRangeOf(Call->getSourceRange());
    Result.StandsAlone = standsAlone(Call);
    if (Result.What != Use::Data && Result.What != Use::DeviceData)
      return;
    const Expr *Value = Tree.outermostOf(Call);
    while (isa_and_nonnull<ExplicitCastExpr>(Tree.parentOf(Value)))
      Value = Tree.outermostOf(cast<Expr>(Tree.parentOf(Value)));
    const Stmt *Choice = Tree.parentOf(Value);
    if (const auto Guard = NullGuard::of(Choice);
        Guard && variableOf(Guard->Subject) == Ref.getDecl()) {
      const auto Whole = Places.writtenRangeOf(Choice->getSourceRange());
      const auto Kept = Places.writtenRangeOf(Value->getSourceRange());
      if (Whole && Kept)
        Result.Guard = {{Whole->Begin, Kept->Begin}, {Kept->End, Whole->End}};
    }
    readPointer(*Call, Result);
  }

  void readLoan(const Expr &Buffer, Use &Result) const {
    Result.What = Use::Unsupported;
    const Stmt *Parent = Tree.parentOf(&Buffer);
    const QualType Pointee = Buffer.getType()->getPointeeType();
    const bool IsConst = !Pointee.isNull() && Pointee.isConstQualified();
    // A list lasts as long as the statement only if it is itself an argument.
    if (isa_and_nonnull<InitListExpr>(Parent) && IsConst) {
      while (isa_and_nonnull<InitListExpr, MaterializeTemporaryExpr, CXXStdInitializerListExpr,
                             CXXConstructExpr, CXXBindTemporaryExpr, ImplicitCastExpr>(Parent))
        Parent = Tree.parentOf(Parent);
      Result.What = isa_and_nonnull<CallExpr>(Parent) ? Use::Listed : Use::Unsupported;
      return;
    }
    const auto Call = isa_and_nonnull<CallExpr>(Parent) ? Invocation::of(Parent) : std::nullopt;
    const auto *Param = Call ? dyn_cast_or_null<ParmVarDecl>(Call->parameterFor(&Buffer)) : nullptr;
    const ParamKind Kind = Param ? Lib.kindOf(Param->getType()) : ParamKind::Other;
    if (Kind != ParamKind::Interop && Kind != ParamKind::Data)
      return;
    Result.What = Use::Lent;
    if (!IsConst || Kind == ParamKind::Data)
      Result.Borrower = {idOf(*Call->Callee), static_cast<int>(Param->getFunctionScopeIndex())};
  }

  const BodyTree &Tree;
  const UnseenCode &Unseen;
  const Library &Lib;
  const Locator &Places;
  /// The uses of macros that turn an argument into a string.
  std::vector<Range> Quoted;
};

std::optional<Range> discardOf(const Expr &Ref, const BodyTree &Tree, const Locator &Places) {
  const auto *Cast = dyn_cast_or_null<ExplicitCastExpr>(Tree.parentOf(Tree.outermostOf(&Ref)));
  if (!Cast || !Cast->getType()->isVoidType() ||
      !isa_and_nonnull<CompoundStmt>(Tree.parentOf(Cast)))
    return std::nullopt;
  const std::optional<Range> Whole = Places.rangeOf(Cast->getSourceRange());
  if (!Whole || !Places.text().substr(Whole->End).starts_with(";"))
    return std::nullopt;
  return Range{Whole->Begin, Whole->End + 1};
}

bool isRemovable(const Decl *Declared, const Library &Lib) {
  const auto *Local = dyn_cast<VarDecl>(Declared);
  if (!Local || !Local->hasLocalStorage() || !Local->getInit() || Local->hasAttrs())
    return false;
  if (Lib.classOf(Local->getType()) != LibraryClass::Interop || Local->getType()->isReferenceType())
    return !Local->getType().isDestructedType() && isPure(Local->getInit(), Lib);
  const auto *Made = dyn_cast<CXXConstructExpr>(bare(Local->getInit()));
  return Lib.profile().Interop.RemovableWhenUnused && Made && Made->getNumArgs() == 1 &&
         isPure(Made->getArg(0), Lib);
}

} // namespace

bool hasTypedAccessor(QualType Element, const Library &Lib) {
  return llvm::is_contained(Lib.profile().Array.TypedDataFor,
                            Element.getCanonicalType().getUnqualifiedType().getAsString(
                                Lib.context().getPrintingPolicy()));
}

std::optional<Body> describeBody(const BodyTree &Tree, const Library &Lib, const Locator &Places) {
  const CompoundStmt *Braces = bracesOf(*Tree.function());
  const auto Open = Braces ? Places.writtenRangeOf(Braces->getLBracLoc()) : std::nullopt;
  if (!Open)
    return std::nullopt;
  Body Result{Open->Begin};
  const UnseenCode Unseen(Tree, Lib);
  const UseReader Reader(Tree, Unseen, Lib, Places);
  for (const ParmVarDecl *Param : Tree.function()->parameters()) {
    if (llvm::is_contained({ParamKind::Other, ParamKind::Array}, Lib.kindOf(*Param)))
      continue;
    for (const auto [Ordinal, Ref] : llvm::enumerate(Tree.usesOf(Param)))
      if (const std::optional<Range> Statement = discardOf(*Ref, Tree, Places))
        Result.Discards.insert({static_cast<int>(Param->getFunctionScopeIndex()), *Statement});
      else
        Result.Uses.push_back(Reader.read(*Ref, Ordinal, *Param));
    if (Unseen.mentions(*Param))
      Result.Unseen.insert(static_cast<int>(Param->getFunctionScopeIndex()));
  }
  return Result;
}

Scope describeScope(const BodyTree &Tree, const Library &Lib, const Locator &Places) {
  Scope Result;
  if (!Tree.function())
    return Result;
  const auto IsOwnParameter = [&](const Decl *Named) {
    return llvm::is_contained(Tree.function()->parameters(), Named);
  };
  const std::set<std::string> Unseen = UnseenCode(Tree, Lib).names();
  Result.Names = Unseen;
  Result.Extent = Places.expandedRangeOf(Tree.function()->getSourceRange()).value_or(Range());
  for (const Stmt *Node : Tree.nodes()) {
    Result.HasErrors |= isa<RecoveryExpr>(Node);
    if (const auto *Ref = dyn_cast<DeclRefExpr>(Node);
        Ref && !Ref->hasQualifier() && !IsOwnParameter(Ref->getDecl()))
      Result.Names.insert(Ref->getDecl()->getNameAsString());
    if (const auto *Member = dyn_cast<MemberExpr>(Node); Member && Member->isImplicitAccess())
      Result.Names.insert(Member->getMemberDecl()->getNameAsString());
    const auto *Statement = dyn_cast<DeclStmt>(Node);
    if (!Statement)
      continue;
    const auto Whole = Places.rangeOf(Statement->getSourceRange());
    bool Removable = Whole && !Statement->getBeginLoc().isMacroID() &&
                     isa_and_nonnull<CompoundStmt>(Tree.parentOf(Statement));
    RemovableLocal Local{Whole.value_or(Range())};
    for (const Decl *Declared : Statement->decls()) {
      const auto *Named = dyn_cast<NamedDecl>(Declared);
      const std::string Name = Named ? Named->getNameAsString() : "";
      Result.Names.insert(Name);
      Result.HasErrors |= Declared->isInvalidDecl();
      Removable = Removable && isRemovable(Declared, Lib) && !Unseen.contains(Name);
      for (const DeclRefExpr *Ref : Tree.usesOf(dyn_cast<VarDecl>(Declared)))
        Local.Uses.insert(Places.offsetOf(Ref->getLocation()));
    }
    if (Removable && !Local.Uses.empty())
      Result.Locals.insert(Local);
  }
  for (const ParmVarDecl *Param : Tree.function()->parameters())
    Result.Params.push_back(Param->getNameAsString());
  return Result;
}

} // namespace ndmigrate
