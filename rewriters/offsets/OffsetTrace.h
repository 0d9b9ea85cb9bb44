// Follows a buffer through its function and those that it is passed to, and lists what depends on
// its offset.
#ifndef NDMIGRATE_REWRITERS_OFFSETS_OFFSETTRACE_H
#define NDMIGRATE_REWRITERS_OFFSETS_OFFSETTRACE_H

#include "rewriters/offsets/OffsetRoles.h"

namespace ndmigrate {

struct ViewUses {
  /// The constructions of a buffer view that pair it with a shape.
  NodeSet Pairings;
  /// The calls for its data pointer that go to a pointer view.
  NodeSet Pointers;
  NodeSet Reads, Writes, Returns;
  /// The locals that stand for it, and their uses.
  NodeSet Locals, Names;
  /// What else may depend on the offset, as the end of a sentence about the buffer.
  std::map<const Node *, std::string> Obstacles;
  bool GivesItsStorage = false;

  /// The uses that can be given the offset in another way.
  std::vector<const Node *> takers() const;
  /// Whatever depends on the offset, in the same words; empty if nothing does.
  std::map<const Node *, std::string> dependents() const;
};

/// From is an expression that is the buffer or points to it, or the Local that does.
ViewUses traceView(const Node &From, const OffsetRoles &Roles);

/// How a constructor, a factory or a setter depends on the offset of its own buffer, beyond storing
/// it; empty if it does not.
std::string dependenceOfOwnObject(const std::string &Method, const OffsetRoles &Roles);

/// The same for what runs unasked in every buffer: the default values of members, and destructors.
std::string dependenceOfEveryObject(const OffsetRoles &Roles);

} // namespace ndmigrate

#endif
