#include "checkers/analysis/flow/LibraryValues.h"

#include "checkers/profile/NameHints.h"

#include "clang/AST/ASTContext.h"
#include "clang/AST/ExprCXX.h"

namespace ndmigrate {

using namespace clang;

unsigned widthOf(QualType Pointer, const Library &Lib) {
  const QualType Element = Pointer.isNull() ? Pointer : Pointer->getPointeeType();
  return Element.isNull() || Element->isDependentType() || !Element->isArithmeticType()
             ? 0
             : Lib.context().getTypeSizeInChars(Element).getQuantity();
}

bool isTypedPointer(QualType Pointer, const Library &Lib) {
  return widthOf(Pointer, Lib) > 1 ||
         (!Pointer.isNull() && Pointer->isPointerType() && Pointer->isDependentType());
}

Value valueOfMember(const Value &Object, Member What, Source From, QualType Type,
                    const Library &Lib, Readings &Read) {
  const bool OfStorage = Object.is(Value::Storage);
  const bool OfShape =
      Object.is(Value::Shape) && (What == Member::Strides || What == Member::Table);
  if (!OfStorage && !OfShape && !Object.is(Value::Array))
    return What == Member::ElementSize ? Value{Value::ElementSize} : Value();
  Value Result{.Of = Object.Of,
               .From = From,
               .Applied = Object.Applied,
               .InBits = Object.InBits,
               .HasUnslicedBytes = Object.HasUnslicedBytes,
               .IsTyped = isTypedPointer(Type, Lib)};
  switch (What) {
  case Member::Base:
    Result.What = Value::Pointer;
    Result.Width = Result.IsTyped ? 0 : widthOf(Type, Lib);
    break;
  case Member::Data:
  case Member::DeviceData:
    Read.Data |= !OfStorage;
    Result.What = Value::Pointer;
    Result.Applied += OfStorage ? 0 : 1;
    Result.OnDevice = What == Member::DeviceData;
    // Plain char is how bytes are spelled, and says nothing of the elements.
    if (!Type.isNull() &&
        !Lib.context().hasSameType(Type, Lib.context().getPointerType(Lib.context().CharTy)))
      Result.Width = widthOf(Type, Lib);
    break;
  case Member::Shape:
  case Member::DeviceShape:
    Read.Shape = Read.Layout = true;
    Result.What = Value::Shape;
    Result.OnDevice = What == Member::DeviceShape;
    break;
  case Member::ElementOffset:
  case Member::ByteOffset:
    Read.Offset = true;
    return {
        .What = Value::Number,
        .Terms = {{Object.Of, What == Member::ByteOffset ? OffsetUnit::Bytes : OffsetUnit::Elements,
                   From}}};
  case Member::ElementSize:
    Result.What = Value::ElementSize;
    break;
  case Member::Storage:
    Result.What = Value::Storage;
    break;
  case Member::Record:
    Result.What = Value::Record;
    break;
  case Member::Strides:
  case Member::Stride:
    Read.Shape = Read.SomeStrides = true;
    Result.What = What == Member::Stride ? Value::Stride : Value::Shape;
    Result.Unit = OffsetUnit::Elements;
    break;
  case Member::Table:
  case Member::Layout:
    Read.Shape = Read.Layout = true;
    Result.What = What == Member::Table ? Value::Table : Value::Unknown;
    break;
  case Member::ByteLength:
  case Member::Length:
    if (OfStorage) {
      Read.StorageLength = true;
      Result.What = What == Member::ByteLength ? Value::StorageBytes : Value::StorageLength;
      break;
    }
    Read.Shape = Read.Extent = true;
    Result.What = Value::Extent;
    Result.Unit = OffsetUnit::Elements;
    break;
  default:
    Read.Shape |= !OfStorage && !Object.Of.IsInterop;
  }
  return Result.is(Value::Unknown) ? Value() : Result;
}

Member memberBehind(const ValueDecl &Field, const Library &Lib) {
  const auto *Class = dyn_cast<RecordDecl>(Field.getDeclContext());
  if (!isa<FieldDecl>(Field) || Lib.classOf(Class) != LibraryClass::Array)
    return Member::Other;
  if (const Member Named = Lib.memberOf(cast<FieldDecl>(Field)); Named != Member::Other)
    return Named;
  if (Lib.classOf(heldRecord(Field.getType())) == LibraryClass::Storage)
    return Member::Storage;
  const bool IsOffset = Lib.kindOf(Field.getType()) == ParamKind::Integer &&
                        hintsOf(Field.getName(), Lib.profile().Names).Offset;
  return IsOffset ? Member::ElementOffset : Member::Other;
}

const FieldDecl *ownFieldOf(const Stmt *Node) {
  const auto *Access = dyn_cast_or_null<MemberExpr>(Node);
  return Access && isa<CXXThisExpr>(Access->getBase()->IgnoreParenImpCasts())
             ? dyn_cast<FieldDecl>(Access->getMemberDecl())
             : nullptr;
}

const FunctionDecl *keeperOf(const FieldDecl &Field, const Library &Lib, const Paths &Table) {
  const auto *Class = dyn_cast<CXXRecordDecl>(Field.getParent());
  if (Lib.profile().Title.empty() || !Class || Table.roleOf(Class) != LibraryClass::None)
    return nullptr;
  const CXXConstructorDecl *Only = nullptr;
  for (const Decl *Member : Class->decls())
    if (const auto *Each = dyn_cast_or_null<CXXConstructorDecl>(Member->getAsFunction());
        Each && !Each->param_empty() && !Each->isCopyOrMoveConstructor() &&
        std::exchange(Only, Each))
      return nullptr;
  const auto IsArray = [&](const ParmVarDecl *Each) {
    return Table.heldClass(Each->getType()) == LibraryClass::Array;
  };
  return Only && llvm::any_of(Only->parameters(), IsArray) ? Only : nullptr;
}

bool isOffsetParameter(const FunctionDecl &Function, unsigned Param, const Library &Lib) {
  return Param < Function.getNumParams() &&
         llvm::any_of(
             Function.redecls(),
             [&](const FunctionDecl *Each) {
               return Lib.kindOf(Each->getParamDecl(Param)->getType()) == ParamKind::Integer &&
                      hintsOf(Each->getParamDecl(Param)->getName(), Lib.profile().Names).Offset;
             });
}

int offsetParameterOf(const FunctionDecl &Function, const Library &Lib) {
  for (unsigned Param = 0; Param < Function.getNumParams(); ++Param)
    if (isOffsetParameter(Function, Param, Lib))
      return static_cast<int>(Param);
  return NoParam;
}

} // namespace ndmigrate
