// The first stage of a migration: parses one unit, and gives its facts.
#ifndef NDMIGRATE_CHECKERS_ANALYSIS_COLLECT_COLLECT_H
#define NDMIGRATE_CHECKERS_ANALYSIS_COLLECT_COLLECT_H

#include "checkers/analysis/facts/UnitFacts.h"
#include "checkers/profile/ProjectSettings.h"

#include <memory>

namespace clang {
class FrontendAction;
} // namespace clang

namespace ndmigrate {

/// Its arguments must outlive the action.
std::unique_ptr<clang::FrontendAction> collectFacts(const Profile &Config,
                                                    const ProjectSettings &Settings,
                                                    const FactRequest &Request, UnitFacts &Into);

} // namespace ndmigrate

#endif
