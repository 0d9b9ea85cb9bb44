// What tokens alone tell about buffer classes, so that few units need parsing to find them.
#ifndef NDMIGRATE_TOOLS_NDMIGRATE_SHORTCUTS_OFFSETTOKENS_H
#define NDMIGRATE_TOOLS_NDMIGRATE_SHORTCUTS_OFFSETTOKENS_H

#include "checkers/profile/Profile.h"
#include "checkers/source/Aliases.h"

namespace ndmigrate {

/// A class that may be a buffer, and its fields that may be integers.
struct BufferOutline {
  std::string Class;
  Strings Fields;
};

/// LibraryBuffers holds the names of the profile's buffer classes, and their aliases.
std::vector<BufferOutline> outlineBuffers(llvm::ArrayRef<RawToken> Tokens,
                                          const llvm::StringSet<> &LibraryBuffers,
                                          const NameWords &Words);

/// Whether one of the fields may be an offset, by its name or by the operators next to it.
bool mayUseOffset(llvm::ArrayRef<RawToken> Tokens, const BufferOutline &Buffer,
                  const NameWords &Words);

/// The names that a header declares with one of Types, so that other code can use such an object
/// and never spell its type: variables, fields and their classes, macros, and the functions that
/// give one or take one other than by pointer. A local's name may be among them.
llvm::StringSet<> namesDeclaredWith(llvm::ArrayRef<RawToken> Tokens,
                                    const llvm::StringSet<> &Types);

} // namespace ndmigrate

#endif
