#include "checkers/source/Globs.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/GlobPattern.h"

namespace ndmigrate {

using llvm::StringRef;

static bool matches(StringRef Glob, StringRef Text) {
  // The checks ask this of every call, and most globs differ from the text at once.
  const size_t Literal = Glob.find_first_of("*?[\\");
  if (Literal == StringRef::npos)
    return Glob == Text;
  if (!Text.starts_with(Glob.take_front(Literal)))
    return false;
  const auto Pattern = llvm::expectedToOptional(llvm::GlobPattern::create(Glob));
  return Pattern && Pattern->match(Text);
}

bool namesFunction(const Strings &Globs, StringRef QualifiedName) {
  return llvm::any_of(Globs, [&](StringRef Glob) {
    Glob.consume_front("::");
    return matches(Glob, QualifiedName) ||
           (Glob.consume_front("*::") && matches(Glob, QualifiedName));
  });
}

bool matchesAny(const Strings &Globs, StringRef Text) {
  return llvm::any_of(Globs, [&](StringRef Glob) { return matches(Glob, Text); });
}

} // namespace ndmigrate
