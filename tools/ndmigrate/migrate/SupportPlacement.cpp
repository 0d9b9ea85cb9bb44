#include "tools/ndmigrate/migrate/SupportPlacement.h"

#include "checkers/source/Tokens.h"
#include "rewriters/render/IncludeEdits.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/Path.h"

namespace ndmigrate {
namespace {

using llvm::StringRef;
namespace path = llvm::sys::path;

/// Where "#include <...>" looks, as real paths. Names holds those that were resolved before.
Strings searchPathOf(const CompileUnit &Unit, std::map<std::string, std::string> &Names) {
  Strings Folders;
  const Strings &Words = Unit.CommandLine;
  for (size_t At = 0; At < Words.size(); ++At) {
    StringRef Name = Words[At];
    if (!Name.consume_front("-I") && !Name.consume_front("-isystem"))
      continue;
    if (Name.empty() && At + 1 < Words.size())
      Name = Words[++At];
    std::string &Real = Names[Unit.Directory + '\0' + Name.str()];
    if (Real.empty())
      Real = resolvePath(Name, Unit.Directory);
    Folders.push_back(Real);
  }
  return Folders;
}

/// The folders that each unit which reads the file searches.
Strings searchPathFor(const std::string &File, const Project &Code, const SourceIndex &Index) {
  std::map<std::string, std::string> Names;
  std::optional<Strings> Shared;
  for (const size_t Unit : Index.unitsReading(File)) {
    const Strings Own = searchPathOf(Code.Units[Unit], Names);
    if (!Shared)
      Shared = Own;
    std::erase_if(*Shared, [&](const std::string &Each) { return !llvm::is_contained(Own, Each); });
  }
  return Shared.value_or(Strings());
}

std::string commonFolderOf(const Strings &Files) {
  StringRef Folder = path::parent_path(Files.front());
  for (const std::string &File : Files)
    while (!Folder.empty() && !isWithin(File, Folder))
      Folder = path::parent_path(Folder);
  return Folder.str();
}

/// Best first. Whoever finds the array's header finds one beside it, and installs it too.
Strings foldersFor(const Strings &Users, const Project &Code, const SourceIndex &Index) {
  Strings Folders;
  const StringRef Spelled = StringRef(Code.Config.Array.Header).trim("<>\"");
  for (const std::string &User : Users)
    for (const std::string &Searched : searchPathFor(User, Code, Index))
      if (const std::string Home = resolvePath(Spelled, Searched);
          Folders.empty() && !Index.textOnDisk(Home).empty() && Code.isEditable(Home))
        Folders.push_back(path::parent_path(Home).str());
  Strings Headers;
  llvm::copy_if(Users, std::back_inserter(Headers), isHeader);
  Folders.push_back(commonFolderOf(Headers.empty() ? Users : Headers));
  for (const std::string &User : Users)
    Folders.push_back(path::parent_path(User).str());
  return Folders;
}

/// No file of the project or of its units has that name, so that none can be included in its place.
std::string freeNameIn(const std::string &Folder, StringRef Wanted, const SourceIndex &Index) {
  llvm::StringSet<> Taken;
  for (const Strings &Files : {Index.ownFiles(), Index.filesRead()})
    for (const std::string &File : Files)
      Taken.insert(path::filename(File).lower());
  std::string Name = Wanted.str();
  for (unsigned Number = 2;
       Taken.contains(StringRef(Name).lower()) || isPresent(llvm::Twine(Folder) + "/" + Name);
       ++Number)
    Name = (path::stem(Wanted) + llvm::Twine(Number) + path::extension(Wanted)).str();
  return Folder + "/" + Name;
}

std::string pathFor(const Strings &Users, const Project &Code, const SourceIndex &Index) {
  if (std::string Existing = findSupportHeader(Code, Index); !Existing.empty())
    return Existing;
  const StringRef Wanted = Code.Config.SupportHeader.File;
  const Strings Folders = path::has_parent_path(Wanted)
                              ? Strings{resolvePath(path::parent_path(Wanted), Code.Root)}
                              : foldersFor(Users, Code, Index);
  std::string Path;
  for (const std::string &Folder : Folders)
    if (Path = freeNameIn(Folder, path::filename(Wanted), Index); Code.isEditable(Path))
      break;
  return Path;
}

bool isBetweenBraces(unsigned Offset, StringRef Text) {
  int Depth = 0;
  for (const RawToken &Next : lexRange(Text, {0, Offset}))
    if (!Next.InDirective)
      Depth += static_cast<int>(Next.is("{")) - static_cast<int>(Next.is("}"));
  return Depth > 0;
}

/// In a class or a namespace, the header would declare something else.
Strings includersFor(const std::string &User, const Project &Code, const SourceIndex &Index) {
  if (!isHeader(User))
    return {User};
  const StringRef Name = path::filename(User);
  const UnitSet Readers = Index.unitsReading(User);
  Strings Includers;
  for (const std::string &Path : Index.filesContaining(Name)) {
    const StringRef Text = Index.text(Path);
    if (llvm::none_of(Index.unitsReading(Path),
                      [&](size_t Unit) { return Readers.contains(Unit); }))
      continue;
    for (const Range Line : includesOfFileNamed(Name, Text)) {
      if (!isBetweenBraces(Line.Begin, Text) || !Code.isEditable(Path))
        return {User};
      Includers.push_back(Path);
    }
  }
  return Includers.empty() ? Strings{User} : Includers;
}

std::string spellingOf(const std::string &Header, const std::string &Includer, const Project &Code,
                       const SourceIndex &Index) {
  StringRef Searched = Header;
  for (const std::string &Folder : searchPathFor(Includer, Code, Index))
    if (const StringRef Way = pathFrom(Folder, Header); Way.size() < Searched.size())
      Searched = Way;
  const bool IsBeside = path::parent_path(Header) == path::parent_path(Includer);
  if (Searched != Header && (path::has_parent_path(Searched) || !IsBeside))
    return Code.Config.Array.Header.starts_with('<') ? "<" + Searched.str() + ">"
                                                     : '"' + Searched.str() + '"';
  const std::string Shared = commonFolderOf({Includer, Header});
  std::string Way = "\"";
  for (size_t Up = pathFrom(Shared, Includer).count('/'); Up > 0; --Up)
    Way += "../";
  return Way + pathFrom(Shared, Header).str() + '"';
}

} // namespace

SupportPlacement placementOf(const Project &Code, const SourceIndex &Index) {
  return {[&](const Strings &Users) { return pathFor(Users, Code, Index); },
          [&](const std::string &User) { return includersFor(User, Code, Index); },
          [&](const std::string &Header, const std::string &Includer) {
            return spellingOf(Header, Includer, Code, Index);
          }};
}

std::string findSupportHeader(const Project &Code, const SourceIndex &Index,
                              const FileTexts &Texts) {
  for (const auto &[Path, Text] : Texts)
    if (StringRef(Text).contains(SupportHeaderMark))
      return Path;
  for (const std::string &Path : Index.ownFiles())
    if (isHeader(Path) && Index.text(Path).contains(SupportHeaderMark) && Code.isEditable(Path))
      return Path;
  return "";
}

} // namespace ndmigrate
