#include "checkers/profile/ProfileFile.h"

#include "checkers/profile/Dialect.h"
#include "checkers/profile/SupportNames.h"
#include "checkers/source/Tokens.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

#include <mutex>

namespace ndmigrate {

namespace {

using llvm::StringRef;

constexpr std::pair<StringRef, StringRef> Libraries[] = {
#include "checkers/profile/libraries.inc"
};

/// What holds without a file, or for one that names neither a profile nor an array class.
constexpr llvm::StringLiteral DefaultProfile = "nd4j";

/// A file's own view or API is not passed over for an inherited one that borrows, and another
/// array class gets no function that was written for the inherited one.
void preferOwnTexts(Profile &Config, const Profile &Base) {
  for (const Support Each : AllSupport)
    if (Config.Supports[Each] != Base.Supports[Each] &&
        Config.Borrowing.Definitions[Each] == Base.Borrowing.Definitions[Each])
      Config.Borrowing.Definitions[Each].clear();
  if (withoutScope(Config.Array.Class) != withoutScope(Base.Array.Class) &&
      Config.Supports[DevicePointer] == Base.Supports[DevicePointer])
    Config.Supports[DevicePointer] = {};
  if (Config.Api.Definitions != Base.Api.Definitions && Config.Borrowing.Api == Base.Borrowing.Api)
    Config.Borrowing.Api.clear();
}

/// Added code does not go to the inherited library's namespace if the array is of another.
void preferOwnNamespace(Profile &Config, const Strings &OwnKeys) {
  std::string &Namespace = Config.SupportHeader.Namespace;
  if (!Config.Array.Class.starts_with(StringRef(Namespace).split(':').first.str() + "::") &&
      !llvm::is_contained(OwnKeys, "support.namespace"))
    Namespace = SupportHeaderProfile().Namespace;
}

/// The inherited code was written for an offset in the other unit.
void dropTextsOfOtherUnit(Profile &Config, const Profile &Base) {
  if (Config.Array.OffsetIsInBytes == Base.Array.OffsetIsInBytes)
    return;
  for (const Support Each : {PointerView, BufferView, Lender, ListView})
    if (Config.Supports[Each] == Base.Supports[Each]) {
      Config.Supports[Each] = {};
      Config.Borrowing.Definitions[Each].clear();
    }
  if (Config.Api.Definitions == Base.Api.Definitions)
    Config.Api = {};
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

llvm::Expected<AccessTable> tableOf(const Profile &Config) {
  AccessTable Table;
  const auto &[A, S, I] = std::tie(Config.Array, Config.Storage, Config.Interop);
  const ListedClass Named[] = {{A.Class, LibraryClass::Array},
                               {S.Class, LibraryClass::Storage},
                               {I.Class, LibraryClass::Interop}};
  for (const ListedClass &Class : Named) {
    if (Class.Name.empty())
      continue;
    Table.Classes.push_back(Class);
    for (const AccessorRole &Each : Config.Accessors)
      if (Each.Class == Class.Role)
        Table.Paths.push_back({.Class = Class.Name,
                               .Name = Each.Written.name().str(),
                               .Gives = Each.Gives,
                               .IsField = Each.Written.isField()});
  }
  for (const std::string &Name : A.DataAt)
    Table.Paths.push_back({.Class = A.Class,
                           .Name = Name,
                           .Gives = Member::Element,
                           .Arguments = {{PathArgument::Index}}});
  if (const std::string &Name = Config.Supports[DevicePointer].Class; !Name.empty())
    Table.Paths.push_back(
        {.Name = Name, .Gives = Member::DeviceData, .Arguments = {{PathArgument::Subject}}});
  for (const auto &[Written, Role] : {std::pair(&Config.ArrayRows, LibraryClass::Array),
                                      std::pair(&Config.StorageRows, LibraryClass::Storage),
                                      std::pair(&Config.FunctionRows, LibraryClass::None)})
    if (llvm::Error Bad = Table.add(*Written, Role))
      return Bad;
  return Table;
}

void addOwnNames(Profile &Config, const Profile &Base, const Strings &OwnKeys) {
  for (const auto &[Key, All, Inherited, Role] :
       {std::tuple("arrays", &Config.ArrayRows, Base.ArrayRows.size(), LibraryClass::Array),
        std::tuple("storages", &Config.StorageRows, Base.StorageRows.size(), LibraryClass::Storage),
        std::tuple("functions", &Config.FunctionRows, Base.FunctionRows.size(),
                   LibraryClass::None)}) {
    AccessTable Own;
    llvm::cantFail(Own.add(llvm::ArrayRef(*All).drop_front(Inherited), Role));
    for (const ListedClass &Each : Own.Classes)
      Config.OwnNames.emplace_back(Key, Each.Name);
    for (const AccessPath &Each : Own.Paths)
      Config.OwnNames.emplace_back(Key, Each.Name);
  }
  for (const auto &[Key, Place] : slotsOf(Config)) {
    const bool NamesCode =
        llvm::is_contained({"array", "storage", "interop", "shape", "handles", "parallelLoops"},
                           StringRef(Key).split('.').first);
    if (!NamesCode || !llvm::is_contained(OwnKeys, Key) || Key == "array.typedDataFor")
      continue;
    if (const Strings *List = listIn(Place))
      for (const StringRef Each : *List)
        Config.OwnNames.emplace_back(Key, Each.split('(').first.ltrim('.'));
    else if (auto *const *Member = std::get_if<Accessor *>(&Place))
      Config.OwnNames.emplace_back(Key, (*Member)->name());
  }
}

/// What neither a check nor a migration can do without.
Strings unsetKeysOf(const Profile &Config) {
  const std::pair<const char *, const std::string &> Needed[] = {
      {"array.class", Config.Array.Class},          {"array.header", Config.Array.Header},
      {"array.handle", Config.Array.Handle},        {"array.data", Config.Array.Data.Spelling},
      {"array.shape", Config.Array.Shape.Spelling}, {"shape.integer", Config.Shape.Integer}};
  Strings Unset;
  // Such a profile serves the checks alone.
  if (Config.Array.Class.empty() && !Config.ArrayRows.empty())
    return Unset;
  for (const auto &[Key, Value] : Needed)
    if (Value.empty())
      Unset.emplace_back(Key);
  return Unset;
}

StringRef textOfBuiltin(StringRef Name) {
  return std::ranges::find(Libraries, Name, &std::pair<StringRef, StringRef>::first)->second;
}

/// Name is that of a file in libraries/. Only these may add terms and choices.
const Draft &builtinProfile(StringRef Name) {
  static std::recursive_mutex Guard;
  static std::map<std::string, Draft, std::less<>> Known;
  const std::scoped_lock Alone(Guard);
  if (const auto Found = Known.find(Name); Found != Known.end())
    return Found->second;
  const llvm::MemoryBufferRef Text(textOfBuiltin(Name), Name);
  std::string Version, Extended;
  Slots Keys = {{"version", &Version}, {"extends", &Extended}};
  llvm::cantFail(readKeys(Text, Keys, OtherKeys::Skip));
  Draft Result = Extended.empty() ? Draft() : builtinProfile(Extended);
  std::map<std::string, Rows> Terms = {{"dialect", {}}, {"phrases", {}}};
  Keys.merge(slotsOf(Result.Written));
  Keys.insert({{"choices", &Result.Choices}, {"questions", &Result.Questions}});
  for (auto &[Section, Each] : Terms)
    Keys[Section] = &Each;
  llvm::cantFail(readKeys(Text, Keys));
  for (const auto &[Section, Each] : Terms)
    for (const Row &Term : Each)
      Result.Terms[Section + "." + Term.Keys.front()] = Term.Values.front();
  return Known[Name.str()] = std::move(Result);
}

/// Empty for a profile that has no dialects.
ValuesByKey chosenValuesOf(Draft Config) {
  ValuesByKey Values;
  const Slots Keys = Config.slots();
  for (const Row &Each : builtinProfile(DefaultProfile).Choices)
    if (const auto Known = Keys.find(Each.Keys.front());
        Known != Keys.end() && !Config.Terms.empty())
      Values[Known->first] =
          llvm::expectedToOptional(expandedWith("${" + Known->first + "}", Keys)).value_or("");
  return Values;
}

void findNearest(Dialect &Found) {
  for (const StringRef Name : llvm::make_first_range(Libraries)) {
    const ValuesByKey Theirs = chosenValuesOf(builtinProfile(Name));
    if (Theirs.empty() || Name == DefaultProfile)
      continue;
    ValuesByKey Departures;
    std::ranges::set_difference(Found.InForce, Theirs, std::inserter(Departures, Departures.end()));
    // Nothing depends on a key that the code has no use for, such as a getter of no offset.
    std::erase_if(Departures, [&](const auto &Each) {
      return !Found.Read.contains(Each.first) && !Found.Cautious.contains(Each.first) &&
             !llvm::is_contained(Found.OwnKeys, Each.first);
    });
    if (Found.Nearest.empty() || Departures.size() < Found.Departures.size()) {
      Found.Nearest = Name;
      Found.Departures = std::move(Departures);
    }
  }
}

/// A file of version 1 that names another class still takes its other values from nd4j, unread.
Draft baseOf(StringRef Version, StringRef Extended, StringRef ArrayClass) {
  if (!Extended.empty())
    return builtinProfile(Extended);
  if (Version != "1" && !ArrayClass.empty())
    return {};
  Draft Base = builtinProfile(DefaultProfile);
  if (!ArrayClass.empty() && withoutScope(ArrayClass) != withoutScope(Base.Written.Array.Class)) {
    Base.Choices.clear();
    Base.Written.ArrayRows.clear();
    Base.Written.StorageRows.clear();
  }
  return Base;
}

} // namespace

llvm::Expected<Profile> readProfile(llvm::MemoryBufferRef Text, Slots MoreKeys,
                                    const Strings &IncludeFolders) {
  std::string Version = "1", Extended, ArrayClass;
  const auto Names = llvm::make_first_range(Libraries);
  Slots Keys = {{"version", Choice{&Version, {"1", "2"}}},
                {"extends", Choice{&Extended, {Names.begin(), Names.end()}}},
                {"array.class", &ArrayClass}};
  if (llvm::Error Bad = readKeys(Text, Keys, OtherKeys::Skip))
    return Bad;
  Keys.erase("array.class");
  Draft Own = baseOf(Version, Extended, ArrayClass);
  const Profile Base = Own.Written;
  Keys.merge(Own.slots());
  Keys.merge(MoreKeys);
  Strings OwnKeys;
  if (llvm::Error Bad = readKeys(Text, Keys, OtherKeys::Refuse, &OwnKeys))
    return Bad;
  if (const Strings Unset = unsetKeysOf(Own.Written); Version != "1" && !Unset.empty())
    return llvm::createStringError(
        Text.getBufferIdentifier() + ": the array library is not described; set " +
        llvm::join(Unset, ", ") + ", or write 'extends: " + DefaultProfile + "'");
  Dialect Found;
  if (llvm::Error Bad =
          readDialect(Own, OwnKeys, IncludeFolders, Text.getBufferSize() ? Version : "", Found))
    return Bad;
  Found.InForce = chosenValuesOf(Own);
  Found.OwnKeys = OwnKeys;
  const bool IsOtherClass =
      Found.Read.empty() && withoutScope(Own.Written.Array.Class) != withoutScope(Base.Array.Class);
  if (!Found.Read.empty())
    findNearest(Found);
  preferOwnTexts(Own.Written, Base);
  dropTextsOfOtherUnit(Own.Written, Base);
  llvm::Expected<Profile> Result = Own.finish(OwnKeys);
  if (!Result)
    return llvm::createStringError(Text.getBufferIdentifier() + ": " +
                                   llvm::toString(Result.takeError()));
  preferOwnNamespace(*Result, OwnKeys);
  if (llvm::Error Bad = qualifySupport(*Result))
    return llvm::createFileError(Text.getBufferIdentifier(), std::move(Bad));
  Result->Accessors = accessorsOf(*Result);
  if (llvm::Error Bad = tableOf(*Result).moveInto(Result->Table))
    return llvm::createFileError(Text.getBufferIdentifier(), std::move(Bad));
  addOwnNames(*Result, Base, OwnKeys);
  if (!Found.InForce.empty() && !IsOtherClass)
    Result->Chosen = std::make_shared<Dialect>(std::move(Found));
  return Result;
}

std::vector<const Profile *> profilesBeside(const Profile &Own) {
  static const std::vector<Profile> Titled = [] {
    std::vector<Profile> All;
    for (const auto &[Name, Text] : Libraries)
      if (Text.contains("\ntitle:"))
        All.push_back(
            llvm::cantFail(readProfile({("version: 2\nextends: " + Name).str(), Name}, {}, {})));
    return All;
  }();
  std::vector<const Profile *> Others;
  for (const Profile &Each : Titled)
    if (llvm::none_of(Own.Table.Classes, [&](const ListedClass &Class) {
          return Class.Name == Each.Table.Classes.front().Name;
        }))
      Others.push_back(&Each);
  return Others;
}

} // namespace ndmigrate
