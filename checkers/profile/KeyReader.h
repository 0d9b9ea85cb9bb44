// Reads the keys of a YAML file into variables, and names what is wrong with it.
#ifndef NDMIGRATE_CHECKERS_PROFILE_KEYREADER_H
#define NDMIGRATE_CHECKERS_PROFILE_KEYREADER_H

#include "checkers/profile/AccessPath.h"
#include "checkers/source/Globs.h"

#include "llvm/Support/Error.h"
#include "llvm/Support/MemoryBufferRef.h"

#include <map>
#include <variant>

namespace ndmigrate {

struct GlobList {
  Strings *Globs;
};
/// A value that must be one of some.
struct Choice {
  std::string *Into;
  Strings Allowed;
};
using Slot = std::variant<std::string *, Accessor *, bool *, Strings *, GlobList, Choice, Rows *>;
/// By key, with a dot after each section.
using Slots = std::map<std::string, Slot>;

enum class OtherKeys : std::uint8_t { Refuse, Skip, SkipUnlessMisspelt };

/// An error names the file and the line. Given gains the keys that Text sets.
llvm::Error readKeys(llvm::MemoryBufferRef Text, const Slots &Keys,
                     OtherKeys Others = OtherKeys::Refuse, Strings *Given = nullptr);

} // namespace ndmigrate

#endif
