#include "rewriters/render/IncludeEdits.h"

#include "rewriters/plan/Safety.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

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

/// A unit may include two headers that each need the class.
std::string definitionIn(StringRef Path, Support Class, const Facts &Known, const Profile &Config) {
  const SupportClass &Added = Config.Supports[Class];
  std::string Definition =
      fittedToInterop(definitionOf(Class, Known, Config), Known.Files.at(Path.str()), Config);
  if (!isHeader(Path))
    return Definition;
  const std::string Guard = guardOf(Added);
  return "#ifndef " + Guard + "\n#define " + Guard + "\n" + Definition + "#endif\n";
}

/// To C the array is a struct that it never sees into.
std::string handleForC(const std::string &Path,
                       const std::map<std::string, RequiredDeclarations> &Needed,
                       const Facts &Known, const Profile &Config) {
  const FileView &View = Known.FilesInC.at(Path);
  const bool IncludedFileGetsIt = llvm::any_of(Needed, [&](const auto &Other) {
    return Other.second.HandleType && View.Includes.contains(Other.first);
  });
  if (!Needed.at(Path).HandleType || View.SeesHandle || IncludedFileGetsIt ||
      !Config.Array.hasHandleAlias())
    return "";
  const StringRef Class = Config.Array.Class;
  return "typedef struct " + withoutScope(Class).str() + "* " + Config.Array.Handle + ";\n";
}

} // namespace

std::string byLanguage(StringRef ForCxx, StringRef ForC) {
  if (ForCxx.empty())
    return ForC.empty() ? "" : "#ifndef __cplusplus\n" + ForC.str() + "#endif\n";
  return "#ifdef __cplusplus\n" + ForCxx.ltrim('\n').str() +
         (ForC.empty() ? "" : "#else\n" + ForC.str()) + "#endif\n";
}

const std::string &definitionOf(Support Class, const Facts &Known, const Profile &Config) {
  return viewsBorrow(Class, Known, Config) ? Config.Borrowing.Definitions[Class]
                                           : Config.Supports[Class].Definition;
}

std::string guardOf(const SupportClass &Added) {
  return StringRef(llvm::convertToSnakeFromCamelCase(Added.Class)).upper() + "_DEFINED";
}

std::string fittedToInterop(StringRef Code, const FileView &View, const Profile &Config) {
  if (View.InteropHasOffset)
    return Code.str();
  llvm::SmallVector<StringRef> Lines;
  Code.split(Lines, '\n');
  llvm::erase_if(Lines, [&](StringRef Line) {
    return containsWord(Line, Config.Interop.ByteOffset.name()) ||
           containsWord(Line, Config.Interop.SetByteOffset.name());
  });
  return llvm::join(Lines, "\n");
}

llvm::ArrayRef<RawToken> findClass(StringRef Name, llvm::ArrayRef<RawToken> Tokens) {
  for (size_t At = 0; At + 2 < Tokens.size(); ++At) {
    if (!Tokens[At].isOneOf({"class", "struct"}) || !Tokens[At + 1].is(Name) ||
        !Tokens[At + 2].is("{"))
      continue;
    const size_t End = std::min(closerOf(Tokens, At + 2) + 2, Tokens.size());
    const auto IsRightAbove = [](const RawToken &Comment, const RawToken &Next) {
      return Comment.What == RawToken::Comment && !Comment.InDirective &&
             StringRef(Comment.Text.end(), Next.Offset - Comment.end()).count('\n') == 1;
    };
    while (At > 0 && IsRightAbove(Tokens[At - 1], Tokens[At]))
      --At;
    return Tokens.slice(At, End - At);
  }
  return {};
}

bool isUpToDate(Support Class, StringRef Text, const FileView &View, const Facts &Known,
                const Profile &Config) {
  const std::string Wanted = fittedToInterop(definitionOf(Class, Known, Config), View, Config);
  const StringRef Name = Config.Supports[Class].Class;
  const std::vector<RawToken> Theirs = lexFile(Text), Ours = lexFile(Wanted);
  // A profile may name a class that the library itself has.
  return findClass(Name, Ours).empty() ||
         std::ranges::equal(findClass(Name, Theirs), findClass(Name, Ours), {}, &RawToken::Text,
                            &RawToken::Text);
}

void renewSupport(const std::map<std::string, RequiredDeclarations> &Needed, const Facts &Known,
                  const Profile &Config,
                  llvm::function_ref<EditBuffer &(const std::string &)> FileAt) {
  for (const auto &[Path, Wants] : Needed)
    for (const auto &[Class, Home] : Known.Files.at(Path).SupportHomes) {
      if (!Wants.Supports.contains(Class) || !Known.Outdated.contains({Class, Home}))
        continue;
      EditBuffer &File = FileAt(Home);
      const std::vector<RawToken> Tokens = lexFile(File.original(), Comments::Keep);
      const std::string Text =
          fittedToInterop(definitionOf(Class, Known, Config), Known.Files.at(Path), Config);
      if (const auto Old = findClass(Config.Supports[Class].Class, Tokens); !Old.empty())
        File.replace({Old.front().Offset, Old.back().end()}, StringRef(Text).rtrim());
    }
}

void shareSupport(std::map<std::string, RequiredDeclarations> &Needed, const Facts &Known) {
  for (const Support Each : AllSupport)
    for (auto &[Header, Wants] : Needed) {
      const auto Includers = llvm::count_if(Needed, [&](const auto &Other) {
        const FileView &View = Known.Files.at(Other.first);
        return Other.second.Supports.contains(Each) && !View.SeesSupport.contains(Each) &&
               View.Includes.contains(Header);
      });
      if (Includers > 1 && !Wants.OnBoundary && !Known.Files.at(Header).ArrayIncludesIt)
        Wants.Supports.insert(Each);
    }
}

void declareWhatIsNeeded(const std::string &Path,
                         const std::map<std::string, RequiredDeclarations> &Needed,
                         const Facts &Known, const Profile &Config, EditBuffer &File) {
  const RequiredDeclarations &Own = Needed.at(Path);
  const FileView &View = Known.Files.at(Path);
  // Of two files that include each other, neither can count on the other.
  const auto IncludedFileGets = [&](auto Gets) {
    return llvm::any_of(Needed, [&](const auto &Other) {
      const FileView &Theirs = Known.Files.at(Other.first);
      return View.Includes.contains(Other.first) && !Theirs.Includes.contains(Path) &&
             Gets(Other.second, Theirs);
    });
  };
  const auto WantsArray = [](const RequiredDeclarations &Wants, const FileView &Of) {
    return (Wants.ArrayMembers || Wants.ArrayName || Wants.HandleType || !Wants.Supports.empty()) &&
           !Of.ArrayIncludesIt;
  };
  const bool LacksArray = !View.SeesArray && !IncludedFileGets(WantsArray);
  const bool AddsHandle = Own.HandleType && !View.SeesHandle && Config.Array.hasHandleAlias() &&
                          !IncludedFileGets([](auto &Wants, auto &) { return Wants.HandleType; });
  std::set<Support> Supports = Own.Supports;
  std::erase_if(Supports, [&](Support Each) {
    return View.SeesSupport.contains(Each) ||
           IncludedFileGets([&](auto &Wants, auto &) { return Wants.Supports.contains(Each); });
  });

  const IncludeBlock Opening = includeBlockOf(File.original());
  std::string Includes, Declarations;
  if ((Supports.contains(BufferView) || Supports.contains(Lender)) && !View.SeesInterop)
    Includes += "#include " + Config.Interop.Header + "\n";
  if (LacksArray && WantsArray(Own, View))
    Includes += "#include " + Config.Array.Header + "\n";
  else if (LacksArray && (AddsHandle || Own.ArrayName))
    Declarations += "\n" + forwardDeclarationOf(Config.Array.Class);
  const std::string Typedef = "typedef " + Config.Array.Class + "* " + Config.Array.Handle + ";\n";
  if (const auto Beside = afterInteropTypedef(Opening, Config, File); AddsHandle && Beside)
    File.insert(*Beside, Typedef);
  else if (AddsHandle)
    Declarations += "\n" + Typedef;
  for (const Support Each : Supports)
    Declarations += "\n" + definitionIn(Path, Each, Known, Config);

  std::string Added = Includes + Declarations;
  const bool IsShared = Known.FilesInC.contains(Path) && !Config.Array.isPlainStruct();
  if (IsShared)
    Added = byLanguage(Added, handleForC(Path, Needed, Known, Config));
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
