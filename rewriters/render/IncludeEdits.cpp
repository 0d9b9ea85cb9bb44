#include "rewriters/render/IncludeEdits.h"

#include "checkers/source/Tokens.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/Path.h"

namespace ndmigrate {

using llvm::StringRef;

namespace {

std::string forwardDeclarationOf(StringRef Class) {
  const auto [Outer, Inner] = Class.split("::");
  if (Inner.empty())
    return "class " + Class.str() + ";\n";
  return "namespace " + Outer.str() + " {\n" + forwardDeclarationOf(Inner) + "}\n";
}

/// The line after the typedef of the interop buffer, if the file's code opens with it.
std::optional<unsigned> afterInteropTypedef(const IncludeBlock &Opening, const Profile &Config,
                                            const EditBuffer &File) {
  const StringRef Class = StringRef(Config.Interop.Class).rsplit("::").second;
  const unsigned LineEnd = File.lineEnd(Opening.End);
  const auto Line = lexRange(File.original(), {Opening.End, LineEnd});
  const bool Follows = File.original().slice(Opening.InsertAt, Opening.End).trim().empty();
  if (!Follows || Line.empty() || !Line.front().is("typedef") || !Line.back().is(";") ||
      llvm::none_of(Line, [&](const RawToken &Word) { return Word.is(Class); }))
    return std::nullopt;
  return File.original().find('\n', LineEnd) + 1;
}

/// The file's own typedefs or aliases of that name: one for each language, if it has two.
std::vector<Range> aliasesNamed(StringRef Name, StringRef Text) {
  std::vector<RawToken> Tokens = lexFile(Text);
  std::erase_if(Tokens, std::mem_fn(&RawToken::InDirective));
  std::vector<Range> Found;
  for (auto Start = Tokens.begin(); Start != Tokens.end(); ++Start) {
    if (!Start->isOneOf({"typedef", "using"}))
      continue;
    const auto End =
        std::find_if(Start, Tokens.end(), [](const RawToken &Next) { return Next.is(";"); });
    if (End != Tokens.end() && (Start->is("using") ? Start + 1 : End - 1)->is(Name))
      Found.push_back({Start->Offset, End->end()});
  }
  return Found;
}

std::string listTypedef(const Profile &Config) {
  return "typedef " + Config.Array.Handle + "* " + Config.Array.handleList() + ";\n";
}

/// False if the handle's typedef is in another file.
bool putListBesideHandle(const Profile &Config, EditBuffer &File) {
  const std::vector<Range> Handles = aliasesNamed(Config.Array.Handle, File.original());
  for (const Range Each : Handles)
    File.insert(File.original().find('\n', Each.End) + 1,
                File.indentAt(Each.Begin).str() + listTypedef(Config));
  return !Handles.empty();
}

/// To C the array is a struct that it never sees into.
std::string typedefsForC(const std::string &Path, const DeclarationsByFile &Needed,
                         const Facts &Known, const Profile &Config, const EditBuffer &File) {
  const FileView &View = Known.FilesInC.at(Path);
  const auto IsLacking = [&](bool RequiredDeclarations::*Type, bool IsSeen) {
    return Needed.at(Path).*Type && !IsSeen && Config.Array.hasHandleAlias() &&
           llvm::none_of(Needed, [&](const auto &Other) {
             return Other.second.*Type && View.Includes.contains(Other.first);
           });
  };
  std::string Typedefs;
  if (IsLacking(&RequiredDeclarations::HandleType, View.SeesHandle))
    Typedefs = "typedef struct " + withoutScope(Config.Array.Class).str() + "* " +
               Config.Array.Handle + ";\n";
  if (IsLacking(&RequiredDeclarations::ListType, View.SeesHandleList) &&
      (!Typedefs.empty() || aliasesNamed(Config.Array.Handle, File.original()).empty()))
    Typedefs += listTypedef(Config);
  return Typedefs;
}

} // namespace

std::string byLanguage(StringRef ForCxx, StringRef ForC) {
  if (ForCxx.empty())
    return ForC.empty() ? "" : "#ifndef __cplusplus\n" + ForC.str() + "#endif\n";
  return "#ifdef __cplusplus\n" + ForCxx.ltrim('\n').str() +
         (ForC.empty() ? "" : "#else\n" + ForC.str()) + "#endif\n";
}

std::vector<Range> includesOfFileNamed(StringRef Name, StringRef Text) {
  std::vector<Range> Found;
  for (const std::vector<RawToken> &Line : directivesOf(Text))
    if (Line.size() > 2 && Line[1].is("include") &&
        llvm::sys::path::filename(Text.slice(Line[2].Offset + 1, Line.back().end() - 1)) == Name)
      Found.push_back({Line.front().Offset, Line.back().end()});
  return Found;
}

std::string lineToInclude(StringRef Header, const EditBuffer &File) {
  const StringRef Name = llvm::sys::path::filename(Header.trim("<>\""));
  return Name.empty() || !includesOfFileNamed(Name, File.original()).empty()
             ? ""
             : "#include " + Header.str() + "\n";
}

bool getsListType(const std::string &Path, const DeclarationsByFile &Needed, const Facts &Known) {
  const FileView &View = Known.Files.at(Path);
  return View.SeesHandleList || llvm::any_of(Needed, [&](const auto &Each) {
           return Each.second.ListType &&
                  (Each.first == Path || View.Includes.contains(Each.first));
         });
}

void declareListBefore(unsigned FirstUse, const Profile &Config, EditBuffer &File) {
  const StringRef Text = File.original();
  const std::vector<Range> Late = aliasesNamed(Config.Array.handleList(), Text);
  if (Late.empty() || Late.front().Begin < FirstUse)
    return;
  for (const Range Each : Late)
    File.erase({static_cast<unsigned>(Text.take_front(Each.Begin).rtrim().size()), Each.End});
  if (!putListBesideHandle(Config, File))
    File.insert(includeBlockOf(Text).InsertAt, "\n" + listTypedef(Config));
}

void declareWhatIsNeeded(const std::string &Path, const DeclarationsByFile &Needed,
                         StringRef SupportHeader, const Facts &Known, const Profile &Config,
                         EditBuffer &File) {
  const RequiredDeclarations &Own = Needed.at(Path);
  const FileView &View = Known.Files.at(Path);
  // Of two files that include each other, neither can count on the other.
  const auto IncludedFileGets = [&](auto Gets) {
    return llvm::any_of(View.Includes, [&](const std::string &Other) {
      return Needed.contains(Other) && !Known.Files.at(Other).Includes.contains(Path) &&
             Gets(Needed.at(Other), Known.Files.at(Other));
    });
  };
  const auto WantsArray = [](const RequiredDeclarations &Wants, const FileView &Of) {
    return (Wants.ArrayMembers || Wants.ArrayName || Wants.HandleType || !Wants.Supports.empty()) &&
           !Of.ArrayIncludesIt;
  };
  const bool LacksArray = !View.SeesArray && !IncludedFileGets(WantsArray);
  const bool AddsHandle = Own.HandleType && !View.SeesHandle && Config.Array.hasHandleAlias() &&
                          !IncludedFileGets([](auto &Wants, auto &) { return Wants.HandleType; });
  const bool AddsList = Own.ListType && !View.SeesHandleList && Config.Array.hasHandleAlias() &&
                        !IncludedFileGets([](auto &Wants, auto &) { return Wants.ListType; });

  const IncludeBlock Opening = includeBlockOf(File.original());
  std::string Includes, Declarations;
  if (LacksArray && WantsArray(Own, View))
    Includes += "#include " + Config.Array.Header + "\n";
  else if (LacksArray && (AddsHandle || Own.ArrayName))
    Declarations += "\n" + forwardDeclarationOf(Config.Array.Class);
  Includes += lineToInclude(SupportHeader, File);
  std::string Typedefs;
  if (AddsHandle)
    Typedefs = "typedef " + Config.Array.Class + "* " + Config.Array.Handle + ";\n";
  if (AddsList && (AddsHandle || !putListBesideHandle(Config, File)))
    Typedefs += listTypedef(Config);
  if (const auto Beside = afterInteropTypedef(Opening, Config, File))
    File.insert(*Beside, Typedefs);
  else if (!Typedefs.empty())
    Declarations += "\n" + Typedefs;

  std::string Added = Includes + Declarations;
  const bool IsShared = Known.FilesInC.contains(Path) && !Config.Array.isPlainStruct();
  if (IsShared)
    Added = byLanguage(Added, typedefsForC(Path, Needed, Known, Config, File));
  if (Added.empty())
    return;
  const bool IsFirst = File.lineStart(Opening.InsertAt) == 0;
  if (IsFirst)
    Added = StringRef(Added).ltrim('\n').str();
  else if (IsShared || (!Includes.empty() && !Opening.EndsWithInclude))
    Added.insert(0, "\n");
  if (File.lineEnd(Opening.InsertAt) != Opening.InsertAt)
    Added += "\n";
  File.insert(Opening.InsertAt, Added);
}

} // namespace ndmigrate
