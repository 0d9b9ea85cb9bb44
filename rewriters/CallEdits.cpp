#include "rewriters/CallEdits.h"

#include "checkers/profile/NameHints.h"
#include "rewriters/ListEdits.h"
#include "rewriters/SignatureEdits.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/Sequence.h"
#include "llvm/ADT/StringExtras.h"

namespace ndmigrate {
namespace {

std::vector<Range> writtenArguments(const Call &Site) {
  std::vector<Range> Written;
  for (const Argument &Each : Site.Arguments)
    if (Each.Text)
      Written.push_back(*Each.Text);
  return Written;
}

std::string addressOf(const NamedArray &Array, const EditBuffer &File, const NamePool &Names) {
  if (Array.How == NamedArray::Parameter)
    return Names.handle(Array.Param);
  if (Array.How == NamedArray::This)
    return "this";
  std::string Text = File.text(Array.Text);
  if (Array.How == NamedArray::Pointer)
    return Text;
  if (Array.How == NamedArray::Object && Text.starts_with("*"))
    return Text.substr(1);
  if (Array.NeedsParens)
    Text = "(" + Text + ")";
  return Array.How == NamedArray::Object ? "&" + Text : Text + ".get()";
}

/// A temporary is evaluated just where its parts were, and lasts through the call.
std::string viewFor(const Call &Site, const Candidate &Callee, const Handle &Array,
                    const Passing &Passed, const Profile &Config, NamePool &Names,
                    EditBuffer &File) {
  const std::string &Class = Config.Supports[viewClassFor(Array.Parts)].Class;
  const std::string Arguments = viewArguments(Array.Parts, Passed, [&](int Param) {
    if (Param >= static_cast<int>(Site.Arguments.size()))
      return std::string();
    const Argument &Value = Site.Arguments[Param];
    return Value.Text ? File.text(*Value.Text) : Value.DefaultText;
  });
  if (const std::optional<Range> Shape = Site.Arguments[Array.Parts.Shape].Text;
      Shape && Passed.MayBeNull)
    return viewUnlessNull(File.text(*Shape), Class + Arguments, Config);
  if (!Array.Asks.KeepsShape)
    return Class + Arguments;
  std::string Name = Names.take(
      joinWords(arrayNameOf(Array.Parts, *Callee.declarations().front(), Config.Names), "view"));
  File.insertStatement(*Site.LocalAt, Class + " " + Name + Arguments + ";");
  return Name;
}

/// A bare nullptr would fit another overload's pointer as well.
std::string nullFor(const Candidate &Callee, const Handle &Array, const Profile &Config,
                    Dialect Language) {
  const size_t Position = llvm::count_if(llvm::seq(Array.Parts.Data), [&](int Param) {
    const std::optional<size_t> Which = Callee.handleOf(Param);
    return !Which || Callee.Handles[*Which].Parts.Data == Param;
  });
  for (const Function *Member : Callee.Members)
    for (const Strings &Types : llvm::make_second_range(Member->Overloads))
      if (Position < Types.size() && llvm::StringRef(Types[Position]).contains('*'))
        return Language.cast("static_cast", typeOf(Array, Config), Language.null());
  return Language.null();
}

/// A handle brings its own device shape, so the one that was passed is at most evaluated.
std::string withEffects(const std::string &Handle, const Call &Site, const Group &Parts,
                        const Passing &Passed, const EditBuffer &File) {
  if (Parts.DeviceShape == NoParam || Passed.Dropped.contains(Parts.DeviceShape))
    return Handle;
  return "(static_cast<void>(" + File.text(*Site.Arguments[Parts.DeviceShape].Text) + "), " +
         Handle + ")";
}

void rewriteArguments(const PlannedCall &Planned, const Candidate &Callee, const Profile &Config,
                      Dialect Language, NamePool &Names, EditBuffer &File) {
  Strings Handles;
  for (const auto [Array, Passed] : llvm::zip(Callee.Handles, Planned.Passings))
    if (Passed.makesView())
      Handles.push_back(viewFor(*Planned.Site, Callee, Array, Passed, Config, Names, File));
    else if (Passed.How == Passing::Null)
      Handles.push_back(nullFor(Callee, Array, Config, Language));
    else if (Passed.Source.IsConst && !Array.IsConst)
      Handles.push_back(Language.cast("const_cast", Config.Array.Class + "*",
                                      addressOf(Passed.Source, File, Names)));
    else
      Handles.push_back(addressOf(Passed.Source, File, Names));

  rename(Callee, Planned.Site->Where, File);
  const std::vector<Range> Written = writtenArguments(*Planned.Site);
  std::set<int> Removed;
  for (const auto [Array, Passed, Text] : llvm::zip(Callee.Handles, Planned.Passings, Handles)) {
    Removed.merge(Array.Parts.parts());
    Removed.erase(Array.Parts.Data);
    if (Array.Parts.Data < static_cast<int>(Written.size()))
      File.replace(withNameComment(Written[Array.Parts.Data], File.original()),
                   withEffects(Text, *Planned.Site, Array.Parts, Passed, File));
  }
  removeItems(Written, Removed, File);
}

} // namespace

std::string viewArguments(const Group &Parts, const Passing &Passed,
                          llvm::function_ref<std::string(int)> TextOf) {
  Strings Arguments;
  for (const int Param : {Parts.Data, Parts.DeviceData, Parts.Shape, Parts.Offset}) {
    const std::string Text =
        Param == NoParam || Passed.Dropped.contains(Param) ? "" : TextOf(Param);
    if (Text.empty() || (Param == Parts.Offset && Text == "0"))
      continue;
    Arguments.push_back(Text);
    if (Param == Parts.Offset && Parts.Unit == OffsetUnit::Bytes)
      Arguments.emplace_back("/*inBytes=*/true");
  }
  return "(" + llvm::join(Arguments, ", ") + ")";
}

std::string viewUnlessNull(const std::string &Shape, const std::string &View,
                           const Profile &Config) {
  return Dialect().guarded(Shape.find_first_of(" ?") == std::string::npos ? Shape
                                                                          : "(" + Shape + ")",
                           View, "static_cast<" + Config.Array.Class + "*>(nullptr)");
}

void rewriteCalls(std::vector<const PlannedCall *> Calls, const Plan &Decided,
                  const Profile &Config, Dialect Language, std::map<Place, NamePool> &Names,
                  EditBuffer &File) {
  // A call within another's arguments ends first, and so is rewritten before it is moved.
  llvm::sort(Calls, [](const PlannedCall *A, const PlannedCall *B) {
    const auto EndOf = [](const PlannedCall *Each) {
      const std::vector<Range> Written = writtenArguments(*Each->Site);
      return Written.empty() ? Each->Site->Where.Offset : Written.back().End;
    };
    return std::pair(EndOf(A), A) < std::pair(EndOf(B), B);
  });
  for (const PlannedCall *Planned : Calls)
    rewriteArguments(*Planned, Decided.Candidates[Planned->Callee], Config, Language,
                     Names.at(Planned->Site->Scope), File);
}

} // namespace ndmigrate
