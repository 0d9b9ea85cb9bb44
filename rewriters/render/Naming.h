// Chooses the names of handles, and of the variables that a rewrite adds.
#ifndef NDMIGRATE_REWRITERS_RENDER_NAMING_H
#define NDMIGRATE_REWRITERS_RENDER_NAMING_H

#include "rewriters/plan/Candidate.h"

namespace ndmigrate {

/// The names in one function.
class NamePool {
public:
  NamePool() = default;
  explicit NamePool(const Scope &Existing);

  /// Wanted, or a name like it that is free. It is taken from then on.
  std::string take(const std::string &Wanted);

  /// Takes the name of each handle of this declaration; empty where its parameters have none.
  void nameHandles(const Candidate &Subject, const Declaration &Written);
  const std::string &handle(size_t Index) const { return Handles.at(Index); }

private:
  std::set<std::string> Taken;
  Strings Handles;
};

/// Gives each handle a name that is free in all declarations of its function.
void chooseHandleNames(std::vector<Candidate> &Candidates, const Facts &Known,
                       const NameWords &Words);

/// What the parameters call their array: "x" for dbX, "inputs" for a list inputBuffers, and "array"
/// if they do not say.
std::string arrayNameOf(const Group &Parts, const Declaration &Written, const NameWords &Words);

} // namespace ndmigrate

#endif
