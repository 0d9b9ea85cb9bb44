#include "rewriters/render/ApiEdits.h"

#include "checkers/source/Tokens.h"
#include "rewriters/plan/Safety.h"
#include "rewriters/render/IncludeEdits.h"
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

std::string fitted(StringRef Code, const FileView &View, const Profile &Config) {
  llvm::SmallVector<StringRef> Paragraphs;
  Code.trim().split(Paragraphs, "\n\n");
  if (!View.SeesInterop)
    llvm::erase_if(Paragraphs,
                   [&](StringRef Each) { return containsWord(Each, Config.Interop.Alias); });
  return fittedToInterop(llvm::join(Paragraphs, "\n\n"), View, Config) + "\n";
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

std::string addApi(const Candidate &Anchor, const Facts &Known, const Profile &Config,
                   llvm::function_ref<EditBuffer &(const std::string &)> FileAt) {
  const Declaration &Exported = Anchor.mainDeclaration();
  const FileView &View = Known.Files.at(Exported.Where.File);
  EditBuffer &Header = FileAt(Exported.Where.File);
  const std::string Declarations = "extern \"C\" {\n\n" +
                                   withPrefix(fitted(Config.Api.Declarations, View, Config),
                                              exportPrefixOf(Exported, Header.original())) +
                                   "\n} // extern \"C\"\n";
  // They name the library's C++ types.
  append(Known.FilesInC.contains(Exported.Where.File) ? byLanguage(Declarations, "") : Declarations,
         Header);
  for (const std::string &Backend : backendsOf(Anchor))
    append(fitted(handlesBorrow(Known, Config) ? Config.Borrowing.Api : Config.Api.Definitions,
                  View, Config),
           FileAt(Backend));
  return Exported.Where.File;
}

} // namespace ndmigrate
