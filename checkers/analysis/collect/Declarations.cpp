#include "checkers/analysis/collect/Declarations.h"

#include "checkers/analysis/ast/Attributes.h"
#include "checkers/analysis/ast/Variants.h"
#include "checkers/analysis/collect/Uses.h"
#include "checkers/analysis/facts/ShimMessage.h"
#include "checkers/analysis/flow/Clues.h"
#include "checkers/analysis/proof/ConductReader.h"
#include "checkers/source/Tokens.h"

#include "clang/AST/ASTContext.h"
#include "clang/AST/Attr.h"
#include "clang/AST/DeclTemplate.h"
#include "clang/AST/StmtCXX.h"
#include "clang/AST/TypeLoc.h"
#include "clang/Basic/SourceManager.h"
#include "llvm/ADT/StringExtras.h"

namespace ndmigrate {

using namespace clang;

namespace {

Strings parameterTypesOf(const FunctionDecl &Declared, const Library &Lib) {
  Strings Types;
  for (const ParmVarDecl *Param : Declared.parameters()) {
    const QualType Type = Param->getType().getCanonicalType().getUnqualifiedType();
    const bool IsHandle = Type->isPointerType() && Lib.kindOf(Type) == ParamKind::Array;
    const bool IsHandleList = Type->isPointerType() && Type->getPointeeType()->isPointerType() &&
                              Lib.kindOf(Type->getPointeeType()) == ParamKind::Array;
    Types.push_back(IsHandle ? "" : IsHandleList ? "*" : Type.getAsString());
  }
  const auto *Method = dyn_cast<CXXMethodDecl>(&Declared);
  Types.emplace_back(Method && Method->isConst() ? "const" : "mutable");
  return Types;
}

void noteOverloads(const FunctionDecl &Declared, const Library &Lib, Function &Entry) {
  const Locator Places(Lib.context());
  for (const NamedDecl *Named :
       Declared.getDeclContext()->getRedeclContext()->lookup(Declared.getDeclName()))
    if (const auto *Other = dyn_cast<FunctionDecl>(Named->getUnderlyingDecl());
        Other && !Other->isImplicit() && &writtenForm(*Other) != &writtenForm(Declared))
      Entry.Overloads.insert({Places.placeOf(Other->getLocation()), parameterTypesOf(*Other, Lib)});
}

void noteRelatives(const FunctionDecl &Declared, Function &Entry) {
  if (const auto *Method = dyn_cast<CXXMethodDecl>(&Declared))
    for (const CXXMethodDecl *Base : Method->overridden_methods())
      Entry.Relatives.insert(idOf(*Base));
  if (Declared.getTemplateSpecializationKind() != TSK_ExplicitSpecialization)
    return;
  if (const FunctionTemplateDecl *Primary = Declared.getPrimaryTemplate())
    Entry.Relatives.insert(idOf(*Primary->getTemplatedDecl()));
  if (const FunctionDecl *Generic = Declared.getInstantiatedFromMemberFunction())
    Entry.Relatives.insert(idOf(*Generic));
}

std::optional<WrittenParam> describeParameter(const ParmVarDecl &Param, const Library &Lib,
                                              const Locator &Places) {
  const auto Whole =
      Places.rangeOf({Param.getBeginLoc(), Param.hasInheritedDefaultArg()
                                               ? Param.DeclaratorDecl::getSourceRange().getEnd()
                                               : Param.getEndLoc()});
  if (!Whole)
    return std::nullopt;
  const QualType Type = Param.getType();
  WrittenParam Result{*Whole, Param.getNameAsString(),
                      Type.getAsString(Lib.context().getPrintingPolicy()) + " "};
  Result.PointsToConst = Type->isPointerType() && Type->getPointeeType().isConstQualified();
  Result.PointsToVolatile = Type->isPointerType() && Type->getPointeeType().isVolatileQualified();
  Result.HasDefault = Param.hasDefaultArg() && !Param.hasInheritedDefaultArg();
  const TypeLoc Written = Param.getTypeSourceInfo()->getTypeLoc().getUnqualifiedLoc();
  const bool MayDiffer = Lib.variants().mayDiffer(Written);
  Result.HasOffsetsType = !MayDiffer && Lib.isOffsetsType(Type);
  Result.RefersToPointer = Type->isReferenceType() && Type->getPointeeType()->isPointerType();
  Result.MayMove = Type->isRValueReferenceType() ||
                   (Type->isRecordType() && !Type.isTriviallyCopyableType(Lib.context()));
  const CXXRecordDecl *Class = Type->getAsCXXRecordDecl();
  Result.IsCopiedByHand = Class && Class->hasDefinition() &&
                          Class->hasNonTrivialCopyConstructor() &&
                          (!Class->hasMoveConstructor() || Type.isConstQualified()) &&
                          !Places.sources().isInSystemHeader(Class->getLocation());
  // The author's own spelling, where all of the type stands before the name.
  if (const unsigned NameAt = Places.offsetOf(Param.getLocation());
      !Result.Name.empty() && !isa<DecayedType>(Type) && Whole->contains(NameAt))
    Result.Type = Places.text({Whole->Begin, NameAt}).str();
  const ParamKind Kind = Lib.kindOf(Param);
  const PrintingPolicy &Policy = Lib.context().getPrintingPolicy();
  Result.IsReference = Kind == ParamKind::Integer && Type->isReferenceType();
  if (Result.IsReference) {
    Result.Type = Type.getNonReferenceType().getAsString(Policy) + " ";
    Result.HasOffsetsType = Lib.isOffsetsType(Type.getNonReferenceType());
  }
  if (Kind == ParamKind::TypedData) {
    Result.Element = Type->getPointeeType().getUnqualifiedType().getAsString(Policy);
    Result.ElementIsListed = !MayDiffer && hasTypedAccessor(Type->getPointeeType(), Lib);
    // The type has lost the name of a macro that spells it.
    if (const TypeLoc Element = Written.getNextTypeLoc();
        Element && Element.getEndLoc().isMacroID())
      if (const auto Spelled = Places.rangeOf(Element.getSourceRange()))
        Result.Element = Places.text(*Spelled).str();
  }
  return Result;
}

/// Clang's range of an unnamed "T const" parameter ends before the "const", so the commas decide.
bool fitToCommas(std::vector<WrittenParam> &Params, Range Parens, const Locator &Places) {
  const std::vector<RawToken> Tokens = lexRange(Places.text(), Parens);
  if (llvm::any_of(Tokens, [](const RawToken &Next) { return Next.InDirective; }))
    return false;
  const auto Items = itemsOf(Tokens, 0);
  unsigned End = 0;
  for (WrittenParam &Param : Params) {
    for (const ArrayRef<RawToken> Item : Items)
      if (!Item.empty() && Item.front().Offset < Param.Whole.End &&
          Param.Whole.Begin < Item.back().end())
        Param.Whole = {std::min(Param.Whole.Begin, Item.front().Offset),
                       std::max(Param.Whole.End, Item.back().end())};
    if (Param.Whole.Begin < std::exchange(End, Param.Whole.End))
      return false;
  }
  return true;
}

std::string templateArgumentsOf(const FunctionDecl &Declared) {
  const FunctionTemplateDecl *Template = Declared.getDescribedFunctionTemplate();
  if (!Template)
    return "";
  Strings Names;
  for (const NamedDecl *Param : *Template->getTemplateParameters())
    if (Param->getIdentifier())
      Names.push_back(Param->getNameAsString() + (Param->isParameterPack() ? "..." : ""));
  return "<" + llvm::join(Names, ", ") + ">";
}

std::optional<Declaration> describeDeclaration(const FunctionDecl &Declared, const Library &Lib,
                                               const Locator &Places) {
  const FunctionTypeLoc Type = Declared.getFunctionTypeLoc();
  const auto Parens = Type ? Places.writtenRangeOf(Type.getParensRange()) : std::nullopt;
  if (!Parens || Places.isFromMacroBody(Declared.getLocation()))
    return std::nullopt;
  Declaration Result{Places.placeOf(Declared.getLocation()),
                     Places.offsetOf(Declared.getBeginLoc())};
  Result.TypeAt = Declared.getTypeSpecStartLoc().isValid()
                      ? Places.offsetOf(Declared.getTypeSpecStartLoc())
                      : Result.Begin;
  Result.End = Places.expandedRangeOf(Declared.getEndLoc()).value_or(*Parens).End;
  Result.TemplateArguments = templateArgumentsOf(Declared);
  Result.IsFirst = Declared.isFirstDecl();
  const auto *Constructor = dyn_cast<CXXConstructorDecl>(&Declared);
  Result.MayConvert =
      Result.IsFirst && Constructor && !Constructor->getExplicitSpecifier().isSpecified();
  Result.ReturnsValue = !Declared.getReturnType()->isVoidType();
  for (const ParmVarDecl *Param : Declared.parameters()) {
    const auto Written = describeParameter(*Param, Lib, Places);
    if (!Written)
      return std::nullopt;
    Result.Params.push_back(*Written);
  }
  if (!fitToCommas(Result.Params, *Parens, Places))
    return std::nullopt;
  if (const RawComment *Comment = Lib.context().getRawCommentForDeclNoCache(&Declared);
      Comment && Places.sources().getFileID(Comment->getBeginLoc()) == Places.file())
    Result.Comment = {Places.offsetOf(Comment->getBeginLoc()),
                      Places.offsetOf(Comment->getEndLoc())};
  return Result;
}

} // namespace

std::string spelledName(const FunctionDecl &Declared) {
  const auto *Constructor = dyn_cast<CXXConstructorDecl>(&writtenForm(Declared));
  return Constructor ? Constructor->getParent()->getNameAsString() : Declared.getNameAsString();
}

Function &noteFunction(const FunctionDecl &Declared, const Library &Lib, Facts &Into) {
  const FunctionDecl &Written = writtenForm(Declared);
  const auto [Found, IsNew] = Into.Functions.try_emplace(idOf(Written));
  Function &Entry = Found->second;
  noteRelatives(Declared, Entry);
  const auto *Method = dyn_cast<CXXMethodDecl>(&Declared);
  Entry.IsVirtual |= Method && Method->isVirtual();
  if (!IsNew)
    return Entry;
  Entry.Name = spelledName(Written);
  Entry.QualifiedName = qualifiedName(Written);
  Entry.RequiredArguments = Written.getMostRecentDecl()->getMinRequiredArguments();
  Entry.IsExternC = Written.isExternC();
  Entry.IsMethod = Method != nullptr;
  Entry.IsConstructor = isa<CXXConstructorDecl>(Written);
  Entry.IsFileLocal = !Written.isExternallyVisible();
  Entry.IsTemplate = Written.isTemplated();
  // A kernel is no work that is left, unlike a function that the host runs too.
  Entry.KeepsPieces = rightlyTakesPieces(Written, Lib) || Written.hasAttr<CUDAGlobalAttr>();
  Entry.MeetsLibrary = Lib.hasShapeInteger();
  Entry.IsVariadic = Written.isVariadic();
  Entry.ShimFor = successorOf(Written, Lib);
  Entry.ParamTypes = parameterTypesOf(Written, Lib);
  const Locator Places(Lib.context());
  for (const FunctionDecl *Each : Written.redecls()) {
    Entry.Places.insert(Places.placeOf(Each->getLocation()));
    Entry.IsDefined |= Each->isThisDeclarationADefinition() || Each->isPureVirtual();
  }
  noteOverloads(Written, Lib, Entry);
  describeWithCallees(Written, Lib, Into.Described);
  return Entry;
}

void noteNamesake(const FunctionDecl &Declared, const Library &Lib, Facts &Into) {
  const Locator Places(Lib.context());
  const auto *Method = dyn_cast<CXXMethodDecl>(&Declared);
  if (!Method) {
    if (Declared.isExternallyVisible() &&
        Declared.getTemplatedKind() == FunctionDecl::TK_NonTemplate)
      Into.Exported[qualifiedName(Declared)].insert(
          {Places.placeOf(Declared.getLocation()), parameterTypesOf(Declared, Lib)});
    return;
  }
  const auto Note = [&](const FunctionDecl &Own, const FunctionDecl &Other) {
    if (Lib.mayTakeArrayInPieces(writtenForm(Own)))
      noteFunction(Own, Lib, Into)
          .Overloads.insert({Places.placeOf(Other.getLocation()), parameterTypesOf(Other, Lib)});
  };
  Method->getParent()->forallBases([&](const CXXRecordDecl *Base) {
    for (const NamedDecl *Named : Base->lookup(Method->getDeclName()))
      if (const auto *Other = dyn_cast<CXXMethodDecl>(Named);
          Other && Other->isVirtual() &&
          parameterTypesOf(*Other, Lib) != parameterTypesOf(Declared, Lib)) {
        Note(Declared, *Other);
        Note(*Other, Declared);
      }
    return true;
  });
}

void noteDeclaration(const FunctionDecl &Declared, const Library &Lib, Facts &Into) {
  Function &Entry = noteFunction(Declared, Lib, Into);
  const Locator Places(Lib.context(), Declared.getLocation());
  const auto Refuse = [&](Reason Why, StringRef Detail) {
    Entry.Obstacles.insert({Why, Places.placeOf(Declared.getLocation()), Detail.str()});
  };
  if (Declared.isInvalidDecl())
    return Refuse(Reason::DoesNotParse, "Clang rejects this declaration");
  if (isDeviceCode(Declared, Lib))
    return Refuse(Reason::DeviceCode, "it is device code");
  if (Declared.isOverloadedOperator() || Declared.isConstexpr())
    return Refuse(Reason::UnsupportedSignature, "it is an operator, or constexpr");
  if (llvm::any_of(Declared.attrs(), llvm::IsaPred<AliasAttr, AsmLabelAttr, IFuncAttr>))
    return Refuse(Reason::UnsupportedSignature, "an attribute ties it to another symbol");
  std::optional<Declaration> Written = describeDeclaration(Declared, Lib, Places);
  if (!Written)
    return Refuse(Reason::MadeByMacro, "a macro, a typedef or an #if makes its signature");
  if (!readHead(Declared, *Places.writtenRangeOf(Declared.getFunctionTypeLoc().getParensRange()),
                Places, *Written))
    return Refuse(
        Reason::UnsupportedSignature,
        "an attribute may number its parameters, and a macro or a name makes the numbers");
  if (Declared.doesThisDeclarationHaveABody() && Declared.getBody()) {
    if (isa<CoroutineBodyStmt>(Declared.getBody()))
      return Refuse(Reason::UnsupportedSignature, "it is a coroutine, which may outlive a handle");
    noteConduct(Declared, Lib, Into.Conducted);
    const BodyTree Tree(Declared);
    Written->Definition = describeBody(Tree, Lib, Places);
    if (!Written->Definition)
      return Refuse(Reason::MadeByMacro, "a macro makes its body");
    Into.Scopes[Written->Where] = describeScope(Tree, Lib, Places);
  }
  Entry.Declarations.insert(std::move(*Written));
}

} // namespace ndmigrate
