#include "rewriters/PreambleEdits.h"

#include "checkers/analysis/Tokens.h"

#include "llvm/ADT/STLExtras.h"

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

} // namespace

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
    return (Wants.ArrayMembers || Wants.ArrayName || Wants.HandleType) && !Of.ArrayIncludesIt;
  };
  const bool LacksArray = !View.SeesArray && !IncludedFileGets(WantsArray);
  const bool AddsHandle = Own.HandleType && !View.SeesHandle &&
                          !IncludedFileGets([](auto &Wants, auto &) { return Wants.HandleType; });
  const bool AddsLender = Own.Lender && !View.SeesLender &&
                          !IncludedFileGets([](auto &Wants, auto &) { return Wants.Lender; });

  const Preamble Opening = preambleOf(File.original());
  std::string Includes, Declarations;
  if (AddsLender && !View.SeesInterop)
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
  if (AddsLender)
    Declarations += "\n" + Config.Code.LenderDefinition;

  std::string Added = Includes + Declarations;
  if (Added.empty())
    return;
  const bool IsFirst = File.lineStart(Opening.InsertAt) == 0;
  if (IsFirst)
    Added = StringRef(Added).ltrim('\n').str();
  else if (!Includes.empty() && !Opening.EndsWithInclude)
    Added.insert(0, "\n");
  if (File.lineEnd(Opening.InsertAt) != Opening.InsertAt)
    Added += "\n";
  File.insert(Opening.InsertAt, Added);
}

} // namespace ndmigrate
