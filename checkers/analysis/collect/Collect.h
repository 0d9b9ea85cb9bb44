// The first stage of a migration: parses one unit, and gives its facts.
#ifndef NDMIGRATE_CHECKERS_ANALYSIS_COLLECT_COLLECT_H
#define NDMIGRATE_CHECKERS_ANALYSIS_COLLECT_COLLECT_H

#include "checkers/analysis/facts/UnitFacts.h"
#include "checkers/profile/ProjectSettings.h"

#include <functional>
#include <memory>

namespace clang {
class ASTConsumer;
class CompilerInstance;
class FrontendAction;
class FunctionDecl;
} // namespace clang

namespace ndmigrate {

/// Whether a request with no names needs its body. Wider than Library's test, which needs the whole
/// unit.
bool mayTakePieces(const clang::FunctionDecl &Declared, const Profile &Config);

/// Makes a consumer that chooses the bodies and the declarations, for a request with no names.
using Narrower = std::function<std::unique_ptr<clang::ASTConsumer>(clang::CompilerInstance &)>;

/// Its arguments must outlive the action.
std::unique_ptr<clang::FrontendAction> collectFacts(const Profile &Config,
                                                    const ProjectSettings &Settings,
                                                    const FactRequest &Request, UnitFacts &Into,
                                                    Narrower Narrow = {});

} // namespace ndmigrate

#endif
