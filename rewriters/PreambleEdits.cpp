#include "rewriters/PreambleEdits.h"

#include "checkers/analysis/Tokens.h"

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
std::optional<unsigned> afterInteropTypedef(const Preamble &Opening, const Profile &Config,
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
std::string definitionIn(StringRef Path, const SupportClass &Added, const FileView &View,
                         const Profile &Config) {
  std::string Definition = fittedToInterop(Added.Definition, View, Config);
  if (!isHeader(Path))
    return Definition;
  const std::string Guard = guardOf(Added);
  return "#ifndef " + Guard + "\n#define " + Guard + "\n" + Definition + "#endif\n";
}

/// To C the array is a struct that it never sees into.
std::string handleForC(const std::string &Path, const std::map<std::string, Needs> &Needed,
                       const Facts &Known, const Profile &Config) {
  const FileView &View = Known.FilesInC.at(Path);
  const bool IncludedFileGetsIt = llvm::any_of(Needed, [&](const auto &Other) {
    return Other.second.HandleType && View.Includes.contains(Other.first);
  });
  if (!Needed.at(Path).HandleType || View.SeesHandle || IncludedFileGetsIt ||
      !Config.Array.hasHandleAlias())
    return "";
  const StringRef Class = Config.Array.Class;
  return "typedef struct " + Class.substr(Class.rfind(':') + 1).str() + "* " + Config.Array.Handle +
         ";\n";
}

} // namespace

std::string byLanguage(StringRef ForCxx, StringRef ForC) {
  if (ForCxx.empty())
    return ForC.empty() ? "" : "#ifndef __cplusplus\n" + ForC.str() + "#endif\n";
  return "#ifdef __cplusplus\n" + ForCxx.ltrim('\n').str() +
         (ForC.empty() ? "" : "#else\n" + ForC.str()) + "#endif\n";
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

void shareSupport(std::map<std::string, Needs> &Needed, const Facts &Known) {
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

void declareWhatIsNeeded(const std::string &Path, const std::map<std::string, Needs> &Needed,
                         const Facts &Known, const Profile &Config, EditBuffer &File) {
  const Needs &Own = Needed.at(Path);
  const FileView &View = Known.Files.at(Path);
  // Of two files that include each other, neither can count on the other.
  const auto IncludedFileGets = [&](auto Gets) {
    return llvm::any_of(Needed, [&](const auto &Other) {
      const FileView &Theirs = Known.Files.at(Other.first);
      return View.Includes.contains(Other.first) && !Theirs.Includes.contains(Path) &&
             Gets(Other.second, Theirs);
    });
  };
  const auto WantsArray = [](const Needs &Wants, const FileView &Of) {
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

  const Preamble Opening = preambleOf(File.original());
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
    Declarations += "\n" + definitionIn(Path, Config.Supports[Each], View, Config);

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
