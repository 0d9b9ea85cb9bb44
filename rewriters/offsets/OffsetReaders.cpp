#include "rewriters/offsets/OffsetReaders.h"

#include "rewriters/offsets/OffsetConditions.h"

#include "llvm/ADT/STLExtras.h"

namespace ndmigrate {
namespace {

class Folder {
public:
  explicit Folder(OffsetEditor &Editor) : Editor(Editor), Roles(Editor.Roles) {}

  void run() {
    for (const Node *Each : Editor.Code.Root.all()) {
      if (Editor.isRemoved(*Each))
        continue;
      if (Roles.isRead(*Each, Editor.Moved))
        foldRead(*Each);
      else if (Each->What == Node::Call && Roles.OffsetAdders.contains(Each->Id))
        inlineShifter(*Each);
      else if (Roles.isField(*Each) && !Editor.Moved.contains(Each) &&
               !Roles.Settled.contains(Each) && !(Each->isFirst() && Roles.writeAt(*Each->Parent)))
        Editor.block(*Each, Editor.functionName() + " changes the offset in place, or lets other "
                                                    "code do so; keep that offset in the array");
    }
  }

private:
  void foldRead(const Node &Read) {
    if (!Roles.isZero(Read, Editor.Moved))
      return Editor.block(Read,
                          "finding the buffer whose offset is read has an effect; use a local");
    const Node *Zero = &Read;
    for (const Node *Above = Read.Parent; Above; Above = Above->Parent)
      if (Roles.isZero(*Above, Editor.Moved))
        Zero = Above;
    // A macro may repeat its argument, which must be edited once.
    if (Editor.canEdit(Read) &&
        Folded.insert({Zero->Text.value_or(*Read.Text), Zero->Parent->At}).second)
      foldZero(*Zero, Read);
  }

  void foldZero(const Node &Zero, const Node &Read) {
    const Node &User = *Zero.Parent;
    if (const auto Write = Roles.writeAt(User);
        Write && Write->Value == &Zero && !Roles.Keepers.contains(User.Id))
      return;
    if (Zero.isStatement())
      return Editor.removeStatement(Zero);
    if (User.What == Node::Cast && User.isStatement())
      return Editor.removeStatement(User);
    if (const Node *Known = knownConditionAround(Zero, Editor))
      return foldCondition(*Known, Editor);
    if (User.What == Node::Binary && User.Type.What == ValueType::Boolean && Zero.Text)
      return Editor.File.replace(*Zero.Text, zeroBeside(Zero));
    if (User.is(Node::Binary, "+") || (User.is(Node::Binary, "-") && !Zero.isFirst()))
      return dropTerm(Zero);
    if ((User.is(Node::Binary, "+=") || User.is(Node::Binary, "-=")) && Zero.sibling().IsPure &&
        User.isStatement())
      return Editor.removeStatement(User);
    if (User.What == Node::Local && User.IsFixed && User.Type.What == ValueType::Integer &&
        User.Parent->Children.size() == 1 && User.Parent->isStatement()) {
      Editor.requireAllUsesCompiled(User.Name);
      return Editor.removeStatement(*User.Parent);
    }
    if (!takesAnyInteger(Zero) || !Zero.Text)
      return Editor.block(Read, Editor.functionName() + " uses the offset in a way that does not "
                                                        "fold; write what it should be at zero");
    Editor.File.replace(*Zero.Text, "0");
  }

  /// In a comparison, the offset's type may decide how the other side is converted.
  static std::string zeroBeside(const Node &Zero) {
    const Node &Other = Zero.sibling();
    return Other.Type == Other.Converted || Other.What == Node::Literal
               ? "0"
               : "static_cast<" + Zero.Type.Canonical + ">(0)";
  }

  /// Whether the value is converted to a type of its user's choice.
  bool takesAnyInteger(const Node &Value) const {
    const Node &User = *Value.outer().Parent;
    if (User.isInvocation())
      return !User.Id.empty() && !Roles.callable(User.Id).IsGeneric;
    if (User.What == Node::Return)
      return !User.enclosing(Node::Lambda) && !Roles.callable(Editor.Code.Function).DeducesResult;
    if (User.What == Node::Binary)
      return User.Name == "=" || User.Type.isPointer();
    return (User.What == Node::Local && !User.IsDeduced) ||
           llvm::is_contained({Node::Subscript, Node::Cast, Node::Initialiser}, User.What);
  }

  /// Whether the user of the sum could tell it from its other operand.
  bool needsTypeOf(const Node &Sum, const Node &Kept) const {
    const Node &Whole = Sum.outer();
    // A reference would be bound to the variable, and no longer to a copy.
    if (Whole.IsBound && Kept.What != Node::Literal)
      return true;
    if (Kept.Type == Sum.Type)
      return false;
    if (Sum.Type.What != ValueType::Integer)
      return Whole.Parent->What == Node::Size;
    const bool MayWrap = Kept.Type.IsSigned && !Sum.Type.IsSigned && Kept.What != Node::Literal;
    const bool ShowsWrap =
        Whole.Converted.What != ValueType::Integer || Whole.Converted.Bits > Sum.Type.Bits;
    return !takesAnyInteger(Sum) || (MayWrap && ShowsWrap);
  }

  void dropTerm(const Node &Zero) {
    const Node &Sum = *Zero.Parent;
    const Node *Kept = &Zero.sibling();
    if (!Editor.canEdit(Sum))
      return;
    if (needsTypeOf(Sum, *Kept)) {
      const Node &Whole = Sum.outer().IsWritten ? Sum.outer() : Sum;
      Editor.File.insert(Whole.Text->Begin, "static_cast<" + Sum.Type.Canonical + ">(");
      Editor.keepOnly(*Kept, Whole);
      return Editor.File.insert(Whole.Text->End, ")");
    }
    if (isOnlyForSum(*Kept))
      Kept = &Kept->Children.front();
    const Node *Whole = &Sum;
    if (Kept->isPrimary() && Sum.outer().IsWritten && Sum.outer().Parent->What != Node::Size)
      Whole = &Sum.outer();
    if (const Node *Tested = Whole->guard(); Tested && Kept->What == Node::Variable &&
                                             Tested->What == Node::Variable &&
                                             Tested->Name == Kept->Name && Whole->Parent->IsWritten)
      Whole = Whole->Parent;
    Editor.keepOnly(*Kept, *Whole);
  }

  /// A cast of a void pointer to bytes, in a sum that ends up as another kind of pointer.
  static bool isOnlyForSum(const Node &Cast) {
    if (Cast.What != Node::Cast || !Cast.IsWritten || Cast.Type.What != ValueType::BytePointer)
      return false;
    const Node &Operand = Cast.Children.front();
    const Node *Result = &Cast.Parent->outer();
    if (Result->guard())
      Result = &Result->Parent->outer();
    const Node &User = *Result->Parent;
    const bool IsCastAgain = User.What == Node::Cast && User.Type.What == ValueType::Pointer &&
                             (User.Name.empty() || !Cast.Name.empty());
    return Operand.Text && Operand.Type.What == ValueType::VoidPointer &&
           (IsCastAgain || Result->Converted.Canonical == Operand.Type.Canonical);
  }

  void inlineShifter(const Node &Call) {
    if (!Editor.canEdit(Call))
      return;
    const Node &Pointer = Call.Children.back();
    if (!Call.Children.front().IsPure || Pointer.What == Node::Default)
      return Editor.block(Call, "this call cannot be replaced by its argument");
    if (Pointer.isPrimary() && Pointer.Type == Call.Type)
      return Editor.keepOnly(Pointer, Call);
    Editor.File.replace({Call.Text->Begin, Pointer.Text->Begin},
                        Pointer.Type == Call.Type ? "("
                                                  : "static_cast<" + Call.Type.Canonical + ">(");
  }

  OffsetEditor &Editor;
  const OffsetRoles &Roles;
  std::set<std::pair<Range, unsigned>> Folded;
};

} // namespace

void foldReads(OffsetEditor &Editor) { Folder(Editor).run(); }

} // namespace ndmigrate
