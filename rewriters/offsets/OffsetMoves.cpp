#include "rewriters/offsets/OffsetMoves.h"

#include "checkers/profile/NameHints.h"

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

/// The buffer's own offset is added to the view's, so it can take the place of a zero. Another
/// would be one that the function reads back.
bool hasRoomForOffset(const Node &View) {
  const std::vector<Node> &Arguments = View.Children;
  return Arguments.size() == 4 && Arguments[2].IsZero && Arguments[3].IsPure &&
         Arguments[3].Converted.What == ValueType::Boolean;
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

std::string castTo(const std::string &Type, const std::string &Value) {
  return "static_cast<" + Type + ">(" + Value + ")";
}

class Mover {
public:
  Mover(const OffsetMove &Move, OffsetEditor &Editor)
      : Move(Move), Editor(Editor), Roles(Editor.Roles), Value(*Move.Write.Value),
        Spelling(Editor.text(Value)), Type(Value.Type), IsPrimary(Value.isPrimary()) {}

  void run(NamePool &Names) {
    const ValueType &Stored = Roles.Field.Stored;
    if (!keeps(Value.Converted) && (Type.Bits == 0 || Value.Converted.Bits < Stored.Bits))
      convertTo(Value.Converted, Value.Converted.Canonical);
    if (Move.Uses.takers().empty()) {
      if (!Value.IsPure)
        Editor.block(Value, "nothing uses this offset, but computing it has an effect");
    } else if (Move.Local && (!isConstant(Value) || !Move.Uses.Reads.empty())) {
      keepInLocal(Names);
    } else if (!keeps(Stored)) {
      convertTo(Stored, Roles.Field.Type);
    }
    for (const Node *Read : Move.Uses.Reads)
      replaceRead(*Read);
    for (const Node *Call : Move.Uses.Pointers)
      movePointer(*Call);
    for (const Node *View : Move.Uses.Pairings)
      passTo(*View);
    Editor.remove(Move.Write);
  }

private:
  /// A literal is never negative.
  bool keeps(const ValueType &Target) const {
    return Type.fitsIn(Target) || (Value.What == Node::Literal && Type == Value.Type &&
                                   Type.Bits > 0 && !Target.IsSigned && Target.Bits >= Type.Bits);
  }

  void convertTo(const ValueType &Target, const std::string &Name) {
    Spelling = castTo(Name, Spelling);
    Type = Target;
    IsPrimary = true;
  }

  void keepInLocal(NamePool &Names) {
    const Node *Statement = statementOf(Move.Write.Site);
    const bool ComesFirst = Move.Write.Target || Move.Local->isFirst();
    if (!Statement || !Statement->Text || Statement->Parent->What != Node::Block || !ComesFirst ||
        (!Move.Write.Target && Statement != Move.Local->Parent))
      return Editor.block(*Move.Write.Site, "the offset needs a local before this view; declare "
                                            "the view in a statement of its own");
    if (!canComeFirst(Value, Move.Write.Target ? *Statement : *Move.Local))
      return Editor.block(Value, "computing this offset ahead of the other arguments might change "
                                 "one of them; put it in a local");
    const std::string Stem = hintsOf(Move.Local->Name, Roles.Config.Names).Stem;
    const std::string Lead = Stem.empty() ? Move.Local->Name : Stem;
    const std::string Name = Names.take(
        joinWords(Roles.isByteOffsetOfInterop() ? joinWords(Lead, "byte") : Lead, "offset"));
    const std::string Declared = "const " + Roles.Field.Type + " " + Name + " = " + Spelling + ";";
    if (Editor.File.startsLine(Statement->Text->Begin))
      Editor.File.insert(Editor.File.lineStart(Statement->Text->Begin),
                         Editor.File.indentAt(Statement->Text->Begin).str() + Declared + "\n");
    else
      Editor.File.insertStatement(Statement->Text->Begin, Declared);
    Spelling = Name;
    Type = Roles.Field.Stored;
    IsPrimary = true;
  }

  std::string asOperand() const { return IsPrimary ? Spelling : "(" + Spelling + ")"; }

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
      Editor.File.replace(*Read.Text,
                          Read.Type == Type ? asOperand() : castTo(Read.Type.Canonical, Spelling));
  }

  /// Does to the pointer what the method did. The view's offset is the function's to read back.
  void movePointer(const Node &Call) {
    const Node *Pointer = &Call;
    while (&Pointer->Parent->bare() == &Call)
      Pointer = Pointer->Parent;
    if (!Editor.canEdit(Call) || !isFirstEditOf(*Pointer))
      return;
    const Shift Step = *Roles.shiftOf(Call.Id);
    auto [Before, After] =
        castAround(*Pointer, Step.Pointer.empty() ? Call.Type.Canonical : Step.Pointer);
    After += " + " + asOperand() + (Step.Factor.empty() ? "" : " * " + Step.Factor);
    if (Step.IsGuarded) {
      if (!Call.Children.front().IsPure || !Roles.isRepeatable(Call.Id))
        return Editor.block(Call,
                            "this pointer may be null, and cannot be asked for twice to test that");
      Editor.Repeated.insert(Pointer);
      const bool NeedsParens = Pointer->Parent->What == Node::Choice;
      Before = (NeedsParens ? "(" : "") + Editor.text(*Pointer) + " != nullptr ? " + Before;
      After += NeedsParens ? " : nullptr)" : " : nullptr";
    }
    Editor.File.insert(Pointer->Text->Begin, Before);
    Editor.File.insert(Pointer->Text->End, After);
  }

  static std::pair<std::string, std::string> castAround(const Node &Pointer, std::string Target) {
    const std::string &Given = Pointer.Type.Canonical;
    if (Given.starts_with("const ") && !Target.starts_with("const "))
      Target = "const " + Target;
    if (Given == Target)
      return {};
    if (Target.ends_with(" *"))
      Target.erase(Target.size() - 2, 1);
    const std::string Keyword =
        Pointer.Type.What == ValueType::VoidPointer ? "static_cast" : "reinterpret_cast";
    return {Keyword + "<" + Target + ">(", ")"};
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
    const std::string Bytes =
        IsBraced && !Type.IsSigned ? castTo(Roles.Config.Shape.Integer, Spelling) : Spelling;
    Editor.File.replace({AfterShape, End}, ", " + Bytes + ", /*inBytes=*/true");
  }

  const OffsetMove &Move;
  OffsetEditor &Editor;
  const OffsetRoles &Roles;
  const Node &Value;
  /// The offset as its uses are to write it.
  std::string Spelling;
  ValueType Type;
  bool IsPrimary;
  std::set<Range> Done;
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
  std::map<const Node *, std::string> Found = Uses.Obstacles;
  for (const Node *Each : Uses.Returns)
    Found[Each] = "is returned";
  for (const Node *Each : Uses.Writes)
    if (Each != Site)
      Found[Each] = "is given another";
  for (const Node *View : Uses.Pairings)
    if (!Roles.isByteOffsetOfInterop())
      Found[View] = "nothing shows that the array made here counts it in the same way";
    else if (!hasRoomForOffset(*View))
      Found[View] = "is passed together with another offset";
  // A capture may copy the view, or outlive the offset's local.
  for (const Node *Each : Takers)
    if (Each->enclosing(Node::Lambda) != Site->enclosing(Node::Lambda))
      Found[Each] = "is used in a lambda";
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
