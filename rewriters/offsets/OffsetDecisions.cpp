#include "rewriters/offsets/OffsetDecisions.h"

#include "checkers/source/Tokens.h"
#include "rewriters/offsets/OffsetSignatures.h"

#include "llvm/ADT/STLExtras.h"

namespace ndmigrate {
namespace {

using llvm::StringRef;

/// A read of the offset in a condition, or a use there of the parameter that becomes the offset.
struct Site {
  const Sketch *Code;
  const Node *Use;
  bool IsParameter = false;
};

StringRef spellingOf(const Node &Part, const Sketch &Code, const OffsetRoles &Roles) {
  return Part.Text ? Roles.Setting.Text(Code.File).slice(Part.Text->Begin, Part.Text->End) : "";
}

std::vector<const Node *> otherUsesOfParameter(const Sketch &Code, const OffsetRoles &Roles) {
  const auto Carrier = Roles.OffsetParams.find(Code.Function);
  if (Carrier == Roles.OffsetParams.end())
    return {};
  std::vector<const Node *> Uses = Code.Root.usesOf(Carrier->second);
  for (const OffsetWrite &Write : Roles.writesIn(Code))
    std::erase(Uses, Roles.forwardedBy(Write, Code));
  return Uses;
}

std::vector<Site> sitesOf(const OffsetRoles &Roles) {
  std::vector<Site> Sites;
  for (const Sketch *Code : Roles.Known.sketches()) {
    if (Roles.goes(Code->Function))
      continue;
    for (const Node *Each : Code->Root.all())
      if (Roles.isRead(*Each) && decisionOn(*Each))
        Sites.push_back({Code, Each});
    for (const Node *Each : otherUsesOfParameter(*Code, Roles))
      if (Each->IsFixed && decisionOn(*Each))
        Sites.push_back({Code, Each, true});
  }
  return Sites;
}

bool isOwnField(const Node &Use, const OffsetRoles &Roles) {
  return Roles.isField(Use) && Use.IsWritten && Use.Children.front().bare().What == Node::This &&
         !Use.enclosing(Node::Lambda) && Roles.Field.Stored.Bits != 0;
}

/// The parameter whose value the field has at that read.
const Node *parameterStoredBefore(const Node &Read, const Sketch &Code, const OffsetRoles &Roles) {
  std::vector<OffsetWrite> Writes = Roles.writesIn(Code);
  llvm::erase_if(Writes, [](const OffsetWrite &Each) { return !Each.isOnThis(); });
  if (Writes.size() != 1 || !isOwnField(Read, Roles) || Read.enclosing(Node::Initialiser))
    return nullptr;
  const auto &[Store, Value, Target] = Writes.front();
  const Node *Param = Roles.forwardedBy(Writes.front(), Code);
  return Param == Value && Param->IsFixed && Param->Text && Store->Text &&
                 Store->Text->End <= Read.At
             ? Param
             : nullptr;
}

/// A condition that only asks whether the offset is zero, or whether it is above.
struct ZeroTest {
  const Node *Whole;
  std::string Comparison;
  bool IsNegated = false;
};

bool holds(long Left, StringRef Operator, long Right) {
  return Operator == "!=" ? Left != Right
                          : (Operator.contains('<') && Left < Right) ||
                                (Operator.contains('>') && Left > Right) ||
                                (Operator.contains('=') && Left == Right);
}

std::optional<ZeroTest> zeroTestOf(const Node &Read, const Sketch &Code, const OffsetRoles &Roles) {
  if (Read.Converted.What == ValueType::Boolean)
    return ZeroTest{&Read, "!= 0"};
  const Node &Test = *Read.Parent;
  if (Test.What != Node::Binary || Test.Type.What != ValueType::Boolean || !Test.IsWritten ||
      Read.Converted.What != ValueType::Integer)
    return std::nullopt;
  const Node &Bound = Read.sibling();
  if (!Bound.IsZero && spellingOf(Bound, Code, Roles).rtrim("uUlL") != "1")
    return std::nullopt;
  const auto At = [&](long Offset) {
    const long Limit = Bound.IsZero ? 0 : 1;
    return Read.isFirst() ? holds(Offset, Test.Name, Limit) : holds(Limit, Test.Name, Offset);
  };
  const bool MayBeNegative = Read.Type.IsSigned && Read.Converted.IsSigned;
  if (At(1) != At(2) || At(1) == At(0))
    return std::nullopt;
  return ZeroTest{&Test, MayBeNegative && At(-1) == At(0) ? "> 0" : "!= 0", At(0)};
}

class Settler {
public:
  explicit Settler(OffsetRoles &Roles) : Roles(Roles) {}

  /// Gives why it cannot, or takes it.
  std::string take(OffsetChoice Which, const Site &At) {
    std::string Trouble = Which == OffsetChoice::Check  ? troubleWithCheck(At)
                          : Which == OffsetChoice::Flag ? troubleWithFlag(At)
                                                        : "";
    if (!Trouble.empty())
      return Trouble;
    Taken[At.Use] = Which;
    if (Which == OffsetChoice::Check)
      Roles.Keepers.insert(At.Code->Function);
    if (Which == OffsetChoice::Flag)
      Roles.FlagTest = zeroTestOf(*At.Use, *At.Code, Roles)->Comparison;
    if (At.IsParameter)
      for (const Node *Each : otherUsesOfParameter(*At.Code, Roles))
        if (const Node *If = At.Use->enclosing(Node::If); If && Each->isWithin(*If))
          Taken.try_emplace(Each, Which);
    return "";
  }

  /// Whoever hands its parameter to a keeper must keep it too.
  void finish() {
    for (bool Grew = true; std::exchange(Grew, false);)
      for (const Sketch *Code : Roles.Known.sketches())
        for (const OffsetWrite &Write : Roles.writesIn(*Code)) {
          const bool SetsFlag = !Roles.FlagTest.empty() && !Write.Site->isInvocation();
          if ((SetsFlag || Roles.Keepers.contains(Write.Site->Id)) &&
              Roles.forwardedBy(Write, *Code))
            Grew |= Roles.Keepers.insert(Code->Function).second;
        }
    for (const std::string &Id : Roles.Keepers)
      Roles.Setters.erase(Id);
    Roles.Settled.merge(Taken);
  }

private:
  std::string troubleWithCheck(const Site &At) const {
    return At.IsParameter || parameterStoredBefore(*At.Use, *At.Code, Roles)
               ? ""
               : "the offset is not a parameter that this function has just stored";
  }

  std::string troubleWithFlag(const Site &At) const {
    const std::optional<ZeroTest> Test = zeroTestOf(*At.Use, *At.Code, Roles);
    if (!isOwnField(*At.Use, Roles) || !Test)
      return "this is no comparison of the object's own field with zero";
    if (!Roles.FlagTest.empty() && Roles.FlagTest != Test->Comparison)
      return "another decision needs another flag";
    // A later migration lends such buffers, and could not set the flag.
    if (Roles.Field.Class == Roles.Config.Interop.Class &&
        !Roles.callable(At.Code->Function).IsDestructor)
      return "an array's handle has no place for the flag";
    for (const Sketch *Code : Roles.Known.sketches())
      for (const OffsetWrite &Write : Roles.writesIn(*Code))
        if (Write.Site->isInvocation()
                ? Write.Site->Id == aggregateId(Roles.Field.Class)
                : !Roles.isZero(*Write.Value) && !Roles.forwardedBy(Write, *Code))
          return "the field is set other than by a constructor or a setter";
    return "";
  }

  OffsetRoles &Roles;
  std::map<const Node *, OffsetChoice> Taken;
};

OffsetDecision describe(const Site &At, const OffsetRoles &Roles) {
  const StringRef Spelled = spellingOf(*decisionOn(*At.Use), *At.Code, Roles);
  const OffsetEditor Editor(Roles, *At.Code);
  return {{placeIn(At.Code->File, Editor.File.original(), At.Use->At),
           Editor.functionName() + " decides by the offset" +
               (Spelled.empty() || Spelled.contains('\n') ? "" : " in '" + Spelled.str() + "'")},
          Roles.callable(At.Code->Function).QualifiedName,
          At.Use};
}

std::optional<OffsetChoice> choiceNamedFor(const std::string &Function,
                                           const OffsetChoices &Named) {
  for (const auto &[Globs, Which] :
       {std::pair(&Named.Zero, OffsetChoice::Zero), std::pair(&Named.Check, OffsetChoice::Check),
        std::pair(&Named.Flag, OffsetChoice::Flag)})
    if (namesFunction(*Globs, Function))
      return Which;
  return std::nullopt;
}

} // namespace

StringRef nameOf(OffsetChoice Which) {
  return Which == OffsetChoice::Check ? "check" : Which == OffsetChoice::Flag ? "flag" : "zero";
}

std::string yamlFor(const OffsetDecision &Decision, OffsetChoice Which) {
  std::string Glob;
  for (const char Letter : Decision.Function)
    Glob += StringRef("[*").contains(Letter) ? std::string{'\\', Letter} : std::string{Letter};
  return "offsets: {" + nameOf(Which).str() + ": ['" + Glob + "']}";
}

const Node *decisionOn(const Node &Value) {
  if (Value.Converted.What == ValueType::Boolean)
    return &Value;
  const Node &User = *Value.Parent;
  const bool Computes =
      llvm::is_contained({Node::Parens, Node::Cast, Node::Unary, Node::Binary}, User.What);
  return Computes && !User.Type.isPointer() && !User.isStatement() ? decisionOn(User) : nullptr;
}

std::vector<OffsetDecision> settleDecisions(OffsetRoles &Roles, Settling How) {
  Settler Choices(Roles);
  std::map<Remark, OffsetDecision> Decisions;
  for (const Site &At : sitesOf(Roles)) {
    OffsetDecision Made = describe(At, Roles);
    if (const std::optional<OffsetChoice> Named =
            choiceNamedFor(Made.Function, Roles.Config.Offsets)) {
      Made.Trouble = Choices.take(*Named, At);
      Made.Taken = Named;
    } else if (How == Settling::AlsoUnasked) {
      for (const OffsetChoice Which : {OffsetChoice::Check, OffsetChoice::Flag})
        if (!Made.Taken && Choices.take(Which, At).empty())
          Made.Taken = Which;
    }
    Decisions.try_emplace(Made.What, Made);
  }
  Choices.finish();
  const auto All = llvm::make_second_range(Decisions);
  return {All.begin(), All.end()};
}

void zeroOpenDecisions(OffsetRoles &Roles) {
  for (const Site &At : sitesOf(Roles))
    Roles.Settled.try_emplace(At.Use, OffsetChoice::Zero);
}

void editDecisions(OffsetEditor &Editor) {
  const OffsetRoles &Roles = Editor.Roles;
  for (const Node *Each : Editor.Code.Root.all()) {
    const auto Decided = Roles.Settled.find(Each);
    if (Decided == Roles.Settled.end() || !Roles.isField(*Each))
      continue;
    if (Decided->second == OffsetChoice::Check) {
      Editor.File.replace(*Each->Text,
                          Editor.asStored(*parameterStoredBefore(*Each, Editor.Code, Roles)));
    } else if (Decided->second == OffsetChoice::Flag) {
      const std::optional<ZeroTest> Test = zeroTestOf(*Each, Editor.Code, Roles);
      Editor.File.replace(*Test->Whole->Text, (Test->IsNegated ? "!" : "") + flagOf(Roles.Field));
    }
  }
}

} // namespace ndmigrate
