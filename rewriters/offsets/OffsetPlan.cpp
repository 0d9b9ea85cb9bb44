#include "rewriters/offsets/OffsetPlan.h"

#include "checkers/profile/NameHints.h"
#include "checkers/source/Tokens.h"
#include "rewriters/offsets/OffsetDeclarations.h"
#include "rewriters/offsets/OffsetMoves.h"
#include "rewriters/offsets/OffsetReaders.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/xxhash.h"

namespace ndmigrate {
namespace {

Strings paramTypesAfter(const std::string &Id, const OffsetFacts &Known,
                        const std::map<std::string, int> &OffsetParams) {
  Strings Types = Known.Functions.at(Id).ParamTypes;
  if (const auto Carrier = OffsetParams.find(Id); Carrier != OffsetParams.end() && !Types.empty())
    Types.erase(Types.begin() + Carrier->second);
  return Types;
}

/// A method without a body that gives a pointer, or speaks of an offset.
bool mayUseOffsetUnseen(const std::string &Id, const OffsetRoles &Roles) {
  const Callable &Method = Roles.callable(Id);
  const auto NamesOffset = [&](const std::string &Name) {
    return hintsOf(Name, Roles.Config.Names).Offset;
  };
  return Method.Owner == Roles.Field.Class && !Method.Prototypes.empty() &&
         Roles.definitionsOf(Id).empty() &&
         (llvm::StringRef(Method.ResultType).ends_with("*") || NamesOffset(Method.Name) ||
          llvm::any_of(Method.Prototypes.begin()->ParamNames, NamesOffset));
}

/// The size of the class, or a cast between an object of it and its bytes.
bool seesLayout(const Node &Code, const std::string &Class) {
  if (Code.What != Node::Cast)
    return Code.What == Node::Size && Code.Id == Class;
  const ValueType &From = Code.Children.front().Type, &To = Code.Type;
  return (From.isPointer() && From.Holds == Class && To.What == ValueType::BytePointer) ||
         (To.Holds == Class && From.What == ValueType::BytePointer);
}

/// The parameter goes, so handing it on must be all that the function does with it.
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
    if (!Forwarded.contains(Use))
      Editor.block(*Use, Editor.functionName() + " does more with '" + Use->Name +
                             "' than to make it the offset; decide what it should do without one");
  }
}

/// The lender may leave the offset out if nothing that borrows from it can tell.
void checkBorrowers(OffsetEditor &Editor) {
  for (const Node *Each : Editor.Code.Root.all())
    if (Each->What == Node::Construct && Editor.Roles.isSupport(Each->Id, Lender))
      for (const auto &[Where, Why] : traceView(*Each, Editor.Roles).dependents())
        Editor.block(*Where, "an array's storage is lent with its offset, and " + Why);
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
  Planner(const OffsetRoles &Roles, TextOf Text) : Roles(Roles), Text(Text) {}

  OffsetPlan run() {
    const bool IsLent = llvm::any_of(Roles.Known.sketches(), [&](const Sketch *Code) {
      return Roles.isSupport(Code->Function, Lender) && !Roles.writesIn(*Code).empty();
    });
    for (const Sketch *Code : Roles.Known.sketches())
      if (!Roles.goes(Code->Function))
        editBody(*Code, IsLent);
    editField();
    for (const auto &[Id, Function] : Roles.Known.Functions)
      if (Roles.changes(Id))
        editDeclarations(Id, Function);
      else if (mayUseOffsetUnseen(Id, Roles))
        Plan.Blockers.insert({Function.Prototypes.begin()->Where,
                              "no unit defines '" + Function.Name + "', which may use the offset"});
    for (auto &[Path, File] : Files) {
      if (File.hasConflict())
        Plan.Blockers.insert({placeIn(Path, File.original(), File.edits().begin()->first.Begin),
                              "the edits of this file disagree with each other"});
      eraseLeftoverBlankLines(File);
      Plan.Files[Path] = File.apply();
    }
    Plan.AddedCalls = countsOf(Repeated);
    Plan.ViewsMoved = Moved.size();
    return std::move(Plan);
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
    OffsetEditor Editor(Roles, Code, Text(Code.File));
    checkCarrier(Editor);
    if (IsLent)
      checkBorrowers(Editor);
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
    foldReads(Editor);
    for (const OffsetWrite &Write : LeftOut)
      Editor.remove(Write);
    NamePool Names = Moves.empty() ? NamePool() : namesIn(Code, Text(Code.File), Roles);
    std::set<unsigned> Applied; // A macro may repeat its argument.
    for (const OffsetMove &Move : Moves) {
      Moved.insert({Code.File, Move.Write.Site->At});
      if (Applied.insert(Move.Write.Site->At).second)
        applyMove(Move, Names, Editor);
    }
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

  void editField() {
    const OffsetField &Field = Roles.Field;
    if (!Field.StartsAtZero)
      Plan.Blockers.insert({Field.Where, "its initial value is not zero"});
    else if (!Field.Whole)
      Plan.Blockers.insert({Field.Where, "a macro declares it, or it shares its declaration; "
                                         "declare it on its own"});
    else
      eraseDeclaration(*Field.Whole, Field.Comment, file(Field.Where.File));
  }

  void editDeclarations(const std::string &Id, const Callable &Function) {
    const bool Goes = Roles.goes(Id) || repeatsOverload(Id, Function);
    for (const Prototype &Each : Function.Prototypes) {
      const auto Block = [&](const std::string &Why) {
        Plan.Blockers.insert({Each.Where, "'" + Function.Name + "' " + Why});
      };
      EditBuffer &File = file(Each.Where.File);
      if (!Each.Whole)
        Block("is declared by a macro");
      else if (Function.IsVirtual)
        Block("is virtual, so another class may give it another meaning");
      else if (Goes)
        eraseDeclaration(*Each.Whole, Each.Comment, File);
      else if (Function.TakesItsClass && Each.Params.size() == 2)
        Block("would become a copy constructor without its offset");
      else
        eraseParameter(Each, Roles.OffsetParams.at(Id), File);
      if (!Goes && Each.IsInClass && wouldConvert(Id, Function))
        File.insert(Each.Where.Offset, "explicit ");
    }
  }

  /// Whether a constructor would become a conversion that no code has a use for.
  bool wouldConvert(const std::string &Id, const Callable &Function) const {
    return Function.IsConstructor && !Function.IsExplicit && Function.RequiredArguments == 2 &&
           Roles.OffsetParams.at(Id) < 2 &&
           llvm::none_of(
               Roles.Known.sketches(),
               [&](const Sketch *Code) {
                 return llvm::any_of(Code->Root.all(), [&](const Node *Each) {
                   return Each->Id == Id && Each->Text &&
                          Text(Code->File)[Each->Text->Begin] == '{';
                 });
               });
  }

  /// The edited initialisers and body, with numbers for the parameters.
  Strings wordsOf(const std::string &Id) {
    const Sketch &Code = *Roles.definitionsOf(Id).front();
    Strings Words;
    for (const Prototype &Each : Roles.callable(Id).Prototypes) {
      if (Each.Where.File != Code.File || !Each.Whole || !Each.Whole->contains(Code.Whole.Begin))
        continue;
      Strings Params = Each.ParamNames;
      if (Roles.OffsetParams.contains(Id))
        Params.erase(Params.begin() + Roles.OffsetParams.at(Id));
      const std::string Edited = file(Code.File).text({Each.Where.Offset, Each.Whole->End});
      const std::vector<RawToken> Tokens = lexFile(Edited);
      for (size_t At = closerOf(Tokens, 1); At + 1 < Tokens.size(); ++At) {
        const RawToken &Next = Tokens[At];
        const bool IsMember =
            Tokens[At - 1].isOneOf({".", "->"}) ||
            (Tokens[At - 1].isOneOf({":", ","}) && Tokens[At + 1].isOneOf({"(", "{"}));
        const auto Param = IsMember ? Params.end() : llvm::find(Params, Next.Text);
        Words.push_back(Param == Params.end() ? Next.Text.str()
                                              : "#" + std::to_string(Param - Params.begin()));
      }
    }
    return Words;
  }

  /// Whether, without its offset, the function is the same as one of its overloads.
  bool repeatsOverload(const std::string &Id, const Callable &Function) {
    const Strings Types = paramTypesAfter(Id, Roles.Known, Roles.OffsetParams);
    const auto Twin = llvm::find_if(Roles.Known.Functions, [&](const auto &Each) {
      return Each.second.QualifiedName == Function.QualifiedName &&
             Each.second.ParamTypes == Types && !Each.second.Prototypes.empty() &&
             !Roles.OffsetParams.contains(Each.first);
    });
    if (Twin == Roles.Known.Functions.end())
      return false;
    if (Roles.definitionsOf(Twin->first).size() != 1 || Roles.definitionsOf(Id).size() != 1 ||
        wordsOf(Id) != wordsOf(Twin->first))
      Plan.Blockers.insert({Function.Prototypes.begin()->Where,
                            "without its offset, '" + Function.Name +
                                "' would have the parameters of an overload that does something "
                                "else; tell the two apart"});
    return true;
  }

  const OffsetRoles &Roles;
  TextOf Text;
  OffsetPlan Plan;
  std::map<std::string, EditBuffer> Files;
  std::set<std::pair<std::string, unsigned>> Moved;
  CallSites Repeated;
};

} // namespace

std::set<Remark> blockersInClass(const OffsetRoles &Roles, TextOf Text) {
  std::set<Remark> Blockers;
  for (const Sketch *Code : Roles.Known.sketches()) {
    if (Roles.callable(Code->Function).Owner != Roles.Field.Class || Roles.goes(Code->Function))
      continue;
    OffsetEditor Editor(Roles, *Code, Text(Code->File));
    foldReads(Editor);
    Blockers.merge(Editor.Blockers);
  }
  return Blockers;
}

OffsetPlan planRemoval(const OffsetRoles &Roles, TextOf Text) { return Planner(Roles, Text).run(); }

CallCounts callsIn(const OffsetFacts &Known) {
  CallSites Sites;
  for (const Sketch *Code : Known.sketches())
    noteCalls(Code->Root, Code->File, Known, Sites);
  return countsOf(Sites);
}

ResolutionCounts overloadsOf(const CallCounts &Calls, const OffsetFacts &Known,
                             const std::map<std::string, int> &OffsetParams) {
  ResolutionCounts Reached;
  for (const auto &[Call, Count] : Calls) {
    const auto &[File, Id] = Call;
    const std::string &Name = Known.Functions.at(Id).QualifiedName;
    const std::string Signature =
        Name + "(" + llvm::join(paramTypesAfter(Id, Known, OffsetParams), ",");
    Reached[{File, Name, static_cast<unsigned>(llvm::xxh3_64bits(Signature))}] += Count;
  }
  return Reached;
}

} // namespace ndmigrate
