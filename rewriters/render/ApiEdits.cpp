#include "rewriters/render/ApiEdits.h"

#include "checkers/source/Tokens.h"
#include "rewriters/plan/Safety.h"
#include "rewriters/render/IncludeEdits.h"
#include "rewriters/render/SupportHeader.h"
#include "rewriters/text/DeclarationExtent.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

namespace ndmigrate {
namespace {

using llvm::StringRef;

std::set<std::string> backendsOf(const Candidate &Anchor) {
  std::set<std::string> Files;
  for (const Declaration *Each : Anchor.declarations())
    if (Each->Definition)
      Files.insert(Each->Where.File);
  return Files;
}

bool canAnchor(const Candidate &Subject, const Facts &Known) {
  if (!Subject.changesSignature() || !(Subject.InBoundaryHeader || !Subject.ForeignCalls.empty()))
    return false;
  const std::string &Header = Subject.mainDeclaration().Where.File;
  const std::set<std::string> Backends = backendsOf(Subject);
  return !Backends.empty() && llvm::all_of(Backends, [&](const std::string &File) {
    return !isHeader(File) && (File == Header || Known.Files.at(File).Includes.contains(Header));
  });
}

std::string withoutParagraphs(StringRef Code, llvm::function_ref<bool(StringRef)> Goes) {
  llvm::SmallVector<StringRef> Paragraphs;
  Code.trim().split(Paragraphs, "\n\n");
  llvm::erase_if(Paragraphs, Goes);
  return llvm::join(Paragraphs, "\n\n") + "\n";
}

/// Takes the class of that name out of Definitions, with the includes, and leaves a way to name it.
SupportClass takeClass(const std::string &Name, std::string &Definitions, const Profile &Config) {
  const IncludingCode Code = withIncludesApart(Definitions);
  const std::vector<RawToken> Tokens = lexFile(Code.Rest, Comments::Keep);
  const llvm::ArrayRef<RawToken> Class = findClass(Name, Tokens);
  // After other code, it may need that code.
  if (Class.empty() || Class.begin() != Tokens.data())
    return {};
  const std::string Qualified = Config.SupportHeader.Namespace + "::" + Name;
  Definitions = "using " + Qualified + ";" + Code.Rest.substr(Class.back().end());
  return {Qualified,
          llvm::join(Code.Includes, "\n") + "\n" + Code.Rest.substr(0, Class.back().end())};
}

/// What makes the boundary's functions visible, such as an export macro.
std::string exportPrefixOf(const Declaration &Written, StringRef Text) {
  const unsigned From = extentOf(Written, Text).SpecifiersAt;
  std::string Prefix;
  for (const RawToken &Word : lexRange(Text, {From, std::max(From, Written.TypeAt)}))
    if (!Word.isOneOf({"const", "extern", "inline", "static"}))
      Prefix += Text.slice(Word.Offset, Text.find_first_not_of(" \t\r\n", Word.end()));
  return Prefix;
}

std::string withPrefix(const std::string &Declarations, StringRef Prefix) {
  EditBuffer Text(Declarations);
  bool StartsStatement = true;
  for (const RawToken &Next : lexFile(Declarations)) {
    if (StartsStatement && !Next.is("typedef"))
      Text.insert(Next.Offset, Prefix);
    StartsStatement = Next.is(";");
  }
  return Text.apply().Text;
}

/// At the end of the file, but within its include guard.
void append(const std::string &Code, EditBuffer &File) {
  const StringRef Text = File.original();
  const std::vector<RawToken> Tokens = lexFile(Text);
  const bool IsGuarded = Tokens.size() > 6 && Tokens[1].is("ifndef") && Tokens[4].is("define") &&
                         Tokens[2].is(Tokens[5].Text) && Tokens.back().is("endif");
  const unsigned At = IsGuarded ? File.lineStart(Tokens.back().Offset) : Text.size();
  const StringRef Before = Text.take_front(At);
  const size_t Breaks = std::min<size_t>(2, Before.substr(Before.rtrim().size()).count('\n'));
  File.insert(At, std::string(2 - Breaks, '\n') + Code + (IsGuarded ? "\n" : ""));
}

} // namespace

const Candidate *apiAnchorOf(const Plan &Decided, const Facts &Known, const Profile &Config) {
  if (Config.Api.Declarations.empty() || hasApi(Known))
    return nullptr;
  const auto Found = llvm::find_if(Decided.Candidates,
                                   [&](const Candidate &Each) { return canAnchor(Each, Known); });
  return Found == Decided.Candidates.end() ? nullptr : &*Found;
}

AddedApi addApi(const Candidate &Anchor, bool HasListType, const Facts &Known,
                const Profile &Config,
                llvm::function_ref<EditBuffer &(const std::string &)> FileAt) {
  const Declaration &Exported = Anchor.mainDeclaration();
  AddedApi Added{Exported.Where.File, backendsOf(Anchor)};
  const auto Fitted = [&](StringRef Code) {
    const auto Goes = [&](StringRef Paragraph) {
      return (!Known.Files.at(Added.Header).SeesInterop &&
              containsWord(Paragraph, Config.Interop.Alias)) ||
             (HasListType && Paragraph.starts_with("typedef") && Paragraph.count(';') == 1 &&
              Paragraph.ends_with(" " + Config.Array.handleList() + ";"));
    };
    return fittedToInterop(withoutParagraphs(Code, Goes), Known, Config);
  };
  EditBuffer &Header = FileAt(Added.Header);
  const std::string Declarations =
      "extern \"C\" {\n\n" +
      withPrefix(Fitted(Config.Api.Declarations), exportPrefixOf(Exported, Header.original())) +
      "\n} // extern \"C\"\n";
  // They name the library's C++ types.
  append(Known.FilesInC.contains(Added.Header) ? byLanguage(Declarations, "") : Declarations,
         Header);
  const bool Borrows = handlesBorrow(Known, Config);
  std::string Definitions = Fitted(Borrows ? Config.Borrowing.Api : Config.Api.Definitions);
  Added.HandleClass = takeClass(Borrows ? Config.Borrowing.HandleClass : Config.Api.HandleClass,
                                Definitions, Config);
  for (const std::string &Backend : Added.Backends)
    append(Definitions, FileAt(Backend));
  return Added;
}

} // namespace ndmigrate
