#include "rewriters/plan/ParamSources.h"

#include "checkers/analysis/facts/ShimMessage.h"
#include "checkers/profile/NameHints.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/Sequence.h"
#include "llvm/ADT/StringExtras.h"

namespace ndmigrate {

using llvm::StringRef;

namespace {

auto numbersOf(const Export &Function) {
  return llvm::seq(static_cast<int>(Function.Params.size()));
}

bool fits(const Group &Parts, const ExportedParam &Handle) {
  return Handle.Holds == (Parts.IsList ? ExportedParam::HandleList : ExportedParam::Handle);
}

class SourceFinder {
public:
  SourceFinder(const Export &Old, const Export &New, const NameWords &Words)
      : Old(Old), New(New), Words(Words), Found(New.Params.size()) {}

  ParamSources find() {
    keep([](const ExportedParam &Was, const ExportedParam &Is) {
      return !Is.Name.empty() && Was.Name == Is.Name;
    });
    Groups = findGroups(Old.Shown, Words);
    // The device's lists may stay beside the handles.
    for (Group &Parts : Groups)
      if (Parts.IsList && Taken.contains(Parts.DeviceData) && Taken.contains(Parts.DeviceShape))
        Parts.DeviceData = Parts.DeviceShape = NoParam;
    bundle([&](const Group &Parts, StringRef Name) { return isNamedAfter(Parts, Name, true); });
    bundle([&](const Group &Parts, StringRef Name) { return isNamedAfter(Parts, Name, false); });
    bundle([&](const Group &, StringRef Name) { return !namesTakenArray(Name); });
    keep([&](const ExportedParam &Was, const ExportedParam &Is) {
      return Was.Name.empty() || Is.Name.empty() || meanTheSame(Was.Name, Is.Name);
    });
    addLastPair();
    bundle([&](const Group &, StringRef Name) { return !namesTakenArray(Name); });
    while (!Found.empty() && !Found.back().isKnown() &&
           !New.Params[Found.size() - 1].Default.empty() && Taken.size() == Old.Params.size())
      Found.pop_back();
    return Found;
  }

private:
  /// Calls Take for each free new parameter that has one partner, which has no other.
  void matchUniquely(int Partners, llvm::function_ref<bool(int Partner, int Param)> Agree,
                     llvm::function_ref<void(int Partner, int Param)> Take) {
    std::vector<std::pair<int, int>> Matches;
    for (const int Param : numbersOf(New))
      for (const int Partner : llvm::seq(Partners))
        if (!Found[Param].isKnown() && Agree(Partner, Param))
          Matches.emplace_back(Partner, Param);
    for (const auto &Match : Matches)
      if (llvm::count_if(Matches, [&](const auto &Other) {
            return Other.first == Match.first || Other.second == Match.second;
          }) == 1)
        Take(Match.first, Match.second);
  }

  void keep(llvm::function_ref<bool(const ExportedParam &, const ExportedParam &)> Agree) {
    matchUniquely(
        static_cast<int>(Old.Params.size()),
        [&](int Was, int Is) {
          return !Taken.contains(Was) && Old.Params[Was].PlainType == New.Params[Is].PlainType &&
                 Agree(Old.Params[Was], New.Params[Is]);
        },
        [&](int Was, int Is) {
          Found[Is].Param = Was;
          Taken.insert(Was);
        });
  }

  void bundle(llvm::function_ref<bool(const Group &, StringRef)> Agree) {
    matchUniquely(
        static_cast<int>(Groups.size()),
        [&](int Which, int Is) {
          return isFree(Groups[Which]) && fits(Groups[Which], New.Params[Is]) &&
                 Agree(Groups[Which], New.Params[Is].Name);
        },
        [&](int Which, int Is) {
          const Group &Parts = Groups[Which];
          Found[Is] = {Parts.Data, Parts, knowsUnit(Parts)};
          Taken.merge(Parts.parts());
        });
  }

  /// If nothing is left but some data and a shape, they are one array wherever they stand.
  void addLastPair() {
    std::vector<int> Free;
    llvm::copy_if(numbersOf(Old), std::back_inserter(Free),
                  [&](int Param) { return !Taken.contains(Param); });
    if (Free.size() != 2 || llvm::any_of(Groups, [&](const Group &Parts) { return isFree(Parts); }))
      return;
    const ExportedParam &Data = Old.Params[Free[0]], &Shape = Old.Params[Free[1]];
    const NameHints OfShape = hintsOf(Shape.Name, Words);
    if (isData(Data.Kind) && !hintsOf(Data.Name, Words).Shape && Shape.Kind == ParamKind::Shape &&
        OfShape.Shape && OfShape.Stem.empty() && !OfShape.Table && !OfShape.Device)
      Groups.push_back(
          {.Data = Free[0], .Shape = Free[1], .IsInterop = Data.Kind == ParamKind::Interop});
  }

  bool isFree(const Group &Parts) const {
    return llvm::none_of(Parts.parts(), [&](int Part) { return Taken.contains(Part); });
  }

  /// A name alone does not say that an offset counts the array's own elements, and nor does a body
  /// that casts the data to one type.
  bool knowsUnit(const Group &Parts) const {
    return !Parts.hasOffset() || Parts.Unit == OffsetUnit::Bytes;
  }

  bool isNamedAfter(const Group &Parts, StringRef Name, bool Exactly) const {
    // A migration adds the word where the plain name is taken.
    for (const StringRef Ending : {"Array", "Arrays", "_array", "_arrays"})
      Name.consume_back(Ending);
    const NameHints Handle = hintsOf(Name, Words);
    const NameHints Data = hintsOf(Old.Params[Parts.Data].Name, Words);
    return !Handle.Stem.empty() && (Exactly ? Handle.Stem == Data.Stem : shareStem(Handle, Data));
  }

  bool namesTakenArray(StringRef Name) const {
    return llvm::any_of(Groups, [&](const Group &Parts) {
      return !isFree(Parts) && isNamedAfter(Parts, Name, true);
    });
  }

  /// They may differ in style, and in a word for the host's side or for data.
  bool meanTheSame(StringRef Was, StringRef Is) const {
    const auto Meaning = [&](StringRef Name) {
      const NameHints Of = hintsOf(Name, Words);
      return std::tuple(Of.Stem, Of.Shape, Of.Offset, Of.Device, Of.Bytes, Of.Count, Of.Position,
                        Of.Table);
    };
    return splitWords(Was) == splitWords(Is) ||
           (Meaning(Was) == Meaning(Is) && !hintsOf(Is, Words).Stem.empty());
  }

  const Export &Old, &New;
  const NameWords &Words;
  std::vector<Group> Groups;
  ParamSources Found;
  std::set<int> Taken;
};

llvm::Expected<int> paramNamed(StringRef Label, const Export &Old, std::set<int> &Taken) {
  for (const int Param : numbersOf(Old))
    if (labelOf(Old, Param) == Label) {
      if (!Taken.insert(Param).second)
        return llvm::createStringError("it has '" + Label + "' twice");
      return Param;
    }
  return llvm::createStringError("the old function has no parameter '" + Label + "'");
}

/// The parts are read as a shim's message is, so that the two cannot differ.
llvm::Expected<Group> readParts(StringRef Text, const Export &Old, const NameWords &Words,
                                std::set<int> &Taken) {
  std::vector<ParamKind> Kinds;
  Kinds.reserve(Old.Params.size());
  for (const ExportedParam &Param : Old.Params)
    Kinds.push_back(Param.Kind);
  Group Parts;
  for (const StringRef Piece : llvm::split(Text, '+')) {
    const StringRef Label = Piece.split(':').first.trim(), Role = Piece.split(':').second.trim();
    std::set<int> Shared;
    llvm::Expected<int> Param = paramNamed(Label, Old, Role == "count" ? Shared : Taken);
    if (!Param)
      return Param.takeError();
    const ParamKind Kind = Kinds[*Param];
    int *Slot = nullptr;
    if (Kind == ParamKind::Integer && (Role == "elements" || Role == "bytes"))
      Slot = &Parts.Offset;
    else if (Kind == ParamKind::Integer && Role == "count")
      Slot = &Parts.Count;
    else if (Kind == ParamKind::Integer || !Role.empty())
      return llvm::createStringError(
          "an integer, and nothing else, takes ':elements', ':bytes' or ':count'; see '" + Label +
          "'");
    else if (shapeFormOf(Kind) == ShapeForm::Typed || hintsOf(Label, Words).Shape)
      Slot = Parts.Shape == NoParam ? &Parts.Shape : &Parts.DeviceShape;
    else
      Slot = Parts.Data == NoParam ? &Parts.Data : &Parts.DeviceData;
    if (*Slot != NoParam)
      return llvm::createStringError("'" + Label + "' is one part too many");
    *Slot = *Param;
    if (Role == "bytes")
      Parts.Unit = OffsetUnit::Bytes;
  }
  if (Parts.Shape != NoParam)
    Parts.ShapeIs = shapeFormOf(Kinds[Parts.Shape]);
  if (Parts.DeviceShape != NoParam)
    Parts.DeviceShapeIs = shapeFormOf(Kinds[Parts.DeviceShape]);
  const std::optional<Successor> Read = readShimMessage(shimMessage({"f", {Parts}}), Kinds);
  if (!Read || Read->Arrays.front().Data != Parts.Data)
    return llvm::createStringError("'" + Text + "' is not an array's data and shape");
  return Read->Arrays.front();
}

} // namespace

std::string labelOf(const Export &Function, int Param) {
  const std::string &Name = Function.Params[Param].Name;
  return Name.empty() ? "#" + std::to_string(Param + 1) : Name;
}

ParamSources inferSources(const Export &Old, const Export &New, const NameWords &Words) {
  return SourceFinder(Old, New, Words).find();
}

std::string itemOf(const ParamSources &Sources, const Export &Old) {
  Strings Items;
  for (const ParamSource &Each : Sources) {
    if (!Each.Parts) {
      Items.push_back(Each.isKnown() ? labelOf(Old, Each.Param) : "?");
      continue;
    }
    const Group &Parts = *Each.Parts;
    Strings Pieces;
    for (const int Part : {Parts.Data, Parts.Shape, Parts.DeviceData, Parts.DeviceShape})
      if (Part != NoParam)
        Pieces.push_back(labelOf(Old, Part));
    if (Parts.hasOffset())
      Pieces.push_back(labelOf(Old, Parts.Offset) +
                       (Parts.Unit == OffsetUnit::Bytes ? ":bytes" : ":elements"));
    if (Parts.Count != NoParam)
      Pieces.push_back(labelOf(Old, Parts.Count) + ":count");
    Items.push_back(llvm::join(Pieces, " + "));
  }
  return Old.QualifiedName + "(" + llvm::join(Items, ", ") + ")";
}

StringRef functionOfItem(StringRef Item) { return Item.split('(').first.trim(); }

llvm::Expected<ParamSources> readItem(StringRef Item, const Export &Old, const Export &New,
                                      const NameWords &Words) {
  StringRef List = Item.split('(').second.trim();
  if (!List.consume_back(")"))
    return llvm::createStringError("it is not of the form 'function(data + shape, other)'");
  ParamSources Sources;
  std::set<int> Taken;
  for (StringRef Text : llvm::split(List, ',')) {
    Text = Text.trim();
    if (Sources.size() == New.Params.size())
      return llvm::createStringError("the new function has fewer parameters");
    const ExportedParam &Is = New.Params[Sources.size()];
    ParamSource &Made = Sources.emplace_back();
    if (Text.contains('+')) {
      llvm::Expected<Group> Parts = readParts(Text, Old, Words, Taken);
      if (!Parts)
        return Parts.takeError();
      Made = {Parts->Data, *Parts};
    } else if (llvm::Error Bad = paramNamed(Text, Old, Taken).moveInto(Made.Param)) {
      return Bad;
    }
    if (Made.Parts ? !fits(*Made.Parts, Is) : Old.Params[Made.Param].PlainType != Is.PlainType)
      return llvm::createStringError("'" + Text + "' does not have the type of the new '" +
                                     labelOf(New, static_cast<int>(Sources.size()) - 1) + "'");
  }
  if (Sources.size() < New.Params.size() && New.Params[Sources.size()].Default.empty())
    return llvm::createStringError("the new function has more parameters");
  return Sources;
}

} // namespace ndmigrate
