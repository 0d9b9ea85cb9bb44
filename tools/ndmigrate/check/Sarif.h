// Findings as a SARIF 2.1.0 log.
#ifndef NDMIGRATE_TOOLS_NDMIGRATE_CHECK_SARIF_H
#define NDMIGRATE_TOOLS_NDMIGRATE_CHECK_SARIF_H

#include "tools/ndmigrate/check/CheckResults.h"

#include "llvm/Support/raw_ostream.h"

namespace ndmigrate {

void writeSarif(const CheckResults &Results, llvm::raw_ostream &Out);

} // namespace ndmigrate

#endif
