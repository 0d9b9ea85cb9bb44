#include "checkers/profile/SupportNames.h"

#include "checkers/source/Tokens.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

namespace ndmigrate {
namespace {

using llvm::StringRef;

bool isIdentifier(StringRef Name) {
  return !Name.empty() && !llvm::isDigit(Name.front()) && !isKeyword(Name) &&
         llvm::all_of(Name, [](char C) { return llvm::isAlnum(C) || C == '_'; });
}

bool declares(const std::string &Text, StringRef Name) {
  return llvm::any_of(lexFile(Text),
                      [&](const RawToken &Word) { return !Word.InDirective && Word.is(Name); });
}

} // namespace

llvm::Error qualifySupport(Profile &Config) {
  const auto &[File, Namespace] = Config.SupportHeader;
  if (!llvm::all_of(llvm::split(Namespace, "::"), isIdentifier))
    return llvm::createStringError("'support.namespace' must be the name of a namespace, and '" +
                                   Namespace + "' is none");
  if (!StringRef(File).ends_with(".h") && !StringRef(File).ends_with(".hpp") &&
      !StringRef(File).ends_with(".hh") && !StringRef(File).ends_with(".hxx"))
    return llvm::createStringError("'support.header' must end in .h, .hh, .hpp or .hxx");
  for (const Support Each : AllSupport)
    if (std::string &Class = Config.Supports[Each].Class;
        declares(Config.Supports[Each].Definition, Class) ||
        declares(Config.Borrowing.Definitions[Each], Class))
      Class.insert(0, Namespace + "::");
  return llvm::Error::success();
}

} // namespace ndmigrate
