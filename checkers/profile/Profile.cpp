#include "checkers/profile/Profile.h"

#include "checkers/source/TextFile.h"

#include "llvm/ADT/SmallString.h"
#include "llvm/Support/GlobPattern.h"
#include "llvm/Support/LineIterator.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/SourceMgr.h"
#include "llvm/Support/YAMLParser.h"

#include <map>
#include <set>
#include <variant>

namespace ndmigrate {
namespace {

using llvm::StringRef;
namespace yaml = llvm::yaml;

constexpr llvm::StringLiteral FormatVersion = "1", JavaPrefix = "java.";

struct GlobList {
  Strings *Globs;
};
using Slot = std::variant<std::string *, Accessor *, bool *, Strings *, GlobList>;
using Slots = std::map<std::string, Slot>;

Slots slotsOf(Profile &P) {
  Slots All = {
      {"boundary", GlobList{&P.Boundary}},
      {"convert", GlobList{&P.Convert}},
      {"keep", GlobList{&P.Keep}},
      {"exclude", GlobList{&P.Exclude}},
      {"vendored", GlobList{&P.Vendored}},
      {"own", GlobList{&P.Own}},
      {"flags.add", &P.AddedFlags},
      {"flags.remove", GlobList{&P.RemovedFlags}},
      {"deviceMarkers", &P.DeviceMarkers},
      {"hazards", &P.Hazards},
      {"array.class", &P.Array.Class},
      {"array.header", &P.Array.Header},
      {"array.handle", &P.Array.Handle},
      {"array.data", &P.Array.Data},
      {"array.base", &P.Array.Base},
      {"array.offsetInBytes", &P.Array.OffsetIsInBytes},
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
      {"support.pointerView.class", &P.Supports[PointerView].Class},
      {"support.pointerView.definition", &P.Supports[PointerView].Definition},
      {"support.bufferView.class", &P.Supports[BufferView].Class},
      {"support.bufferView.definition", &P.Supports[BufferView].Definition},
      {"support.lender.class", &P.Supports[Lender].Class},
      {"support.lender.definition", &P.Supports[Lender].Definition},
      {"support.devicePointer.function", &P.Supports[DevicePointer].Class},
      {"support.devicePointer.definition", &P.Supports[DevicePointer].Definition},
      {"api.declarations", &P.Api.Declarations},
      {"api.definitions", &P.Api.Definitions},
      {"borrowing.fields", &P.Borrowing.Fields},
      {"borrowing.handleClass", &P.Borrowing.HandleClass},
      {"borrowing.pointerView", &P.Borrowing.Definitions[PointerView]},
      {"borrowing.bufferView", &P.Borrowing.Definitions[BufferView]},
      {"borrowing.api", &P.Borrowing.Api},
      {"shimSuffix", &P.ShimSuffix},
  };
  for (auto &[Key, Values] : P.Java)
    All[JavaPrefix.str() + Key] = &Values;
  return All;
}

/// The parser trips over these a line or more later, and they are hard to see.
std::string invisibleCause(const llvm::SMDiagnostic &Error) {
  const llvm::SourceMgr &Sources = *Error.getSourceMgr();
  for (llvm::line_iterator Line(*Sources.getMemoryBuffer(Sources.getMainFileID()));
       !Line.is_at_end() && Line.line_number() <= Error.getLineNo(); ++Line) {
    const StringRef Setting = Line->split('#').first.rtrim();
    const std::string Place = "; line " + std::to_string(Line.line_number());
    if (Setting.ltrim(' ').starts_with("\t"))
      return Place + " is indented with a tab, and YAML takes only spaces";
    if (Setting.contains("\u00A0"))
      return Place + " has a no-break space, which YAML does not take for a space";
    if (Setting.contains("[!") || Setting.contains(", !"))
      return Place + " has a '!' at the start of a value, which then needs quotes";
  }
  return "";
}

bool startsWithCurlyQuote(StringRef Value) {
  return llvm::any_of(
      std::array{"\u2018", "\u2019", "\u201A", "\u201C", "\u201D", "\u201E", "\u00AB", "\u00BB"},
      [&](StringRef Quote) { return Value.starts_with(Quote); });
}

/// Reads one YAML document over a profile, and keeps the first error.
class ProfileReader {
public:
  ProfileReader(llvm::MemoryBufferRef Text, Profile &Into)
      : Keys(slotsOf(Into)), NewJavaKeys(Into.Java.empty() ? &Into.Java : nullptr),
        Stream(Text, Sources) {
    Sources.setDiagHandler(keepFirstError, this);
  }

  llvm::Error read() {
    for (yaml::Document &Document : Stream)
      if (yaml::Node *Root = Document.getRoot())
        readSection(*Root, "");
    return FirstError.empty() ? llvm::Error::success() : llvm::createStringError(FirstError);
  }

private:
  static void keepFirstError(const llvm::SMDiagnostic &Error, void *Reader) {
    std::string &First = static_cast<ProfileReader *>(Reader)->FirstError;
    if (First.empty())
      First = (Error.getFilename() + ":" + llvm::Twine(Error.getLineNo()) + ": " +
               Error.getMessage() + invisibleCause(Error))
                  .str();
  }

  void readSection(yaml::Node &Node, const std::string &Prefix) {
    if (llvm::isa<yaml::NullNode>(Node))
      return;
    auto *Section = llvm::dyn_cast<yaml::MappingNode>(&Node);
    if (!Section)
      return Stream.printError(&Node, "expected lines of the form 'key: value'");
    for (yaml::KeyValueNode &Entry : *Section) {
      yaml::Node *Key = Entry.getKey();
      const std::string Name = Key ? Prefix + scalar(*Key) : "";
      if (Key && Entry.getValue())
        readEntry(*Key, Name, *Entry.getValue());
    }
  }

  void readEntry(yaml::Node &Key, const std::string &Name, yaml::Node &Value) {
    if (!Seen.insert(Name).second)
      return Stream.printError(&Key, "'" + Name + "' is set twice");
    if (Name == "version") {
      if (const std::string Version = scalar(Value); Version != FormatVersion)
        Stream.printError(&Value,
                          "this release reads version " + FormatVersion + ", not " + Version);
      return;
    }
    if (auto Known = Keys.find(Name); Known != Keys.end())
      return std::visit([&](auto Into) { readValue(Value, Into); }, Known->second);
    if (NewJavaKeys && Name + "." == JavaPrefix)
      return readSection(Value, Name + ".");
    if (NewJavaKeys && Name.starts_with(JavaPrefix))
      return readValue(Value, &(*NewJavaKeys)[Name.substr(JavaPrefix.size())]);
    if (auto Next = Keys.lower_bound(Name + ".");
        Next != Keys.end() && Next->first.starts_with(Name + "."))
      return readSection(Value, Name + ".");
    Stream.printError(&Key,
                      "unknown key '" + Name + "'; the nearest is '" + nearestKey(Name) + "'");
  }

  std::string nearestKey(StringRef Name) const {
    StringRef Best = "version";
    for (const auto &Key : Keys)
      for (StringRef Choice : {StringRef(Key.first).split('.').first, StringRef(Key.first)})
        if (Name.edit_distance_insensitive(Choice) < Name.edit_distance_insensitive(Best))
          Best = Choice;
    return Best.str();
  }

  std::string scalar(yaml::Node &Node) {
    llvm::SmallString<64> Storage;
    if (auto *Plain = llvm::dyn_cast<yaml::ScalarNode>(&Node))
      return Plain->getValue(Storage).str();
    if (auto *Block = llvm::dyn_cast<yaml::BlockScalarNode>(&Node))
      return Block->getValue().str();
    if (const auto *Alias = llvm::dyn_cast<yaml::AliasNode>(&Node)) {
      // The node's own place is that of the next token.
      const llvm::SMLoc At = llvm::SMLoc::getFromPointer(Alias->getName().data());
      Stream.printError(
          {At, At},
          "YAML takes a '*' at the start for a reference; put the value in quotes, as in \"*" +
              Alias->getName() + "\"");
    } else {
      Stream.printError(&Node, "expected one value");
    }
    return "";
  }

  void readValue(yaml::Node &Node, std::string *Into) { *Into = scalar(Node); }

  void readValue(yaml::Node &Node, Accessor *Into) {
    Into->Spelling = scalar(Node);
    if (Into->Spelling.starts_with('.'))
      Into->Spelling.erase(0, 1);
    else if (Into->isField())
      Stream.printError(&Node, "expected a method, such as '" + Into->name() +
                                   "()', or a field, such as '." + Into->name() + "'");
  }

  void readValue(yaml::Node &Node, bool *Into) {
    if (std::optional<bool> Value = yaml::parseBool(scalar(Node)))
      *Into = *Value;
    else
      Stream.printError(&Node, "expected true or false");
  }

  void readValue(yaml::Node &Node, Strings *Into) {
    Into->clear();
    if (auto *List = llvm::dyn_cast<yaml::SequenceNode>(&Node))
      for (yaml::Node &Item : *List)
        Into->push_back(scalar(Item));
    else if (!llvm::isa<yaml::NullNode>(Node))
      Into->push_back(scalar(Node));
  }

  void readValue(yaml::Node &Node, GlobList Into) {
    readValue(Node, Into.Globs);
    for (const std::string &Glob : *Into.Globs)
      if (startsWithCurlyQuote(Glob))
        Stream.printError(&Node, Glob +
                                     " would match nothing: YAML takes curly quotes for a part of "
                                     "the value; type straight ones");
      else if (llvm::Error Bad = llvm::GlobPattern::create(Glob).takeError())
        Stream.printError(&Node, "'" + Glob + "': " + llvm::toString(std::move(Bad)));
  }

  Slots Keys;
  /// Set while the built-in profile is read: it decides which Java keys there are.
  std::map<std::string, Strings> *NewJavaKeys;
  std::set<std::string> Seen;
  std::string FirstError;
  llvm::SourceMgr Sources;
  yaml::Stream Stream;
};

/// A pattern that starts with "**" also finds an installed header, outside the project.
void resolveBoundary(Profile &Config, StringRef Folder) {
  Config.BoundaryHeaders = {};
  for (const std::string &Pattern : Config.Boundary)
    Config.BoundaryHeaders.add(Pattern, Pattern.starts_with("**") ? "/" : Folder);
}

/// A project's own view or API is not passed over for a built-in one that borrows, and another
/// array class gets no function that was written for the built-in one.
void preferOwnTexts(Profile &Config) {
  const Profile &Builtin = builtinProfile();
  for (const Support Each : AllSupport)
    if (Config.Supports[Each] != Builtin.Supports[Each] &&
        Config.Borrowing.Definitions[Each] == Builtin.Borrowing.Definitions[Each])
      Config.Borrowing.Definitions[Each].clear();
  if (Config.Array.Class != Builtin.Array.Class &&
      Config.Supports[DevicePointer] == Builtin.Supports[DevicePointer])
    Config.Supports[DevicePointer] = {};
  if (Config.Api.Definitions != Builtin.Api.Definitions &&
      Config.Borrowing.Api == Builtin.Borrowing.Api)
    Config.Borrowing.Api.clear();
}

} // namespace

const Profile &builtinProfile() {
  static const Profile Builtin = [] {
    const StringRef Text =
#include "checkers/profile/nd4j-java.yaml.inc"
#include "checkers/profile/nd4j-support.yaml.inc"
#include "checkers/profile/nd4j.yaml.inc"
        ;
    Profile Result;
    llvm::cantFail(ProfileReader({Text, "built-in profile"}, Result).read());
    resolveBoundary(Result, "/");
    return Result;
  }();
  return Builtin;
}

llvm::Expected<Profile> loadProfile(StringRef Path) {
  llvm::Expected<std::string> Text = readYamlFile(Path);
  if (!Text)
    return Text.takeError();
  Profile Result = builtinProfile();
  if (llvm::Error Bad = ProfileReader({*Text, Path}, Result).read())
    return Bad;
  preferOwnTexts(Result);
  resolveBoundary(Result, llvm::sys::path::parent_path(Path));
  return Result;
}

std::optional<std::string> findProfileFile(StringRef Start) {
  for (StringRef Folder = Start; !Folder.empty(); Folder = llvm::sys::path::parent_path(Folder)) {
    llvm::SmallString<256> Candidate = Folder;
    llvm::sys::path::append(Candidate, ProfileFileName);
    if (isPresent(Candidate))
      return Candidate.str().str();
  }
  return std::nullopt;
}

} // namespace ndmigrate
