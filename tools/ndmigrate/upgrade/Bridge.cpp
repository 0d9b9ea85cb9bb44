#include "tools/ndmigrate/upgrade/Bridge.h"

#include "checkers/analysis/collect/ExportCollector.h"
#include "checkers/source/Tokens.h"
#include "rewriters/render/OldDeclarations.h"
#include "tools/ndmigrate/project/IncludeFolders.h"

#include "clang/Frontend/FrontendAction.h"
#include "llvm/ADT/STLExtras.h"

namespace ndmigrate {

using llvm::StringRef;

namespace {

struct BothVersions {
  Exports Old, New;
  std::vector<ParseError> Errors;
};

/// With those in the library's macros, which the project may expand.
ExportRequest requestFor(const Project &Code, const SourceIndex &Index, const Strings &Headers) {
  ExportRequest Request;
  for (const auto &[Old, New] : Code.Given.MovedHeaders)
    llvm::append_range(Request.Folders, Strings{Old, New});
  const auto Add = [&](const std::vector<RawToken> &Tokens) {
    for (const RawToken &Token : Tokens)
      if (Token.isWord() && !Request.Names.contains(Token.Text))
        Request.Names.insert({Token.Text.str(), Token.Text.str() + Code.Config.ShimSuffix});
  };
  for (const std::string &Path : Index.ownFiles())
    if (!Code.isExcluded(Path))
      Add(lexFile(Index.text(Path)));
  for (const std::string &Path : Headers)
    for (const std::vector<RawToken> &Directive : directivesOf(Index.text(Path)))
      Add(Directive);
  return Request;
}

llvm::Expected<Strings> newHeadersRead(const Project &Code, const SourceIndex &Index) {
  Strings Headers;
  for (const std::string &Path : Index.filesRead())
    if (isNewHeader(Path, Code))
      Headers.push_back(Path);
    else if (llvm::any_of(Code.Given.MovedHeaders,
                          [&](const auto &Moved) { return isWithin(Path, Moved.first); }))
      return llvm::createStringError(
          Code.relative(Code.Units[*Index.unitsReading(Path).begin()].File) + " reads the old " +
          Code.relative(Path) + " by its path; include it through an include folder");
  if (Headers.empty())
    return llvm::createStringError("no unit includes a header of --to");
  return Headers;
}

BothVersions readBoth(const CompileUnit &Source, const Project &Code,
                      const ExportRequest &Request) {
  std::map<std::string, std::string> Back;
  for (const auto &[Old, New] : Code.Given.MovedHeaders)
    Back[New] = Old;
  CompileUnit AsItWas = Source;
  moveIncludeFolders(AsItWas, Back);
  BothVersions Found;
  // Its errors do not count, as the project may be upgraded in part already.
  parseUnit(AsItWas, {}, collectExports(Code.Config, Request, Found.Old));
  Found.Errors = parseUnit(Source, {}, collectExports(Code.Config, Request, Found.New));
  return Found;
}

/// Empty for a member whose class has lost the name, or if the header is gone.
std::string headerFor(const Pairing &Each, const Project &Code, const SourceIndex &Index) {
  if (Each.New)
    return Each.New->Where.File;
  for (const auto &[Old, New] : Code.Given.MovedHeaders)
    if (const std::string &Was = Each.Old.Where.File; isWithin(Was, Old) && !Each.Old.IsMember)
      if (const std::string Twin = New + Was.substr(Old.size()); !Index.unitsReading(Twin).empty())
        return Twin;
  return "";
}

FileTexts headersWith(llvm::ArrayRef<Pairing> Pairings, const Project &Code,
                      const SourceIndex &Index,
                      llvm::function_ref<std::string(const Pairing &)> RefusalOf) {
  std::map<std::string, std::vector<OldDeclaration>> ByHeader;
  for (const Pairing &Each : Pairings)
    if (const std::string Header = headerFor(Each, Code, Index); !Header.empty())
      ByHeader[Header].push_back({&Each, RefusalOf(Each)});
  FileTexts Texts;
  for (const auto &[Header, Declarations] : ByHeader)
    Texts[Header] = withOldDeclarations(Index.textOnDisk(Header), Declarations);
  return Texts;
}

} // namespace

bool isNewHeader(StringRef Path, const Project &Code) {
  return llvm::any_of(Code.Given.MovedHeaders,
                      [&](const auto &Moved) { return isWithin(Path, Moved.second); });
}

llvm::Expected<std::vector<Pairing>> bridgeToNewHeaders(const Project &Code, SourceIndex &Index) {
  llvm::Expected<Strings> Headers = newHeadersRead(Code, Index);
  if (!Headers)
    return Headers.takeError();
  const ExportRequest Request = requestFor(Code, Index, *Headers);
  UnitSet Units;
  Index.cover(*Headers, Units);
  const JobList Asked{
      .Label = "comparing headers", .Jobs = jobsFor(Units, ""), .IsNeverKept = true};
  std::vector<BothVersions> Found = Index.runner().run<BothVersions>(
      Asked, [&](size_t At) { return readBoth(Code.Units[Asked.Jobs[At].Unit], Code, Request); });
  BothVersions All;
  for (const auto [Unit, Each] : llvm::zip(Units, Found)) {
    if (const ParseError *Fatal = firstIntolerable(Each.Errors))
      return llvm::createStringError(
          Code.relative(Code.Units[Unit].File) + " does not parse with the new headers: " +
          describe(*Fatal, Code) + "\nfix it, or leave it out with --exclude");
    All.Old.merge(Each.Old);
    All.New.merge(Each.New);
  }
  llvm::Expected<std::vector<Pairing>> Pairings =
      pairExports(All.Old, All.New, Code.Settings.Pairings, Code.Config);
  if (!Pairings)
    return Pairings;
  for (const auto &[Header, Text] :
       headersWith(*Pairings, Code, Index, [](const Pairing &) { return ""; }))
    Index.overlay(Header, Text);
  return Pairings;
}

FileTexts headersThatRefuse(llvm::ArrayRef<Pairing> Pairings, const Project &Code,
                            const SourceIndex &Index,
                            llvm::function_ref<std::string(const Pairing &)> HoldOf) {
  return headersWith(Pairings, Code, Index, [&](const Pairing &Each) -> std::string {
    const std::string Why = Each.Next ? HoldOf(Each) : Each.Doubt;
    return Each.New && !Why.empty() ? Why + "; see " + outlineOf(*Each.New) : Why;
  });
}

} // namespace ndmigrate
