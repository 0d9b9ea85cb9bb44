#include "tools/ndmigrate/project/ListedNames.h"

#include "checkers/source/Tokens.h"
#include "tools/ndmigrate/system/Escaping.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/raw_ostream.h"

namespace ndmigrate {
namespace {

using llvm::StringRef;

/// Judge gives what is wrong with an entry, or nothing. It is no error, since the file is shared,
/// and may name what only some configurations have.
void reportEach(const Project &Code, llvm::function_ref<std::string(const std::string &)> Judge) {
  for (const auto &[Key, Globs] :
       {std::pair("keep", &Code.Settings.Keep), std::pair("convert", &Code.Settings.Convert)})
    for (const std::string &Glob : *Globs)
      if (!llvm::is_contained(Code.Config.DefaultKeep, Glob))
        if (const std::string Fault = Judge(Glob); !Fault.empty())
          llvm::errs() << "ndmigrate: warning: '" << printable(Glob) << "', under '" << Key
                       << "' in " << SettingsFileName << ", " << printable(Fault) << '\n';
}

} // namespace

void reportUnmatchedNames(const Project &Code, const Strings &Functions) {
  const auto FirstMatch = [&](const std::string &Glob) {
    return llvm::find_if(Functions, [&](StringRef Name) { return namesFunction({Glob}, Name); });
  };
  reportEach(Code, [&](const std::string &Glob) -> std::string {
    if (FirstMatch(Glob) != Functions.end())
      return "";
    const auto Namesake = FirstMatch("*::" + Glob.substr(Glob.rfind(':') + 1));
    return "matches no function that takes an array in pieces" +
           (Namesake == Functions.end() ? "" : "; there is '" + *Namesake + "'");
  });
}

StringRef unspelledWordOf(StringRef Glob, llvm::ArrayRef<StringRef> Texts) {
  llvm::SmallVector<StringRef> Words;
  llvm::SplitString(Glob.take_front(Glob.find('[')), Words, ":*?");
  for (const StringRef Word : Words)
    if (llvm::none_of(Texts, [&](StringRef Text) { return Text.contains(Word); }))
      return Word;
  return "";
}

void reportUnspelledNames(const Project &Code, llvm::ArrayRef<StringRef> Texts,
                          bool UsesOtherLibrary) {
  for (const auto &[Role, Type] : {std::pair("the array class", &Code.Config.Array.Class),
                                   std::pair("the shape's integer", &Code.Config.Shape.Integer)})
    if (!UsesOtherLibrary && !unspelledWordOf(withoutScope(*Type), Texts).empty()) {
      llvm::errs() << "ndmigrate: warning: no unit names " << Role << ", '" << printable(*Type)
                   << "', so the profile may not fit; see 'ndmigrate doctor'\n";
      break;
    }
  reportEach(Code, [&](StringRef Glob) -> std::string {
    const StringRef Word = unspelledWordOf(Glob, Texts);
    return Word.empty() ? "" : "matches no function: no source has '" + Word.str() + "'";
  });
}

} // namespace ndmigrate
