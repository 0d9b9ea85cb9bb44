// What a call does with the ownership of a handle.
#ifndef NDMIGRATE_CHECKERS_ANALYSIS_FLOW_OWNERSHIP_H
#define NDMIGRATE_CHECKERS_ANALYSIS_FLOW_OWNERSHIP_H

#include "checkers/analysis/flow/FunctionCache.h"

namespace ndmigrate {

/// Whether Type is written with the profile's handle typedef, or points to one of its 'handles'.
bool isHandleType(clang::QualType Type, const Library &Lib);

/// Whether it is a handle, or a plain pointer to an array.
bool mayBeHandle(clang::QualType Type, const Library &Lib);

/// The field that Value reads, if Names has it as ".name".
const clang::MemberExpr *fieldAmong(const clang::Expr *Value, const Strings &Names);

bool callsField(const clang::CallExpr &Call, const Strings &Names);

/// As "handle->deleter(handle)" does.
bool deletesThroughField(const clang::CallExpr &Call, const Library &Lib);

/// Whether the caller must delete what Call gives: a creator, or a visible wrapper of one.
bool createsHandle(const clang::Stmt &Call, FunctionCache &Functions, unsigned Depth = 0);

enum class Transfer : std::uint8_t { Borrowed, Deleted, Kept };

/// What becomes of the handle that Use gives, judged by the code right around it.
Transfer transferOf(const clang::Expr &Use, const BodyTree &Body, FunctionCache &Functions,
                    unsigned Depth = 0);

} // namespace ndmigrate

#endif
