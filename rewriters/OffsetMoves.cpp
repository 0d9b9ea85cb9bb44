#include "rewriters/OffsetMoves.h"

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

/// The arguments of a support class: its pointers, a shape, an offset, and whether that is in
/// bytes.
struct Pairing {
  explicit Pairing(const Node &Made)
      : Pointers(Made.arguments().drop_back(3)), Shape(Made.Children.end()[-3]),
        Offset(Made.Children.end()[-2]), InBytes(Made.Children.back()) {}

  static bool fits(const Node &Made) {
    return Made.Children.size() > 3 && Made.Children.back().Converted.What == ValueType::Boolean &&
           (Made.Children.back().What == Node::Default ||
            Made.Children.back().What == Node::Literal);
  }

  /// The unit of the offset that it already has.
  std::optional<OffsetUnit> unit() const {
    if (Offset.IsZero)
      return std::nullopt;
    return InBytes.IsZero ? OffsetUnit::Elements : OffsetUnit::Bytes;
  }

  llvm::ArrayRef<Node> Pointers;
  const Node &Shape, &Offset, &InBytes;
};

/// The division of a byte offset by an element's size that Read is the dividend of.
const Node *divisionOf(const Node &Read) {
  const Node &Dividend = Read.outer();
  const bool Divides = Dividend.Parent->is(Node::Binary, "/") && Dividend.isFirst() &&
                       Dividend.sibling().bare().IsElementSize && Dividend.sibling().IsPure;
  return Divides && Dividend.Parent->IsWritten && Dividend.Parent->Parent->isInvocation()
             ? Dividend.Parent
             : nullptr;
}

bool isConstant(const Node &Value) {
  return Value.What == Node::Literal || Value.What == Node::Size ||
         (llvm::is_contained({Node::Parens, Node::Binary}, Value.What) &&
          llvm::all_of(Value.Children, isConstant));
}

/// Whether the text means the same number wherever the view is in scope.
bool canBeRepeated(const Node &Value) {
  if (Value.What != Node::Variable)
    return isConstant(Value);
  return Value.IsFixed && llvm::none_of(Value.root().all(), [&](const Node *Each) {
           return Each->is(Node::Local, Value.Name) && Each->Number != Value.Number;
         });
}

class Mover {
public:
  Mover(const OffsetMove &Move, OffsetEditor &Editor)
      : Move(Move), Editor(Editor), Roles(Editor.Roles), Value(Move.Write.Value),
        Unit(*Roles.Unit) {}

  void run(NamePool &Names) {
    const bool IsOneElement = Unit == OffsetUnit::Bytes && !needsBytes() && convertToElements();
    Spelling = IsOneElement ? "1" : Editor.text(*Value);
    IsPrimary = IsOneElement || Value->isPrimary();
    const bool IsUsed = !Move.Uses.Pairings.empty() || !Move.Uses.Reads.empty();
    const bool KeepsTypes = llvm::all_of(Move.Uses.Reads, [&](const Node *Read) {
      return Unit == OffsetUnit::Elements && divisionOf(*Read);
    });
    if (!IsUsed && !Value->IsPure)
      Editor.block(*Value, "nothing uses this offset, but computing it has an effect");
    else if (IsUsed && Move.Local && !(KeepsTypes && (IsOneElement || canBeRepeated(*Value))))
      keepInLocal(Names);
    for (const Node *Read : Move.Uses.Reads)
      replaceRead(*Read);
    for (const Node *Made : llvm::make_first_range(Move.Uses.Pairings))
      addTo(*Made);
    Editor.remove(Move.Write);
  }

private:
  bool needsBytes() const {
    return llvm::any_of(Move.Uses.Reads,
                        [&](const Node *Read) {
                          return Roles.unitOf(*Read) == OffsetUnit::Bytes && !divisionOf(*Read);
                        }) ||
           llvm::any_of(Move.Uses.Pairings, [](const auto &Each) {
             return Pairing(*Each.first).unit() == OffsetUnit::Bytes;
           });
  }

  /// Takes an element's size out of the product, if it has one. True if nothing else is left.
  bool convertToElements() {
    const Node &Product = Value->bare();
    if (Product.IsElementSize && Product.IsPure) {
      Unit = OffsetUnit::Elements;
      return true;
    }
    if (Product.is(Node::Binary, "*"))
      for (const Node &Factor : llvm::reverse(Product.Children))
        if (Factor.bare().IsElementSize && Factor.IsPure && Factor.sibling().Text &&
            Factor.sibling().Type.What == ValueType::Integer) {
          Value = &Factor.sibling();
          while (Value->What == Node::Parens && Value->Children.front().Text)
            Value = &Value->Children.front();
          Unit = OffsetUnit::Elements;
          break;
        }
    return false;
  }

  void keepInLocal(NamePool &Names) {
    const Node *Statement = statementOf(Move.Write.Site);
    const bool ComesFirst = Move.Write.Target || Move.Local->isFirst();
    if (!Statement || !Statement->Text || Statement->Parent->What != Node::Block || !ComesFirst ||
        (!Move.Write.Target && Statement != Move.Local->Parent))
      return Editor.block(*Move.Write.Site, "the offset needs a local before this view; declare "
                                            "the view in a statement of its own");
    const std::string Stem = hintsOf(Move.Local->Name, Roles.Config.Names).Stem;
    const std::string Lead = Stem.empty() ? Move.Local->Name : Stem;
    const std::string Name =
        Names.take(joinWords(Unit == OffsetUnit::Bytes ? joinWords(Lead, "byte") : Lead, "offset"));
    const std::string &Type = Unit == Roles.Unit ? Roles.Field.Type : Roles.Config.Shape.Integer;
    const std::string Declared = "const " + Type + " " + Name + " = " + Spelling + ";";
    if (Editor.File.startsLine(Statement->Text->Begin))
      Editor.File.insert(Editor.File.lineStart(Statement->Text->Begin),
                         Editor.File.indentAt(Statement->Text->Begin).str() + Declared + "\n");
    else
      Editor.File.insertStatement(Statement->Text->Begin, Declared);
    Spelling = Name;
    IsPrimary = true;
  }

  std::string asOperand() const { return IsPrimary ? Spelling : "(" + Spelling + ")"; }

  void replaceRead(const Node &Read) {
    const std::optional<OffsetUnit> Gives = Roles.unitOf(Read);
    if (!Editor.canEdit(Read))
      return;
    if (Gives == Unit)
      Editor.File.replace(*Read.Text, asOperand());
    else if (Gives == OffsetUnit::Bytes && divisionOf(Read))
      Editor.File.replace(*divisionOf(Read)->Text, Spelling);
    else
      Editor.block(Read, "the view's offset is read here in another unit than it was given in");
  }

  void addTo(const Node &Made) {
    const Pairing Parts(Made);
    if (!Editor.canEdit(Made) || !Done.insert(*Made.Text).second)
      return;
    if (Parts.unit() && Parts.unit() != Unit)
      return Editor.block(Made, "the view's offset and the one given here are in different units");
    const bool InBytes = Unit == OffsetUnit::Bytes;
    const Node &Last = Parts.InBytes.What != Node::Default  ? Parts.InBytes
                       : Parts.Offset.What != Node::Default ? Parts.Offset
                                                            : Parts.Shape;
    if (!Parts.unit()) {
      Editor.File.replace({Parts.Shape.Text->End, Last.Text->End},
                          ", " + Spelling + (InBytes ? ", /*inBytes=*/true" : ""));
      return;
    }
    const bool NeedsParens = !Parts.Offset.isPrimary() && !Parts.Offset.is(Node::Binary, "*");
    Editor.File.insert(Parts.Offset.Text->Begin, asOperand() + (NeedsParens ? " + (" : " + "));
    if (NeedsParens)
      Editor.File.insert(Parts.Offset.Text->End, ")");
  }

  const OffsetMove &Move;
  OffsetEditor &Editor;
  const OffsetRoles &Roles;
  const Node *Value;
  OffsetUnit Unit;
  std::string Spelling;
  bool IsPrimary = false;
  std::set<Range> Done; ///< A macro may repeat its argument.
};

/// A setter's offset counts from its statement on, so nothing that depends on it may come earlier.
bool precedesEveryUse(const OffsetMove &Move) {
  const Node &Site = *Move.Write.Site;
  const auto Follows = [&](const Node *Use) { return Use->At > Site.Text->End; };
  return Site.Text && Site.Parent == Move.Local->Parent->Parent &&
         llvm::all_of(Move.Uses.Reads, Follows) &&
         llvm::all_of(llvm::make_first_range(Move.Uses.Pairings), Follows);
}

std::map<const Node *, std::string> obstaclesTo(const OffsetMove &Move, const OffsetRoles &Roles) {
  const ViewUses &Uses = Move.Uses;
  const Node *Site = Move.Write.Site;
  std::map<const Node *, std::string> Found = Uses.Obstacles;
  for (const Node *Each : Uses.Returns)
    Found[Each] = "is returned";
  for (const Node *Each : Uses.Writes)
    if (Each != Site)
      Found[Each] = "is given another";
  for (const auto &[Made, Own] : Uses.Pairings)
    if (!Pairing::fits(*Made) || llvm::any_of(Pairing(*Made).Pointers, [&](const Node &Each) {
          return !Each.IsZero && !Own.contains(&Each);
        }))
      Found[Made] = "is paired with a pointer that does not share it";
  if (Move.Write.Target && !precedesEveryUse(Move))
    Found[Site] = "is also used without it";
  if (Found.empty() && Uses.GivesItsStorage && Uses.Pairings.empty() && Uses.Reads.empty())
    Found[Site] = "is only asked for its storage, which drops the offset";
  if (!Move.Local && Uses.Pairings.size() + Uses.Reads.size() > 1)
    Found[Site] = "is used twice without a name";
  for (const auto &[Id, Each] : Roles.Known.Functions)
    if (Id == Site->Id || (Each.IsDestructor && Each.Owner == Roles.Field.Class))
      if (std::string Why = dependenceOfOwnObject(Id, Roles); !Why.empty())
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
  if (!Roles.Unit)
    return Refuse("nothing shows whether this offset counts bytes or elements");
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
