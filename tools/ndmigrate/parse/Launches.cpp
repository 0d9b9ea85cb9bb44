#include "tools/ndmigrate/parse/Launches.h"

#include "checkers/source/Tokens.h"

#include <algorithm>

namespace ndmigrate {

std::string withTightLaunches(llvm::StringRef Text) {
  std::string Tight = Text.str();
  const std::vector<RawToken> Tokens = lexFile(Text);
  bool HasLaunch = false;
  for (size_t At = 1; At + 1 < Tokens.size(); ++At) {
    const RawToken &Pair = Tokens[At], &Third = Tokens[At + 1];
    const bool Opens = Pair.is("<<") && Third.is("<");
    // Where these close template arguments, ">>>" does that too.
    const bool MayClose = HasLaunch && Pair.is(">>") && Third.is(">");
    if ((!Opens && !MayClose) || Tokens[At - 1].is("operator"))
      continue;
    HasLaunch = true;
    std::rotate(Tight.begin() + Pair.end(), Tight.begin() + Third.Offset,
                Tight.begin() + Third.end());
  }
  return Tight;
}

} // namespace ndmigrate
