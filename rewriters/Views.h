// Writes the statements that put loose parts together as a view on the stack.
#ifndef NDMIGRATE_REWRITERS_VIEWS_H
#define NDMIGRATE_REWRITERS_VIEWS_H

#include "rewriters/EditBuffer.h"
#include "rewriters/Naming.h"
#include "rewriters/Plan.h"

namespace ndmigrate {

/// An argument that is given a name, so that it is evaluated once.
struct Binding {
  int Param;
  std::string Type, Name, Value;
  bool MustStayInCall; ///< It has effects, or points into a temporary.
};

struct Views {
  std::vector<Binding> Bindings;
  Strings Statements;
};

/// Adds the view for one of the callee's handles to Into, and returns its name.
std::string addView(const PlannedCall &Planned, const Candidate &Callee, size_t HandleIndex,
                    const Profile &Config, const EditBuffer &File, NamePool &Names, Views &Into);

} // namespace ndmigrate

#endif
