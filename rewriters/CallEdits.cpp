#include "rewriters/CallEdits.h"

#include "checkers/profile/NameHints.h"
#include "rewriters/ListEdits.h"
#include "rewriters/Spelling.h"

#include "llvm/ADT/STLExtras.h"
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

/// The arguments of the support class that makes the view.
std::string viewArguments(const Call &Site, const Group &Parts, const Passing &Passed,
                          const EditBuffer &File) {
  Strings Arguments;
  for (const int Param : {Parts.Data, Parts.DeviceData, Parts.Shape, Parts.Offset}) {
    if (Param == NoParam || Passed.Dropped.contains(Param) ||
        Param >= static_cast<int>(Site.Arguments.size()))
      continue;
    const Argument &Value = Site.Arguments[Param];
    const std::string Text = Value.Text ? File.text(*Value.Text) : Value.DefaultText;
    if (Param == Parts.Offset && Text == "0")
      continue;
    Arguments.push_back(Text);
    if (Param == Parts.Offset && Parts.Unit == OffsetUnit::Bytes)
      Arguments.emplace_back("/*inBytes=*/true");
  }
  return "(" + llvm::join(Arguments, ", ") + ")";
}

/// A temporary is evaluated just where its parts were, and lasts through the call.
std::string viewFor(const Call &Site, const Candidate &Callee, const Handle &Array,
                    const Passing &Passed, const Profile &Config, NamePool &Names,
                    EditBuffer &File) {
  const std::string &Class = Config.Supports[viewClassFor(Array.Parts)].Class;
  const std::string Arguments = viewArguments(Site, Array.Parts, Passed, File);
  if (const std::optional<Range> Shape = Site.Arguments[Array.Parts.Shape].Text;
      Shape && Passed.MayBeNull) {
    const std::string Text = File.text(*Shape);
    return guarded(Text.find_first_of(" ?") == std::string::npos ? Text : "(" + Text + ")",
                   Class + Arguments, "static_cast<" + Config.Array.Class + "*>(nullptr)");
  }
  if (!Array.Asks.KeepsShape)
    return Class + Arguments;
  std::string Name = Names.take(
      joinWords(arrayNameOf(Array.Parts, *Callee.declarations().front(), Config.Names), "view"));
  File.insertStatement(*Site.LocalAt, Class + " " + Name + Arguments + ";");
  return Name;
}

void rewriteArguments(const PlannedCall &Planned, const Candidate &Callee, const Profile &Config,
                      NamePool &Names, EditBuffer &File) {
  Strings Handles;
  for (const auto [Array, Passed] : llvm::zip(Callee.Handles, Planned.Passings))
    if (Passed.makesView())
      Handles.push_back(viewFor(*Planned.Site, Callee, Array, Passed, Config, Names, File));
    else if (Passed.How == Passing::Null)
      Handles.emplace_back("nullptr");
    else if (Passed.Source.IsConst && !Array.IsConst)
      Handles.push_back("const_cast<" + Config.Array.Class + "*>(" +
                        addressOf(Passed.Source, File, Names) + ")");
    else
      Handles.push_back(addressOf(Passed.Source, File, Names));

  const std::vector<Range> Written = writtenArguments(*Planned.Site);
  std::set<int> Removed;
  for (const auto [Array, Text] : llvm::zip(Callee.Handles, Handles)) {
    Removed.merge(Array.Parts.parts());
    Removed.erase(Array.Parts.Data);
    if (Array.Parts.Data < static_cast<int>(Written.size()))
      File.replace(withNameComment(Written[Array.Parts.Data], File.original()), Text);
  }
  removeItems(Written, Removed, File);
}

} // namespace

void rewriteCalls(std::vector<const PlannedCall *> Calls, const Plan &Decided,
                  const Profile &Config, std::map<Place, NamePool> &Names, EditBuffer &File) {
  // A call within another's arguments ends first, and so is rewritten before it is moved.
  llvm::sort(Calls, [](const PlannedCall *A, const PlannedCall *B) {
    const auto EndOf = [](const PlannedCall *Each) {
      const std::vector<Range> Written = writtenArguments(*Each->Site);
      return Written.empty() ? Each->Site->Where.Offset : Written.back().End;
    };
    return std::pair(EndOf(A), A) < std::pair(EndOf(B), B);
  });
  for (const PlannedCall *Planned : Calls)
    rewriteArguments(*Planned, Decided.Candidates[Planned->Callee], Config,
                     Names.at(Planned->Site->Scope), File);
}

} // namespace ndmigrate
