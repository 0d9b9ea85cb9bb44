#include "rewriters/offsets/OffsetPlan.h"

#include "checkers/source/Tokens.h"
#include "rewriters/offsets/OffsetDeclarations.h"
#include "rewriters/offsets/OffsetMoves.h"
#include "rewriters/offsets/OffsetReaders.h"
#include "rewriters/offsets/OffsetRecipients.h"

#include "llvm/ADT/STLExtras.h"

namespace ndmigrate {
namespace {

/// The size of the class, or a cast between an object of it and its bytes.
bool seesLayout(const Node &Code, const std::string &Class) {
  if (Code.What != Node::Cast)
    return Code.What == Node::Size && Code.Id == Class;
  const ValueType &From = Code.Children.front().Type, &To = Code.Type;
  return (From.isPointer() && From.Holds == Class && To.What == ValueType::BytePointer) ||
         (To.Holds == Class && From.What == ValueType::BytePointer);
}

/// Handing the parameter on, and decisions that are settled, must be all that is done with it.
void checkCarrier(OffsetEditor &Editor) {
  const OffsetRoles &Roles = Editor.Roles;
  const auto Carrier = Roles.OffsetParams.find(Editor.Code.Function);
  if (Carrier == Roles.OffsetParams.end())
    return;
  NodeSet Forwarded;
  for (const OffsetWrite &Write : Roles.writesIn(Editor.Code))
    Forwarded.insert(Roles.forwardedBy(Write, Editor.Code));
  for (const Node *Use : Editor.Code.Root.usesOf(Carrier->second)) {
    Editor.requireAllUsesCompiled(Use->Name);
    if (!Forwarded.contains(Use) && !Roles.Settled.contains(Use))
      Editor.block(*Use, Editor.functionName() + " does more with '" + Use->Name +
                             "' than to make it the offset; decide what it should do without one");
  }
}

NamePool namesIn(const Sketch &Code, llvm::StringRef Text, const OffsetRoles &Roles) {
  Scope Existing;
  for (const RawToken &Next : lexRange(Text, Code.Whole))
    if (Next.isWord())
      Existing.Names.insert(Next.Text.str());
  for (const Prototype &Each : Roles.callable(Code.Function).Prototypes)
    llvm::append_range(Existing.Params, Each.ParamNames);
  return NamePool(Existing);
}

/// A file, a callee and a place.
using CallSites = std::set<std::tuple<std::string, std::string, unsigned>>;

void noteCalls(const Node &Code, const std::string &File, const OffsetFacts &Known,
               CallSites &Into) {
  for (const Node *Each : Code.all())
    if (Each->isInvocation() && Known.Functions.contains(Each->Id))
      Into.insert({File, Each->Id, Each->At});
}

CallCounts countsOf(const CallSites &Sites) {
  CallCounts Calls;
  for (const auto &[File, Id, At] : Sites)
    ++Calls[{File, Id}];
  return Calls;
}

class Planner {
public:
  explicit Planner(OffsetPlan &Plan) : Plan(Plan), Roles(Plan.Roles), Text(Roles.Setting.Text) {}

  /// The arguments that views are, and for which an offset must be passed.
  NodeSet Handovers;

  void run() {
    const bool IsLent = llvm::any_of(Roles.Known.sketches(), [&](const Sketch *Code) {
      return Roles.isSupport(Code->Function, Lender) && !Roles.writesIn(*Code).empty();
    });
    for (const Sketch *Code : Roles.Known.sketches())
      if (!Roles.goes(Code->Function))
        editBody(*Code, IsLent);
    editDeclarations(Roles, Files, Plan.Blockers);
    for (auto &[Path, File] : Files) {
      if (File.hasConflict())
        Plan.Blockers.insert({placeIn(Path, File.original(), File.edits().begin()->first.Begin),
                              "the edits of this file disagree with each other"});
      eraseLeftoverBlankLines(File);
      Plan.Files[Path] = File.apply();
    }
    Plan.AddedCalls = countsOf(Repeated);
    Plan.ViewsMoved = Moved.size();
  }

private:
  EditBuffer &file(const std::string &Path) {
    return Files.try_emplace(Path, Text(Path)).first->second;
  }

  bool isLeftOut(const OffsetWrite &Write, const OffsetEditor &Editor) const {
    const std::string &Function = Editor.Code.Function;
    if (llvm::any_of(Write.Value->all(), [&](auto *Each) { return Editor.Moved.contains(Each); }))
      return false;
    const Node *Param = Roles.forwardedBy(Write, Editor.Code);
    return Roles.isZero(*Write.Value, Editor.Moved) ||
           (Param && Roles.OffsetParams.at(Function) == Param->Number) ||
           Roles.isSupport(Function, Lender);
  }

  void editBody(const Sketch &Code, bool IsLent) {
    OffsetEditor Editor(Roles, Code);
    checkCarrier(Editor);
    const std::vector<Reception> Received = planReceptions(Editor, IsLent);
    for (const Node *Each : Code.Root.all())
      if (Each->What == Node::FunctionName && Roles.changes(Each->Id))
        Editor.block(*Each, "'" + Each->Name + "' is used other than by a call");
      else if (seesLayout(*Each, Roles.Field.Class) && !Roles.callable(Code.Function).IsStandard)
        Editor.block(*Each, Editor.functionName() +
                                " depends on the layout of the class, which would change");

    std::vector<OffsetWrite> LeftOut;
    std::vector<OffsetMove> Moves;
    for (const OffsetWrite &Write : Roles.writesIn(Code))
      if (isLeftOut(Write, Editor))
        LeftOut.push_back(Write);
      else if (std::optional<OffsetMove> Move = planMove(Write, Editor))
        Moves.push_back(std::move(*Move));
    editDecisions(Editor);
    foldReads(Editor);
    for (const Reception &Each : Received)
      giveOffset(Each.Offset, Each.Uses, Editor);
    for (const OffsetWrite &Write : LeftOut)
      Editor.remove(Write);
    NamePool Names = Moves.empty() ? NamePool() : namesIn(Code, Text(Code.File), Roles);
    std::set<unsigned> Applied; // A macro may repeat its argument.
    for (const OffsetMove &Move : Moves) {
      Moved.insert({Code.File, Move.Write.Site->At});
      if (Applied.insert(Move.Write.Site->At).second)
        applyMove(Move, Names, Editor);
    }
    passOffsets(Editor);
    Plan.MovedReads.merge(Editor.Moved);
    for (const Node *Each : llvm::make_first_range(Editor.Handed))
      Handovers.insert(Each);
    for (const Node *Each : Editor.Repeated)
      noteCalls(*Each, Code.File, Roles.Known, Repeated);
    take(Editor);
  }

  /// Each configuration and instantiation of a function must need the same of a piece of text.
  void take(OffsetEditor &Editor) {
    const std::string &Path = Editor.Code.File;
    Plan.Blockers.merge(Editor.Blockers);
    if (Editor.File.hasConflict())
      Editor.block(Editor.Code.Root.Children.back(), "the edits of this function overlap");
    for (const auto &[Bytes, Replacement] : Editor.File.edits()) {
      const auto Earlier = file(Path).edits().find(Bytes);
      if (Earlier == file(Path).edits().end())
        file(Path).replace(Bytes, Replacement);
      else if (Earlier->second != Replacement)
        Editor.Blockers.insert({placeIn(Path, Text(Path), Bytes.Begin),
                                "configurations or instantiations need different edits here"});
    }
    Plan.Blockers.merge(Editor.Blockers);
  }

  OffsetPlan &Plan;
  const OffsetRoles &Roles;
  const std::function<llvm::StringRef(const std::string &)> &Text;
  std::map<std::string, EditBuffer> Files;
  std::set<std::pair<std::string, unsigned>> Moved;
  CallSites Repeated;
};

/// Foreign code makes views through the exported factories, and may pass them to what is exported.
std::set<Remark> meetForeignViews(OffsetRoles &Roles, ForeignViews Abroad) {
  std::set<Remark> Blockers;
  for (const auto &[Id, Function] : Roles.Known.Functions) {
    const Prototype *Exported = Roles.exportOf(Id);
    const auto Block = [&](const std::string &Why) {
      if (!Why.empty())
        Blockers.insert(
            {Exported->Where, "a view that foreign code makes has an offset, and " + Why});
    };
    if (Exported && Roles.Factories.contains(Id)) {
      Block(dependenceOfOwnObject(Id, Roles));
      Block(dependenceOfEveryObject(Roles));
    }
    if (Exported && Abroad == ForeignViews::AreKept && Function.Owner != Roles.Field.Class)
      for (const int Param : Function.BufferParams) {
        const std::string Why = dependenceOfParameter(Id, Param, Roles);
        if (Why.empty())
          continue;
        if (Roles.mayReceive(Id))
          Roles.Recipients[Id].insert(Param);
        else
          Block(Roles.Setting.InPieces.contains(Function.QualifiedName)
                    ? "may reach '" + Function.Name + "', which must be converted first"
                    : Why);
      }
  }
  return Blockers;
}

/// A function that is given an offset may have to pass it on, so each round may add recipients.
OffsetPlan planSettled(OffsetRoles Roles, ForeignViews Abroad) {
  const std::set<Remark> FromAbroad = meetForeignViews(Roles, Abroad);
  while (true) {
    OffsetPlan Plan{Roles, {}, FromAbroad};
    Planner Edits(Plan);
    Edits.run();
    for (const Node *Argument : Edits.Handovers) {
      const Node &Call = *Argument->Parent;
      Roles.Recipients[Call.Id].insert(static_cast<int>(Argument - Call.arguments().data()));
    }
    if (Roles.Recipients == Plan.Roles.Recipients)
      return Plan;
  }
}

OffsetPlan planWith(OffsetRoles Roles, Settling How, ForeignViews Abroad) {
  std::vector<OffsetDecision> Decisions = settleDecisions(Roles, How);
  OffsetPlan Plan = planSettled(std::move(Roles), Abroad);
  for (const OffsetDecision &Each : Decisions)
    if (Each.Taken && !Each.Trouble.empty())
      Plan.Blockers.insert({Each.What.Where, Each.What.Text + ", and '" +
                                                 nameOf(*Each.Taken).str() +
                                                 "' cannot be taken: " + Each.Trouble});
  llvm::erase_if(Decisions,
                 [&](const OffsetDecision &Each) { return Plan.MovedReads.contains(Each.Use); });
  Plan.Decisions = std::move(Decisions);
  return Plan;
}

} // namespace

std::set<Remark> blockersInClass(OffsetRoles Roles) {
  settleDecisions(Roles, Settling::AlsoUnasked);
  std::set<Remark> Blockers;
  for (const Sketch *Code : Roles.Known.sketches()) {
    if (Roles.callable(Code->Function).Owner != Roles.Field.Class || Roles.goes(Code->Function))
      continue;
    OffsetEditor Editor(Roles, *Code);
    foldReads(Editor);
    Blockers.merge(Editor.Blockers);
  }
  return Blockers;
}

/// A decision that no view with an offset reaches needs no choice, so the first try makes none.
OffsetPlan planRemoval(const OffsetRoles &Roles, ForeignViews Abroad) {
  OffsetPlan Plain = planWith(Roles, Settling::AsNamed, Abroad);
  if (Plain.Blockers.empty() || Plain.Decisions.empty())
    return Plain;
  OffsetPlan Chosen = planWith(Roles, Settling::AlsoUnasked, Abroad);
  if (Chosen.Blockers.empty())
    return Chosen;
  OffsetRoles Zeroed = Chosen.Roles;
  zeroOpenDecisions(Zeroed);
  if (planSettled(std::move(Zeroed), Abroad).Blockers.size() < Chosen.Blockers.size())
    for (const OffsetDecision &Each : Chosen.Decisions)
      if (!Each.Taken)
        Chosen.Blockers.insert(
            {Each.What.Where, Each.What.Text +
                                  ", and neither a flag nor a check where the view is "
                                  "made can keep that; to take the offset as zero, add " +
                                  yamlFor(Each, OffsetChoice::Zero)});
  return Chosen;
}

CallCounts callsIn(const OffsetFacts &Known) {
  CallSites Sites;
  for (const Sketch *Code : Known.sketches())
    noteCalls(Code->Root, Code->File, Known, Sites);
  return countsOf(Sites);
}

} // namespace ndmigrate
