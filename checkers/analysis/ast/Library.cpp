#include "checkers/analysis/ast/Library.h"

#include "checkers/analysis/ast/Locator.h"
#include "checkers/analysis/ast/Variants.h"
#include "checkers/analysis/facts/CheckInfo.h"
#include "checkers/analysis/facts/ShimMessage.h"
#include "checkers/source/Tokens.h"

#include "clang/AST/ASTContext.h"
#include "clang/AST/Attr.h"
#include "clang/AST/ExprCXX.h"
#include "clang/Basic/SourceManager.h"
#include "clang/Index/USRGeneration.h"
#include "llvm/ADT/StringExtras.h"

namespace ndmigrate {

using namespace clang;

namespace {

const Decl *canonicalClass(const NamedDecl *Named) {
  if (const auto *Alias = dyn_cast_or_null<TypedefNameDecl>(Named))
    Named = Alias->getUnderlyingType()->getAsRecordDecl();
  return Named ? Named->getCanonicalDecl() : nullptr;
}

QualType builtinInteger(StringRef Name, const ASTContext &Context) {
  for (const QualType Builtin :
       {Context.IntTy, Context.LongTy, Context.LongLongTy, Context.UnsignedIntTy,
        Context.UnsignedLongTy, Context.UnsignedLongLongTy})
    if (Builtin.getAsString() == Name)
      return Builtin;
  return {};
}

} // namespace

Library::Library(ASTContext &Context, const Profile &Config, ProjectSettings Settings,
                 StringRef OtherUnitsInteger)
    : Context(Context), Config(Config), Settings(std::move(Settings)),
      Array(canonicalClass(lookUp(Config.Array.Class))),
      Storage(canonicalClass(lookUp(Config.Storage.Class))),
      Interop(canonicalClass(lookUp(Config.Interop.Class))) {
  if (const auto *Integer = dyn_cast_or_null<TypedefNameDecl>(lookUp(Config.Shape.Integer)))
    ShapeInteger = Integer->getUnderlyingType();
  else
    ShapeInteger = builtinInteger(Config.Shape.Integer, Context);
  BorrowsInteger = ShapeInteger.isNull();
  if (BorrowsInteger)
    ShapeInteger = builtinInteger(OtherUnitsInteger, Context);
}

const Variants &Library::variants() const {
  if (!OtherMeanings)
    OtherMeanings = std::make_shared<Variants>(Context);
  return *OtherMeanings;
}

bool Library::canUseArray() const {
  return Context.getLangOpts().CPlusPlus || Config.Array.isPlainStruct();
}

const NamedDecl *Library::lookUp(StringRef QualifiedName) const {
  const DeclContext *Scope = Context.getTranslationUnitDecl();
  const NamedDecl *Found = nullptr;
  for (StringRef Name : llvm::split(QualifiedName, "::")) {
    if (Name.empty())
      continue;
    if (!Scope)
      return nullptr;
    const auto Results = Scope->lookup(&Context.Idents.get(Name));
    if (Results.empty())
      return nullptr;
    Found = Results.front()->getUnderlyingDecl();
    Scope = dyn_cast<DeclContext>(Found);
  }
  return Found;
}

LibraryClass Library::classOf(const RecordDecl *Record) const {
  if (!Record)
    return LibraryClass::None;
  const Decl *Canonical = Record->getCanonicalDecl();
  if (Canonical == Array)
    return LibraryClass::Array;
  if (Canonical == Storage)
    return LibraryClass::Storage;
  return Canonical == Interop ? LibraryClass::Interop : LibraryClass::None;
}

LibraryClass Library::classOf(QualType Type) const {
  return Type.isNull() ? LibraryClass::None
                       : classOf(Type.getNonReferenceType()->getAsRecordDecl());
}

bool Library::belongsToLibrary(const DeclContext &Scope) const {
  const auto *Class = dyn_cast<RecordDecl>(&Scope);
  return Class && (classOf(Class) != LibraryClass::None ||
                   llvm::any_of(Config.Supports,
                                [&](const SupportClass &Added) {
                                  return Class->getIdentifier() &&
                                         Added.Class.ends_with(Class->getName()) &&
                                         Added.isNamed(qualifiedName(*Class));
                                }) ||
                   belongsToLibrary(*Class->getDeclContext()));
}

bool Library::isShapeInteger(QualType Type) const {
  return !ShapeInteger.isNull() && Context.hasSameUnqualifiedType(Type, ShapeInteger);
}

bool Library::isOffsetsType(QualType Type) const {
  if (!Config.Array.Offset.isField())
    return isShapeInteger(Type);
  const RecordDecl *Class = definitionOfClass(Config.Array.Class);
  return Class && llvm::any_of(Class->fields(), [&](const FieldDecl *Field) {
           return Field->getName() == Config.Array.Offset.name() &&
                  Context.hasSameUnqualifiedType(Type, Field->getType());
         });
}

ParamKind Library::kindOf(QualType Type) const {
  if (Type->isVoidPointerType())
    return ParamKind::Data;
  if (Type->isIntegerType() && !Type->isBooleanType() && !Type->isEnumeralType() &&
      !Context.hasSameUnqualifiedType(Type, Context.CharTy))
    return ParamKind::Integer;
  const QualType Pointee = Type->getPointeeType();
  if (classOf(Pointee) == LibraryClass::Array)
    return ParamKind::Array;
  if (!Type->isPointerType())
    return ParamKind::Other;
  if (classOf(Pointee) == LibraryClass::Interop)
    return ParamKind::Interop;
  if (isShapeInteger(Pointee))
    return ParamKind::Shape;
  switch (Pointee->isPointerType() ? kindOf(Pointee) : ParamKind::Other) {
  case ParamKind::Data:
    return ParamKind::List;
  case ParamKind::Shape:
    return ParamKind::ShapeList;
  case ParamKind::Interop:
    return ParamKind::InteropList;
  default:
    return ParamKind::Other;
  }
}

ParamKind Library::kindOf(const ParmVarDecl &Param) const {
  const QualType Type = Param.getType(), Pointee = Type->getPointeeType();
  if (const ParamKind Kind = kindOf(Type); Kind != ParamKind::Other || Pointee.isNull())
    return Kind;
  if (Type->isReferenceType() && Pointee->isPointerType())
    return kindOf(Pointee) == ParamKind::Array ? ParamKind::Other : kindOf(Pointee);
  if (Type->isReferenceType())
    return kindOf(Pointee) == ParamKind::Integer && !Pointee.isVolatileQualified()
               ? ParamKind::Integer
               : ParamKind::Other;
  const bool IsElement = (Pointee->isArithmeticType() && !Pointee->isEnumeralType()) ||
                         Pointee->isStdByteType() || Pointee->isTemplateTypeParmType() ||
                         (Pointee->isRecordType() && classOf(Pointee) == LibraryClass::None);
  return Type->isPointerType() && IsElement ? ParamKind::TypedData : ParamKind::Other;
}

bool Library::mayTakeArrayInPieces(const FunctionDecl &Function) const {
  return allowsPieces([&](ParamKind Kind) {
    return llvm::count_if(Function.parameters(),
                          [&](const ParmVarDecl *Param) { return kindOf(*Param) == Kind; });
  });
}

Member Library::memberOf(LibraryClass Class, StringRef Name) const {
  for (const AccessorRole &Each : Config.Accessors)
    if (Each.Class == Class && Each.Written.name() == Name)
      return Each.Gives;
  return Member::Other;
}

const RecordDecl *Library::definitionOfClass(StringRef QualifiedName) const {
  const auto *Class = dyn_cast_or_null<RecordDecl>(canonicalClass(lookUp(QualifiedName)));
  return Class ? Class->getDefinition() : nullptr;
}

Member Library::memberOf(const FieldDecl &Field) const {
  if (Field.getParent()->getCanonicalDecl() == Array)
    for (const AccessorRole &Each : Config.Accessors)
      if (Each.Class == LibraryClass::Array && Each.Written.isField() &&
          Each.Written.name() == Field.getName())
        return Each.Gives;
  return Member::Other;
}

MemberAccess Library::accessOf(const Expr *Value) const {
  if (const auto *Read = dyn_cast_or_null<MemberExpr>(Value))
    if (const auto *Field = dyn_cast<FieldDecl>(Read->getMemberDecl());
        Field && memberOf(*Field) != Member::Other)
      return {LibraryClass::Array, memberOf(*Field), Read->getBase()};
  const auto *Call = dyn_cast_or_null<CallExpr>(Value);
  if (!Call)
    return {};
  if (const FunctionDecl *Free = Call->getDirectCallee();
      Free && Call->getNumArgs() == 1 && Free->getIdentifier() &&
      Config.Supports[DevicePointer].Class.ends_with(Free->getName()) &&
      Config.Supports[DevicePointer].Class == qualifiedName(*Free))
    return {LibraryClass::Array, Member::DeviceData, Call->getArg(0)->IgnoreImpCasts()};
  const Expr *Callee = Call->getCallee()->IgnoreParens();
  MemberAccess Access;
  if (const auto *Resolved = dyn_cast<MemberExpr>(Callee))
    Access.Object = Resolved->getBase();
  else if (const auto *Unresolved = dyn_cast<UnresolvedMemberExpr>(Callee))
    Access.Object = Unresolved->isImplicitAccess() ? nullptr : Unresolved->getBase();
  else
    return {};
  const auto *Method = dyn_cast_or_null<CXXMethodDecl>(likelyCallee(*Call));
  Access.Class = Method ? classOf(Method->getParent()) : LibraryClass::None;
  if (Access.Class != LibraryClass::None && Method->getIdentifier() && Call->getNumArgs() == 0)
    Access.What = memberOf(Access.Class, Method->getName());
  return Access;
}

ShapeFunction Library::shapeFunctionOf(const CallExpr &Call) const {
  const FunctionDecl *Callee = likelyCallee(Call);
  return Callee ? shapeFunctionOf(*Callee) : ShapeFunction::None;
}

ShapeFunction Library::shapeFunctionOf(const FunctionDecl &Callee) const {
  auto [Known, IsNew] = ShapeFunctions.try_emplace(&Callee, ShapeFunction::None);
  if (IsNew) {
    const std::string Name = qualifiedName(Callee);
    if (matchesAny(Config.Shape.ElementSizes, Name))
      Known->second = ShapeFunction::ElementSize;
    else if (matchesAny(Config.Shape.Lengths, Name))
      Known->second = ShapeFunction::Length;
    else if (matchesAny(Config.Shape.Indexers, Name))
      Known->second = ShapeFunction::Indexer;
    else if (matchesAny(Config.Shape.Measures, Name))
      Known->second = ShapeFunction::Measure;
    else if (matchesAny(Config.Shape.Readers, Name))
      Known->second = ShapeFunction::Reader;
  }
  return Known->second;
}

bool Library::isElementSize(const Expr *Value) const {
  Value = Value->IgnoreParenCasts();
  if (const auto *Trait = dyn_cast<UnaryExprOrTypeTraitExpr>(Value))
    return Trait->getKind() == UETT_SizeOf;
  if (const auto *Call = dyn_cast<CallExpr>(Value))
    return accessOf(Call).What == Member::ElementSize ||
           shapeFunctionOf(*Call) == ShapeFunction::ElementSize;
  const auto *Ref = dyn_cast<DeclRefExpr>(Value);
  const auto *Named = Ref ? dyn_cast<VarDecl>(Ref->getDecl()) : nullptr;
  return Named && !isa<ParmVarDecl>(Named) && Named->getInit() &&
         !isa<DeclRefExpr>(Named->getInit()->IgnoreParenCasts()) && isElementSize(Named->getInit());
}

bool Library::calls(const CallExpr &Call, const Strings &Globs) {
  const FunctionDecl *Callee = likelyCallee(Call);
  if (!Callee || !Callee->getIdentifier())
    return false;
  // Most calls can be ruled out without building the qualified name.
  return llvm::any_of(Globs,
                      [&](StringRef Glob) {
                        return Glob.ends_with(Callee->getName()) ||
                               Glob.find_first_of("*?[") != StringRef::npos;
                      }) &&
         matchesAny(Globs, qualifiedName(*Callee));
}

const FunctionDecl *likelyCallee(const CallExpr &Call) {
  if (const FunctionDecl *Direct = Call.getDirectCallee())
    return Direct;
  const auto *Overloads = dyn_cast<OverloadExpr>(Call.getCallee()->IgnoreParenImpCasts());
  if (!Overloads)
    return nullptr;
  for (const NamedDecl *Choice : Overloads->decls())
    if (const FunctionDecl *Function = Choice->getUnderlyingDecl()->getAsFunction();
        Function && Function->getMinRequiredArguments() <= Call.getNumArgs() &&
        (Call.getNumArgs() <= Function->getNumParams() || Function->isVariadic()))
      return Function;
  return nullptr;
}

std::string qualifiedName(const NamedDecl &Named) {
  const auto *Constructor = dyn_cast<CXXConstructorDecl>(&Named);
  std::string Name = (Constructor ? Constructor->getParent() : &Named)->getNameAsString();
  for (const DeclContext *Scope = Named.getDeclContext(); Scope; Scope = Scope->getParent())
    if (const auto *Outer = dyn_cast<NamedDecl>(Scope);
        Outer && Outer->getIdentifier() && !Scope->isInlineNamespace())
      Name.insert(0, Outer->getName().str() + "::");
  return Name;
}

const FunctionDecl &writtenForm(const FunctionDecl &Function) {
  const FunctionDecl *Written = &Function;
  if (const auto *Constructor = dyn_cast<CXXConstructorDecl>(Written);
      Constructor && Constructor->isInheritingConstructor())
    Written = Constructor->getInheritedConstructor().getConstructor();
  if (Written->getTemplateSpecializationKind() != TSK_ExplicitSpecialization)
    if (const FunctionDecl *Pattern = Written->getTemplateInstantiationPattern(false))
      Written = Pattern;
  return *Written->getCanonicalDecl();
}

std::string idOf(const FunctionDecl &Function) {
  const FunctionDecl &Written = writtenForm(Function);
  // Every namespace that declares it means the same function.
  if (Written.isExternC() && Written.isExternallyVisible())
    return "c:@F@" + Written.getNameAsString();
  SmallString<128> Id;
  index::generateUSRForDecl(&Written, Id);
  // For a function private to its file, a USR holds only the file's base name.
  if (!Written.isExternallyVisible())
    Id += Locator(Written.getASTContext()).placeOf(Written.getLocation()).File;
  return Id.str().str();
}

bool isDeviceCode(const FunctionDecl &Declared, const Library &Lib) {
  const auto *OnDevice = Declared.getAttr<CUDADeviceAttr>();
  if (Declared.hasAttr<CUDAGlobalAttr>() || (OnDevice && !OnDevice->isImplicit()))
    return true;
  const Locator Places(Lib.context(), Declared.getLocation());
  const unsigned NameAt =
      Places.sources().getFileOffset(Places.sources().getExpansionLoc(Declared.getLocation()));
  // A marker that expands to nothing may stand before where Clang starts the declaration.
  const size_t PreviousEnd = Places.text().take_front(NameAt).find_last_of(";{}");
  const unsigned Begin = PreviousEnd == StringRef::npos ? 0 : PreviousEnd;
  return llvm::any_of(lexRange(Places.text(), {Begin, NameAt}), [&](const RawToken &Word) {
    return !Word.InDirective && llvm::is_contained(Lib.profile().DeviceMarkers, Word.Text);
  });
}

std::optional<Successor> successorOf(const FunctionDecl &Declared, const Library &Lib) {
  const auto *Mark = writtenForm(Declared).getMostRecentDecl()->getAttr<DeprecatedAttr>();
  if (!Mark)
    return std::nullopt;
  std::vector<ParamKind> Kinds;
  for (const ParmVarDecl *Param : writtenForm(Declared).parameters())
    Kinds.push_back(Lib.kindOf(*Param));
  return readShimMessage(Mark->getMessage(), Kinds);
}

} // namespace ndmigrate
