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

/// Whether other edits may have work in it, or it holds what is not plain code.
bool mustStay(const Node &Part, const OffsetEditor &Editor) {
  return !Part.Text ||
         Editor.File.original().slice(Part.Text->Begin, Part.Text->End).contains('#') ||
         llvm::any_of(Part.all(), [&](const Node *Each) {
           const bool MayBeLabel = Each->What == Node::Other && Each->isStatement() &&
                                   Each->Type.Canonical.empty() && !Each->Children.empty();
           return MayBeLabel || Editor.Moved.contains(Each) || Editor.Roles.writeAt(*Each) ||
                  Editor.Roles.Recipients.contains(Each->Id) ||
                  (!Each->Type.Holds.empty() && Each->What != Node::This &&
                   !Editor.Roles.isRead(*Each->Parent, Editor.Moved));
         });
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
  if (isLogical(User) && Answer == (User.Name == "&&") && User.IsWritten && Known.sibling().Text &&
      Known.sibling().Type.What == ValueType::Boolean)
    return Editor.keepOnly(Known.sibling(), User);
  if (User.What == Node::If && Known.isFirst() && User.Children.size() == 2 && User.IsWritten &&
      User.Parent->What == Node::Block) {
    const Node &Then = User.Children.back();
    if (Answer && Then.Text && Then.What != Node::Declare &&
        !Editor.File.original().slice(User.Text->Begin, Then.Text->Begin).contains('#'))
      return Editor.File.erase({User.Text->Begin, Then.Text->Begin});
    if (!Answer && !mustStay(User, Editor))
      return Editor.removeStatement(User);
  }
  Editor.File.replace(*Known.Text, Answer ? "true" : "false");
}

} // namespace ndmigrate
