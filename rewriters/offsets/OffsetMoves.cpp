#include "rewriters/offsets/OffsetMoves.h"

#include "rewriters/offsets/OffsetGiving.h"

#include "llvm/ADT/STLExtras.h"

namespace ndmigrate {
namespace {

const Node *statementOf(const Node *Part) {
  while (Part && !Part->isStatement())
    Part = Part->Parent;
  return Part;
}

/// The local that this expression makes a new buffer for.
const Node *localMadeBy(const Node &Made, const OffsetRoles &Roles) {
  const Node &User = *Made.Parent;
  if (User.What == Node::Local)
    return &User;
  const bool Wraps = llvm::is_contained({Node::Parens, Node::Cast, Node::New}, User.What) ||
                     (User.What == Node::Construct && Roles.callable(User.Id).IsStandard);
  return Wraps ? localMadeBy(User, Roles) : nullptr;
}

/// The local whose buffer was made for it, and that Target names.
const Node *freshLocalNamedBy(const Node &Target, const OffsetRoles &Roles) {
  const Node *Local = Target.bare().declaration();
  if (!Local || Local->Children.empty())
    return nullptr;
  const Node &Made = Local->Children.front().bare();
  const bool IsFresh =
      Made.What == Node::Construct || Made.What == Node::New || Roles.Factories.contains(Made.Id);
  return IsFresh ? Local : nullptr;
}

bool isConstant(const Node &Value) {
  return (Value.IsWritten &&
          (Value.What == Node::Literal || (Value.What == Node::Size && Value.Children.empty()))) ||
         (llvm::is_contained({Node::Parens, Node::Binary}, Value.What) &&
          llvm::all_of(Value.Children, isConstant));
}

/// Whether nothing in Region, nor anything that it calls, can change the variable.
bool isOutOfReach(const Node &Variable, const Node &Region) {
  if (Variable.IsFixed)
    return true;
  return Variable.Number != Node::NotLocal && !Variable.IsBound &&
         llvm::all_of(Variable.usesOf(Variable.Number), [&](const Node *Use) {
           const Node &User = *Use->Parent;
           const bool Assigns =
               User.is(Node::Unary, "++") || User.is(Node::Unary, "--") ||
               (User.What == Node::Binary && User.Name.ends_with("=") && Use->isFirst());
           return !Use->IsModified ||
                  (Assigns && !Use->isWithin(Region) && !Use->enclosing(Node::Lambda));
         });
}

/// Whether the value is the same wherever in Region it is computed.
bool isSteady(const Node &Value, const Node &Region) {
  if (Value.What == Node::Variable)
    return isOutOfReach(Value, Region);
  const bool Computes =
      llvm::is_contained({Node::Parens, Node::Cast, Node::Binary, Node::Choice}, Value.What) ||
      (Value.What == Node::Unary && Value.Name != "*");
  return Value.IsZero || Value.What == Node::Literal || Value.What == Node::Size ||
         Value.What == Node::This ||
         (Computes && Value.IsPure &&
          llvm::all_of(Value.Children, [&](const Node &Each) { return isSteady(Each, Region); }));
}

/// Whether Value does no more than to step counters that Other does not name.
bool onlyStepsCounters(const Node &Value, const Node &Other) {
  if (!Value.is(Node::Unary, "++") && !Value.is(Node::Unary, "--"))
    return Value.IsPure || ((llvm::is_contained({Node::Parens, Node::Cast}, Value.What) ||
                             (Value.What == Node::Binary && !Value.Name.ends_with("="))) &&
                            llvm::all_of(Value.Children, [&](const Node &Each) {
                              return onlyStepsCounters(Each, Other);
                            }));
  const Node &Counter = Value.Children.front();
  return Counter.What == Node::Variable && isOutOfReach(Counter, Other) &&
         llvm::none_of(Counter.usesOf(Counter.Number),
                       [&](const Node *Use) { return Use->isWithin(Other); });
}

/// Whether Value can be computed ahead of all else in Whole.
bool canComeFirst(const Node &Value, const Node &Whole) {
  if (isSteady(Value, Whole))
    return true;
  for (const Node *Step = &Value; Step != &Whole; Step = Step->Parent)
    for (const Node &Other : Step->Parent->Children)
      if (&Other != Step && !isSteady(Other, Whole) &&
          !(Other.IsPure && onlyStepsCounters(Value, Other)))
        return false;
  return true;
}

class Mover {
public:
  Mover(const OffsetMove &Move, OffsetEditor &Editor)
      : Move(Move), Editor(Editor), Roles(Editor.Roles), Value(*Move.Write.Value),
        Offset{Editor.text(Value), Value.Type, Value.isPrimary()} {}

  void run(NamePool &Names) {
    const ValueType &Stored = Roles.Field.Stored;
    if (!keeps(Value.Converted) && (Offset.Type.Bits == 0 || Value.Converted.Bits < Stored.Bits))
      Offset.convertTo(Value.Converted, Value.Converted.Canonical);
    if (Move.Uses.takers().empty()) {
      if (!Value.IsPure && !goesToKeeper())
        Editor.block(Value, "nothing uses this offset, but computing it has an effect");
    } else if (Move.Local && (!isConstant(Value) || !Move.Uses.Reads.empty())) {
      keepInLocal(Names);
    } else if (!keeps(Stored)) {
      Offset.convertTo(Stored, Roles.Field.Type);
    }
    giveOffset(Offset, Move.Uses, Editor);
    Editor.remove(Move.Write);
  }

private:
  bool goesToKeeper() const { return Roles.Keepers.contains(Move.Write.Site->Id); }

  /// A literal is never negative.
  bool keeps(const ValueType &Target) const {
    const ValueType &Type = Offset.Type;
    return Type.fitsIn(Target) || (Value.What == Node::Literal && Type == Value.Type &&
                                   Type.Bits > 0 && !Target.IsSigned && Target.Bits >= Type.Bits);
  }

  void keepInLocal(NamePool &Names) {
    const Node *Statement = statementOf(Move.Write.Site);
    const bool ComesFirst = Move.Write.Target || Move.Local->isFirst();
    if (!Statement || !Statement->Text || Statement->Parent->What != Node::Block || !ComesFirst ||
        (!Move.Write.Target && Statement != Move.Local->Parent))
      return Editor.block(*Move.Write.Site, "the offset needs a local before this view; declare "
                                            "the view in a statement of its own, with no label");
    if (!canComeFirst(Value, Move.Write.Target ? *Statement : *Move.Local))
      return Editor.block(Value, "computing this offset ahead of the other arguments might change "
                                 "one of them; put it in a local");
    if (goesToKeeper() && Value.Converted.Bits > Roles.Field.Stored.Bits)
      return Editor.block(Value, "this offset is checked in a wider type than it is stored in");
    const std::string Name = Names.take(offsetNameFor(Move.Local->Name, Roles));
    const std::string Declared =
        "const " + Roles.Field.Type + " " + Name + " = " + Offset.Text + ";";
    if (Editor.File.startsLine(Statement->Text->Begin))
      Editor.File.insert(Editor.File.lineStart(Statement->Text->Begin),
                         Editor.File.indentAt(Statement->Text->Begin).str() + Declared + "\n");
    else
      Editor.File.insertStatement(Statement->Text->Begin, Declared);
    Offset = {Name, Roles.Field.Stored};
    if (goesToKeeper())
      Editor.File.replace(*Value.Text, Name);
  }

  const OffsetMove &Move;
  OffsetEditor &Editor;
  const OffsetRoles &Roles;
  const Node &Value;
  OffsetValue Offset;
};

/// A setter's offset counts from its statement on, so nothing that depends on it may come earlier.
bool precedesEveryUse(const OffsetMove &Move) {
  const Node &Site = *Move.Write.Site;
  return Site.Text && Site.Parent == Move.Local->Parent->Parent &&
         llvm::all_of(Move.Uses.takers(),
                      [&](const Node *Use) { return Use->At > Site.Text->End; }) &&
         llvm::none_of(Site.Parent->all(), [&](const Node *Each) {
           return Each->is(Node::Other, "goto") && Each->At < Site.At;
         });
}

std::map<const Node *, std::string> obstaclesTo(const OffsetMove &Move, const OffsetRoles &Roles) {
  const ViewUses &Uses = Move.Uses;
  const Node *Site = Move.Write.Site;
  const std::vector<const Node *> Takers = Uses.takers();
  std::map<const Node *, std::string> Found = obstaclesToGiving(Uses, *Site, Roles);
  if (Move.Write.Target && !precedesEveryUse(Move))
    Found[Site] = "is also used without it";
  if (Found.empty() && Uses.GivesItsStorage && Takers.empty())
    Found[Site] = "is only asked for its storage, which drops the offset";
  if (!Move.Local && Takers.size() > 1)
    Found[Site] = "is used twice without a name";
  if (const Node *Statement = statementOf(Site);
      !Move.Local && !Takers.empty() &&
      !isSteady(*Move.Write.Value, Statement ? *Statement : Site->root()))
    Found[Site] = "that might have another value where it is used; give the view a name";
  for (std::string Why : {dependenceOfOwnObject(Site->Id, Roles), dependenceOfEveryObject(Roles)})
    if (!Why.empty())
      Found[Site] = std::move(Why);
  return Found;
}

} // namespace

std::optional<OffsetMove> planMove(const OffsetWrite &Write, OffsetEditor &Editor) {
  const OffsetRoles &Roles = Editor.Roles;
  const Node &Site = *Write.Site;
  OffsetMove Move{
      Write, {}, Write.Target ? freshLocalNamedBy(*Write.Target, Roles) : localMadeBy(Site, Roles)};
  const auto Refuse = [&](const std::string &Why) {
    Editor.block(Site, Why);
    return std::nullopt;
  };
  if (Write.isOnThis() || (Write.Target && !Move.Local))
    return Refuse(Editor.functionName() +
                  " sets an offset that outlives it; keep that offset in the array");
  if (Roles.callable(Editor.Code.Function).IsStandard)
    return Refuse("the standard library makes a view with an offset here, as for make_shared or "
                  "emplace; construct that view yourself");
  if (!Write.Value->Text)
    return Refuse("a macro or a default argument gives this view its offset; write it out");
  if (Roles.Field.Stored.Bits == 0)
    return Refuse("the offset is kept in a bit-field or a template's type, which may narrow it");
  Move.Uses = traceView(Write.Target ? *Move.Local : Site, Roles);
  const std::map<const Node *, std::string> Obstacles = obstaclesTo(Move, Roles);
  for (const auto &[Where, Why] : Obstacles)
    Editor.block(*Where, (Move.Local ? "the view '" + Move.Local->Name + "'" : "this view") +
                             " has an offset, and " + Why);
  Editor.Moved.insert(Move.Uses.Reads.begin(), Move.Uses.Reads.end());
  if (!Obstacles.empty())
    return std::nullopt;
  for (const Node *Each : Move.Uses.Locals)
    Editor.requireAllUsesCompiled(Each->Name);
  return Move;
}

void applyMove(const OffsetMove &Move, NamePool &Names, OffsetEditor &Editor) {
  Mover(Move, Editor).run(Names);
}

} // namespace ndmigrate
