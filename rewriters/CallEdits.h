// Rewrites the calls of one file.
#ifndef NDMIGRATE_REWRITERS_CALLEDITS_H
#define NDMIGRATE_REWRITERS_CALLEDITS_H

#include "rewriters/EditBuffer.h"
#include "rewriters/Naming.h"
#include "rewriters/Plan.h"
#include "rewriters/Spelling.h"

#include "llvm/ADT/STLFunctionalExtras.h"

namespace ndmigrate {

inline Support viewClassFor(const Group &Parts) {
  return Parts.IsInterop ? BufferView : PointerView;
}

/// The bracketed arguments of the support class that makes the view. TextOf gives one part.
std::string viewArguments(const Group &Parts, const Passing &Passed,
                          llvm::function_ref<std::string(int)> TextOf);

std::string viewUnlessNull(const std::string &Shape, const std::string &View,
                           const Profile &Config);

/// Comes after the edits of bodies, since it moves arguments that they may have changed.
void rewriteCalls(std::vector<const PlannedCall *> Calls, const Plan &Decided,
                  const Profile &Config, Dialect Language, std::map<Place, NamePool> &Names,
                  EditBuffer &File);

} // namespace ndmigrate

#endif
