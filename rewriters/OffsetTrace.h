// Follows a buffer through its function and those that it is passed to, and lists what depends on
// its offset.
#ifndef NDMIGRATE_REWRITERS_OFFSETTRACE_H
#define NDMIGRATE_REWRITERS_OFFSETTRACE_H

#include "rewriters/OffsetRoles.h"

namespace ndmigrate {

struct ViewUses {
  /// The constructions of a support class that pair it with a shape, and the arguments that it is.
  std::map<const Node *, NodeSet> Pairings;
  NodeSet Reads, Writes, Returns;
  /// The locals that stand for it, and their uses.
  NodeSet Locals, Names;
  /// What else may depend on the offset, as the end of a sentence about the buffer.
  std::map<const Node *, std::string> Obstacles;
  bool GivesItsStorage = false;

  /// Whatever depends on the offset, in the same words; empty if nothing does.
  std::map<const Node *, std::string> dependents() const;
};

/// From is an expression that is the buffer or points to it, or the Local that does.
ViewUses traceView(const Node &From, const OffsetRoles &Roles);

/// How a constructor, a factory, a setter or a destructor depends on the offset of its own buffer,
/// beyond storing it; empty if it does not.
std::string dependenceOfOwnObject(const std::string &Method, const OffsetRoles &Roles);

} // namespace ndmigrate

#endif
