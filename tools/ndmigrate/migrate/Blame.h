// Ties what a verification found to the edits that may have caused it.
#ifndef NDMIGRATE_TOOLS_NDMIGRATE_MIGRATE_BLAME_H
#define NDMIGRATE_TOOLS_NDMIGRATE_MIGRATE_BLAME_H

#include "rewriters/render/Render.h"
#include "tools/ndmigrate/migrate/Reparse.h"

namespace ndmigrate {

struct Trouble {
  /// Its place is in the edited text.
  Obstacle Why;
  /// The authors of claims, the likeliest first. None if nothing explains it.
  std::vector<size_t> Suspects;
  /// It lies in what the suspects wrote, and not only near it.
  bool IsDirect = false;
  /// The support code or the API that it lies in.
  std::optional<Claim> Added;
  /// The unit to try again in; none if the edits failed before any was parsed, or in Java.
  std::optional<size_t> Unit;
  bool InJava = false;
};

/// At least one for each unit. What may only follow from another trouble is left out: if it is one
/// of its own, the next round shows it.
std::vector<Trouble> troublesOf(const std::vector<BrokenUnit> &Broken, const EditedFiles &Edited,
                                const Project &Code);

} // namespace ndmigrate

#endif
