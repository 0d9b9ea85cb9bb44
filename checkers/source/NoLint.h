// Reads the comments that silence checks, as clang-tidy does.
#ifndef NDMIGRATE_CHECKERS_SOURCE_NOLINT_H
#define NDMIGRATE_CHECKERS_SOURCE_NOLINT_H

#include "checkers/source/Globs.h"

#include <map>

namespace ndmigrate {

/// The word NOLINT, or one that starts so, wherever it stands in a text.
struct NoLintWord {
  enum Kind : std::uint8_t { ThisLine, NextLine, Begin, End } What;
  /// It points into the text.
  llvm::StringRef Spelling;
  /// "*" if it names no check.
  Strings Globs;
};
std::vector<NoLintWord> noLintsIn(llvm::StringRef Text);

/// Whether one of them silences Check at the byte Offset.
bool isSilenced(llvm::StringRef Text, size_t Offset, llvm::StringRef Check);

/// One nd4j name or glob in a NOLINT, NOLINTNEXTLINE or NOLINTBEGIN comment.
struct NoLint {
  /// A real path.
  std::string File;
  unsigned Line = 0, Column = 0;
  std::string Directive, Glob;

  auto operator<=>(const NoLint &) const = default;
};

/// Whether each silences a finding.
using NoLintUses = std::map<NoLint, bool>;

} // namespace ndmigrate

#endif
