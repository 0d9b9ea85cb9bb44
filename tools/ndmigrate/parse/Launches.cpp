#include "tools/ndmigrate/parse/Launches.h"

#include "checkers/source/Tokens.h"

#include <algorithm>

namespace ndmigrate {

std::string withTightLaunches(llvm::StringRef Text) {
  std::string Tight = Text.str();
  const std::vector<RawToken> Tokens = lexFile(Text);
  bool IsInLaunch = false;
  for (size_t At = 1; At + 2 < Tokens.size(); ++At) {
    const RawToken &Pair = Tokens[At], &Third = Tokens[At + 1];
    const bool Opens = Pair.is("<<") && Third.is("<") && !Tokens[At - 1].is("operator");
    const bool Closes = IsInLaunch && Pair.is(">>") && Third.is(">") && Tokens[At + 2].is("(");
    if (!Opens && !Closes)
      continue;
    IsInLaunch = Opens;
    std::rotate(Tight.begin() + Pair.end(), Tight.begin() + Third.Offset,
                Tight.begin() + Third.end());
  }
  return Tight;
}

} // namespace ndmigrate
