// A view throws for an invalid shape, and a C++ exception that reaches the JVM ends the process.
#ifndef NDMIGRATE_TOOLS_NDMIGRATE_MIGRATE_JNIGUARDS_H
#define NDMIGRATE_TOOLS_NDMIGRATE_MIGRATE_JNIGUARDS_H

#include "tools/ndmigrate/migrate/Verify.h"

namespace ndmigrate {

struct JniGuards {
  size_t Added = 0;
  /// Where none can be written, with paths from the root.
  std::set<Remark> Missing;
};

/// If Done makes views, gives a handler to each JNI function that may reach one.
JniGuards guardJniFunctions(Migration &Done, const Workspace &Work);

} // namespace ndmigrate

#endif
