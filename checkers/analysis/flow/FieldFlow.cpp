#include "checkers/analysis/ast/Bodies.h"
#include "checkers/analysis/flow/Arrays.h"
#include "checkers/analysis/flow/LibraryValues.h"
#include "checkers/analysis/flow/ValueFlow.h"

#include "clang/AST/ExprCXX.h"

namespace ndmigrate {

using namespace clang;

static bool holdsNoOffset(const Value &Held) {
  return Held.is(Value::Aggregate) ? llvm::all_of(Held.Fields, holdsNoOffset)
                                   : Held.is(Value::Pointer) || Held.is(Value::Extent);
}

bool Frame::isBeingBuilt(const Expr &Array) {
  const ArraysInBody Arrays(Body, Lib);
  if (!BeingBuilt) {
    BeingBuilt.emplace();
    for (const Stmt *Node : Body.nodes())
      if (const auto *Field = dyn_cast<MemberExpr>(Node)) {
        const AccessPath *Path = Table.of(*Field);
        if ((Path ? !Path->IsList && Field->getType()->isScalarType()
                  : memberBehind(*Field->getMemberDecl(), Lib) != Member::Other) &&
            Body.mayModify(Field) &&
            !isa_and_nonnull<CXXOperatorCallExpr>(Body.parentOf(Body.outermostOf(Field))))
          BeingBuilt->insert(Arrays.identify(Field->getBase()));
      }
  }
  return !BeingBuilt->empty() && BeingBuilt->contains(Arrays.identify(&Array));
}

Value Frame::evaluateField(const MemberExpr &Node) {
  Value Object = evaluate(Node.getBase());
  if (const auto *Field = dyn_cast<FieldDecl>(Node.getMemberDecl());
      Field && Object.is(Value::Aggregate)) {
    const bool IsAsFilled =
        Field->getFieldIndex() < Object.Fields.size() &&
        llvm::none_of(
            Body.nodes(),
            [&](const Stmt *Each) {
              const auto *Other = dyn_cast<MemberExpr>(Each);
              return Other && Other->getMemberDecl() == Field && Body.mayModify(Other);
            });
    return IsAsFilled && !Object.Fields[Field->getFieldIndex()].is(Value::Unknown)
               ? Object.Fields[Field->getFieldIndex()]
               : arrayAt(Node);
  }
  if (Object.is(Value::Record)) {
    Object.What = Node.getType()->isPointerType() ? Value::Pointer : Value::Number;
    return Object;
  }
  const AccessPath Behind{.Gives = memberBehind(*Node.getMemberDecl(), Lib)};
  const AccessPath *Path = Table.of(Node);
  if (!Path && Behind.Gives == Member::Other) {
    const FieldDecl *Own = ownFieldOf(&Node);
    Value Held = Own && !Caller ? keptIn(Node) : Value();
    if (Held.is(Value::Unknown))
      Held = Own && Lib.profile().Array.ParametersAreRows && isNamedAsOffset(*Own)
                 ? unknownOffset(*Own)
                 : arrayAt(Node);
    if (Own && !Caller && Held.is(Value::Array)) {
      Held.Of.Field = Own;
      Out.ReadFromFields[Own] = Held.Of.Id;
    }
    return Held;
  }
  if (isBeingBuilt(*Node.getBase()))
    return {};
  if (Path && Path->IsList)
    return Object.is(Value::Array)
               ? Value{.What = Value::List, .Of = Object.Of, .From = sourceAt(Node), .Items = Path}
               : Value();
  return follow({Node, Path ? *Path : Behind, Object});
}

void Frame::noteStore(const Expr &At, const Expr *Target, const Value &Stored) {
  // An array that is kept whole takes its offset along.
  if (Stored.is(Value::Array) && Lib.profile().Array.CopiesAreViews)
    Out.Read[Stored.Of.Id].Offset = true;
  if (!Stored.is(Value::Pointer) && !Stored.is(Value::Storage) && !Stored.is(Value::List))
    return;
  // How two fields' offsets are related is settled in other methods.
  if (Stored.Of.Origin.Keeper && (!Target || provenanceOf(*Target, Body, Table).Keeper))
    return;
  const bool Dangles =
      Stored.is(Value::Pointer) && Stored.Of.IsTemporary && !Caller && !Stored.From.IsInner;
  Event &Store = note(Dangles ? Event::Dangles : Event::Stored, At, {Stored});
  while (Target && !Store.IntoArray) {
    Target = Target->IgnoreParenImpCasts();
    const auto *Field = dyn_cast<MemberExpr>(Target);
    const auto *Subscript = dyn_cast<ArraySubscriptExpr>(Target);
    Store.IntoArray = Field && Table.of(*Field) &&
                      Table.heldClass(Field->getBase()->getType()) == LibraryClass::Array;
    Target = Field ? Field->getBase() : Subscript ? Subscript->getBase() : objectOf(*Target);
  }
}

void Frame::initialiseFields(const CXXConstructorDecl &Constructor) {
  for (const CXXCtorInitializer *Each : Constructor.inits()) {
    if (!Each->isWritten())
      continue;
    const Expr *Given = Each->getInit();
    // A template has not yet chosen what the parentheses mean.
    if (const auto *List = dyn_cast<ParenListExpr>(Given); List && List->getNumExprs() == 1)
      Given = List->getExpr(0);
    const Value Held = evaluate(Given);
    if (const FieldDecl *Field = Each->getMember()) {
      noteStore(*Given, nullptr, Held);
      keep(Field, Held, /*Replaces=*/true);
    }
  }
}

void Frame::keep(const FieldDecl *Field, Value Held, bool Replaces) {
  if (Field && !Caller && Held.is(Value::Array)) {
    Held.Of.IsTemporary = false;
    Out.PutIntoFields.emplace(Field, Held.Of);
  }
  if (!Field || Caller || keeperOf(*Field, Lib, Table) != Definition.getCanonicalDecl())
    return;
  const auto [Entry, IsNew] = Out.Kept.try_emplace(Field, Held);
  if (!IsNew)
    Entry->second = Replaces ? Held : join(Entry->second, Held);
}

void Frame::forgetChangingFields() {
  const auto Forget = [&](const Decl *Field) {
    if (const auto Entry = Out.Kept.find(Field); Entry != Out.Kept.end())
      Entry->second = join(Entry->second.is(Value::Null) ? Value() : Entry->second, {});
  };
  const CXXRecordDecl &Class = *cast<CXXMethodDecl>(Definition).getParent();
  for (const Decl *Member : Class.decls()) {
    const auto *Method = dyn_cast_or_null<CXXMethodDecl>(Member->getAsFunction());
    if (!Method || !Method->isUserProvided() || Method->isStatic() ||
        isa<CXXDestructorDecl>(Method))
      continue;
    const FunctionDecl *Written = definitionOf(*Method);
    if (!Written) {
      for (const FieldDecl *Each : Class.fields())
        if ((!Method->isConst() || Each->isMutable()) &&
            !Each->getType().getNonReferenceType().isConstQualified())
          Forget(Each);
      continue;
    }
    const BodyTree &Other = Functions.bodyOf(*Written);
    for (const Stmt *Node : Other.nodes())
      if (const FieldDecl *Field = ownFieldOf(Node);
          Field && Other.mayModify(cast<Expr>(Node)) &&
          !(Written == &Definition && isa_and_nonnull<BinaryOperator>(Other.parentOf(Node))))
        Forget(Field);
  }
}

/// Any use of "this" may, but that of a field which is known to be a pointer or a length.
bool Frame::mayReachOffset(const FunctionEvents &Constructor) {
  if (!MayReachOffset)
    MayReachOffset = llvm::any_of(Body.nodes(), [&](const Stmt *Node) {
      if (!isa<CXXThisExpr>(Node))
        return false;
      const auto Entry =
          Constructor.Kept.find(ownFieldOf(Body.parentOf(Body.outermostOf(cast<Expr>(Node)))));
      return Entry == Constructor.Kept.end() || !holdsNoOffset(Entry->second);
    });
  return *MayReachOffset;
}

/// What the constructor has made sure of holds for the method.
void Frame::inheritReadings(const FunctionEvents &Constructor, Owner &Array) {
  Array.Constructor = Constructor.Body->function();
  Array.IsTemporary = false;
  if (!Inherited.insert(Array.Id).second)
    return;
  const Readings &Theirs = Constructor.readingsOf(Array);
  Readings &Own = Out.Read[Array.Id];
  Own.OffsetTested |= Theirs.OffsetTested;
  Own.Layout |= Theirs.mindsStrides();
  Own.BitInByte |= Theirs.BitInByte;
  Own.StorageLength |= Theirs.StorageLength;
  Out.ChecksRange |= Constructor.ChecksRange;
  if (Constructor.Filled.contains(Array.Id))
    Out.Filled.insert(Array.Id);
  llvm::copy_if(Constructor.Handed, std::back_inserter(Out.Handed),
                [&](const Handover &Each) { return Each.Array == Array; });
}

Value Frame::keptIn(const MemberExpr &Node) {
  const auto &Field = *cast<FieldDecl>(Node.getMemberDecl());
  if (isa<CXXConstructorDecl>(Definition))
    return Out.Kept.contains(&Field) ? Out.Kept.at(&Field) : Value();
  const FunctionDecl *Keeper = Functions.visibleDefinitionOf(keeperOf(Field, Lib, Table));
  const FunctionEvents *Constructor = Keeper ? &eventsOf(*Keeper, Functions) : nullptr;
  return Constructor && Constructor->Kept.contains(&Field)
             ? inherited(Constructor->Kept.at(&Field), Node, *Constructor)
             : Value();
}

Value Frame::inherited(Value Held, const MemberExpr &Node, const FunctionEvents &Constructor) {
  for (Value &Each : Held.Fields)
    Each = Each.is(Value::Array) ? Value() : inherited(Each, Node, Constructor);
  if (Held.is(Value::Aggregate))
    return Held;
  const bool KeepsOffset = Constructor.readingsOf(Held.Of).Offset;
  // A constructor that stores the base and reads no offset has the finding itself.
  if (Held.is(Value::Pointer)
          ? Held.isBareBase() && !KeepsOffset
          : !Held.is(Value::Array) && !Held.is(Value::Extent) && Held.Terms.empty())
    return {};
  Held.From = sourceAt(Node);
  Held.Counter = nullptr;
  Held.MovedAsBytes = Held.SteppedAsBytes = {};
  for (Term &Each : Held.Terms) {
    inheritReadings(Constructor, Each.Of);
    Out.Read[Each.Of.Id].Offset = true;
    Each.From = Held.From;
    // The method may be given the same array again.
    Each.Of.IsAnonymous = true;
  }
  if (!Held.hasOwner())
    return Held;
  inheritReadings(Constructor, Held.Of);
  Readings &Read = Out.Read[Held.Of.Id];
  if (Held.is(Value::Extent))
    Read.Shape = Read.Extent = true;
  else if (Held.is(Value::Pointer))
    Read.Offset |= KeepsOffset && mayReachOffset(Constructor);
  else if (const Value Named = arrayAt(Node); Named.is(Value::Array))
    std::tie(Held.Of.Name, Held.Of.Origin.Keeper) = std::tie(Named.Of.Name, Named.Of.Origin.Keeper);
  else
    return {};
  return Held;
}

} // namespace ndmigrate
