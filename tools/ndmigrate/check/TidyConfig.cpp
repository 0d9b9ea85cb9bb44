#include "tools/ndmigrate/check/TidyConfig.h"

#include "checkers/analysis/facts/CheckInfo.h"
#include "checkers/profile/KeyReader.h"
#include "checkers/source/TextFile.h"

#include "clang-tidy/GlobList.h"
#include "llvm/Support/Path.h"

namespace ndmigrate {
namespace {

using llvm::StringRef;

struct TidyFile {
  Strings Checks;
  FlagChanges Flags;
  bool Inherits = false;
};

/// clang-tidy's own reader gives up on a file for one key that it does not know.
llvm::Error read(StringRef Path, TidyFile &Into) {
  llvm::Expected<std::string> Text = readYamlFile(Path);
  if (!Text)
    return Text.takeError();
  Into.Inherits = Text->empty();
  return readKeys({*Text, Path},
                  {{"Checks", &Into.Checks},
                   {"ExtraArgsBefore", &Into.Flags.Before},
                   {"ExtraArgs", &Into.Flags.After},
                   {"RemovedArgs", &Into.Flags.Removed},
                   {"InheritParentConfig", &Into.Inherits}},
                  OtherKeys::SkipUnlessMisspelt);
}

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
  if (llvm::Error Bad = read(Path, File)) {
    if (mayConcernUs(Path))
      return Bad;
    llvm::consumeError(std::move(Bad));
    return configFor(Parent);
  }
  llvm::Expected<TidyConfig> Config = File.Inherits ? configFor(Parent) : TidyConfig();
  if (!Config)
    return Config;
  for (const std::string &Globs : File.Checks)
    Config->Checks += "," + Globs;
  llvm::append_range(Config->Flags.Before, File.Flags.Before);
  llvm::append_range(Config->Flags.After, File.Flags.After);
  llvm::append_range(Config->Flags.Removed, File.Flags.Removed);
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
