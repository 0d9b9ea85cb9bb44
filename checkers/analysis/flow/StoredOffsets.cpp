#include "checkers/analysis/flow/StoredOffsets.h"

#include "checkers/analysis/ast/Bodies.h"
#include "checkers/analysis/ast/BodyTree.h"
#include "checkers/analysis/ast/Paths.h"
#include "checkers/profile/NameHints.h"

#include "clang/AST/DeclTemplate.h"
#include "clang/AST/ExprCXX.h"

namespace ndmigrate {

using namespace clang;

namespace {

bool isBufferClass(LibraryClass Class) {
  return Class == LibraryClass::Storage || Class == LibraryClass::Interop;
}

/// A class with a shape is an array, and the offset is rightly its own.
bool isBuffer(const CXXRecordDecl &Class, const Library &Lib) {
  const NameWords &Names = Lib.profile().Names;
  if (Lib.classOf(&Class) == LibraryClass::Array ||
      llvm::any_of(Class.fields(), [&](const FieldDecl *Field) {
        return hintsOf(Field->getName(), Names).Shape ||
               Lib.classOf(heldRecord(Field->getType())) == LibraryClass::Array;
      }))
    return false;
  const bool HoldsPointer =
      llvm::any_of(Class.fields(), [](auto *Field) { return Field->getType()->isPointerType(); });
  return isBufferClass(Lib.classOf(&Class)) ||
         llvm::any_of(Class.bases(),
                      [&](const CXXBaseSpecifier &Base) {
                        return isBufferClass(Lib.classOf(Base.getType()));
                      }) ||
         llvm::any_of(Class.fields(),
                      [&](const FieldDecl *Field) {
                        return isBufferClass(Lib.classOf(heldRecord(Field->getType())));
                      }) ||
         (HoldsPointer && Class.getIdentifier() && hintsOf(Class.getName(), Names).Data);
}

bool names(const Stmt *Node, const FieldDecl &Field) {
  const auto *Member = dyn_cast<MemberExpr>(Node);
  return Member && Member->getMemberDecl() == &Field;
}

/// The sum or subscript in which Value, maybe scaled or kept in a local, is added to a pointer.
const Expr *additionOf(const Expr *Value, const BodyTree &Body) {
  Value = Body.outermostOf(Value);
  const Stmt *Parent = Body.parentOf(Value);
  if (const VarDecl *Local = Body.initialisedBy(Value))
    for (const Expr *Use : Body.usesOf(Local))
      if (const Expr *Sum = Body.isWithin(Use, Value) ? nullptr : additionOf(Use, Body))
        return Sum;
  if (const auto *Subscript = dyn_cast_or_null<ArraySubscriptExpr>(Parent))
    return Subscript;
  if (const auto *Cast = dyn_cast_or_null<ExplicitCastExpr>(Parent))
    return additionOf(Cast, Body);
  const auto *Binary = dyn_cast_or_null<BinaryOperator>(Parent);
  if (!Binary || !llvm::is_contained({BO_Add, BO_AddAssign, BO_Mul, BO_Div}, Binary->getOpcode()))
    return nullptr;
  const bool MovesPointer =
      Binary->getLHS()->getType()->isPointerType() || Binary->getRHS()->getType()->isPointerType();
  return MovesPointer ? Binary : additionOf(Binary, Body);
}

/// Whether the field moves on by itself, as an allocation cursor or a length does.
bool advances(const Expr *Use, const FieldDecl &Field, const BodyTree &Body) {
  const Stmt *Parent = Body.parentOf(Body.outermostOf(Use));
  if (const auto *Unary = dyn_cast_or_null<UnaryOperator>(Parent))
    return Unary->isIncrementDecrementOp();
  const auto *Binary = dyn_cast_or_null<BinaryOperator>(Parent);
  if (!Binary || !Binary->isAssignmentOp() || Binary->getLHS()->IgnoreParens() != Use ||
      !cast<MemberExpr>(Use)->isImplicitAccess())
    return false;
  return Binary->isCompoundAssignmentOp() || llvm::any_of(Body.nodes(), [&](const Stmt *Node) {
           return names(Node, Field) && cast<MemberExpr>(Node)->isImplicitAccess() &&
                  Body.isWithin(Node, Binary->getRHS());
         });
}

std::vector<const FunctionDecl *> methodsOf(const CXXRecordDecl &Class) {
  std::vector<const FunctionDecl *> Methods;
  for (const Decl *Member : Class.decls())
    if (const FunctionDecl *Method = Member->getAsFunction(); Method && !Method->isImplicit())
      Methods.push_back(Method);
  return Methods;
}

bool givesData(const FunctionDecl &Method, const Library &Lib) {
  const QualType Result = Method.getReturnType();
  return Result->isPointerType() && Lib.classOf(Result->getPointeeType()) == LibraryClass::None &&
         Method.getNumParams() == 0;
}

std::optional<StoredOffset> judge(const FieldDecl &Field, const CXXRecordDecl &Class,
                                  const Library &Lib) {
  const NameHints Hints = hintsOf(Field.getName(), Lib.profile().Names);
  StoredOffset Found{&Field};
  bool DataIsOutOfSight = false;
  for (const FunctionDecl *Method : methodsOf(Class)) {
    const FunctionDecl *Definition = definitionOf(*Method);
    if (!Definition) {
      DataIsOutOfSight |= givesData(*Method, Lib);
      continue;
    }
    const BodyTree Body(*Definition);
    for (const Stmt *Node : Body.nodes()) {
      if (!names(Node, Field))
        continue;
      if (advances(cast<Expr>(Node), Field, Body) && !isa<CXXConstructorDecl>(Method))
        return std::nullopt;
      // "data + size" is where a buffer ends, and not where a view starts.
      if (!Found.Addition && !Hints.Position && !Method->getNameAsString().ends_with("end"))
        Found.Addition = additionOf(cast<Expr>(Node), Body);
    }
  }
  const bool NameDecides =
      DataIsOutOfSight && Hints.Offset && (Hints.Stem.empty() || Hints.Stem == "m");
  return Found.Addition || NameDecides ? std::optional(Found) : std::nullopt;
}

} // namespace

std::vector<StoredOffset> findStoredOffsets(const CXXRecordDecl &Class, const Library &Lib) {
  std::vector<StoredOffset> Found;
  const auto IsInteger = [&](const FieldDecl *Field) {
    return Lib.kindOf(Field->getType()) == ParamKind::Integer;
  };
  if (llvm::any_of(Class.fields(), IsInteger) && isBuffer(Class, Lib))
    for (const FieldDecl *Field : Class.fields())
      if (const std::optional<StoredOffset> Offset =
              IsInteger(Field) ? judge(*Field, Class, Lib) : std::nullopt)
        Found.push_back(*Offset);
  if (!Found.empty())
    bodiesOf(Lib.context()).noteStoredOffset(Class.getName());
  return Found;
}

bool exposesOffset(const CXXMethodDecl &Method, const StoredOffset &Offset, const Library &Lib) {
  const NameWords &Names = Lib.profile().Names;
  const auto IsInteger = [&](QualType Type) { return Lib.kindOf(Type) == ParamKind::Integer; };
  const FunctionDecl *Definition = definitionOf(Method);
  if (!Definition) {
    if (Method.getIdentifier())
      return hintsOf(Method.getName(), Names).Offset && !Method.getReturnType()->isPointerType();
    return llvm::any_of(Method.parameters(), [&](const ParmVarDecl *Param) {
      return IsInteger(Param->getType()) && hintsOf(Param->getName(), Names).Offset;
    });
  }
  if (const auto *Constructor = dyn_cast<CXXConstructorDecl>(Definition))
    for (const CXXCtorInitializer *Each : Constructor->inits())
      if (Each->isWritten() && Each->getMember() == Offset.Field)
        return !Constructor->isCopyOrMoveConstructor() && !isNullLiteral(Each->getInit());
  const BodyTree Body(*Definition);
  return llvm::any_of(Body.nodes(), [&](const Stmt *Node) {
    if (!names(Node, *Offset.Field))
      return false;
    if (Body.mayModify(cast<Expr>(Node)))
      return llvm::any_of(Method.parameters(),
                          [&](auto *Param) { return IsInteger(Param->getType()); });
    return IsInteger(Method.getReturnType()) && Method.getNumParams() == 0 &&
           !additionOf(cast<Expr>(Node), Body);
  });
}

} // namespace ndmigrate
