#include "rewriters/offsets/OffsetRoles.h"

#include "checkers/source/Conditionals.h"
#include "checkers/source/Tokens.h"

#include "llvm/ADT/STLExtras.h"

namespace ndmigrate {
namespace {

const Node &bodyOf(const Sketch &Code) { return Code.Root.Children.back(); }

const Node *soleResultOf(const Sketch &Code) {
  const std::vector<Node> &Statements = bodyOf(Code).Children;
  return Statements.size() == 1 && Statements[0].What == Node::Return &&
                 !Statements[0].Children.empty()
             ? &Statements[0].Children.front()
             : nullptr;
}

/// The value that a null guard protects, or Value itself.
const Node &unguarded(const Node &Value) {
  for (const Node &Branch : Value.bare().Children)
    if (Branch.guard())
      return Branch.bare();
  return Value.bare();
}

bool runsAlways(const Node &Site, const Sketch &Code) {
  if (Site.What == Node::Initialiser || Site.Parent->What == Node::Initialiser)
    return true;
  return Site.Parent == &bodyOf(Code) && llvm::none_of(Code.Root.all(), [&](const Node *Each) {
           return Each->What == Node::Return && Each->At < Site.At;
         });
}

} // namespace

bool OffsetWrite::isOnThis() const {
  if (Target)
    return Target->bare().What == Node::This;
  return Site->What == Node::Initialiser ||
         (Site->Parent->What == Node::Initialiser && Site->Parent->Id.empty());
}

OffsetRoles::OffsetRoles(const OffsetFacts &Known, const OffsetField &Field,
                         const OffsetSetting &Setting)
    : Known(Known), Field(Field), Setting(Setting), Config(Setting.Config) {
  const std::vector<const Sketch *> All = Known.sketches();
  for (const Sketch *Code : All)
    if (!Code->Function.empty())
      Definitions[Code->Function].push_back(Code);
  OffsetParams[aggregateId(Field.Class)] = Field.Index;
  // One role can reveal another, as where a constructor calls the setter.
  for (bool Learned = true; Learned;)
    Learned = llvm::count_if(All, [&](const Sketch *Code) { return learnFrom(*Code); }) > 0;
}

const Callable &OffsetRoles::callable(const std::string &Id) const {
  static const Callable Unknown;
  const auto Found = Known.Functions.find(Id);
  return Found == Known.Functions.end() ? Unknown : Found->second;
}

llvm::ArrayRef<const Sketch *> OffsetRoles::definitionsOf(const std::string &Id) const {
  const auto Found = Definitions.find(Id);
  if (Found == Definitions.end())
    return {};
  return Found->second;
}

bool OffsetRoles::goes(const std::string &Id) const {
  return Getters.contains(Id) || Setters.contains(Id) || OffsetAdders.contains(Id);
}

bool OffsetRoles::isSupport(const std::string &Id, Support Which) const {
  const llvm::StringRef Owner = callable(Id).Owner;
  const SupportClass &Added = Config.Supports[Which];
  return Added.isNamed(Owner) || Added.isNamed(Owner.rsplit("::").second);
}

const Prototype *OffsetRoles::exportOf(const std::string &Id) const {
  const Callable &Function = callable(Id);
  const auto Found = llvm::find_if(Function.Prototypes, [&](const Prototype &Written) {
    return Function.IsExternC || Setting.IsBoundary(Written.Where.File);
  });
  return Found == Function.Prototypes.end() || Function.IsPrivate ? nullptr : &*Found;
}

bool OffsetRoles::mayReceive(const std::string &Id) const {
  const Callable &Function = callable(Id);
  return !Function.IsVirtual && !Function.IsGeneric && !Function.IsConstructor &&
         Function.Owner != Field.Class && !Function.Name.starts_with("operator") &&
         !Function.Prototypes.empty() && !definitionsOf(Id).empty() && !OffsetParams.contains(Id) &&
         std::cmp_equal(Function.RequiredArguments, Function.ParamTypes.size()) &&
         !Setting.InPieces.contains(Function.QualifiedName);
}

std::string OffsetRoles::nameOfParameter(const Sketch &Code, int Param) const {
  for (const Prototype &Each : callable(Code.Function).Prototypes)
    if (Each.Where.File == Code.File && Each.Whole && Each.Whole->contains(Code.Whole.Begin))
      return Each.ParamNames[Param];
  const std::vector<const Node *> Uses = Code.Root.usesOf(Param);
  return Uses.empty() ? "" : Uses.front()->Name;
}

bool OffsetRoles::isUnseen(const std::string &File, unsigned Offset) const {
  return !Known.isCompiled(File, Offset) &&
         !Conditionals(Setting.Text(File)).needsOneOf(Setting.NeverDefined, Offset);
}

std::vector<unsigned> OffsetRoles::unseenMentions(const Sketch &Code, llvm::StringRef Word) const {
  const llvm::StringRef Text = Setting.Text(Code.File);
  std::vector<unsigned> Offsets;
  if (Text.slice(Code.Whole.Begin, Code.Whole.End).contains('#'))
    for (const RawToken &Next : lexRange(Text, Code.Whole))
      if (Next.is(Word) && isUnseen(Code.File, Next.Offset))
        Offsets.push_back(Next.Offset);
  return Offsets;
}

bool OffsetRoles::learnFrom(const Sketch &Code) {
  const std::string &Id = Code.Function;
  if (Id.empty() || goes(Id))
    return false;
  const Callable &Function = callable(Id);
  const bool IsMethod = Function.Owner == Field.Class && !Function.IsConstructor;
  const auto HoldsEverywhere = [&](auto Test) { return llvm::all_of(definitionsOf(Id), Test); };
  if (IsMethod && Function.ParamTypes.empty() &&
      llvm::any_of(Code.Root.all(), [&](const Node *Each) { return isRead(*Each); }) &&
      HoldsEverywhere([&](const Sketch *Each) { return onlyReturnsZero(bodyOf(*Each)); }))
    return Getters.insert(Id).second;
  if (IsMethod && HoldsEverywhere([&](const Sketch *Each) { return isOffsetAdder(*Each); }))
    return OffsetAdders.insert(Id).second;

  for (const OffsetWrite &Write : writesIn(Code))
    if (const Node *Param = forwardedBy(Write, Code)) {
      if (!Write.isOnThis())
        Factories.insert(Id);
      else if (IsMethod && Function.ParamTypes.size() == 1 &&
               HoldsEverywhere([](auto *Each) { return bodyOf(*Each).Children.size() == 1; }))
        Setters.insert(Id);
      return OffsetParams.try_emplace(Id, Param->Number).second;
    }
  return false;
}

bool OffsetRoles::onlyReturnsZero(const Node &Statement) const {
  const auto Fits = [&](const Node &Inner) { return onlyReturnsZero(Inner); };
  const std::vector<Node> &Parts = Statement.Children;
  switch (Statement.What) {
  case Node::Block:
    return llvm::all_of(Parts, Fits);
  case Node::If:
    return Parts[0].IsPure && llvm::all_of(llvm::drop_begin(Parts), Fits);
  case Node::Return:
    return !Parts.empty() && Parts[0].Converted.What == ValueType::Integer && isZero(Parts[0]);
  default:
    return false;
  }
}

/// The pointer of "pointer + offset", or the argument of a shifter.
const Node *OffsetRoles::shiftedBy(const Node &Value) const {
  const Node &Sum = unguarded(Value);
  if (Sum.What == Node::Call && OffsetAdders.contains(Sum.Id))
    return &Sum.Children.back();
  if (Sum.is(Node::Binary, "+"))
    for (const Node &Term : Sum.Children)
      if (!Term.IsZero && isZero(Term) && Term.sibling().Type.isPointer())
        return &Term.sibling();
  return nullptr;
}

bool OffsetRoles::isOffsetAdder(const Sketch &Code) const {
  const Callable &Function = callable(Code.Function);
  const Node *Result = soleResultOf(Code);
  const Node *Pointer = Result ? shiftedBy(*Result) : nullptr;
  if (!Pointer || !Function.IsPrivate || Function.ParamTypes != Strings{Function.ResultType})
    return false;
  const Node *Tested = unguarded(*Result).outer().guard();
  const auto IsParam = [](const Node &Value) {
    return Value.What == Node::Variable && Value.Number == 0;
  };
  return IsParam(Pointer->bare()) &&
         (Result->bare().What != Node::Choice || (Tested && IsParam(*Tested)));
}

/// Adds to Explained the reads and calls through which the offset comes in.
std::optional<Shift> OffsetRoles::shiftIn(const Node &Value, NodeSet &Explained) const {
  const Node *Pointer = shiftedBy(Value);
  if (!Pointer)
    return std::nullopt;
  const Node &Sum = *Pointer->Parent;
  std::optional<Shift> Found = Shift{Sum.Type.Canonical};
  if (Sum.What == Node::Call) {
    const llvm::ArrayRef<const Sketch *> Bodies = definitionsOf(Sum.Id);
    Explained.insert(&Sum);
    Found = Bodies.size() == 1 && Sum.Children.front().What == Node::This
                ? shiftIn(*soleResultOf(*Bodies.front()), Explained)
                : std::nullopt;
  } else {
    const Node *Term = &Pointer->sibling();
    if (Term->is(Node::Binary, "*"))
      for (const Node &Factor : Pointer->sibling().Children)
        if (Factor.What == Node::Size && !Factor.Name.empty()) {
          Found->Factor = Factor.Name;
          Term = &Factor.sibling();
        }
    if (!givesField(*Term) || Term->bare().Children.front().What != Node::This)
      return std::nullopt;
    Explained.insert(&Term->bare());
  }
  if (Found)
    Found->IsGuarded |= &Sum != &Value.bare();
  return Found;
}

std::optional<Shift> OffsetRoles::shiftOf(const std::string &Id) const {
  const Callable &Method = callable(Id);
  if (Method.Owner != Field.Class || !Method.ParamTypes.empty() || Method.IsVirtual)
    return std::nullopt;
  std::set<std::pair<std::string, std::string>> Steps;
  bool IsGuarded = false;
  for (const Sketch *Code : definitionsOf(Id)) {
    NodeSet Explained;
    for (const Node *Each : Code->Root.all()) {
      if (Each->What == Node::This && !Explained.contains(Each->Parent) &&
          dependsOnOffset(*Each, *this))
        return std::nullopt;
      if (Each->What != Node::Return)
        continue;
      if (Each->Children.empty() || Each->enclosing(Node::Lambda))
        return std::nullopt;
      const Node &Result = Each->Children.front();
      const std::optional<Shift> Found = shiftIn(Result, Explained);
      if (!Found && !Result.IsZero)
        return std::nullopt;
      IsGuarded |= !Found || Found->IsGuarded;
      if (Found)
        Steps.emplace(Found->Pointer == Result.Converted.Canonical ? "" : Found->Pointer,
                      Found->Factor);
    }
  }
  if (Steps.size() != 1)
    return std::nullopt;
  return Shift{Steps.begin()->first, Steps.begin()->second, IsGuarded};
}

bool OffsetRoles::onlyComputes(const Node &Code) const {
  const bool AddsNoEffect = llvm::is_contained({Node::Block, Node::If, Node::Return, Node::Choice,
                                                Node::Parens, Node::Cast},
                                               Code.What) ||
                            (Code.What == Node::Call && OffsetAdders.contains(Code.Id));
  return Code.IsPure ||
         (AddsNoEffect &&
          llvm::all_of(Code.Children, std::bind_front(&OffsetRoles::onlyComputes, this)));
}

bool OffsetRoles::isRepeatable(const std::string &Id) const {
  return llvm::all_of(definitionsOf(Id),
                      [&](const Sketch *Code) { return onlyComputes(bodyOf(*Code)); });
}

bool OffsetRoles::isRead(const Node &Code, const NodeSet &Moved) const {
  if (Moved.contains(&Code))
    return false;
  if (const auto Decided = Settled.find(&Code); Decided != Settled.end())
    return Decided->second == OffsetChoice::Zero;
  if (isField(Code))
    return !Code.IsModified && !Code.Children.empty();
  if (Code.What == Node::Call)
    return Getters.contains(Code.Id);
  if (Code.What != Node::Variable || !Code.IsFixed || Code.Type.What != ValueType::Integer)
    return false;
  const Node *Local = Code.declaration();
  return Local && !Local->Children.empty() && !Code.isWithin(*Local) &&
         Local->Parent->Children.size() == 1 && Local->Parent->isStatement() &&
         isZero(Local->Children[0], Moved) &&
         llvm::any_of(Local->all(), [&](const Node *Each) { return isRead(*Each, Moved); });
}

bool OffsetRoles::isZero(const Node &Code, const NodeSet &Moved) const {
  if (Code.IsZero)
    return true;
  if (Code.Type.isPointer())
    return false;
  // An object is dropped with its getter's call, so it must do nothing.
  if (isRead(Code, Moved))
    return llvm::all_of(Code.Children, std::mem_fn(&Node::IsPure));
  const std::vector<Node> &Parts = Code.Children;
  const auto Zero = [&](size_t At) { return isZero(Parts[At], Moved); };
  if (&Code.bare() != &Code)
    return Zero(0);
  if (Code.What == Node::Choice)
    return Parts[0].IsPure && Zero(1) && Zero(2);
  if (Code.What != Node::Binary || Code.Type.What != ValueType::Integer)
    return false;
  if (Code.Name == "+" || Code.Name == "-")
    return Zero(0) && Zero(1);
  if (Code.Name == "*" && Parts[0].IsPure && Zero(1))
    return true;
  return llvm::is_contained({"*", "/", "%", "<<", ">>"}, llvm::StringRef(Code.Name)) && Zero(0) &&
         (Parts[1].IsPure || Zero(1));
}

bool OffsetRoles::getterGivesField(const std::string &Id) const {
  return llvm::all_of(definitionsOf(Id), [&](const Sketch *Code) {
    const Node *Result = soleResultOf(*Code);
    return Result && givesField(*Result) && Field.Stored.fitsIn(Result->Converted) &&
           Result->bare().Children.front().What == Node::This;
  });
}

bool OffsetRoles::givesField(const Node &Value) const {
  if (!Field.Stored.fitsIn(Value.Type))
    return false;
  if (&Value.bare() != &Value)
    return givesField(Value.Children.front());
  return isRead(Value) && !Value.Children.empty() &&
         (isField(Value) || (Value.What == Node::Call && getterGivesField(Value.Id)));
}

bool OffsetRoles::isByteOffsetOfInterop() const {
  const Accessor &Named = Config.Interop.ByteOffset;
  if (Field.Class != Config.Interop.Class)
    return false;
  return Named.isField() ? Named.name() == Field.Name
                         : llvm::any_of(Getters, [&](const std::string &Id) {
                             return callable(Id).Name == Named.name() && getterGivesField(Id);
                           });
}

std::optional<OffsetWrite> OffsetRoles::writeAt(const Node &Site) const {
  const std::vector<Node> &Parts = Site.Children;
  if (Site.What == Node::Initialiser && Site.Id == Field.Id)
    return OffsetWrite{&Site, &Parts.front()};
  if (Site.is(Node::Binary, "=") && isField(Parts[0]))
    return OffsetWrite{&Site, &Parts[1], &Parts[0].Children.front()};
  const auto Carrier = Site.isInvocation() ? OffsetParams.find(Site.Id) : OffsetParams.end();
  if (Carrier == OffsetParams.end() ||
      std::cmp_less_equal(Site.arguments().size(), Carrier->second))
    return std::nullopt;
  return OffsetWrite{&Site, &Site.arguments()[Carrier->second],
                     Site.HasObject && !Factories.contains(Site.Id) ? &Parts.front() : nullptr};
}

std::vector<OffsetWrite> OffsetRoles::writesIn(const Sketch &Code) const {
  std::vector<OffsetWrite> Writes;
  for (const Node *Each : Code.Root.all())
    if (const std::optional<OffsetWrite> Write = writeAt(*Each))
      Writes.push_back(*Write);
  return Writes;
}

const Node *OffsetRoles::parameterIn(const Node &Value, const Sketch &Code) const {
  const Node &Inner = Value.bare();
  if (Inner.is(Node::Binary, "+"))
    for (const Node &Term : Inner.Children)
      if (isZero(Term))
        return parameterIn(Term.sibling(), Code);
  const bool IsParam = Inner.What == Node::Variable && Inner.Number != Node::NotLocal &&
                       std::cmp_less(Inner.Number, callable(Code.Function).ParamTypes.size());
  return IsParam ? &Inner : nullptr;
}

bool OffsetRoles::returnsOnly(const Node &Made, const Sketch &Code) const {
  const ViewUses Uses = traceView(Made, *this);
  return !Uses.Returns.empty() && Uses.Obstacles.empty() && Uses.takers().empty() &&
         Uses.Writes.empty() && llvm::all_of(Code.Root.all(), [&](const Node *Each) {
           return Each->What != Node::Return || Uses.Returns.contains(Each) ||
                  Each->enclosing(Node::Lambda) || Each->Children.front().IsZero;
         });
}

const Node *OffsetRoles::forwardedBy(const OffsetWrite &Write, const Sketch &Code) const {
  const Node *Param = parameterIn(*Write.Value, Code);
  if (!Param)
    return nullptr;
  if (!Write.isOnThis())
    return !Write.Target && returnsOnly(*Write.Site, Code) ? Param : nullptr;
  const bool IsLast = llvm::none_of(writesIn(Code), [&](const OffsetWrite &Other) {
    return Other.isOnThis() && Other.Site->At > Write.Site->At;
  });
  return IsLast && runsAlways(*Write.Site, Code) ? Param : nullptr;
}

} // namespace ndmigrate
