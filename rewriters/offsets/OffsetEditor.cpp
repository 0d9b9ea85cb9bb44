#include "rewriters/offsets/OffsetEditor.h"

#include "checkers/source/Conditionals.h"
#include "checkers/source/Tokens.h"
#include "rewriters/offsets/OffsetSignatures.h"
#include "rewriters/text/ListEdits.h"

#include "llvm/ADT/STLExtras.h"

namespace ndmigrate {

Range withSemicolon(Range Bytes, llvm::StringRef Text) {
  const size_t Next = Text.find_first_not_of(" \t\r\n", Bytes.End);
  if (Next < Text.size() && Text[Next] == ';' && Text[Bytes.End - 1] != ';')
    Bytes.End = Next + 1;
  return Bytes;
}

void OffsetEditor::block(const Node &Where, const std::string &Why) {
  Blockers.insert({placeIn(Code.File, File.original(), Where.At), Why});
}

std::string OffsetEditor::functionName() const {
  const Callable &Function = Roles.callable(Code.Function);
  if (Function.IsDestructor || Function.IsConstructor)
    return Function.IsDestructor ? "the destructor" : "the constructor";
  return Function.Name.empty() ? "an initialiser" : "'" + Function.Name + "'";
}

bool OffsetEditor::canEdit(const Node &Whole) {
  if (Whole.IsWritten && llvm::all_of(Whole.Children, [](const Node &Part) {
        return Part.Text || Part.What == Node::Default || Part.What == Node::This;
      }))
    return true;
  block(Whole, "a macro, a template's argument or a designator shapes this use of the offset, so "
               "it cannot be edited; write it out");
  return false;
}

void OffsetEditor::keepOnly(const Node &Part, const Node &Whole) {
  File.erase({Whole.Text->Begin, Part.Text->Begin});
  File.erase({Part.Text->End, Whole.Text->End});
}

bool OffsetEditor::isRemoved(const Node &Part) const {
  return llvm::any_of(Removed, [&](const Node *Each) { return Part.isWithin(*Each); });
}

std::string OffsetEditor::asStored(const Node &Value) const {
  if (Value.Type != Roles.Field.Stored)
    return "static_cast<" + Roles.Field.Type + ">(" + text(Value) + ")";
  return Value.isPrimary() ? text(Value) : "(" + text(Value) + ")";
}

bool OffsetEditor::holdsOnlyRemoved(const Node &Block) const {
  return Block.IsWritten &&
         llvm::all_of(Block.Children, [&](const Node &Each) { return Removed.contains(&Each); }) &&
         llvm::none_of(lexRange(File.original(), *Block.Text, Comments::Keep),
                       [](auto &Next) { return Next.InDirective || Next.What == Next.Comment; });
}

Range OffsetEditor::withCommentOnOffset(Range Statement) const {
  if (!File.startsLine(Statement.Begin))
    return Statement;
  const auto LineAbove = [&](unsigned At) {
    const unsigned End = File.lineStart(At);
    return File.original().slice(File.lineStart(End - 1), End).ltrim(" \t");
  };
  const llvm::StringRef Comment = LineAbove(Statement.Begin);
  const auto Begin = static_cast<unsigned>(Comment.data() - File.original().data());
  if (Comment.starts_with("//") && !LineAbove(Begin).starts_with("//") &&
      llvm::any_of(Roles.Config.Names.Offset,
                   [&](auto &Word) { return containsWord(Comment, Word); }))
    Statement.Begin = Begin;
  return Statement;
}

void OffsetEditor::removeStatement(const Node &Statement) {
  if (!Statement.isStatement())
    return block(Statement, "the value of this use of the offset is needed; make it a statement");
  if (!canEdit(Statement))
    return;
  Removed.insert(&Statement);
  const Node &Holder = *Statement.Parent;
  const auto IsIdle = [](const Node &If) {
    return If.What == Node::If && If.Children.size() == 2 && If.Children[0].IsPure &&
           If.IsWritten && If.isStatement();
  };
  if (IsIdle(Holder))
    return removeStatement(Holder);
  const Range Whole = withSemicolon(*Statement.Text, File.original());
  if (Holder.What != Node::Block)
    return File.replace(Whole, "{}");
  if (!holdsOnlyRemoved(Holder))
    return File.eraseWithLine(withCommentOnOffset(Whole));
  if (IsIdle(*Holder.Parent))
    return removeStatement(*Holder.Parent);
  File.replace(*Holder.Text, "{}");
}

void OffsetEditor::removeInitialiser(const Node &Initialiser) {
  std::vector<Range> Items;
  for (const Node &Each : llvm::drop_end(Code.Root.Children)) {
    if (!Each.Text)
      return block(Each, "a macro makes this initialiser, so its list cannot be edited");
    Items.push_back(*Each.Text);
  }
  if (Items.size() > 1)
    return removeItems(Items, {static_cast<int>(&Initialiser - Code.Root.Children.data())}, File);
  const llvm::StringRef Before = File.original().take_front(Items[0].Begin);
  const auto Start = static_cast<unsigned>(Before.take_front(Before.rfind(':')).rtrim().size());
  File.erase({Start, Items[0].End});
}

void OffsetEditor::passToKeeper(const OffsetWrite &Write) {
  const Node &Site = *Write.Site;
  const bool IsFactory = Roles.Factories.contains(Site.Id);
  if ((Write.Value->What == Node::Default && !IsFactory) || !canEdit(Site) ||
      !Kept.insert(*Site.Text).second)
    return;
  if (!IsFactory) {
    const bool IsInOwner = Roles.callable(Code.Function).Owner == Roles.callable(Site.Id).Owner;
    return File.insert(withNameComment(*Write.Value->Text, File.original()).Begin,
                       (IsInOwner ? UnshiftedMark.str() : markOf(Site.Id, Roles)) + "(), ");
  }
  const std::optional<Range> &First = Site.arguments().front().Text;
  const std::vector<RawToken> Head =
      lexRange(File.original(), {Site.Text->Begin, First ? First->Begin : Site.Text->End});
  for (const RawToken &Next : llvm::reverse(Head))
    if (Next.is(Site.Name))
      return File.replace({Next.Offset, Next.end()}, nameAfter(Site.Id, Roles));
  block(Site, "a macro names this function; write it out");
}

void OffsetEditor::setFlag(const OffsetWrite &Write) {
  const Node &Site = *Write.Site;
  const std::string Answer = asStored(*Write.Value) + " " + Roles.FlagTest;
  const unsigned Name = Site.What == Node::Initialiser ? Site.At : Site.Children.front().At;
  File.replace({Name, Name + static_cast<unsigned>(Roles.Field.Name.size())}, flagOf(Roles.Field));
  File.replace(*Write.Value->Text, Answer);
}

void OffsetEditor::remove(const OffsetWrite &Write) {
  const Node &Site = *Write.Site;
  if (Roles.Keepers.contains(Site.Id))
    return passToKeeper(Write);
  if (Write.Value->What == Node::Default)
    return;
  if (!canEdit(Site))
    return;
  if (!Roles.FlagTest.empty() && !Site.isInvocation() && Roles.forwardedBy(Write, Code))
    return setFlag(Write);
  if (Site.What == Node::Initialiser)
    return removeInitialiser(Site);
  if (Site.What == Node::Binary || Roles.Setters.contains(Site.Id)) {
    if (!Write.Target->IsPure)
      return block(Site, "finding the buffer whose offset is set has an effect; use a local");
    return removeStatement(Site);
  }
  std::vector<Range> Items;
  for (const Node &Each : Site.arguments())
    if (Each.What != Node::Default)
      Items.push_back(*Each.Text);
  // "Buffer b(0)" must not become the declaration of a function.
  if (Items.size() == 1 && Site.What == Node::Construct && Site.Parent->What == Node::Local &&
      Site.Text->Begin == Site.Parent->At)
    return File.replace(*Site.Text, Site.Parent->Name);
  removeItems(Items, {static_cast<int>(Write.Value - Site.arguments().data())}, File);
}

void OffsetEditor::requireAllUsesCompiled(const std::string &Variable) {
  for (const unsigned Offset : Roles.unseenMentions(Code, Variable))
    Blockers.insert({placeIn(Code.File, File.original(), Offset),
                     "'" + Variable + "' is mentioned in an inactive #if" +
                         Conditionals(File.original()).adviceAt(Offset)});
}

} // namespace ndmigrate
