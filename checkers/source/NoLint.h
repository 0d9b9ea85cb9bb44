// A comment that silences our checks, as a plain value.
#ifndef NDMIGRATE_CHECKERS_SOURCE_NOLINT_H
#define NDMIGRATE_CHECKERS_SOURCE_NOLINT_H

#include <map>
#include <string>

namespace ndmigrate {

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
