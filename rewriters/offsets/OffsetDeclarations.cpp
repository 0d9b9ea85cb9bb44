#include "rewriters/offsets/OffsetDeclarations.h"

#include "checkers/profile/NameHints.h"
#include "checkers/source/Tokens.h"
#include "rewriters/offsets/OffsetRecipients.h"
#include "rewriters/offsets/OffsetSignatures.h"
#include "rewriters/text/ListEdits.h"
#include "rewriters/text/ParamDocs.h"

#include "llvm/ADT/STLExtras.h"

namespace ndmigrate {

using llvm::StringRef;

namespace {

/// With its ";" too.
Range withComment(Range Whole, std::optional<Range> Comment, const EditBuffer &File) {
  const StringRef Text = File.original();
  Whole = withSemicolon(Whole, Text);
  if (Comment && Comment->End <= Whole.Begin && File.startsLine(Comment->Begin) &&
      Text.slice(Comment->End, Whole.Begin).count('\n') <= 1)
    Whole.Begin = Comment->Begin;
  if (Text.slice(Whole.End, File.lineEnd(Whole.End)).ltrim().starts_with("//"))
    Whole.End = File.lineEnd(Whole.End);
  else if (Comment && Comment->Begin >= Whole.End)
    Whole.End = Comment->End;
  return Whole;
}

void eraseDeclaration(Range Whole, std::optional<Range> Comment, EditBuffer &File) {
  File.eraseWithLine(withComment(Whole, Comment, File));
}

/// With its "@param".
void eraseParameter(const Prototype &Written, int Param, EditBuffer &File) {
  removeItems(Written.Params, {Param}, File);
  if (Written.Comment && !Written.ParamNames[Param].empty())
    for (const ParamDoc &Doc : paramDocsIn(*Written.Comment, File))
      if (File.original().slice(Doc.Names.Begin, Doc.Names.End) == Written.ParamNames[Param])
        eraseDoc(Doc.Whole, *Written.Comment, File);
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

class DeclarationEditor {
public:
  DeclarationEditor(const OffsetRoles &Roles, std::map<std::string, EditBuffer> &Files,
                    std::set<Remark> &Blockers)
      : Roles(Roles), Files(Files), Blockers(Blockers) {}

  void run() {
    editField();
    for (const auto &[Id, Function] : Roles.Known.Functions)
      if (Roles.changes(Id))
        editFunction(Id, Function);
      else if (mayUseOffsetUnseen(Id, Roles))
        Blockers.insert({Function.Prototypes.begin()->Where,
                         "no unit defines '" + Function.Name + "', which may use the offset"});
    for (const Place &At : llvm::make_second_range(FirstKeepers))
      file(At.File).insertStatement(
          At.Offset, "struct " + UnshiftedMark.str() +
                         " {}; // marks an offset that is looked at, and not applied\n");
  }

private:
  EditBuffer &file(const std::string &Path) {
    return Files.try_emplace(Path, Roles.Setting.Text(Path)).first->second;
  }

  void editField() {
    const OffsetField &Field = Roles.Field;
    if (!Field.StartsAtZero)
      Blockers.insert({Field.Where, "its initial value is not zero"});
    else if (!Field.Whole)
      Blockers.insert({Field.Where, "a macro declares it, or it shares its declaration; "
                                    "declare it on its own"});
    else if (!Roles.FlagTest.empty())
      declareFlag(*Field.Whole, Field.Comment);
    else
      eraseDeclaration(*Field.Whole, Field.Comment, file(Field.Where.File));
  }

  void declareFlag(Range Field, std::optional<Range> Comment) {
    EditBuffer &File = file(Roles.Field.Where.File);
    const Range Whole = withComment(Field, Comment, File);
    File.replace(Whole, "bool " + flagOf(Roles.Field) + " = false;" +
                            (Whole.End == File.lineEnd(Whole.End) ? " // made at an offset" : ""));
  }

  void markAsKeeper(const std::string &Id, const Prototype &Written, EditBuffer &File) {
    const Callable &Function = Roles.callable(Id);
    const unsigned Name = Written.Where.Offset;
    if (Roles.Factories.contains(Id))
      return File.replace({Name, Name + static_cast<unsigned>(Function.Name.size())},
                          nameAfter(Id, Roles));
    const Range Param = Written.Params[Roles.OffsetParams.at(Id)];
    const bool HasDefault = File.original().slice(Param.Begin, Param.End).contains('=');
    File.insert(Param.Begin, UnshiftedMark.str() + (HasDefault ? " = {}, " : ", "));
    if (!Written.IsInClass)
      return;
    Place &First =
        FirstKeepers.try_emplace(Function.Owner, Place{Written.Where.File, UINT_MAX}).first->second;
    First.Offset = std::min(First.Offset, withComment(*Written.Whole, Written.Comment, File).Begin);
  }

  void addParameters(const std::string &Id, const Prototype &Written, EditBuffer &File) const {
    for (const std::string &Name : addedParametersOf(Id, Roles))
      File.insert(Written.Params.back().End, ", " + Roles.Field.Type + " " + Name);
  }

  void editFunction(const std::string &Id, const Callable &Function) {
    const bool LosesParameter = Roles.OffsetParams.contains(Id) && !Roles.Keepers.contains(Id);
    const bool Goes = Roles.goes(Id) || (LosesParameter && repeatsOverload(Id, Function));
    for (const Prototype &Each : Function.Prototypes) {
      const auto Block = [&](const std::string &Why) {
        Blockers.insert({Each.Where, "'" + Function.Name + "' " + Why});
      };
      EditBuffer &File = file(Each.Where.File);
      if (!Each.Whole)
        Block("is declared by a macro");
      else if (Function.IsVirtual)
        Block("is virtual, so another class may give it another meaning");
      else if (Goes)
        eraseDeclaration(*Each.Whole, Each.Comment, File);
      else if (Roles.Recipients.contains(Id))
        addParameters(Id, Each, File);
      else if (!LosesParameter)
        markAsKeeper(Id, Each, File);
      else if (Function.TakesItsClass && Each.Params.size() == 2)
        Block("would become a copy constructor without its offset");
      else
        eraseParameter(Each, Roles.OffsetParams.at(Id), File);
      if (!Goes && LosesParameter && Each.IsInClass && wouldConvert(Id, Function))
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
                          Roles.Setting.Text(Code->File)[Each->Text->Begin] == '{';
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
    const Strings Types = paramTypesAfter(Id, Roles);
    const auto Twin = llvm::find_if(Roles.Known.Functions, [&](const auto &Each) {
      return Each.second.QualifiedName == Function.QualifiedName &&
             Each.second.ParamTypes == Types && !Each.second.Prototypes.empty() &&
             !Roles.OffsetParams.contains(Each.first);
    });
    if (Twin == Roles.Known.Functions.end())
      return false;
    if (Roles.definitionsOf(Twin->first).size() != 1 || Roles.definitionsOf(Id).size() != 1 ||
        wordsOf(Id) != wordsOf(Twin->first))
      Blockers.insert({Function.Prototypes.begin()->Where,
                       "without its offset, '" + Function.Name +
                           "' would have the parameters of an overload that does something "
                           "else; tell the two apart"});
    return true;
  }

  const OffsetRoles &Roles;
  std::map<std::string, EditBuffer> &Files;
  std::set<Remark> &Blockers;
  /// By class, where its first member starts that takes the mark.
  std::map<std::string, Place> FirstKeepers;
};

} // namespace

void editDeclarations(const OffsetRoles &Roles, std::map<std::string, EditBuffer> &Files,
                      std::set<Remark> &Blockers) {
  DeclarationEditor(Roles, Files, Blockers).run();
}

void eraseLeftoverBlankLines(EditBuffer &File) {
  const StringRef Text = File.original();
  const auto LineAt = [&](unsigned At) {
    return Text.slice(File.lineStart(At), File.lineEnd(At)).trim();
  };
  const auto NextLine = [&](unsigned At) {
    return static_cast<unsigned>(std::min(Text.find('\n', At), Text.size() - 1) + 1);
  };
  std::vector<Range> Gaps;
  for (const auto &[Bytes, Replacement] : File.edits()) {
    if (!Replacement.empty() || File.lineStart(Bytes.Begin) != Bytes.Begin ||
        File.lineStart(Bytes.End) != Bytes.End || Bytes.Begin == 0)
      continue;
    if (!Gaps.empty() && Text.slice(Gaps.back().End, Bytes.Begin).trim().empty())
      Gaps.back().End = Bytes.End;
    else
      Gaps.push_back(Bytes);
  }
  for (Range Gap : Gaps) {
    const StringRef Above = LineAt(Gap.Begin - 1), Below = LineAt(Gap.End);
    const bool IsLast = Gap.End == Text.size() || Below.starts_with("}");
    if (Above.empty() && IsLast)
      Gap.Begin = File.lineStart(Gap.Begin - 1);
    else if (Below.empty() && (Above.empty() || Above.ends_with("{") || Above.ends_with(":")))
      Gap.End = NextLine(Gap.End);
    File.erase(Gap);
  }
}

} // namespace ndmigrate
