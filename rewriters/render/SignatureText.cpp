#include "rewriters/render/SignatureText.h"

#include "checkers/source/Tokens.h"
#include "rewriters/render/SignatureEdits.h"
#include "rewriters/text/DeclarationExtent.h"

namespace ndmigrate {
namespace {

std::string onOneLine(const std::string &Code) {
  std::string Line;
  unsigned End = 0;
  for (const RawToken &Next : lexFile(Code)) {
    const bool IsSpaced = Next.Offset > End && !Line.ends_with('(') && !Next.isOneOf({",", ")"});
    Line += (IsSpaced ? " " : "") + Next.Text.str();
    End = Next.end();
  }
  return Line + ";";
}

} // namespace

std::pair<std::string, std::string> signaturesOf(const Candidate &Subject, llvm::StringRef Text,
                                                 const Profile &Config) {
  const Declaration &Written = Subject.mainDeclaration();
  const DeclarationExtent Parts = extentOf(Written, Text);
  const Range Head{Parts.Whole.Begin, Parts.HeadEnd};
  EditBuffer File(Text);
  const std::string Old = File.text(Head);
  NamePool Names;
  Names.nameHandles(Subject, Written);
  rewriteSignature(Subject, Written, Names, Config, File);
  return {onOneLine(Old), onOneLine(File.text(Head))};
}

} // namespace ndmigrate
