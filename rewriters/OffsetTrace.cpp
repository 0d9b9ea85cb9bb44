#include "rewriters/OffsetTrace.h"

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

class Tracer {
public:
  Tracer(const OffsetRoles &Roles, Followed &Params) : Roles(Roles), Params(Params) {}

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
        follow(*Each, Certainty::Exactly);
  }

  void follow(const Node &Value, Certainty How) {
    if (Value.isStatement() ||
        (Value.Type.isPointer() && Value.Converted.What == ValueType::Boolean))
      return;
    const Node &User = *Value.Parent;
    if (Value.Converted.Holds.empty() && !Value.Type.Holds.empty())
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

  bool pairs(const Node &Argument, Support Class, Certainty How) {
    const Node &User = *Argument.Parent;
    if (How != Certainty::Exactly || User.What != Node::Construct ||
        !Roles.isSupport(User.Id, Class))
      return false;
    Uses.Pairings[&User].insert(&Argument);
    return true;
  }

  bool pairsData(const Node &Call, Certainty How) {
    const Node *Pointer = &Call;
    while (&Pointer->Parent->bare() == &Pointer->bare() ||
           (Pointer->guard() && Pointer->guard()->What == Node::Variable &&
            Pointer->guard()->Number == Call.Children.front().bare().Number))
      Pointer = Pointer->Parent;
    return Roles.givesData(Call.Id) && pairs(*Pointer, PointerView, How);
  }

  void followArgument(const Node &Value, Certainty How) {
    const Node &User = *Value.Parent;
    const Callable &Callee = Roles.callable(User.Id);
    const bool IsObject = User.HasObject && Value.isFirst();
    if (Callee.IsStandard)
      return followInStandardLibrary(Value, How);
    if (IsObject && Callee.IsConversion && Roles.isSupport(User.Id, Lender))
      return follow(User, How);
    if (IsObject && Roles.Getters.contains(User.Id))
      return note(Uses.Reads, User, How);
    if (const auto Write = Roles.writeAt(User); Write && Write->Target == &Value)
      return note(Uses.Writes, User, How);
    if (IsObject ? pairsData(User, How) : pairs(Value, BufferView, How))
      return;
    const InteropProfile &Interop = Roles.Config.Interop;
    Uses.GivesItsStorage |= IsObject && (Callee.Name == Interop.Storage.name() ||
                                         Callee.Name == Interop.ConstStorage.name());
    const int Param = IsObject ? TheObject : static_cast<int>(&Value - User.arguments().data());
    if (const std::string Why = dependenceOf(User.Id, Param); !Why.empty())
      refuse(IsObject ? User : Value, Why);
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
    if (!OnlyHandsOn || TakesCode || Value.Type.Canonical.ends_with(Roles.Field.Class))
      return refuse(Value, "is passed to '" + Callee.QualifiedName + "', which may keep it");
    if (!User.Type.Holds.empty())
      follow(User, llvm::StringRef(Callee.Owner).contains("_ptr") ? How : Certainty::Maybe);
  }

  std::string dependenceOf(const std::string &Id, int Param) {
    const Callable &Callee = Roles.callable(Id);
    if (Callee.IsImplicit)
      return Callee.IsDestructor ? "" : "is copied with its offset";
    const std::string Lead =
        "reaches " + (Callee.Name.empty() ? "a function" : "'" + Callee.Name + "'");
    if (Callee.IsVirtual || Roles.definitionsOf(Id).empty() ||
        std::cmp_greater_equal(Param, Callee.ParamTypes.size()))
      return Lead + ", whose body is not known";
    // The empty entry ends a recursion.
    const auto [Known, IsNew] = Params.try_emplace({Id, Param});
    if (!IsNew)
      return Known->second;
    for (const Sketch *Code : Roles.definitionsOf(Id)) {
      Tracer Inner(Roles, Params);
      Inner.followParameter(*Code, Param);
      if (const std::string Why = firstDependentOf(Inner.Uses); !Why.empty())
        return Known->second = (llvm::Twine(Lead) + ", where it " + Why).str();
    }
    return "";
  }

  const OffsetRoles &Roles;
  Followed &Params;
};

} // namespace

std::map<const Node *, std::string> ViewUses::dependents() const {
  std::map<const Node *, std::string> All = Obstacles;
  for (const Node *Each : llvm::make_first_range(Pairings))
    All[Each] = "is paired with a shape";
  for (const Node *Each : Reads)
    All[Each] = "has its offset read";
  for (const Node *Each : Writes)
    All[Each] = "has its offset set";
  for (const Node *Each : Returns)
    All[Each] = "is returned";
  return All;
}

ViewUses traceView(const Node &From, const OffsetRoles &Roles) {
  Followed Params;
  Tracer Walk(Roles, Params);
  if (From.What == Node::Local)
    Walk.followVariable(From, Certainty::Exactly);
  else
    Walk.follow(From, Certainty::Exactly);
  return std::move(Walk.Uses);
}

std::string dependenceOfOwnObject(const std::string &Method, const OffsetRoles &Roles) {
  for (const Sketch *Code : Roles.definitionsOf(Method)) {
    Followed Params;
    Tracer Walk(Roles, Params);
    if (!Roles.Factories.contains(Method))
      Walk.followParameter(*Code, TheObject);
    Walk.Uses.Writes.clear();
    if (const std::string Why = firstDependentOf(Walk.Uses); !Why.empty())
      return "reaches '" + Roles.callable(Method).Name + "', where it " + Why;
    for (const OffsetWrite &Write : Roles.writesIn(*Code))
      if (Write.Site->Id != Method && Roles.forwardedBy(Write, *Code))
        if (std::string Why = dependenceOfOwnObject(Write.Site->Id, Roles); !Why.empty())
          return Why;
  }
  return "";
}

} // namespace ndmigrate
