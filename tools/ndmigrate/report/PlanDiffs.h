// Shares a migration's diff out among its functions and its batches.
#ifndef NDMIGRATE_TOOLS_NDMIGRATE_REPORT_PLANDIFFS_H
#define NDMIGRATE_TOOLS_NDMIGRATE_REPORT_PLANDIFFS_H

#include "tools/ndmigrate/report/Report.h"

namespace ndmigrate {

std::string diffOf(const FileTexts &Texts, const Workspace &Work);

/// OfFunctions are the migration's texts before the offsets were taken out.
llvm::Expected<std::map<unsigned, std::string>> diffsByRank(const Schedule &Order,
                                                            const Migration &Done,
                                                            const FileTexts &OfFunctions,
                                                            const Workspace &Work);

llvm::Expected<std::vector<BatchSize>> sizesOf(const Schedule &Order, const Migration &Done,
                                               const FileTexts &OfFunctions, const Workspace &Work);

} // namespace ndmigrate

#endif
