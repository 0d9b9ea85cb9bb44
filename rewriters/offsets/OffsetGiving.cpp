#include "rewriters/offsets/OffsetGiving.h"

#include "checkers/profile/NameHints.h"

#include "llvm/ADT/STLExtras.h"

namespace ndmigrate {
namespace {

/// The buffer's own offset is added to the view's, so it can take the place of a zero. Another
/// would be one that the function reads back.
bool hasRoomForOffset(const Node &View) {
  const std::vector<Node> &Arguments = View.Children;
  return Arguments.size() == 4 && Arguments[2].IsZero && Arguments[3].IsPure &&
         Arguments[3].Converted.What == ValueType::Boolean;
}

std::string castTo(const std::string &Type, const std::string &Value) {
  return "static_cast<" + Type + ">(" + Value + ")";
}

/// The start of a cast of Pointer to Target; empty if it has that type.
std::string openCast(const ValueType &Pointer, std::string Target) {
  const std::string &Given = Pointer.Canonical;
  if (Given.starts_with("const ") && !Target.starts_with("const "))
    Target = "const " + Target;
  if (Given == Target)
    return "";
  const bool IsStatic = Pointer.What == ValueType::VoidPointer || Target.ends_with("void *");
  if (Target.ends_with(" *"))
    Target.erase(Target.size() - 2, 1);
  return (IsStatic ? "static_cast<" : "reinterpret_cast<") + Target + ">(";
}

class Giver {
public:
  Giver(const OffsetValue &Offset, OffsetEditor &Editor)
      : Offset(Offset), Editor(Editor), Roles(Editor.Roles) {}

  void run(const ViewUses &Uses) {
    for (const Node *Read : Uses.Reads)
      replaceRead(*Read);
    for (const Node *Call : Uses.Pointers)
      movePointer(*Call);
    for (const Node *View : Uses.Pairings)
      passTo(*View);
    for (const Node *Argument : Uses.Handovers)
      Editor.Handed[Argument] = Offset.Text;
  }

private:
  std::string asOperand() const { return Offset.IsPrimary ? Offset.Text : "(" + Offset.Text + ")"; }

  /// A macro may repeat its argument, which must be edited once.
  bool isFirstEditOf(const Node &Use) {
    return Editor.canEdit(Use) && Done.insert(*Use.Text).second;
  }

  void replaceRead(const Node &Read) {
    if (!Roles.givesField(Read))
      return Editor.block(
          Read, "the view's offset is read here in another unit or width than it was given in");
    if (!llvm::all_of(Read.Children, std::mem_fn(&Node::IsPure)))
      return Editor.block(Read,
                          "finding the buffer whose offset is read has an effect; use a local");
    if (isFirstEditOf(Read))
      Editor.File.replace(*Read.Text, Read.Type == Offset.Type
                                          ? asOperand()
                                          : castTo(Read.Type.Canonical, Offset.Text));
  }

  /// The call with its casts, if a pointer view takes that whatever its type; else null.
  const Node *argumentOfView(const Node &Call) const {
    const Node *Pointer = &Call;
    while (&Pointer->Parent->bare() == &Call)
      Pointer = Pointer->Parent;
    const Node *Whole = Pointer;
    while (&Whole->Parent->bare() == &Whole->bare() || Whole->guard())
      Whole = Whole->Parent;
    const Node &User = *Whole->Parent;
    return User.What == Node::Construct && Roles.isSupport(User.Id, PointerView) ? Pointer
                                                                                 : nullptr;
  }

  /// Does to the pointer what the method did. A view's offset is the function's to read back.
  void movePointer(const Node &Call) {
    const Node *ForView = argumentOfView(Call);
    const std::optional<Shift> Step = Roles.shiftOf(Call.Id);
    if (!Step || Call.isStatement() || !Editor.canEdit(Call))
      return;
    const std::string Stepped = Step->Pointer.empty() ? Call.Type.Canonical : Step->Pointer;
    const Node &User = *Call.Parent;
    const bool IsCastForStep =
        User.What == Node::Cast && User.IsWritten && User.Type.Canonical == Stepped;
    const Node &Pointer = ForView ? *ForView : IsCastForStep ? User : Call;
    if (!isFirstEditOf(Pointer))
      return;
    std::string Before = openCast(Pointer.Type, Stepped);
    const bool ChangesType = !Before.empty();
    std::string After = (ChangesType ? ") + " : " + ") + asOperand() +
                        (Step->Factor.empty() ? "" : " * " + Step->Factor);
    if (Step->IsGuarded) {
      if (!Call.Children.front().IsPure || !Roles.isRepeatable(Call.Id))
        return Editor.block(Call,
                            "this pointer may be null, and cannot be asked for twice to test that");
      Editor.Repeated.insert(&Pointer);
      Before = Editor.text(Pointer) + " != nullptr ? " + Before;
      After += " : nullptr";
    }
    std::string Around;
    if (!ForView)
      Around = enclosureFor(Pointer, ChangesType ? Stepped : "");
    else if (Step->IsGuarded && Pointer.Parent->What == Node::Choice)
      Around = "(";
    Editor.File.insert(Pointer.Text->Begin, Around + Before);
    Editor.File.insert(Pointer.Text->End, After + (Around.empty() ? "" : ")"));
  }

  /// What must open the sum so that it can stand where the call did. Its type is Other, if given.
  std::string enclosureFor(const Node &Call, const std::string &Other) const {
    const Node &User = *Call.Parent;
    const bool IsReturnedAsVoid = User.What == Node::Return && !User.enclosing(Node::Lambda) &&
                                  Call.Converted.What == ValueType::VoidPointer &&
                                  !Roles.callable(Editor.Code.Function).DeducesResult;
    if (!Other.empty() && !IsReturnedAsVoid)
      return openCast({ValueType::Pointer, Other}, Call.Type.Canonical);
    const bool StandsAlone =
        llvm::is_contained({Node::Return, Node::Local, Node::Parens}, User.What) ||
        User.is(Node::Cast, "named") ||
        (User.What == Node::Call && User.isPrimary() && !(User.HasObject && Call.isFirst()));
    return StandsAlone ? "" : "(";
  }

  void passTo(const Node &View) {
    if (!isFirstEditOf(View))
      return;
    const unsigned AfterShape = View.Children[1].Text->End;
    unsigned End = AfterShape;
    for (const Node &Each : View.Children)
      if (Each.What != Node::Default)
        End = Each.Text->End;
    // Braces allow no narrowing.
    const bool IsBraced = Editor.File.original()[View.Text->End - 1] == '}';
    const std::string Bytes = IsBraced && !Offset.Type.IsSigned
                                  ? castTo(Roles.Config.Shape.Integer, Offset.Text)
                                  : Offset.Text;
    Editor.File.replace({AfterShape, End}, ", " + Bytes + ", /*inBytes=*/true");
  }

  const OffsetValue &Offset;
  OffsetEditor &Editor;
  const OffsetRoles &Roles;
  std::set<Range> Done;
};

} // namespace

void OffsetValue::convertTo(const ValueType &Target, const std::string &TypeName) {
  *this = {castTo(TypeName, Text), Target};
}

std::string offsetNameFor(const std::string &Buffer, const OffsetRoles &Roles) {
  const std::string Stem = hintsOf(Buffer, Roles.Config.Names).Stem;
  const std::string Lead = !Stem.empty() ? Stem : Buffer.empty() ? "buffer" : Buffer;
  return joinWords(Roles.isByteOffsetOfInterop() ? joinWords(Lead, "byte") : Lead, "offset");
}

std::map<const Node *, std::string> obstaclesToGiving(const ViewUses &Uses, const Node &Origin,
                                                      const OffsetRoles &Roles) {
  std::map<const Node *, std::string> Found = Uses.Obstacles;
  for (const Node *Each : Uses.Returns)
    Found[Each] = "is returned";
  for (const Node *Each : Uses.Writes)
    if (Each != &Origin)
      Found[Each] = "is given another";
  for (const Node *View : Uses.Pairings)
    if (!Roles.isByteOffsetOfInterop())
      Found[View] = "nothing shows that the array made here counts it in the same way";
    else if (!hasRoomForOffset(*View))
      Found[View] = "is passed together with another offset";
  // A capture may copy the view, or outlive the offset's local.
  for (const Node *Each : Uses.takers())
    if (Each->enclosing(Node::Lambda) != Origin.enclosing(Node::Lambda))
      Found[Each] = "is used in a lambda";
  return Found;
}

void giveOffset(const OffsetValue &Offset, const ViewUses &Uses, OffsetEditor &Editor) {
  Giver(Offset, Editor).run(Uses);
}

} // namespace ndmigrate
