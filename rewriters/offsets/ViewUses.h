// What a function, and those that it calls, do with one buffer.
#ifndef NDMIGRATE_REWRITERS_OFFSETS_VIEWUSES_H
#define NDMIGRATE_REWRITERS_OFFSETS_VIEWUSES_H

#include "checkers/analysis/facts/OffsetFacts.h"

namespace ndmigrate {

class OffsetRoles;

using NodeSet = std::set<const Node *>;

struct ViewUses {
  /// The constructions of a buffer view that pair it with a shape.
  NodeSet Pairings;
  /// The calls for its data pointer.
  NodeSet Pointers;
  /// Where it is the argument of a function that needs its offset, and can be given that too.
  NodeSet Handovers;
  NodeSet Reads, Writes, Returns;
  /// The locals that stand for it, and their uses.
  NodeSet Locals, Names;
  /// What else may depend on the offset, as the end of a sentence about the buffer.
  std::map<const Node *, std::string> Obstacles;
  /// In the same words, why each of Pointers and Handovers does.
  std::map<const Node *, std::string> Needs;
  bool GivesItsStorage = false;

  /// The uses that can be given the offset in another way.
  std::vector<const Node *> takers() const;
  /// Whatever depends on the offset, in the same words; empty if nothing does.
  std::map<const Node *, std::string> dependents() const;
};

/// From is an expression that is the buffer or points to it, or the Local that does.
ViewUses traceView(const Node &From, const OffsetRoles &Roles);

/// Whether anything depends on the offset of From.
bool dependsOnOffset(const Node &From, const OffsetRoles &Roles);

/// As traceView, for a parameter.
ViewUses traceParameter(const Sketch &Code, int Param, const OffsetRoles &Roles);

} // namespace ndmigrate

#endif
