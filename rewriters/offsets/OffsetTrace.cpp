#include "rewriters/offsets/OffsetTrace.h"

#include "checkers/source/Conditionals.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/Twine.h"

namespace ndmigrate {
namespace {

constexpr int TheObject = -1;

/// Whether a value is the buffer for certain, or only may be or contain it.
enum class Certainty : bool { Maybe, Exactly };

/// The parameters, of any function, that were followed for one question.
using Followed = std::map<std::pair<std::string, int>, std::string>;

std::string firstDependentOf(const ViewUses &Uses) {
  std::map<unsigned, std::string> InOrder;
  for (const auto &[Where, Why] : Uses.dependents())
    InOrder[Where->At] = Why;
  return InOrder.empty() ? "" : InOrder.begin()->second;
}

/// Whether a conversion on the way from Param up to Value loses what the field would have kept.
bool isNarrowed(const Node &Param, const Node &Value, const ValueType &Stored) {
  for (const Node *Step = &Param; Step != Value.Parent; Step = Step->Parent)
    for (const ValueType *Type : {&Step->Type, &Step->Converted})
      if (!Param.Type.fitsIn(*Type) && Type->Bits < Stored.Bits)
        return true;
  return false;
}

std::string dependenceOf(const std::string &Id, int Param, const OffsetRoles &Roles,
                         Followed &Params);

class Tracer {
public:
  /// Params is null for the function that the question is about.
  explicit Tracer(const OffsetRoles &Roles, Followed *Params = nullptr)
      : Roles(Roles), Params(Params) {}

  void followVariable(const Node &Local, Certainty How) {
    if (!Uses.Locals.insert(&Local).second)
      return;
    if (Local.Number == Node::NotLocal)
      return refuse(Local, "is kept in the static variable '" + Local.Name + "'");
    for (const Node *Use : Local.usesOf(Local.Number)) {
      Uses.Names.insert(Use);
      follow(*Use, Local.IsFixed ? How : Certainty::Maybe);
    }
  }

  void followParameter(const Sketch &Code, int Param) {
    for (const Node *Each : Code.Root.all())
      if (Param == TheObject ? Each->What == Node::This
                             : Each->What == Node::Variable && Each->Number == Param)
        follow(*Each, Param == TheObject || Each->IsFixed ? Certainty::Exactly : Certainty::Maybe);
  }

  void follow(const Node &Value, Certainty How) {
    if (Value.isStatement() ||
        (Value.Type.isPointer() && Value.Converted.What == ValueType::Boolean))
      return;
    const Node &User = *Value.Parent;
    const bool IsUntypedArgument =
        User.What == Node::Call && Value.Converted.What == ValueType::VoidPointer;
    if (Value.Converted.Holds.empty() && !Value.Type.Holds.empty() && !IsUntypedArgument)
      return refuse(Value, "is converted to another type");
    switch (User.What) {
    case Node::Parens:
    case Node::New:
      return follow(User, How);
    case Node::Cast:
      return followCast(User, How);
    case Node::Unary:
    case Node::Binary:
      return followOperator(Value, How);
    case Node::Choice:
      return follow(User, Value.guard() ? How : Certainty::Maybe);
    case Node::Subscript:
    case Node::List:
      if (User.Type.Holds.empty())
        return refuse(Value, "is kept where its uses cannot be followed");
      return follow(User, Certainty::Maybe);
    case Node::Local:
      return followVariable(User, How);
    case Node::Field:
      return followField(User, How);
    case Node::Call:
    case Node::Construct:
      return followArgument(Value, How);
    case Node::Return:
      if (How == Certainty::Exactly && !User.enclosing(Node::Lambda))
        return static_cast<void>(Uses.Returns.insert(&User));
      return refuse(Value, "is returned");
    case Node::Delete:
    case Node::Size:
    case Node::Loop:
      return;
    default:
      return refuse(Value, "is kept where its uses cannot be followed");
    }
  }

  ViewUses Uses;

private:
  void refuse(const Node &Where, const std::string &Why) {
    Uses.Obstacles.try_emplace(&Where, Why);
  }

  void followCast(const Node &Cast, Certainty How) {
    if (!Cast.Type.Holds.empty())
      follow(Cast, How);
    else if (Cast.Type.Canonical != "void" && Cast.Type.What != ValueType::Boolean)
      refuse(Cast, "is converted to another type");
  }

  void followOperator(const Node &Value, Certainty How) {
    const Node &User = *Value.Parent;
    if (User.Type.What == ValueType::Boolean || (User.Name == "=" && Value.isFirst()))
      return;
    if (User.Name == "=")
      return refuse(Value, "is assigned to another variable");
    const bool IsSame = User.What == Node::Unary && (User.Name == "&" || User.Name == "*");
    follow(User, IsSame ? How : Certainty::Maybe);
  }

  void followField(const Node &Member, Certainty How) {
    if (Roles.Settled.contains(&Member))
      return;
    if (Roles.isField(Member) && Member.IsModified)
      note(Uses.Writes, *Member.Parent, How);
    else if (Roles.isField(Member))
      note(Uses.Reads, Member, How);
    else if (!Member.Type.Holds.empty())
      follow(Member, Certainty::Maybe);
  }

  void note(NodeSet &Into, const Node &Access, Certainty How) {
    if (How == Certainty::Exactly)
      Into.insert(&Access);
    else
      refuse(Access, "may be the buffer whose offset is used here");
  }

  bool goesTo(const Node &Argument, Support Class, Certainty How) const {
    const Node &User = *Argument.Parent;
    return How == Certainty::Exactly && User.What == Node::Construct &&
           Roles.isSupport(User.Id, Class);
  }

  void followArgument(const Node &Value, Certainty How) {
    const Node &User = *Value.Parent;
    const Callable &Callee = Roles.callable(User.Id);
    const bool IsObject = User.HasObject && Value.isFirst();
    if (Callee.IsStandard)
      return followInStandardLibrary(Value, How);
    if (IsObject && Callee.IsConversion && Roles.isSupport(User.Id, Lender))
      return follow(User, How);
    if (Roles.Settled.contains(&User))
      return;
    if (IsObject && Roles.Getters.contains(User.Id))
      return note(Uses.Reads, User, How);
    if (const auto Write = Roles.writeAt(User); Write && Write->Target == &Value)
      return note(Uses.Writes, User, How);
    if (!IsObject && goesTo(Value, BufferView, How))
      return note(Uses.Pairings, User, How);
    const InteropProfile &Interop = Roles.Config.Interop;
    Uses.GivesItsStorage |= IsObject && (Callee.Name == Interop.Storage.name() ||
                                         Callee.Name == Interop.ConstStorage.name());
    const int Param = IsObject ? TheObject : static_cast<int>(&Value - User.arguments().data());
    Followed Fresh;
    const std::string Why = dependenceOf(User.Id, Param, Roles, Params ? *Params : Fresh);
    const Node &Use = IsObject ? User : Value;
    if (Why.empty())
      return;
    // Within a callee it only matters that there is a dependence.
    if (Params || (IsObject ? !Roles.shiftOf(User.Id) : Roles.definitionsOf(User.Id).empty()))
      return refuse(Use, Why);
    if (How != Certainty::Exactly)
      return refuse(Use, "may or may not be the buffer that " + Why);
    if (!IsObject && !Roles.mayReceive(User.Id))
      return refuse(Use, Why + "; '" + Callee.Name + "' cannot gain a parameter for it");
    (IsObject ? Uses.Pointers : Uses.Handovers).insert(&Use);
    Uses.Needs[&Use] = Why;
  }

  /// Containers, iterators and smart pointers hand a buffer on, and do not look into it.
  void followInStandardLibrary(const Node &Value, Certainty How) {
    const Node &User = *Value.Parent;
    const Callable &Callee = Roles.callable(User.Id);
    const llvm::StringRef Name = Callee.Name;
    const bool OnlyHandsOn =
        Callee.Owner.empty()
            ? Name.starts_with("operator") || Name == "begin" || Name == "end"
            : Callee.IsConstructor || Callee.IsConst || (Value.isFirst() && Name != "swap");
    const bool TakesCode = llvm::any_of(User.Children, [](const Node &Each) {
      return Each.What == Node::Lambda || Each.What == Node::FunctionName;
    });
    const llvm::StringRef Type = User.Type.Canonical;
    const bool MayHaveDeleter = Callee.IsConstructor && Name.ends_with("_ptr") &&
                                (User.Children.size() > 1 ||
                                 (Type.contains(',') && !Type.contains("std::default_delete<")));
    if (!OnlyHandsOn || TakesCode || MayHaveDeleter || Value.Converted.Holds.empty() ||
        Value.Type.Canonical.ends_with(Roles.Field.Class))
      return refuse(Value, "is passed to '" + Callee.QualifiedName + "', which may keep it");
    if (!User.Type.Holds.empty())
      follow(User, llvm::StringRef(Callee.Owner).contains("_ptr") ? How : Certainty::Maybe);
  }

  const OffsetRoles &Roles;
  Followed *Params;
};

/// The words by which code that no parse has seen could reach the offset of that buffer.
Strings namesFor(const Sketch &Code, int Param, const ViewUses &Uses, const OffsetRoles &Roles) {
  Strings Names = {Param == TheObject ? "this" : Roles.nameOfParameter(Code, Param)};
  for (const Node *Each : Uses.Locals)
    Names.push_back(Each->Name);
  if (Param == TheObject)
    for (const Sketch *Method : Roles.Known.sketches())
      if (const Callable &Declared = Roles.callable(Method->Function);
          Declared.Owner == Roles.Field.Class &&
          llvm::any_of(Method->Root.all(), [&](const Node *Each) {
            return Roles.isRead(*Each) || Roles.OffsetAdders.contains(Each->Id);
          }))
        Names.push_back(Declared.Name);
  return Names;
}

std::string dependenceOf(const std::string &Id, int Param, const OffsetRoles &Roles,
                         Followed &Params) {
  const Callable &Callee = Roles.callable(Id);
  if (Callee.IsImplicit)
    return Callee.IsDestructor ? "" : "is copied with its offset";
  const std::string Lead =
      "reaches " + (Callee.Name.empty() ? "a function" : "'" + Callee.Name + "'");
  if (Callee.IsVirtual)
    return Lead + ", which is virtual";
  if (std::cmp_greater_equal(Param, Callee.ParamTypes.size()))
    return Lead + " as no named parameter";
  if (Roles.definitionsOf(Id).empty() && Param != TheObject && !Callee.BufferParams.contains(Param))
    return Lead + " as a void*, and is not followed unless it is cast back there";
  if (Roles.definitionsOf(Id).empty())
    return Lead + ", whose body is not known";
  // The empty entry ends a recursion.
  const auto [Known, IsNew] = Params.try_emplace({Id, Param});
  if (!IsNew)
    return Known->second;
  for (const Sketch *Code : Roles.definitionsOf(Id)) {
    Tracer Inner(Roles, &Params);
    Inner.followParameter(*Code, Param);
    std::string Why = firstDependentOf(Inner.Uses);
    for (const std::string &Name : namesFor(*Code, Param, Inner.Uses, Roles))
      if (const std::vector<unsigned> Unseen = Roles.unseenMentions(*Code, Name);
          Why.empty() && !Unseen.empty())
        Why = "is used in an inactive #if" +
              Conditionals(Roles.Setting.Text(Code->File)).adviceAt(Unseen.front());
    if (!Why.empty())
      return Known->second = (llvm::Twine(Lead) + ", where it " + Why).str();
  }
  return "";
}

} // namespace

std::vector<const Node *> ViewUses::takers() const {
  std::vector<const Node *> All;
  for (const NodeSet *Kind : {&Pairings, &Pointers, &Handovers, &Reads})
    llvm::append_range(All, *Kind);
  return All;
}

std::map<const Node *, std::string> ViewUses::dependents() const {
  std::map<const Node *, std::string> All = Obstacles;
  All.insert(Needs.begin(), Needs.end());
  for (const Node *Each : Reads)
    All[Each] = "has its offset read";
  for (const Node *Each : Pairings)
    All[Each] = "is paired with a shape";
  for (const Node *Each : Writes)
    All[Each] = "has its offset set";
  for (const Node *Each : Returns)
    All[Each] = "is returned";
  return All;
}

ViewUses traceView(const Node &From, const OffsetRoles &Roles) {
  Tracer Walk(Roles);
  if (From.What == Node::Local)
    Walk.followVariable(From, Certainty::Exactly);
  else
    Walk.follow(From, Certainty::Exactly);
  return std::move(Walk.Uses);
}

bool dependsOnOffset(const Node &From, const OffsetRoles &Roles) {
  Followed Params;
  Tracer Walk(Roles, &Params);
  Walk.follow(From, Certainty::Exactly);
  return !Walk.Uses.dependents().empty();
}

ViewUses traceParameter(const Sketch &Code, int Param, const OffsetRoles &Roles) {
  Tracer Walk(Roles);
  Walk.followParameter(Code, Param);
  return std::move(Walk.Uses);
}

std::string dependenceOfParameter(const std::string &Function, int Param,
                                  const OffsetRoles &Roles) {
  Followed Params;
  return dependenceOf(Function, Param, Roles, Params);
}

std::string dependenceOfOwnObject(const std::string &Method, const OffsetRoles &Roles) {
  for (const Sketch *Code : Roles.definitionsOf(Method)) {
    Followed Params;
    Tracer Walk(Roles, &Params);
    if (!Roles.Factories.contains(Method))
      Walk.followParameter(*Code, TheObject);
    Walk.Uses.Writes.clear();
    if (const std::string Why = firstDependentOf(Walk.Uses); !Why.empty())
      return "reaches '" + Roles.callable(Method).Name + "', where it " + Why;
    bool Stores = false;
    for (const OffsetWrite &Write : Roles.writesIn(*Code)) {
      const Node *Param = Roles.forwardedBy(Write, *Code);
      if (!Param)
        continue;
      Stores = true;
      if (isNarrowed(*Param, *Write.Value, Roles.Field.Stored))
        return "reaches '" + Roles.callable(Method).Name + "', which narrows the offset";
      if (Write.Site->Id != Method)
        if (std::string Why = dependenceOfOwnObject(Write.Site->Id, Roles); !Why.empty())
          return Why;
    }
    if (!Stores)
      return "reaches '" + Roles.callable(Method).Name +
             "', which does not store it in every configuration";
  }
  return "";
}

std::string dependenceOfEveryObject(const OffsetRoles &Roles) {
  for (const Sketch *Code : Roles.Known.sketches()) {
    const Callable &Function = Roles.callable(Code->Function);
    if (!Code->Function.empty() && (!Function.IsDestructor || Function.IsStandard))
      continue;
    for (const Node *Each : Code->Root.all()) {
      if (Each->What != Node::This || Each->Type.Holds.empty())
        continue;
      ViewUses Uses = traceView(*Each, Roles);
      if (Function.IsDestructor)
        Uses.Writes.clear();
      if (const std::string Why = firstDependentOf(Uses); !Why.empty())
        return "reaches " +
               (Function.IsDestructor ? "'" + Function.Name + "'" : "a member's default value") +
               ", where it " + Why;
    }
  }
  return "";
}

} // namespace ndmigrate
