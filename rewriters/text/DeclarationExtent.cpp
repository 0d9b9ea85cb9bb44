#include "rewriters/text/DeclarationExtent.h"

#include "checkers/source/Tokens.h"

namespace ndmigrate {
namespace {

using Tokens = llvm::ArrayRef<RawToken>;

size_t indexAt(Tokens All, unsigned Offset) {
  return std::ranges::lower_bound(All, Offset, {}, &RawToken::Offset) - All.begin();
}

size_t firstTokenOf(const Declaration &Written, Tokens All) {
  size_t At = indexAt(All, Written.Begin == 0 ? Written.Where.Offset : Written.Begin);
  while (At > 0 && !All[At - 1].InDirective && !All[At - 1].isOneOf({";", "{", "}", ":"})) {
    // A macro on a line above that needs no ";" is a statement of its own.
    if (All[At - 1].is(")") && !All[At].is("]") && !All[At].is(")") &&
        All[At].Offset > All[At - 1].end() + 1)
      break;
    --At;
  }
  return At;
}

size_t endOfHead(Tokens All, size_t Open) {
  size_t At = Open;
  while (At < All.size() && !All[At].isOneOf({";", "{", ":", "=", "try"}))
    At = All[At].is("(") ? closerOf(All, At) + 1 : At + 1;
  return std::min(At, All.size() - 1);
}

} // namespace

DeclarationExtent extentOf(const Declaration &Written, llvm::StringRef Text) {
  const std::vector<RawToken> All = lexFile(Text);
  const size_t First = firstTokenOf(Written, All), Name = indexAt(All, Written.Where.Offset);
  const size_t Open = skipTemplateArguments(All, Name + 1), Stop = endOfHead(All, Open);
  DeclarationExtent Result{
      .Whole = {All[First].Offset, Written.Definition ? Written.End : All[Stop].end()},
      .HeadEnd = All[Stop - 1].end(),
      .WrittenArguments = Text.slice(All[Name].end(), All[Open].Offset).trim().str()};
  size_t At = First;
  if (All[At].is("extern") && All[At + 1].What == RawToken::Literal)
    At += 2;
  for (size_t Next = At; Next < Name; ++Next)
    if (All[Next].is("template")) {
      Result.IsInstantiation = !All[Next + 1].is("<");
      At = skipTemplateArguments(All, Next + 1);
      Next = At - 1;
    }
  Result.SpecifiersAt = All[At].Offset;
  return Result;
}

} // namespace ndmigrate
