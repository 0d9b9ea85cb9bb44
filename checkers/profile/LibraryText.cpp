#include "checkers/profile/LibraryText.h"

#include "checkers/source/Definitions.h"
#include "checkers/source/PathSet.h"
#include "checkers/source/TextFile.h"

#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

#include <set>

namespace ndmigrate {

namespace {

using llvm::StringRef;
using Tokens = llvm::ArrayRef<RawToken>;
namespace fs = llvm::sys::fs;
namespace path = llvm::sys::path;

/// How far a class's source is looked for, when it is not beside its header.
constexpr unsigned SearchedLevels = 3, SearchedFolders = 200;

/// Empty for the global one, and for one that a macro names.
std::string namespaceAt(Tokens All, unsigned Offset) {
  Strings Open;
  std::string Next;
  bool IsNaming = false, IsInline = false;
  for (const RawToken &Each : All.take_while([&](auto &Word) { return Word.Offset < Offset; })) {
    if (Each.InDirective)
      continue;
    if (Each.is("{"))
      Open.push_back(Next);
    else if (Each.is("}") && !Open.empty())
      Open.pop_back();
    if (Each.isOneOf({"{", ";"}))
      IsNaming = false;
    if (IsNaming)
      Next += Each.Text;
    else
      Next.clear();
    IsNaming |= Each.is("namespace") && !IsInline;
    IsInline = Each.is("inline");
  }
  std::erase(Open, "");
  const std::string Name = llvm::join(Open, "::");
  return StringRef(Name).upper() == Name ? "" : Name;
}

Declared asDeclared(const Definition &Found, StringRef Name) {
  const auto *At = llvm::find_if(Found.Head, [](const RawToken &Each) { return Each.is("~"); });
  const bool IsDestructor = At + 1 < Found.Head.end() && At[1].is(Name) && Name == Found.Owner;
  return {(IsDestructor ? "~" : "") + Name.str(), Found.Head.vec(), Found.Body.vec(),
          Found.What == Definition::Function ||
              (!Found.Head.empty() && Found.Head.back().is("default"))};
}

/// The headers that the lines of Text name, active or not.
std::vector<StringRef> includesOf(StringRef Text) {
  std::vector<StringRef> Names;
  for (size_t At = Text.find('#'); At != StringRef::npos; At = Text.find('#', At + 1))
    if (StringRef Rest = Text.substr(At + 1).ltrim(" \t"); Rest.consume_front("include"))
      if (Rest = Rest.ltrim(" \t"); Rest.consume_front("<") || Rest.consume_front("\""))
        Names.push_back(Rest.take_front(Rest.find_first_of(">\"\n")));
  return Names;
}

bool isSource(StringRef Path) {
  const std::string Extension = path::extension(Path).lower();
  return llvm::is_contained({".h", ".hh", ".hpp", ".hxx", ".inl", ".cc", ".cpp", ".cxx", ".cu"},
                            Extension);
}

Strings namesakesFirst(StringRef Name, const Strings &Paths) {
  Strings Sorted;
  for (const bool IsNamesake : {true, false})
    llvm::copy_if(Paths, std::back_inserter(Sorted),
                  [&](StringRef Path) { return (path::stem(Path) == Name) == IsNamesake; });
  return Sorted;
}

/// Sorted within each level, so that every run finds the same.
Strings sourcesNamedLike(StringRef Header, StringRef Top, unsigned Levels) {
  Strings Found, Level = {Top.str()};
  for (; Levels > 0 && Level.size() <= SearchedFolders; --Levels) {
    Strings Below;
    std::error_code Failed;
    for (const std::string &Folder : Level)
      for (fs::directory_iterator Entry(Folder, Failed), End; !Failed && Entry != End;
           Entry.increment(Failed)) {
        const std::string &Path = Entry->path();
        if (path::stem(Path) == path::stem(Header) && isSource(Path) && Path != Header)
          Found.push_back(Path);
        else if (!path::filename(Path).starts_with(".") && !isSource(Path) &&
                 fs::is_directory(Path))
          Below.push_back(Path);
      }
    Level = std::move(Below);
  }
  llvm::sort(Found);
  return Found;
}

} // namespace

bool Declared::isFunction() const {
  const auto Before = Tokens(Head).take_until([](auto &Each) { return Each.is("="); });
  return llvm::any_of(Before, [](const RawToken &Each) { return Each.is("("); });
}

bool isCallAt(Tokens Code, size_t At) {
  if (!Code[At].isWord() || isKeyword(Code[At].Text))
    return false;
  const size_t Next = skipTemplateArguments(Code, At + 1);
  return Next < Code.size() && Code[Next].is("(");
}

bool isOwnNameAt(Tokens Code, size_t At) {
  return At == 0 || !Code[At - 1].isOneOf({".", "->", "::"}) || (At > 1 && Code[At - 2].is("this"));
}

std::vector<Tokens> ClassText::bodiesBehind(StringRef Name, const Strings &Ends) const {
  std::vector<Tokens> Bodies;
  llvm::SetVector<StringRef> Names;
  Names.insert(Name);
  for (size_t Next = 0; Next < Names.size(); ++Next)
    for (const Declared &Each : Members) {
      if (Each.Name != Names[Next] || !Each.IsDefined)
        continue;
      Bodies.emplace_back(Each.Body);
      for (size_t At = 0; At < Each.Body.size(); ++At)
        if (isCallAt(Each.Body, At) && isOwnNameAt(Each.Body, At) &&
            !matchesAny(Ends, Each.Body[At].Text))
          Names.insert(Each.Body[At].Text);
    }
  return Bodies;
}

std::string findHeader(StringRef Spelling, const Strings &Folders) {
  for (const std::string &Folder : Folders)
    if (const std::string Path = Folder + "/" + Spelling.trim("<>\"").str();
        fs::is_regular_file(Path))
      return resolvePath(Path);
  return "";
}

void LibraryText::include(StringRef Spelling) {
  for (const std::string &Folder : Folders) {
    const std::string Path = findHeader(Spelling, {Folder});
    if (Path.empty())
      continue;
    if (!llvm::is_contained(Headers, Path)) {
      Headers.push_back(Path);
      HomeFolders.push_back(Folder);
      Reached.clear();
      Classes.clear();
    }
    return;
  }
}

StringRef LibraryText::textOf(const std::string &Path) {
  const auto [Known, IsNew] = Texts.try_emplace(Path);
  if (IsNew && fs::is_regular_file(Path) &&
      !llvm::errorToBool(requireAtMost(UnreadSourceLimit, Path)))
    if (auto Text = llvm::MemoryBuffer::getFile(Path, /*IsText=*/false,
                                                /*RequiresNullTerminator=*/true,
                                                /*IsVolatile=*/true))
      Known->second = std::move(*Text);
  return Known->second ? Known->second->getBuffer() : "";
}

const Strings &LibraryText::reachedHeaders() {
  if (!Reached.empty())
    return Reached;
  Reached = Headers;
  std::set<StringRef> Asked;
  for (size_t Next = 0; Next < Reached.size(); ++Next) {
    Strings Near = HomeFolders;
    Near.push_back(path::parent_path(Reached[Next]).str());
    for (const StringRef Name : includesOf(textOf(Reached[Next])))
      if (Asked.insert(Name).second)
        if (std::string Path = findHeader(Name, Near);
            !Path.empty() && !llvm::is_contained(Reached, Path))
          Reached.push_back(std::move(Path));
  }
  return Reached;
}

void LibraryText::readMembers(const std::string &Path, StringRef Class, ClassText &Into) {
  if (!containsWord(textOf(Path), Class))
    return;
  const TokenList All = lexFile(textOf(Path));
  forEachDefinition(All, [&](const Definition &Found) {
    if (Found.What == Definition::Type && Into.Header.empty() && Found.Owner.empty() &&
        llvm::is_contained(Found.Names, Class) &&
        llvm::any_of(Found.Head, [](auto &Each) { return Each.isOneOf({"class", "struct"}); })) {
      Into.Header = Path;
      Into.Namespace = namespaceAt(All, Found.Head.back().Offset);
    }
    if (Found.Owner == Class && !Into.Header.empty())
      for (const StringRef Name : Found.Names)
        Into.Members.push_back(asDeclared(Found, Name));
  });
}

void LibraryText::readDefinitions(StringRef Class, ClassText &Into) {
  Strings Sources = sourcesNamedLike(Into.Header, path::parent_path(Into.Header), 2);
  const bool IsComplete = !Sources.empty() || llvm::all_of(Into.Members, [&](const Declared &Each) {
    return !Each.isFunction() || !Into.bodiesBehind(Each.Name).empty();
  });
  // As in a library with "include" and "src" side by side.
  for (const std::string &Folder : HomeFolders)
    if (const std::string Home = resolvePath(Folder);
        Sources.empty() && !IsComplete && isWithin(Into.Header, Home))
      Sources = sourcesNamedLike(Into.Header, path::parent_path(Home), SearchedLevels);
  // Another header of that name is another library's, or another version's.
  for (const std::string &Path : Sources)
    if (path::filename(Path) != path::filename(Into.Header))
      readMembers(Path, Class, Into);
}

const ClassText &LibraryText::classNamed(StringRef Name) {
  if (const auto Known = Classes.find(Name); Known != Classes.end())
    return Known->second;
  ClassText &Found = Classes[Name.str()];
  for (const std::string &Path : namesakesFirst(Name, reachedHeaders()))
    if (Found.Header.empty())
      readMembers(Path, Name, Found);
  if (!Found.Header.empty())
    readDefinitions(Name, Found);
  return Found;
}

std::vector<Declared> LibraryText::freeDeclarationsOf(StringRef Name) {
  std::vector<Declared> All;
  for (const std::string &Path : namesakesFirst(Name, reachedHeaders()))
    if (All.empty() && containsWord(textOf(Path), Name))
      forEachDefinition(lexFile(textOf(Path)), [&](const Definition &Found) {
        if (Found.Owner.empty() && llvm::is_contained(Found.Names, Name))
          All.push_back(asDeclared(Found, Name));
      });
  return All;
}

} // namespace ndmigrate
