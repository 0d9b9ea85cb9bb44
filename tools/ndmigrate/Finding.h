// What a check found, as a plain value that any output format can show.
#ifndef NDMIGRATE_TOOLS_NDMIGRATE_FINDING_H
#define NDMIGRATE_TOOLS_NDMIGRATE_FINDING_H

#include "llvm/ADT/StringRef.h"

#include <compare>
#include <string>
#include <vector>

namespace ndmigrate {

struct Finding {
  /// Replaces Length bytes at Offset.
  struct Fix {
    std::string File;
    unsigned Offset = 0, Length = 0;
    std::string Text;

    auto operator<=>(const Fix &) const = default;
  };

  /// A message about a place. Files are real paths; lines and byte columns count from 1.
  struct Remark {
    std::string File;
    unsigned Line = 0, Column = 0;
    std::string Message;
    std::vector<Fix> Fixes;

    auto operator<=>(const Remark &) const = default;
  };

  Remark Warning;
  std::string Check;
  std::vector<Remark> Notes;

  auto operator<=>(const Finding &) const = default;
};

/// In Clang's format. Files below the folder Here are named from there.
std::string asText(const Finding &Found, llvm::StringRef Here);

} // namespace ndmigrate

#endif
