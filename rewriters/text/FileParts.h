// Cuts a file between declarations, into parts that can be formatted alone.
#ifndef NDMIGRATE_REWRITERS_TEXT_FILEPARTS_H
#define NDMIGRATE_REWRITERS_TEXT_FILEPARTS_H

#include "checkers/source/Tokens.h"

namespace ndmigrate {

struct FilePart {
  Range Bytes;
  /// The lines that open the namespaces around its start.
  std::string Heads;
};

/// All of Text. A part ends at the first blank line between declarations, outside any of Touched,
/// after it has Enough of those.
std::vector<FilePart> partsOf(llvm::StringRef Text, llvm::ArrayRef<Range> Touched, size_t Enough);

} // namespace ndmigrate

#endif
