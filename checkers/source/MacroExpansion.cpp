#include "checkers/source/MacroExpansion.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

namespace ndmigrate {

using llvm::ArrayRef;

std::string spellingOf(ArrayRef<RawToken> Tokens) {
  std::string Text;
  for (const auto [At, Next] : llvm::enumerate(Tokens)) {
    if (At > 0 && Tokens[At - 1].end() != Next.Offset)
      Text += ' ';
    // A token at the start of a line takes in the backslash before it.
    for (const llvm::StringRef Piece : llvm::split(Next.Text, '\n'))
      Text += Piece.end() == Next.Text.end() ? Piece : Piece.rtrim("\\\r");
  }
  return Text;
}

/// The arguments that Word stands for, as a range of indices. None if it is no parameter.
static std::optional<std::pair<size_t, size_t>>
argumentsFor(const RawToken &Word, ArrayRef<ArrayRef<RawToken>> Params, size_t Count) {
  for (const auto [Index, Param] : llvm::enumerate(Params))
    if (Word.isWord() && Word.is(Param.front().is("...") ? "__VA_ARGS__" : Param.front().Text))
      return std::pair(Index, Param.back().is("...") ? Count : Index + 1);
  return std::nullopt;
}

std::optional<MacroExpansion> expandMacro(const std::string &Definition,
                                          ArrayRef<ArrayRef<RawToken>> Arguments) {
  const std::vector<RawToken> Tokens = lexFile(Definition);
  const std::vector<ArrayRef<RawToken>> Params = itemsOf(Tokens, 0);
  if (Params.empty() || llvm::any_of(Params, [](auto Param) { return Param.empty(); }) ||
      (Params.back().back().is("...") ? Arguments.size() + 1 < Params.size()
                                      : Arguments.size() != Params.size()))
    return std::nullopt;
  MacroExpansion Result{"", std::vector<bool>(Arguments.size())};
  for (size_t At = closerOf(Tokens, 0) + 1; At < Tokens.size(); ++At) {
    const RawToken &Next = Tokens[At], &Previous = Tokens[At - 1];
    if (Next.isOneOf({"#", "##"}))
      continue;
    const auto Passed = argumentsFor(Next, Params, Arguments.size());
    std::string Text = Passed ? "" : Next.Text.str();
    for (auto [Index, End] = Passed.value_or(std::pair(0, 0)); Index < End; ++Index) {
      Text += spellingOf(Arguments[Index]) + (Index + 1 < End ? ", " : "");
      Result.UsesArgument[Index] = true;
    }
    if (!Previous.is("##") && Previous.end() != Next.Offset)
      Result.Text += ' ';
    const bool IsQuoted = Previous.is("#") && Text.find_first_of("\"\\") == std::string::npos;
    Result.Text += IsQuoted ? '"' + Text + '"' : Text;
  }
  return Result;
}

} // namespace ndmigrate
