#include "rewriters/render/CallEdits.h"

#include "rewriters/render/SignatureEdits.h"
#include "rewriters/text/ListEdits.h"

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
  if (Array.NeedsParens)
    Text = "(" + Text + ")";
  if (Array.How == NamedArray::SmartPointer)
    return Text + ".get()";
  return (Array.How == NamedArray::Object ? "&" : "&*") + Text;
}

/// A temporary is evaluated just where its parts were, and lasts through the call.
std::string viewFor(const Call &Site, const Group &Parts, const Passing &Passed,
                    const Profile &Config, const EditBuffer &File) {
  // Only braces promise an order.
  const bool InBraces = Site.IsBraced && llvm::any_of(Parts.parts(), [&](int Param) {
                          return !Site.Arguments[Param].IsPure;
                        });
  return viewOf(Parts, Passed, Config, InBraces, [&](int Param) {
    const Argument &Value = Site.Arguments[Param];
    const std::string Text = Value.Text ? File.text(*Value.Text) : Value.DefaultText;
    std::string Type = Value.ConvertedTo;
    if (Param == Parts.Count && !Value.NarrowedTo.empty())
      Type = Value.NarrowedTo;
    else if (Parts.formOf(Param) == ShapeForm::Untyped && Value.IsOtherPointer)
      Type = "const void*";
    return Type.empty() ? PartText(Text, Value.NeedsParens)
                        : PartText(OutputLanguage().cast("static_cast", Type, Text), false);
  });
}

/// A bare nullptr would fit another overload's pointer as well.
std::string nullFor(const Candidate &Callee, const Handle &Array, const Profile &Config,
                    OutputLanguage Language) {
  const size_t Position = Callee.newPositionOf(Array.Parts.Data);
  for (const Function *Member : Callee.Members)
    for (const Strings &Types : llvm::make_second_range(Member->Overloads))
      if (Position < Types.size() && llvm::StringRef(Types[Position]).contains('*'))
        return Language.cast("static_cast", typeOf(Array, Config), Language.null());
  return Language.null();
}

/// A handle brings its own device shape, so the one that was passed is at most evaluated.
std::string withEffects(const std::string &Handle, const Call &Site, const Group &Parts,
                        const Passing &Passed, const EditBuffer &File) {
  if (Parts.DeviceShape == NoParam || Passed.Dropped.contains(Parts.DeviceShape) ||
      Passed.CarriesDeviceShape)
    return Handle;
  return "(static_cast<void>(" + File.text(*Site.Arguments[Parts.DeviceShape].Text) + "), " +
         Handle + ")";
}

std::string listViewOf(const Group &Parts, const Passing &Passed, const Profile &Config,
                       llvm::function_ref<PartText(int)> TextOf) {
  Strings Arguments;
  for (const int Param : {Parts.Data, Parts.Shape, Parts.Count})
    Arguments.push_back(TextOf(Param).first);
  if (Passed.ListLength > 0)
    Arguments.push_back("/*length=*/" + std::to_string(Passed.ListLength));
  return Config.Supports[ListView].Class + (Parts.SharesShape ? "::alike(" : "(") +
         llvm::join(Arguments, ", ") + ")";
}

/// The first places take the new arguments, and the others go.
void reorderArguments(const PlannedCall &Planned, const Candidate &Callee, const Strings &Handles,
                      EditBuffer &File) {
  std::vector<Range> Written = writtenArguments(*Planned.Site);
  Strings Texts;
  for (const int Param : Callee.Order)
    if (const std::optional<size_t> Which = Callee.handleOf(Param))
      Texts.push_back(withEffects(Handles[*Which], *Planned.Site, Callee.Handles[*Which].Parts,
                                  Planned.Passings[*Which], File));
    else
      Texts.push_back(File.text(withNameComment(Written[Param], File.original())));
  std::set<int> Removed;
  for (const auto [At, Place] : llvm::enumerate(Written))
    if (At < Texts.size())
      File.replace(withNameComment(Place, File.original()), Texts[At]);
    else
      Removed.insert(static_cast<int>(At));
  removeItems(Written, Removed, File);
}

void rewriteArguments(const PlannedCall &Planned, const Candidate &Callee, const Profile &Config,
                      OutputLanguage Language, const NamePool &Names, EditBuffer &File) {
  Strings Handles;
  for (const auto [Array, Passed] : llvm::zip(Callee.Handles, Planned.Passings))
    if (Passed.makesView())
      Handles.push_back(viewFor(*Planned.Site, Array.Parts, Passed, Config, File));
    else if (Passed.How == Passing::Null)
      Handles.push_back(nullFor(Callee, Array, Config, Language));
    else if (Passed.Source.IsConst && !Array.IsConst)
      Handles.push_back(Language.cast("const_cast", Config.Array.Class + "*",
                                      addressOf(Passed.Source, File, Names)));
    else
      Handles.push_back(addressOf(Passed.Source, File, Names));

  rename(Callee, Planned.Site->Where, File);
  if (deduces(*Planned.Site, Callee))
    File.insert(Planned.Site->Where.Offset + Callee.Members.front()->Name.size(),
                Planned.Site->DeducedArguments);
  const std::vector<Range> Written = writtenArguments(*Planned.Site);
  if (!Callee.Order.empty())
    return reorderArguments(Planned, Callee, Handles, File);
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

std::string viewOf(const Group &Parts, const Passing &Passed, const Profile &Config, bool InBraces,
                   llvm::function_ref<PartText(int)> Written) {
  if (Parts.IsList)
    return listViewOf(Parts, Passed, Config, Written);
  const auto TextOf = [&](int Param) -> PartText {
    const ShapeForm Form = Parts.formOf(Param);
    if (Form == ShapeForm::InBuffer)
      return {Config.Supports[ShapeLender].Class + "::shapeIn(" + Written(Param).first + ")",
              false};
    if (Form == ShapeForm::Typed || Passed.TypedShapes.contains(Param))
      return Written(Param);
    return {OutputLanguage().cast("static_cast", "const " + Config.Shape.Integer + "*",
                                  Written(Param).first),
            false};
  };
  const auto Operand = [&](int Param) {
    const auto [Text, NeedsParens] = TextOf(Param);
    return NeedsParens ? "(" + Text + ")" : Text;
  };
  const auto IsKept = [&](int Param) {
    return Param != NoParam && !Passed.Dropped.contains(Param);
  };
  Strings Arguments;
  for (const int Param : {Parts.Data, Parts.DeviceData, Parts.Shape, Parts.Offset})
    if (IsKept(Param))
      Arguments.push_back(TextOf(Param).first);
  if (Passed.Form == Passing::Added) {
    Arguments.pop_back();
    Arguments.front() = Operand(Parts.Data) + " + " + Operand(Parts.Offset);
  } else if (Passed.Form == Passing::Scaled) {
    Arguments.back() = Operand(Parts.Offset) + " * " +
                       (Passed.Step.Type.empty() ? std::to_string(Passed.Step.Bytes) + "LL"
                                                 : "sizeof(" + Passed.Step.Type + ")");
  }
  if (Passed.Form == Passing::Scaled || Passed.Form == Passing::InBytes)
    Arguments.emplace_back("/*inBytes=*/true");
  std::string View = Config.Supports[viewClassFor(Parts)].Class + (InBraces ? "{" : "(") +
                     llvm::join(Arguments, ", ") + (InBraces ? "}" : ")");
  if (Passed.CarriesDeviceShape)
    View += ".withDeviceShape(" + TextOf(Parts.DeviceShape).first + ")";
  const OutputLanguage Language;
  return Passed.MayBeNull ? Language.guarded(Operand(Parts.Shape), View,
                                             Language.cast("static_cast", Config.Array.Class + "*",
                                                           Language.null()))
                          : View;
}

void rewriteCalls(std::vector<const PlannedCall *> Calls, const Plan &Decided,
                  const Profile &Config, OutputLanguage Language, std::map<Place, NamePool> &Names,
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
