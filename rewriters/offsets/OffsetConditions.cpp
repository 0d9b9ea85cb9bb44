#include "rewriters/offsets/OffsetConditions.h"

#include "llvm/ADT/STLExtras.h"

namespace ndmigrate {
namespace {

bool isLogical(const Node &Code) {
  return Code.is(Node::Binary, "&&") || Code.is(Node::Binary, "||");
}

/// Of zero and a literal, which is never negative.
std::optional<bool> answerOfComparison(const Node &Test, const OffsetEditor &Editor) {
  int Order = 0;
  for (const Node &Side : Test.Children) {
    if (Editor.Roles.isZero(Side, Editor.Moved))
      continue;
    if (Side.What != Node::Literal || !Side.IsWritten || Order != 0 ||
        Side.Type.What != ValueType::Integer)
      return std::nullopt;
    Order = Side.isFirst() ? 1 : -1;
  }
  if (Test.Name == "!=")
    return Order != 0;
  return llvm::StringRef(Test.Name).contains(Order < 0 ? '<' : Order > 0 ? '>' : '=');
}

/// None unless it is known, and the condition may be dropped.
std::optional<bool> answerOf(const Node &Condition, const OffsetEditor &Editor) {
  const std::vector<Node> &Parts = Condition.Children;
  if (!Condition.IsWritten || Condition.Converted.What != ValueType::Boolean)
    return std::nullopt;
  if (Editor.Roles.isZero(Condition, Editor.Moved))
    return false;
  if (Condition.What == Node::Parens || Condition.is(Node::Unary, "!")) {
    const std::optional<bool> Inner = answerOf(Parts[0], Editor);
    return Inner ? std::optional(*Inner == (Condition.What == Node::Parens)) : std::nullopt;
  }
  if (isLogical(Condition)) {
    const bool Decisive = Condition.Name == "||";
    const std::optional<bool> First = answerOf(Parts[0], Editor);
    const std::optional<bool> Second = answerOf(Parts[1], Editor);
    if (First == Decisive || (Second == Decisive && (First || Parts[0].IsPure)))
      return Decisive;
    return First ? Second : std::nullopt;
  }
  const bool Compares =
      Condition.What == Node::Binary &&
      llvm::is_contained({"<", "<=", ">", ">=", "==", "!="}, llvm::StringRef(Condition.Name));
  return Compares ? answerOfComparison(Condition, Editor) : std::nullopt;
}

bool hasDirective(const Node &Part, const OffsetEditor &Editor) {
  return Editor.File.original().slice(Part.Text->Begin, Part.Text->End).contains('#');
}

/// Whether other edits may have work in it, or it holds what is not plain code.
bool mustStay(const Node &Part, const OffsetEditor &Editor) {
  return !Part.Text || hasDirective(Part, Editor) ||
         llvm::any_of(Part.all(), [&](const Node *Each) {
           const bool MayBeLabel = Each->What == Node::Other && Each->isStatement() &&
                                   Each->Type.Canonical.empty() && !Each->Children.empty();
           return MayBeLabel || Editor.Moved.contains(Each) || Editor.Roles.writeAt(*Each) ||
                  Editor.Roles.Recipients.contains(Each->Id) ||
                  (!Each->Type.Holds.empty() && Each->What != Node::This &&
                   !Editor.Roles.isRead(*Each->Parent, Editor.Moved));
         });
}

bool foldLogical(const Node &Known, bool Answer, OffsetEditor &Editor) {
  const Node &Whole = *Known.Parent, &Other = Known.sibling();
  const Node &User = *Whole.Parent;
  const bool IsOnlyTested = isLogical(User) || (User.What == Node::If && Whole.isFirst());
  if (Answer != (Whole.Name == "&&") || !Other.Text ||
      (Other.Type.What != ValueType::Boolean && !IsOnlyTested))
    return false;
  Editor.keepOnly(Other, Whole);
  return true;
}

bool foldChoice(const Node &Choice, bool Answer, OffsetEditor &Editor) {
  const Node &Taken = Choice.Children[Answer ? 1 : 2], &Dead = Choice.Children[Answer ? 2 : 1];
  // A reference could be bound to the branch, and no longer to a copy.
  if (!Taken.Text || Taken.Type != Choice.Type || Choice.IsBound || mustStay(Dead, Editor) ||
      Choice.Type.What == ValueType::Other || Taken.is(Node::Binary, ","))
    return false;
  Editor.discard(Dead);
  Editor.keepOnly(Taken, Choice);
  return true;
}

/// The statements of a block that a return in this one would leave unreachable.
std::vector<const Node *> unreachableAfter(const Node &If, const Node &Taken) {
  const bool IsBlock = Taken.What == Node::Block && !Taken.Children.empty();
  std::vector<const Node *> Rest;
  if ((IsBlock ? Taken.Children.back() : Taken).What == Node::Return)
    for (const Node &Each : If.Parent->Children)
      if (&Each > &If)
        Rest.push_back(&Each);
  return Rest;
}

bool foldIf(const Node &If, bool Answer, OffsetEditor &Editor) {
  const Node *Else = If.Children.size() > 2 ? &If.Children.back() : nullptr;
  const Node *Taken = Answer ? &If.Children[1] : Else, *Dead = Answer ? Else : &If.Children[1];
  if (If.Parent->What != Node::Block || (Dead && mustStay(*Dead, Editor)))
    return false;
  if (!Taken) {
    Editor.removeStatement(If);
    return true;
  }
  const std::vector<const Node *> Rest = unreachableAfter(If, *Taken);
  if (Taken->What == Node::Block && Taken->IsWritten && Taken->Children.size() == 1 &&
      Taken->Children.front().What != Node::Declare &&
      !Editor.File.original().slice(Taken->Text->Begin, Taken->Text->End).contains('/'))
    Taken = &Taken->Children.front();
  if (!Taken->Text || Taken->What == Node::Declare)
    return false;
  if (Dead)
    Editor.discard(*Dead);
  const llvm::StringRef Text = Editor.File.original();
  Range Whole = *If.Text;
  if (!Rest.empty() && If.Parent->IsWritten && !hasDirective(*If.Parent, Editor) &&
      llvm::none_of(Rest, [&](const Node *Each) { return mustStay(*Each, Editor); })) {
    for (const Node *Each : Rest)
      Editor.discard(*Each);
    Whole.End = Rest.back()->Text->End;
  }
  const unsigned Kept = withSemicolon(*Taken->Text, Text).End;
  Editor.File.erase({Whole.Begin, Taken->Text->Begin});
  Editor.File.erase({Kept, std::max(Kept, withSemicolon(Whole, Text).End)});
  return true;
}

} // namespace

const Node *knownConditionAround(const Node &Zero, const OffsetEditor &Editor) {
  const Node *Known = nullptr;
  for (const Node *Above = &Zero; Above; Above = Above->Parent)
    if (answerOf(*Above, Editor).has_value() && !mustStay(*Above, Editor))
      Known = Above;
  return Known;
}

void foldCondition(const Node &Known, OffsetEditor &Editor) {
  const bool Answer = answerOf(Known, Editor).value_or(false);
  const Node &User = *Known.Parent;
  Editor.discard(Known);
  const bool IsFolded =
      User.IsWritten && !hasDirective(User, Editor) &&
      (isLogical(User)
           ? foldLogical(Known, Answer, Editor)
           : Known.isFirst() && ((User.What == Node::If && foldIf(User, Answer, Editor)) ||
                                 (User.What == Node::Choice && foldChoice(User, Answer, Editor))));
  if (!IsFolded)
    Editor.File.replace(*Known.Text, Answer ? "true" : "false");
}

} // namespace ndmigrate
