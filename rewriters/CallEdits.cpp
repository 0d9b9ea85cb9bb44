#include "rewriters/CallEdits.h"

#include "rewriters/ListEdits.h"
#include "rewriters/Views.h"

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

std::string declared(const Binding &Each) { return Each.Type + " " + Each.Name; }

/// The lambda runs just where the call did, and takes as arguments what must be evaluated there.
void wrapInLambda(const Call &Site, const Views &Made, EditBuffer &File) {
  const std::string Indent = "\n" + File.indentAt(Site.Whole->Begin).str();
  Strings Params, Arguments;
  std::string Body;
  for (const Binding &Each : Made.Bindings)
    if (Each.MustStayInCall) {
      Params.push_back(declared(Each));
      Arguments.push_back(Each.Value);
    } else {
      Body += Indent + "  " + declared(Each) + " = " + Each.Value + ";";
    }
  for (const std::string &Each : Made.Statements)
    Body += Indent + "  " + Each;
  const std::string Result = Site.ReferenceResult.empty() ? "" : " -> " + Site.ReferenceResult;
  const std::string Head =
      Params.empty() && Result.empty() ? "" : "(" + llvm::join(Params, ", ") + ")" + Result;
  File.replace(*Site.Whole, (Site.InFunction ? "[&]" : "[]") + Head + " {" + Body + Indent +
                                "  return " + File.text(*Site.Whole) + ";" + Indent + "}(" +
                                llvm::join(Arguments, ", ") + ")");
}

void openBraces(Range Host, EditBuffer &File) {
  const llvm::StringRef Before = File.original().take_front(Host.Begin).rtrim();
  const auto HeadEnd = static_cast<unsigned>(Before.size());
  const llvm::StringRef HeadLine = Before.substr(File.lineStart(HeadEnd));
  const bool OpensOnHead = File.startsLine(Host.Begin) && !HeadLine.contains("//") &&
                           !HeadLine.ltrim().starts_with("#");
  File.insert(OpensOnHead ? HeadEnd : Host.Begin, OpensOnHead ? " {" : "{ ");
  File.insert(Host.End, OpensOnHead ? "\n" + File.indentAt(HeadEnd).str() + "}" : " }");
}

void putBeforeStatement(Range Host, const Views &Made, EditBuffer &File) {
  const std::string Break = File.startsLine(Host.Begin) ? "\n" + File.indentAt(Host.Begin).str() : " ";
  for (const Binding &Each : Made.Bindings)
    File.insert(Host.Begin, declared(Each) + " = " + Each.Value + ";" + Break);
  for (const std::string &Each : Made.Statements)
    File.insert(Host.Begin, Each + Break);
}

Views rewriteArguments(const PlannedCall &Planned, const Candidate &Callee, const Profile &Config,
                       NamePool &Names, EditBuffer &File) {
  Views Made;
  Strings Handles;
  for (const auto [Index, Passed] : llvm::enumerate(Planned.Passings))
    if (Passed.makesView())
      Handles.push_back("&" + addView(Planned, Callee, Index, Config, File, Names, Made));
    else if (Passed.How == Passing::Null)
      Handles.emplace_back("nullptr");
    else if (Passed.Source.IsConst && !Callee.Handles[Index].IsConst)
      Handles.push_back("const_cast<" + Config.Array.Class + "*>(" +
                        addressOf(Passed.Source, File, Names) + ")");
    else
      Handles.push_back(addressOf(Passed.Source, File, Names));
  llvm::sort(Made.Bindings, [](const Binding &A, const Binding &B) { return A.Param < B.Param; });

  const std::vector<Range> Written = writtenArguments(*Planned.Site);
  std::set<int> Removed;
  for (const auto [Array, Text] : llvm::zip(Callee.Handles, Handles)) {
    Removed.merge(Array.Parts.parts());
    Removed.erase(Array.Parts.Data);
    if (Array.Parts.Data < static_cast<int>(Written.size()))
      File.replace(withNameComment(Written[Array.Parts.Data], File.original()), Text);
  }
  removeItems(Written, Removed, File);
  return Made;
}

} // namespace

void rewriteCalls(std::vector<const PlannedCall *> Calls, const Plan &Decided, const Profile &Config,
                  std::map<Place, NamePool> &Names, EditBuffer &File) {
  // A call within another's arguments ends first, and so is rewritten before it is moved.
  llvm::sort(Calls, [](const PlannedCall *A, const PlannedCall *B) {
    const auto EndOf = [](const PlannedCall *Each) {
      const std::vector<Range> Written = writtenArguments(*Each->Site);
      return Written.empty() ? Each->Site->Where.Offset : Written.back().End;
    };
    return std::pair(EndOf(A), A) < std::pair(EndOf(B), B);
  });
  std::set<Range> Braced;
  for (const PlannedCall *Planned : Calls) {
    const Call &Site = *Planned->Site;
    const Views Made = rewriteArguments(*Planned, Decided.Candidates[Planned->Callee], Config,
                                        Names.at(Site.Scope), File);
    if (Planned->Views == Placement::InLambda)
      wrapInLambda(Site, Made, File);
    if (Planned->Views != Placement::BeforeStatement)
      continue;
    if (Site.Host->NeedsBraces && Braced.insert(Site.Host->Whole).second)
      openBraces(Site.Host->Whole, File);
    putBeforeStatement(Site.Host->Whole, Made, File);
  }
}

} // namespace ndmigrate
