#include "tools/ndmigrate/check/TidyConfig.h"

#include "checkers/analysis/facts/CheckInfo.h"
#include "checkers/source/TextFile.h"

#include "clang-tidy/GlobList.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/SourceMgr.h"
#include "llvm/Support/YAMLParser.h"

namespace ndmigrate {
namespace {

using llvm::StringRef;
namespace yaml = llvm::yaml;

/// clang-tidy's own reader gives up on a file for one key that it does not know.
class TidyFile {
public:
  llvm::Error read(StringRef Path) {
    llvm::Expected<std::string> Text = readYamlFile(Path);
    if (!Text)
      return Text.takeError();
    IsEmpty = Text->empty();
    llvm::SourceMgr Sources;
    Sources.setDiagHandler(keepFirstError, &FirstError);
    yaml::Stream Stream(llvm::MemoryBufferRef(*Text, Path), Sources);
    for (yaml::Document &Document : Stream)
      if (auto *Entries = llvm::dyn_cast_or_null<yaml::MappingNode>(Document.getRoot()))
        for (yaml::KeyValueNode &Entry : *Entries)
          readEntry(Entry, Stream);
    return FirstError.empty() ? llvm::Error::success() : llvm::createStringError(FirstError);
  }

  bool inherits() const {
    return IsEmpty || (Inherits.size() == 1 && yaml::parseBool(Inherits[0]).value_or(false));
  }

  void applyTo(TidyConfig &Config) const {
    for (const std::string &Globs : Checks)
      Config.Checks += "," + Globs;
    llvm::append_range(Config.Flags.Before, Flags.Before);
    llvm::append_range(Config.Flags.After, Flags.After);
    llvm::append_range(Config.Flags.Removed, Flags.Removed);
  }

private:
  static void keepFirstError(const llvm::SMDiagnostic &Error, void *Into) {
    if (std::string &First = *static_cast<std::string *>(Into); First.empty())
      First =
          llvm::formatv("{0}:{1}: {2}", Error.getFilename(), Error.getLineNo(), Error.getMessage());
  }

  static std::string textOf(yaml::Node &Node, yaml::Stream &Stream) {
    llvm::SmallString<64> Storage;
    if (const auto *Plain = llvm::dyn_cast<yaml::ScalarNode>(&Node))
      return Plain->getValue(Storage).str();
    if (const auto *Block = llvm::dyn_cast<yaml::BlockScalarNode>(&Node))
      return Block->getValue().str();
    Stream.printError(&Node, "expected a text; one that starts with '*' needs quotes");
    return "";
  }

  void readEntry(yaml::KeyValueNode &Entry, yaml::Stream &Stream) {
    const std::pair<StringRef, Strings *> Keys[] = {{"Checks", &Checks},
                                                    {"ExtraArgsBefore", &Flags.Before},
                                                    {"ExtraArgs", &Flags.After},
                                                    {"RemovedArgs", &Flags.Removed},
                                                    {"InheritParentConfig", &Inherits}};
    if (!Entry.getKey())
      return;
    const std::string Key = textOf(*Entry.getKey(), Stream);
    for (const auto &[Name, Into] : Keys)
      if (Name == Key)
        readValues(Entry.getValue(), *Into, Stream);
      else if (Name.edit_distance_insensitive(Key) <= 2)
        Stream.printError(Entry.getKey(),
                          "unknown key '" + Key + "'; the nearest is '" + Name + "'");
  }

  static void readValues(yaml::Node *Value, Strings &Into, yaml::Stream &Stream) {
    if (auto *List = llvm::dyn_cast_or_null<yaml::SequenceNode>(Value))
      for (yaml::Node &Item : *List)
        Into.push_back(textOf(Item, Stream));
    else if (Value && !llvm::isa<yaml::NullNode>(Value))
      Into.push_back(textOf(*Value, Stream));
  }

  Strings Checks, Inherits;
  FlagChanges Flags;
  bool IsEmpty = false;
  std::string FirstError;
};

bool mayConcernUs(StringRef Path) {
  const std::optional<std::string> Text =
      llvm::expectedToOptional(readTextFile(Path, SettingsLimit));
  return !Text || StringRef(*Text).contains("nd4j") ||
         StringRef(*Text).contains_insensitive("ExtraArg");
}

llvm::Expected<TidyConfig> configFor(StringRef Folder) {
  if (Folder.empty())
    return TidyConfig();
  const StringRef Parent = llvm::sys::path::parent_path(Folder);
  const std::string Path = Folder.rtrim('/').str() + "/.clang-tidy";
  if (!isPresent(Path))
    return configFor(Parent);
  TidyFile File;
  if (llvm::Error Bad = File.read(Path)) {
    if (mayConcernUs(Path))
      return Bad;
    llvm::consumeError(std::move(Bad));
    return configFor(Parent);
  }
  llvm::Expected<TidyConfig> Config = File.inherits() ? configFor(Parent) : TidyConfig();
  if (Config)
    File.applyTo(*Config);
  return Config;
}

} // namespace

llvm::Expected<TidyConfig> readTidyConfig(StringRef SourceFile) {
  return configFor(llvm::sys::path::parent_path(SourceFile));
}

Strings enabledBy(const TidyConfig &Config, Strings Checks) {
  const clang::tidy::GlobList Given(Config.Checks);
  std::string Counted = "*";
  bool TurnsOursOn = false;
  for (const auto &Glob : Given.getItems()) {
    if (Glob.IsPositive || Glob.Text != "*")
      Counted += (Glob.IsPositive ? "," : ",-") + Glob.Text.str();
    TurnsOursOn |= Glob.IsPositive && Glob.Text != "*" &&
                   llvm::any_of(registeredChecks(),
                                [&](const CheckInfo &Each) { return Glob.Regex.match(Each.Name); });
  }
  const clang::tidy::GlobList Enabled(TurnsOursOn ? Config.Checks : Counted);
  llvm::erase_if(Checks, [&](StringRef Name) { return !Enabled.contains(Name); });
  return Checks;
}

} // namespace ndmigrate
