#include "checkers/profile/ProfileKeys.h"

#include "checkers/profile/Placeholders.h"
#include "checkers/source/Tokens.h"

#include "llvm/ADT/StringExtras.h"

namespace ndmigrate {

namespace {

using llvm::StringRef;

constexpr const char *JavaKeys[] = {
    "interfaces",     "natives",    "lastError",      "generated",    "array",
    "buffer",         "interop",    "dataHasOffset",  "data",         "shape",
    "offset",         "interopOf",  "hostPointer",    "shapePointer", "deviceShapePointer",
    "elementSize",    "viewMakers", "isNewView",      "deleters",     "pure",
    "harmless",       "rebinders",  "setDeviceShape", "standInShape", "imports",
    "mappings",       "api",        "class",          "viewClass",    "elementAccess",
    "storagePointer", "fresh",      "viewTests"};

constexpr llvm::StringLiteral OffsetMark = "${offsetLine}";

std::optional<std::string> meaningOf(StringRef Name, const Slots &Keys) {
  const bool WantsName = Name.consume_back(".name");
  for (const std::string Section : {"dialect.", "phrases.", ""})
    if (const auto Known = Keys.find(Section + Name.str()); Known != Keys.end()) {
      auto *const *Member = std::get_if<Accessor *>(&Known->second);
      return Member && WantsName ? (*Member)->name().str() : textIn(Known->second);
    }
  return std::nullopt;
}

std::string *stringIn(const Slot &Place) {
  if (auto *const *Member = std::get_if<Accessor *>(&Place))
    return &(*Member)->Spelling;
  return std::holds_alternative<std::string *>(Place) ? std::get<std::string *>(Place) : nullptr;
}

/// The Java rewriter fills in names of its own.
llvm::Error fillIn(std::string &Text, StringRef Key, const Slots &Keys) {
  const bool IsJava = Key.starts_with("java.");
  const auto Meaning = [&](StringRef Name) {
    return !IsJava || Name == "shapeInteger" || Name == "ns" || Name.contains('.')
               ? meaningOf(Name, Keys)
               : std::nullopt;
  };
  if (llvm::Error Bad = (IsJava ? withNamesFilled : expanded)(Text, Meaning).moveInto(Text))
    return llvm::createStringError("in '" + Key + "', " + llvm::toString(std::move(Bad)));
  return llvm::Error::success();
}

llvm::Error fillIn(Strings &List, StringRef Key, const Slots &Keys) {
  Strings Kept;
  for (std::string &Item : List) {
    const bool WasEmpty = Item.empty();
    if (llvm::Error Bad = fillIn(Item, Key, Keys))
      return Bad;
    if (WasEmpty || !Item.empty())
      Kept.push_back(std::move(Item));
  }
  List = std::move(Kept);
  return llvm::Error::success();
}

/// In a project's own text that marks none, the lines that name the offset's accessors count.
void takeOffsetLines(std::string &Text, bool IsOwn, InteropProfile &Interop) {
  const bool GoesByWords = IsOwn && !StringRef(Text).contains(OffsetMark);
  Strings Lines;
  for (StringRef Line : llvm::split(Text, '\n')) {
    if (Line.consume_back(OffsetMark)) {
      Line = Line.rtrim();
      Interop.OffsetLines.push_back(Line.trim().str());
    } else if (GoesByWords && (containsWord(Line, Interop.ByteOffset.name()) ||
                               containsWord(Line, Interop.SetByteOffset.name()))) {
      Interop.OffsetLines.push_back(Line.trim().str());
    }
    Lines.push_back(Line.str());
  }
  Text = llvm::join(Lines, "\n");
}

} // namespace

Slots slotsOf(Profile &P) {
  Slots All = {
      {"defaults.boundary", GlobList{&P.DefaultBoundary}},
      {"defaults.keep", GlobList{&P.DefaultKeep}},
      {"deviceMarkers", &P.DeviceMarkers},
      {"parallelLoops", GlobList{&P.ParallelLoops}},
      {"hazards", &P.Hazards},
      {"title", &P.Title},
      {"advice", &P.Advice},
      {"arrays", &P.ArrayRows},
      {"storages", &P.StorageRows},
      {"functions", &P.FunctionRows},
      {"handles", &P.Handles},
      {"array.strided", &P.Array.IsStrided},
      {"array.copiesAreViews", &P.Array.CopiesAreViews},
      {"array.outputsAreFresh", &P.Array.OutputsAreFresh},
      {"array.parametersAreRows", &P.Array.ParametersAreRows},
      {"array.class", &P.Array.Class},
      {"array.header", &P.Array.Header},
      {"array.handle", &P.Array.Handle},
      {"array.data", &P.Array.Data},
      {"array.dataNeedsStorage", &P.Array.DataNeedsStorage},
      {"array.base", &P.Array.Base},
      {"array.offsetInBytes", &P.Array.OffsetIsInBytes},
      {"array.constructorsAllocate", &P.Array.ConstructorsAllocate},
      {"array.enumsAreElementTypes", &P.Array.EnumsAreElementTypes},
      {"array.typedData", &P.Array.TypedData},
      {"array.deviceData", &P.Array.DeviceData},
      {"array.deviceDataFallsBackToHost", &P.Array.DeviceDataFallsBackToHost},
      {"array.writesTypedData", &P.Array.WritesTypedData},
      {"array.shape", &P.Array.Shape},
      {"array.deviceShape", &P.Array.DeviceShape},
      {"array.offset", &P.Array.Offset},
      {"array.elementSize", &P.Array.ElementSize},
      {"array.length", &P.Array.Length},
      {"array.storage", &P.Array.Storage},
      {"array.constStorage", &P.Array.ConstStorage},
      {"array.factories", GlobList{&P.Array.Factories}},
      {"array.notFactories", GlobList{&P.Array.NotFactories}},
      {"array.typedDataFor", &P.Array.TypedDataFor},
      {"array.rebinders", &P.Array.Rebinders},
      {"array.dataAt", &P.Array.DataAt},
      {"array.creators", GlobList{&P.Array.Creators}},
      {"array.deleters", GlobList{&P.Array.Deleters}},
      {"storage.class", &P.Storage.Class},
      {"storage.base", &P.Storage.Base},
      {"storage.typedBase", &P.Storage.TypedBase},
      {"storage.deviceBase", &P.Storage.DeviceBase},
      {"storage.typedDeviceBase", &P.Storage.TypedDeviceBase},
      {"storage.byteLength", &P.Storage.ByteLength},
      {"storage.length", &P.Storage.Length},
      {"interop.class", &P.Interop.Class},
      {"interop.header", &P.Interop.Header},
      {"interop.alias", &P.Interop.Alias},
      {"interop.data", &P.Interop.Data},
      {"interop.deviceData", &P.Interop.DeviceData},
      {"interop.byteOffset", &P.Interop.ByteOffset},
      {"interop.elementOffset", &P.Interop.ElementOffset},
      {"interop.storage", &P.Interop.Storage},
      {"interop.constStorage", &P.Interop.ConstStorage},
      {"interop.removableWhenUnused", &P.Interop.RemovableWhenUnused},
      {"interop.setByteOffset", &P.Interop.SetByteOffset},
      {"interop.viewFactories", GlobList{&P.Interop.ViewFactories}},
      {"shape.integer", &P.Shape.Integer},
      {"shape.startsWithRank", &P.Shape.StartsWithRank},
      {"shape.readers", GlobList{&P.Shape.Readers}},
      {"shape.measures", GlobList{&P.Shape.Measures}},
      {"shape.lengths", GlobList{&P.Shape.Lengths}},
      {"shape.indexers", GlobList{&P.Shape.Indexers}},
      {"shape.cache", GlobList{&P.Shape.Cache}},
      {"shape.elementSizes", GlobList{&P.Shape.ElementSizes}},
      {"names.data", &P.Names.Data},
      {"names.shape", &P.Names.Shape},
      {"names.offset", &P.Names.Offset},
      {"names.filler", &P.Names.Filler},
      {"names.host", &P.Names.Host},
      {"names.device", &P.Names.Device},
      {"names.bytes", &P.Names.Bytes},
      {"names.position", &P.Names.Position},
      {"names.table", &P.Names.Table},
      {"names.shapeInfo", &P.Names.ShapeInfo},
      {"names.count", &P.Names.Count},
      {"names.devicePartsFollow", &P.Names.DevicePartsFollow},
      {"offsets.flag", GlobList{&P.Offsets.Flag}},
      {"offsets.check", GlobList{&P.Offsets.Check}},
      {"offsets.zero", GlobList{&P.Offsets.Zero}},
      {"support.pointerView.class", &P.Supports[PointerView].Class},
      {"support.pointerView.definition", &P.Supports[PointerView].Definition},
      {"support.bufferView.class", &P.Supports[BufferView].Class},
      {"support.bufferView.definition", &P.Supports[BufferView].Definition},
      {"support.lender.class", &P.Supports[Lender].Class},
      {"support.lender.definition", &P.Supports[Lender].Definition},
      {"support.devicePointer.function", &P.Supports[DevicePointer].Class},
      {"support.devicePointer.definition", &P.Supports[DevicePointer].Definition},
      {"support.shapeLender.class", &P.Supports[ShapeLender].Class},
      {"support.shapeLender.definition", &P.Supports[ShapeLender].Definition},
      {"support.listView.class", &P.Supports[ListView].Class},
      {"support.listView.definition", &P.Supports[ListView].Definition},
      {"support.listParts.class", &P.Supports[ListParts].Class},
      {"support.listParts.definition", &P.Supports[ListParts].Definition},
      {"support.header", &P.SupportHeader.File},
      {"support.namespace", &P.SupportHeader.Namespace},
      {"api.handleClass", &P.Api.HandleClass},
      {"api.declarations", &P.Api.Declarations},
      {"api.definitions", &P.Api.Definitions},
      {"borrowing.fields", &P.Borrowing.Fields},
      {"borrowing.handleClass", &P.Borrowing.HandleClass},
      {"borrowing.pointerView", &P.Borrowing.Definitions[PointerView]},
      {"borrowing.bufferView", &P.Borrowing.Definitions[BufferView]},
      {"borrowing.api", &P.Borrowing.Api},
      {"shimSuffix", &P.ShimSuffix},
  };
  for (const std::string Key : JavaKeys)
    All["java." + Key] = &P.Java[Key];
  return All;
}

std::optional<std::string> textIn(const Slot &Place) {
  if (auto *const *Flag = std::get_if<bool *>(&Place))
    return **Flag ? "true" : "false";
  const std::string *Text = stringIn(Place);
  return Text ? std::optional(*Text) : std::nullopt;
}

Slots Draft::slots() {
  Slots All = slotsOf(Written);
  for (auto &[Key, Value] : Terms)
    All[Key] = &Value;
  return All;
}

Strings *listIn(const Slot &Place) {
  if (const auto *List = std::get_if<GlobList>(&Place))
    return List->Globs;
  return std::holds_alternative<Strings *>(Place) ? std::get<Strings *>(Place) : nullptr;
}

void setText(const Slot &Place, StringRef Value) {
  if (std::string *Text = stringIn(Place))
    *Text = Value;
  else
    *std::get<bool *>(Place) = Value == "true";
}

llvm::Expected<std::string> expandedWith(StringRef Text, const Slots &Keys) {
  return expanded(Text, [&](StringRef Name) { return meaningOf(Name, Keys); });
}

llvm::Expected<Profile> Draft::finish(const Strings &OwnKeys) {
  const Slots Keys = slots();
  Profile Result = Written;
  const Slots Places = slotsOf(Result);
  for (const auto &[Key, Place] : Places) {
    if (std::string *Text = stringIn(Place))
      if (llvm::Error Bad = fillIn(*Text, Key, Keys))
        return Bad;
    if (Strings *List = listIn(Place))
      if (llvm::Error Bad = fillIn(*List, Key, Keys))
        return Bad;
    if (auto *const *Table = std::get_if<Rows *>(&Place))
      for (Row &Each : **Table)
        if (llvm::Error Bad = fillIn(Each.Keys, Key, Keys))
          return Bad;
  }
  for (const auto &[Key, Place] : Places)
    if (std::string *Text = stringIn(Place); Text && !Key.starts_with("interop."))
      takeOffsetLines(*Text, llvm::is_contained(OwnKeys, Key), Result.Interop);
  return Result;
}

} // namespace ndmigrate
