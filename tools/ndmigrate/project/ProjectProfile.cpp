#include "tools/ndmigrate/project/ProjectProfile.h"

#include "checkers/profile/LibraryText.h"
#include "tools/ndmigrate/project/IncludeFolders.h"
#include "tools/ndmigrate/system/Escaping.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/raw_ostream.h"

#include <set>

namespace ndmigrate {

namespace {

llvm::Expected<Configuration> loadFor(llvm::ArrayRef<CompileUnit> Units, const Project &Code) {
  const std::string File = Code.Root + "/" + SettingsFileName.str();
  return loadConfiguration(isPresent(File) ? std::optional(File) : std::nullopt,
                           Units.empty() ? Strings() : includeFoldersOf(Units));
}

bool wasRead(const Profile &Config) { return Config.Chosen && !Config.Chosen->Read.empty(); }

/// By the array's header, one unit for each include path that leads to it.
std::map<std::string, std::vector<CompileUnit>> readersByLibrary(const Project &Code) {
  std::map<std::string, std::vector<CompileUnit>> Readers;
  std::set<Strings> Seen;
  for (const CompileUnit &Source : Code.Units)
    if (const auto [Folders, IsNew] = Seen.insert(includeFoldersOf(Source)); IsNew)
      Readers[findHeader(Code.Config.Array.Header, *Folders)].push_back(Source);
  Readers.erase("");
  return Readers;
}

llvm::Error requireOneDialect(const Project &Code) {
  const auto Readers = readersByLibrary(Code);
  if (Readers.size() < 2)
    return llvm::Error::success();
  std::map<std::string, std::string> HeadersByDialect;
  for (const auto &[Header, Units] : Readers) {
    llvm::Expected<Configuration> Loaded = loadFor(Units, Code);
    if (!Loaded)
      return Loaded.takeError();
    if (wasRead(Loaded->Library))
      HeadersByDialect.try_emplace(Loaded->Library.Chosen->describe(), Header);
  }
  if (HeadersByDialect.size() < 2)
    return llvm::Error::success();
  std::string Text = "the units read libraries of several dialects; --exclude all but one:";
  for (const auto &[Name, Header] : HeadersByDialect)
    Text += "\n  " + Code.relative(Header) + " is " + Name;
  return llvm::createStringError(Text);
}

} // namespace

llvm::Error readConfiguration(Project &Code) {
  llvm::Expected<Configuration> Loaded = loadFor(Code.Units, Code);
  if (!Loaded)
    return Loaded.takeError();
  Code.Config = std::move(Loaded->Library);
  Code.Settings = std::move(Loaded->Settings);
  return wasRead(Code.Config) ? requireOneDialect(Code) : llvm::Error::success();
}

std::optional<Dialect> dialectDeclaredBy(const Project &Code) {
  const std::optional<Configuration> Loaded =
      llvm::expectedToOptional(loadConfiguration(std::nullopt, includeFoldersOf(Code.Units)));
  return Loaded && wasRead(Loaded->Library) ? std::optional(*Loaded->Library.Chosen) : std::nullopt;
}

ValuesByKey contradictionsIn(const Project &Code) {
  const Dialect *Taken = Code.Config.Chosen.get();
  if (!Taken || (wasRead(Code.Config) && Taken->OwnKeys.empty()))
    return {};
  const std::optional<Dialect> Declared = dialectDeclaredBy(Code);
  return Declared ? contradictionsOf(*Taken, *Declared) : ValuesByKey();
}

void announceProfile(const Project &Code) {
  if (wasRead(Code.Config))
    llvm::errs() << "Profile, from the code: " << printable(Code.Config.Chosen->describe())
                 << ".\n";
  else if (const ValuesByKey Wrong = contradictionsIn(Code); !Wrong.empty())
    llvm::errs() << "ndmigrate: warning: the code is not as the profile in " << SettingsFileName
                 << " says, in " << llvm::join(llvm::make_first_range(Wrong), ", ")
                 << "; 'ndmigrate doctor' tells what to write\n";
}

} // namespace ndmigrate
