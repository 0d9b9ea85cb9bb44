#include "tools/ndmigrate/project/ProjectProfile.h"

#include "checkers/profile/LibraryText.h"
#include "tools/ndmigrate/project/IncludeFolders.h"
#include "tools/ndmigrate/system/Escaping.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/raw_ostream.h"

#include <set>

namespace ndmigrate {

namespace {

using UnitList = llvm::ArrayRef<CompileUnit>;

llvm::Expected<Configuration> loadFor(UnitList Units, const std::string &Root) {
  const std::string File = Root + "/" + SettingsFileName.str();
  return loadConfiguration(isPresent(File) ? std::optional(File) : std::nullopt,
                           Units.empty() ? Strings() : includeFoldersOf(Units));
}

bool wasRead(const Profile &Config) { return Config.Chosen && !Config.Chosen->Read.empty(); }

/// By the real path of Header, one unit for each include path that leads there.
std::map<std::string, std::vector<CompileUnit>> readersOf(llvm::StringRef Header, UnitList Units) {
  std::map<std::string, std::vector<CompileUnit>> Readers;
  std::set<Strings> Seen;
  for (const CompileUnit &Source : Units)
    if (const auto [Folders, IsNew] = Seen.insert(includeFoldersOf(Source)); IsNew)
      Readers[findHeader(Header, *Folders)].push_back(Source);
  Readers.erase("");
  return Readers;
}

llvm::Error requireOneDialect(const Profile &Config, UnitList Units, const std::string &Root) {
  const auto Readers = readersOf(Config.Array.Header, Units);
  if (Readers.size() < 2)
    return llvm::Error::success();
  std::map<std::string, std::string> HeadersByDialect;
  for (const auto &[Header, Its] : Readers) {
    llvm::Expected<Configuration> Loaded = loadFor(Its, Root);
    if (!Loaded)
      return Loaded.takeError();
    if (wasRead(Loaded->Library))
      HeadersByDialect.try_emplace(Loaded->Library.Chosen->describe(), Header);
  }
  if (HeadersByDialect.size() < 2)
    return llvm::Error::success();
  std::string Text = "the units read libraries of several dialects; --exclude all but one:";
  for (const auto &[Name, Header] : HeadersByDialect)
    Text += "\n  " + pathFrom(Root, Header).str() + " is " + Name;
  return llvm::createStringError(Text);
}

} // namespace

llvm::Expected<Configuration> configurationOf(const std::string &Root, UnitList Units) {
  llvm::Expected<Configuration> Loaded = loadFor(Units, Root);
  if (Loaded && wasRead(Loaded->Library))
    if (llvm::Error Bad = requireOneDialect(Loaded->Library, Units, Root))
      return Bad;
  return Loaded;
}

std::optional<Dialect> dialectDeclaredTo(UnitList Units) {
  const std::optional<Configuration> Loaded =
      llvm::expectedToOptional(loadConfiguration(std::nullopt, includeFoldersOf(Units)));
  return Loaded && wasRead(Loaded->Library) ? std::optional(*Loaded->Library.Chosen) : std::nullopt;
}

ValuesByKey contradictionsTo(const Profile &Config, UnitList Units) {
  const std::optional<Dialect> Declared = Config.Chosen ? dialectDeclaredTo(Units) : std::nullopt;
  return Declared ? contradictionsOf(*Config.Chosen, *Declared) : ValuesByKey();
}

void announceProfile(const Profile &Config, UnitList Units) {
  if (wasRead(Config))
    llvm::errs() << "Profile, from the code: " << printable(Config.Chosen->describe()) << ".\n";
  else if (const ValuesByKey Wrong = contradictionsTo(Config, Units); !Wrong.empty())
    llvm::errs() << "ndmigrate: warning: the code is not as the profile in " << SettingsFileName
                 << " says, in " << llvm::join(llvm::make_first_range(Wrong), ", ")
                 << "; 'ndmigrate doctor' tells what to write\n";
}

} // namespace ndmigrate
