// What an upgraded project still uses, and the new headers no longer have.
#ifndef NDMIGRATE_TOOLS_NDMIGRATE_MIGRATE_REMAINDER_H
#define NDMIGRATE_TOOLS_NDMIGRATE_MIGRATE_REMAINDER_H

#include "tools/ndmigrate/migrate/Verify.h"

namespace ndmigrate {

struct Remainder {
  /// The errors, at the lines of the new texts and with paths from the root. The calls that the
  /// plan has left on a shim are not among them.
  std::set<Remark> Uses;
  /// The uses of a Java buffer that add its array's offset themselves.
  std::set<Remark> Settled;
  /// Those of the workspace that some use waits for, and that an item of 'pairings' would settle.
  std::vector<const Pairing *> Unsettled;
};

/// Parses every unit that reads a new header, whole.
Remainder findRemainder(const Migration &Done, const Workspace &Work);

} // namespace ndmigrate

#endif
