#include "checkers/analysis/flow/LibraryValues.h"

#include "checkers/profile/NameHints.h"

#include "clang/AST/ASTContext.h"
#include "clang/AST/DeclTemplate.h"

namespace ndmigrate {

using namespace clang;

unsigned widthOf(QualType Pointer, const Library &Lib) {
  const QualType Element = Pointer.isNull() ? Pointer : Pointer->getPointeeType();
  return Element.isNull() || Element->isDependentType() || !Element->isArithmeticType()
             ? 0
             : Lib.context().getTypeSizeInChars(Element).getQuantity();
}

LibraryClass heldClass(QualType Type, const Library &Lib) {
  if (Type.isNull())
    return LibraryClass::None;
  Type = Type.getNonReferenceType();
  if (Type->isPointerType())
    Type = Type->getPointeeType();
  if (const auto *Wrapper =
          dyn_cast_or_null<ClassTemplateSpecializationDecl>(Type->getAsCXXRecordDecl());
      Wrapper && Wrapper->getName().ends_with("_ptr") &&
      Wrapper->getTemplateArgs()[0].getKind() == TemplateArgument::Type)
    Type = Wrapper->getTemplateArgs()[0].getAsType();
  return Lib.classOf(Type);
}

Value valueOfMember(const Value &Object, Member What, Source From, QualType Type,
                    const Library &Lib, Readings &Read) {
  const bool OfStorage = Object.is(Value::Storage);
  if (!OfStorage && !Object.is(Value::Array))
    return What == Member::ElementSize ? Value{Value::ElementSize} : Value();
  Value Result{.Of = Object.Of, .From = From, .Applied = Object.Applied};
  switch (What) {
  case Member::Base:
    Result.What = Value::Pointer;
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
    Read.Shape = true;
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
  case Member::ByteLength:
  case Member::Length:
  case Member::Other:
    Read.Shape |= !OfStorage && !Object.Of.IsInterop;
    Read.StorageLength |= OfStorage && What != Member::Other;
    if (OfStorage && What != Member::Other)
      Result.What = What == Member::ByteLength ? Value::StorageBytes : Value::StorageLength;
    break;
  }
  return Result.is(Value::Unknown) ? Value() : Result;
}

Member memberBehind(const ValueDecl &Field, const Library &Lib) {
  const auto *Class = dyn_cast<RecordDecl>(Field.getDeclContext());
  if (!isa<FieldDecl>(Field) || Lib.classOf(Class) != LibraryClass::Array)
    return Member::Other;
  if (const Member Named = Lib.memberOf(cast<FieldDecl>(Field)); Named != Member::Other)
    return Named;
  if (heldClass(Field.getType(), Lib) == LibraryClass::Storage)
    return Member::Storage;
  const bool IsOffset = Lib.kindOf(Field.getType()) == ParamKind::Integer &&
                        hintsOf(Field.getName(), Lib.profile().Names).Offset;
  return IsOffset ? Member::ElementOffset : Member::Other;
}

int offsetParameterOf(const FunctionDecl &Function, const Library &Lib) {
  for (const FunctionDecl *Each : Function.redecls())
    for (const ParmVarDecl *Param : Each->parameters())
      if (Lib.kindOf(Param->getType()) == ParamKind::Integer &&
          hintsOf(Param->getName(), Lib.profile().Names).Offset)
        return static_cast<int>(Param->getFunctionScopeIndex());
  return NoParam;
}

} // namespace ndmigrate
