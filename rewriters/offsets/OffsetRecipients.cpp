#include "rewriters/offsets/OffsetRecipients.h"

#include "checkers/source/Tokens.h"
#include "rewriters/render/Naming.h"

#include "llvm/ADT/STLExtras.h"

namespace ndmigrate {
namespace {

Reception receiveWithParameter(int Param, const std::string &Name, OffsetEditor &Editor) {
  const OffsetRoles &Roles = Editor.Roles;
  const Sketch &Code = Editor.Code;
  ViewUses Uses = traceParameter(Code, Param, Roles);
  const Node &Body = Code.Root.Children.back();
  std::map<const Node *, std::string> Obstacles = obstaclesToGiving(Uses, Body, Roles);
  if (Roles.callable(Code.Function).ParamTypes[Param].ends_with("**"))
    Obstacles = {{&Body, "is one of a list"}};
  for (const auto &[Where, Why] : Obstacles)
    Editor.block(*Where,
                 Editor.functionName() + " may be given a view with an offset, which " + Why);
  Editor.requireAllUsesCompiled(Roles.nameOfParameter(Code, Param));
  for (const Node *Each : Uses.Locals)
    Editor.requireAllUsesCompiled(Each->Name);
  Editor.Moved.insert(Uses.Reads.begin(), Uses.Reads.end());
  return {{Name, Roles.Field.Stored}, Obstacles.empty() ? std::move(Uses) : ViewUses()};
}

/// What the lender set, if the array can be named again in the call that borrows it.
std::optional<OffsetValue> offsetOfLent(const Node &Loan, const OffsetEditor &Editor) {
  const ArrayProfile &Library = Editor.Roles.Config.Array;
  const Node &Array = Loan.Children.front();
  if (!Editor.Roles.isByteOffsetOfInterop() || Loan.Parent->What == Node::Local ||
      Array.What != Node::Variable || !Array.IsFixed || !Array.Text)
    return std::nullopt;
  const std::string Name = Editor.text(Array), Member = Name + "->";
  return OffsetValue{Name + " != nullptr && " + Member + Library.ConstStorage.Spelling +
                         " != nullptr ? " + Member + Library.Offset.Spelling + " * " + Member +
                         Library.ElementSize.Spelling + " : 0",
                     {},
                     false};
}

/// The lender may leave the offset out if whatever can tell is given it in another way.
Reception receiveFromLender(const Node &Loan, OffsetEditor &Editor) {
  const ViewUses Uses = traceView(Loan, Editor.Roles);
  const std::optional<OffsetValue> Offset = offsetOfLent(Loan, Editor);
  for (const auto &[Where, Why] : Uses.dependents())
    if (!Offset || !Uses.Handovers.contains(Where))
      Editor.block(*Where, "an array's storage is lent with its offset, and " + Why);
  return Offset ? Reception{*Offset, {.Handovers = Uses.Handovers}} : Reception();
}

} // namespace

Strings addedParametersOf(const std::string &Recipient, const OffsetRoles &Roles) {
  Scope Existing;
  for (const Sketch *Code : Roles.definitionsOf(Recipient))
    for (const RawToken &Next : lexRange(Roles.Setting.Text(Code->File), Code->Whole))
      if (Next.isWord())
        Existing.Names.insert(Next.Text.str());
  for (const Prototype &Each : Roles.callable(Recipient).Prototypes)
    llvm::append_range(Existing.Params, Each.ParamNames);
  NamePool Names(Existing);
  Strings Added;
  for (const int Param : Roles.Recipients.at(Recipient))
    Added.push_back(Names.take(offsetNameFor(
        Roles.nameOfParameter(*Roles.definitionsOf(Recipient).front(), Param), Roles)));
  return Added;
}

std::vector<Reception> planReceptions(OffsetEditor &Editor, bool LenderSetsOffset) {
  const OffsetRoles &Roles = Editor.Roles;
  std::vector<Reception> All;
  if (const auto Own = Roles.Recipients.find(Editor.Code.Function); Own != Roles.Recipients.end()) {
    const Strings Names = addedParametersOf(Own->first, Roles);
    for (const auto [Param, Name] : llvm::zip(Own->second, Names))
      All.push_back(receiveWithParameter(Param, Name, Editor));
  }
  if (LenderSetsOffset)
    for (const Node *Each : Editor.Code.Root.all())
      if (Each->What == Node::Construct && !Each->Children.empty() &&
          Roles.isSupport(Each->Id, Lender))
        All.push_back(receiveFromLender(*Each, Editor));
  return All;
}

void passOffsets(OffsetEditor &Editor) {
  std::set<Range> Done; // A macro may repeat its argument.
  for (const Node *Call : Editor.Code.Root.all()) {
    const auto Received = Editor.Roles.Recipients.find(Call->Id);
    if (Call->What != Node::Call || Received == Editor.Roles.Recipients.end() ||
        !Editor.canEdit(*Call) || !Done.insert(*Call->Text).second)
      continue;
    std::string Added;
    for (const int Param : Received->second) {
      const auto Given = Editor.Handed.find(&Call->arguments()[Param]);
      Added += ", " + (Given == Editor.Handed.end() ? "0" : Given->second);
    }
    Editor.File.insert(Call->Children.back().Text->End, Added);
  }
}

} // namespace ndmigrate
