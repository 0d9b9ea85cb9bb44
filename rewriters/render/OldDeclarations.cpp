#include "rewriters/render/OldDeclarations.h"

#include "checkers/analysis/facts/ShimMessage.h"
#include "checkers/source/Tokens.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/xxhash.h"

namespace ndmigrate {

using llvm::StringRef;

namespace {

std::string attribute(StringRef Name, StringRef Message) {
  std::string Text;
  llvm::raw_string_ostream(Text).write_escaped(Message);
  return "__attribute__((" + Name.str() + "(\"" + Text + "\"))) ";
}

std::string markOf(const OldDeclaration &Added) {
  const std::optional<Successor> &Next = Added.Of->Next;
  if (!Added.Refusal.empty())
    return attribute("unavailable", Added.Refusal);
  return Next ? attribute("deprecated", shimMessage(*Next)) : "";
}

/// Nothing else makes an override an error too.
std::string endingOf(const OldDeclaration &Added) {
  return Added.Of->Old.IsVirtual && !Added.Refusal.empty() ? " final" : "";
}

/// A GNU attribute may follow the standard's, and not precede them.
unsigned afterAttributes(StringRef Text, unsigned Start, unsigned End) {
  const std::vector<RawToken> Tokens = lexRange(Text, {Start, End});
  size_t At = 0;
  while (At < Tokens.size() && Tokens[At].is("["))
    At = closerOf(Tokens, At) + 1;
  return At < Tokens.size() ? Tokens[At].Offset : Start;
}

std::string declarationOf(const OldDeclaration &Added) {
  const Export &Old = Added.Of->Old;
  std::string Text = Old.Head;
  Text.insert(afterAttributes(Text, Old.AfterTemplateHead, Text.size()), markOf(Added));
  Text += endingOf(Added);
  return Old.IsMember ? " " + Text + ";" : "extern \"C++\" { " + Text + "; }";
}

std::string forCppOnly(const std::string &Text) {
  return "\n#ifdef __cplusplus\n" + Text + "\n#endif\n";
}

/// It stands outside the header's own guard.
std::string atFileScope(const OldDeclaration &Added) {
  const Export &Old = Added.Of->Old;
  const StringRef Scope = StringRef(Old.QualifiedName).drop_back(Old.Name.size()).rtrim(':');
  const std::string Guard =
      "NDMIGRATE_OLD_" + llvm::utohexstr(llvm::xxh3_64bits(Old.QualifiedName + Old.Head));
  std::string Text = declarationOf(Added);
  if (!Scope.empty())
    Text = "namespace " + Scope.str() + " { " + Text + " }";
  return forCppOnly("#ifndef " + Guard + "\n#define " + Guard + "\n" + Text + "\n#endif");
}

unsigned endOf(const Export &New, StringRef Text) {
  if (Text[New.Whole.End - 1] != '}')
    for (const RawToken &Token :
         lexRange(Text, {New.Whole.End, static_cast<unsigned>(Text.size())}))
      if (Token.is(";") && !Token.InDirective)
        return Token.end();
  return New.Whole.End;
}

} // namespace

std::string withOldDeclarations(StringRef Text, llvm::ArrayRef<OldDeclaration> Declarations) {
  std::map<size_t, std::string> Insertions;
  // A shim must come right after its successor.
  for (const bool AreShims : {true, false})
    for (const OldDeclaration &Added : Declarations) {
      const Pairing &Of = *Added.Of;
      if (Of.Next.has_value() != AreShims)
        continue;
      if (!Of.New) {
        Insertions[Text.size()] += atFileScope(Added);
      } else if (Of.KeepsTypes) {
        const Range Whole = Of.New->Whole;
        Insertions[afterAttributes(Text, Whole.Begin + Of.New->AfterTemplateHead, Whole.End)] +=
            markOf(Added);
        Insertions[Whole.Begin + Of.New->Head.size()] += endingOf(Added);
      } else {
        Insertions[endOf(*Of.New, Text)] += forCppOnly(declarationOf(Added));
      }
    }
  std::string Result = Text.str();
  for (const auto &[At, Added] : llvm::reverse(Insertions))
    Result.insert(At, Added);
  return Result;
}

} // namespace ndmigrate
