// Follows handles along the paths of Clang's control-flow graph.
#ifndef NDMIGRATE_CHECKERS_ANALYSIS_FLOW_LIFETIMES_H
#define NDMIGRATE_CHECKERS_ANALYSIS_FLOW_LIFETIMES_H

#include "checkers/analysis/flow/FunctionCache.h"

namespace ndmigrate {

/// What happens to a handle on some path.
struct HandleEvent {
  enum Kind : std::uint8_t {
    Lost,
    DeletedAgain,
    UsedWhenDeleted,
    PartUsedWhenDeleted,
    UsedWhenGone,
    LocalDeleted
  } What;
  clang::SourceLocation At;
  /// Empty for what has no name.
  std::string Handle, LocalArray;
  /// Where it got into that state, and where it is lost.
  clang::SourceLocation Since, LostAt;
};

std::vector<HandleEvent> handleEventsOf(const clang::FunctionDecl &Definition,
                                        FunctionCache &Functions);

} // namespace ndmigrate

#endif
