#include "checkers/profile/ProfileFile.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

namespace ndmigrate {

namespace {

using llvm::StringRef;

constexpr std::pair<StringRef, StringRef> Libraries[] = {
#include "checkers/profile/libraries.inc"
};

/// What holds without a file, and what a file of version 1 extends.
constexpr llvm::StringLiteral DefaultProfile = "nd4j-2024";

constexpr const char *JavaKeys[] = {
    "interfaces",  "natives",    "lastError",      "generated",    "array",
    "buffer",      "interop",    "dataHasOffset",  "data",         "shape",
    "offset",      "interopOf",  "hostPointer",    "shapePointer", "deviceShapePointer",
    "elementSize", "viewMakers", "isNewView",      "deleters",     "pure",
    "harmless",    "rebinders",  "setDeviceShape", "standInShape", "imports",
    "mappings",    "api",        "class"};

Slots slotsOf(Profile &P) {
  Slots All = {
      {"defaults.boundary", GlobList{&P.DefaultBoundary}},
      {"defaults.keep", GlobList{&P.DefaultKeep}},
      {"deviceMarkers", &P.DeviceMarkers},
      {"parallelLoops", GlobList{&P.ParallelLoops}},
      {"hazards", &P.Hazards},
      {"array.class", &P.Array.Class},
      {"array.header", &P.Array.Header},
      {"array.handle", &P.Array.Handle},
      {"array.data", &P.Array.Data},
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
      {"names.count", &P.Names.Count},
      {"names.devicePartsFollow", &P.Names.DevicePartsFollow},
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

/// A file's own view or API is not passed over for an inherited one that borrows, and another
/// array class gets no function that was written for the inherited one.
void preferOwnTexts(Profile &Config, const Profile &Base) {
  for (const Support Each : AllSupport)
    if (Config.Supports[Each] != Base.Supports[Each] &&
        Config.Borrowing.Definitions[Each] == Base.Borrowing.Definitions[Each])
      Config.Borrowing.Definitions[Each].clear();
  if (Config.Array.Class != Base.Array.Class &&
      Config.Supports[DevicePointer] == Base.Supports[DevicePointer])
    Config.Supports[DevicePointer] = {};
  if (Config.Api.Definitions != Base.Api.Definitions && Config.Borrowing.Api == Base.Borrowing.Api)
    Config.Borrowing.Api.clear();
}

std::vector<AccessorRole> accessorsOf(const Profile &Config) {
  using enum LibraryClass;
  const auto &[A, S, I] = std::tie(Config.Array, Config.Storage, Config.Interop);
  std::vector<AccessorRole> All = {
      {Array, Member::Data, A.Data},
      {Array, Member::Data, A.TypedData},
      {Array, Member::DeviceData, A.DeviceData},
      {Array, Member::Shape, A.Shape},
      {Array, Member::DeviceShape, A.DeviceShape},
      {Array, Member::Base, A.Base},
      {Array, A.OffsetIsInBytes ? Member::ByteOffset : Member::ElementOffset, A.Offset},
      {Array, Member::ElementSize, A.ElementSize},
      {Array, Member::Length, A.Length},
      {Array, Member::Storage, A.Storage},
      {Array, Member::Storage, A.ConstStorage},
      {Storage, Member::Data, S.Base},
      {Storage, Member::Data, S.TypedBase},
      {Storage, Member::DeviceData, S.DeviceBase},
      {Storage, Member::DeviceData, S.TypedDeviceBase},
      {Storage, Member::ByteLength, S.ByteLength},
      {Storage, Member::Length, S.Length},
      {Interop, Member::Data, I.Data},
      {Interop, Member::DeviceData, I.DeviceData},
      {Interop, Member::ByteOffset, I.ByteOffset},
      {Interop, Member::ElementOffset, I.ElementOffset},
      {Interop, Member::Storage, I.Storage},
      {Interop, Member::Storage, I.ConstStorage},
  };
  std::erase_if(All, [](const AccessorRole &Each) { return Each.Written.name().empty(); });
  return All;
}

/// What neither a check nor a migration can do without.
Strings unsetKeysOf(const Profile &Config) {
  const std::pair<const char *, const std::string &> Needed[] = {
      {"array.class", Config.Array.Class},          {"array.header", Config.Array.Header},
      {"array.handle", Config.Array.Handle},        {"array.data", Config.Array.Data.Spelling},
      {"array.shape", Config.Array.Shape.Spelling}, {"shape.integer", Config.Shape.Integer}};
  Strings Unset;
  for (const auto &[Key, Value] : Needed)
    if (Value.empty())
      Unset.emplace_back(Key);
  return Unset;
}

/// Of one that is only extended, nothing is required.
llvm::Expected<Profile> read(llvm::MemoryBufferRef Text, Slots MoreKeys, bool IsUsed);

/// Name is that of a file in libraries/.
Profile builtinProfile(StringRef Name) {
  const StringRef Text =
      std::ranges::find(Libraries, Name, &std::pair<StringRef, StringRef>::first)->second;
  return llvm::cantFail(read({Text, Name}, {}, /*IsUsed=*/false));
}

llvm::Expected<Profile> read(llvm::MemoryBufferRef Text, Slots MoreKeys, bool IsUsed) {
  std::string Version = "1", Extended;
  const auto Names = llvm::make_first_range(Libraries);
  Slots Keys = {{"version", Choice{&Version, {"1", "2"}}},
                {"extends", Choice{&Extended, {Names.begin(), Names.end()}}}};
  if (llvm::Error Bad = readKeys(Text, Keys, OtherKeys::Skip))
    return Bad;
  if (Version == "1" && Extended.empty())
    Extended = DefaultProfile;
  const Profile Base = Extended.empty() ? Profile() : builtinProfile(Extended);
  Profile Result = Base;
  Keys.merge(slotsOf(Result));
  Keys.merge(MoreKeys);
  if (llvm::Error Bad = readKeys(Text, Keys))
    return Bad;
  if (const Strings Unset = unsetKeysOf(Result); IsUsed && Version != "1" && !Unset.empty())
    return llvm::createStringError(
        Text.getBufferIdentifier() + ": the array library is not described; set " +
        llvm::join(Unset, ", ") + ", or write 'extends: " + DefaultProfile + "'");
  preferOwnTexts(Result, Base);
  Result.Accessors = accessorsOf(Result);
  return Result;
}

} // namespace

llvm::Expected<Profile> readProfile(llvm::MemoryBufferRef Text, Slots MoreKeys) {
  return read(Text, std::move(MoreKeys), /*IsUsed=*/true);
}

} // namespace ndmigrate
