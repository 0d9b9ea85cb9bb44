#include "rewriters/text/FileParts.h"

#include "rewriters/text/EditBuffer.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

namespace ndmigrate {

using llvm::StringRef;

std::vector<FilePart> partsOf(StringRef Text, llvm::ArrayRef<Range> Touched, size_t Enough) {
  const auto Size = static_cast<unsigned>(Text.size());
  std::vector<FilePart> Parts = {{{0, Size}}};
  // A part would not know that it starts where formatting is off.
  if (Touched.size() <= Enough || Text.contains("clang-format off"))
    return Parts;
  const EditBuffer Lines(Text);
  const std::vector<RawToken> Tokens = lexFile(Text);
  // For each open bracket, its head if it is a namespace's or a linkage's, and else nothing.
  std::vector<std::string> Open;
  size_t Start = 0, Passed = 0, InEarlierParts = 0;
  for (const auto [At, Next] : llvm::enumerate(Tokens)) {
    if (Next.InDirective) {
      Start += Start == At;
      continue;
    }
    if (Next.isOneOf({"{", "("})) {
      const bool IsScope = Next.is("{") && (Tokens[Start].is("namespace") ||
                                            (Tokens[Start].is("extern") && At == Start + 2));
      const unsigned Head = Tokens[Start].Offset;
      Open.push_back(IsScope ? ((Lines.startsLine(Head) ? "\n" + Lines.indentAt(Head).str() : " ") +
                                Text.slice(Head, Next.end()).str())
                             : "");
    } else if (Next.isOneOf({"}", ")"}) && !Open.empty()) {
      Open.pop_back();
    }
    if (!Next.isOneOf({";", "{", "}"}))
      continue;
    Start = At + 1;
    while (Passed < Touched.size() && Touched[Passed].End <= Next.end())
      ++Passed;
    const StringRef Gap = Text.substr(Next.end()).take_while(llvm::isSpace);
    if (Passed - InEarlierParts < Enough || Passed == Touched.size() ||
        Touched[Passed].Begin <= Next.end() || Gap.count('\n') < 2 || llvm::is_contained(Open, ""))
      continue;
    const unsigned Cut = Lines.lineStart(Next.end() + Gap.size());
    Parts.back().Bytes.End = Cut;
    Parts.push_back({{Cut, Size}, llvm::join(Open, "") + "\n"});
    InEarlierParts = Passed;
  }
  return Parts;
}

} // namespace ndmigrate
