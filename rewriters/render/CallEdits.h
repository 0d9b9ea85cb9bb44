// Rewrites the calls of one file.
#ifndef NDMIGRATE_REWRITERS_RENDER_CALLEDITS_H
#define NDMIGRATE_REWRITERS_RENDER_CALLEDITS_H

#include "rewriters/plan/Plan.h"
#include "rewriters/plan/Safety.h"
#include "rewriters/render/Naming.h"
#include "rewriters/render/Spelling.h"
#include "rewriters/text/EditBuffer.h"

#include "llvm/ADT/STLFunctionalExtras.h"

namespace ndmigrate {

/// The text of one argument, and whether it needs parentheses to be an operand.
using PartText = std::pair<std::string, bool>;

/// The support class with its arguments, or null in its place where the shape may be.
std::string viewOf(const Group &Parts, const Passing &Passed, const Profile &Config, bool InBraces,
                   llvm::function_ref<PartText(int)> Written);

/// Comes after the edits of bodies, since it moves arguments that they may have changed.
void rewriteCalls(std::vector<const PlannedCall *> Calls, const Plan &Decided,
                  const Profile &Config, OutputLanguage Language, std::map<Place, NamePool> &Names,
                  EditBuffer &File);

} // namespace ndmigrate

#endif
