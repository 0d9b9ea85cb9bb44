// The output formats of 'check'.
#ifndef NDMIGRATE_TOOLS_NDMIGRATE_CHECK_OUTPUTFORMATS_H
#define NDMIGRATE_TOOLS_NDMIGRATE_CHECK_OUTPUTFORMATS_H

#include "tools/ndmigrate/check/CheckResults.h"

#include "llvm/Support/Error.h"
#include "llvm/Support/raw_ostream.h"

namespace ndmigrate {

using Format = void (*)(const CheckResults &, llvm::raw_ostream &);

llvm::Expected<Format> findFormat(llvm::StringRef Name);

} // namespace ndmigrate

#endif
