// Parses one unit, and gives the functions that it sees of a library.
#ifndef NDMIGRATE_CHECKERS_ANALYSIS_COLLECT_EXPORTCOLLECTOR_H
#define NDMIGRATE_CHECKERS_ANALYSIS_COLLECT_EXPORTCOLLECTOR_H

#include "checkers/analysis/facts/Exports.h"
#include "checkers/profile/Profile.h"

namespace clang {
class FrontendAction;
} // namespace clang

namespace ndmigrate {

/// Its arguments must outlive the action.
std::unique_ptr<clang::FrontendAction> collectExports(const Profile &Config,
                                                      const ExportRequest &Request, Exports &Into);

} // namespace ndmigrate

#endif
