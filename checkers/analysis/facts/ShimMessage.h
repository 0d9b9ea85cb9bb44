// A shim's deprecation message. It tells a person what to call, and tells a later migration, which
// may see only the header, which parameters make up each array:
//
//   pass handles to scale (ndmigrate v1: 1+2+3, 4+5+6b)
//
// Parameters count from 1, in the order data, device data, shape, device shape, offset, count. A
// "b" marks an offset in bytes, an "s" a shape that is untyped or in a buffer, and an "n" the count
// of a list. An upgrade, whose shims are never written, may add the new order: "1+2, 3+4; 1 5 3".
#ifndef NDMIGRATE_CHECKERS_ANALYSIS_FACTS_SHIMMESSAGE_H
#define NDMIGRATE_CHECKERS_ANALYSIS_FACTS_SHIMMESSAGE_H

#include "checkers/analysis/facts/Facts.h"

#include "llvm/ADT/ArrayRef.h"

namespace ndmigrate {

/// A file without this text declares no shim.
inline constexpr llvm::StringLiteral ShimMark = " (ndmigrate v1: ";

std::string shimMessage(const Successor &Next);

/// None if it is any other message, or does not fit parameters of these kinds.
std::optional<Successor> readShimMessage(llvm::StringRef Message, llvm::ArrayRef<ParamKind> Kinds);

} // namespace ndmigrate

#endif
