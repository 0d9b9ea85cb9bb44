// The values that the array library's own accessors, fields and constructors give.
#ifndef NDMIGRATE_CHECKERS_ANALYSIS_FLOW_LIBRARYVALUES_H
#define NDMIGRATE_CHECKERS_ANALYSIS_FLOW_LIBRARYVALUES_H

#include "checkers/analysis/ast/Paths.h"
#include "checkers/analysis/flow/Events.h"

namespace ndmigrate {

/// The bytes in what Pointer points to; 0 for void, or where a template leaves it open.
unsigned widthOf(clang::QualType Pointer, const Library &Lib);

/// Whether it points to more than a byte, or to what a template leaves open.
bool isTypedPointer(clang::QualType Pointer, const Library &Lib);

/// What the accessor What gives for Object. Notes in Read that it was asked.
Value valueOfMember(const Value &Object, Member What, Source From, clang::QualType Type,
                    const Library &Lib, Readings &Read);

/// The accessor that a field of the array class stands behind.
Member memberBehind(const clang::ValueDecl &Field, const Library &Lib);

/// Null unless Node is a field of "this".
const clang::FieldDecl *ownFieldOf(const clang::Stmt *Node);

/// The one constructor that fills the fields of a user's class, if it takes an array. Only for a
/// library whose units are parsed whole, since no word tells of such a field.
const clang::FunctionDecl *keeperOf(const clang::FieldDecl &Field, const Library &Lib,
                                    const Paths &Table);

bool isOffsetParameter(const clang::FunctionDecl &Function, unsigned Param, const Library &Lib);

/// The integer parameter that is named as an offset, or NoParam.
int offsetParameterOf(const clang::FunctionDecl &Function, const Library &Lib);

/// Such bytes are numbers, and never a bitmap.
inline bool pointsToSignedBytes(clang::QualType Pointer) {
  const clang::QualType Pointee = Pointer->getPointeeType();
  return !Pointee.isNull() && Pointee->isSpecificBuiltinType(clang::BuiltinType::SChar);
}

} // namespace ndmigrate

#endif
