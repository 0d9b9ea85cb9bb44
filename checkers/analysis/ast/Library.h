// The profile applied to one unit: which of its types and calls are the array library's.
#ifndef NDMIGRATE_CHECKERS_ANALYSIS_AST_LIBRARY_H
#define NDMIGRATE_CHECKERS_ANALYSIS_AST_LIBRARY_H

#include "checkers/analysis/facts/Facts.h"
#include "checkers/analysis/facts/Signature.h"
#include "checkers/profile/ProjectSettings.h"

#include "clang/AST/Type.h"
#include "llvm/ADT/DenseMap.h"

#include <memory>

namespace clang {
class CallExpr;
class FieldDecl;
class FunctionDecl;
class ParmVarDecl;
} // namespace clang

namespace ndmigrate {

class Variants;

/// A call of a method, or a read of a field, of one of the library's classes.
struct MemberAccess {
  LibraryClass Class = LibraryClass::None;
  Member What = Member::Other;
  const clang::Expr *Object = nullptr; ///< Null for an implicit "this" in a template.

  bool is(LibraryClass OfClass, Member Accessor) const {
    return Class == OfClass && What == Accessor;
  }
};

enum class ShapeFunction : std::uint8_t { None, Reader, Measure, Length, Indexer, ElementSize };

class Library {
public:
  /// OtherUnitsInteger names a built-in type, which serves if the unit lacks the shape's integer.
  Library(clang::ASTContext &Context, const Profile &Config, ProjectSettings Settings = {},
          llvm::StringRef OtherUnitsInteger = "");

  clang::ASTContext &context() const { return Context; }
  const Profile &profile() const { return Config; }
  const ProjectSettings &settings() const { return Settings; }
  /// What the unit's macros and aliases may mean in another configuration.
  const Variants &variants() const;

  /// The declaration with this qualified name, if the unit has one.
  const clang::NamedDecl *lookUp(llvm::StringRef QualifiedName) const;

  LibraryClass classOf(const clang::RecordDecl *Record) const;
  /// Looks through a reference, but not through a pointer.
  LibraryClass classOf(clang::QualType Type) const;
  /// Whether it is one of the library's classes, or one that a migration adds.
  bool belongsToLibrary(const clang::DeclContext &Scope) const;
  ParamKind kindOf(clang::QualType Type) const;
  /// A parameter may also be a pointer to numbers, or a reference to an integer.
  ParamKind kindOf(const clang::ParmVarDecl &Param) const;
  const clang::RecordDecl *definitionOfClass(llvm::StringRef QualifiedName) const;
  bool hasShapeInteger() const { return !ShapeInteger.isNull() && !BorrowsInteger; }
  clang::QualType shapeInteger() const { return ShapeInteger; }
  /// Not in C, unless the array is a plain struct.
  bool canUseArray() const;
  /// Other, unless the profile names the field.
  Member memberOf(const clang::FieldDecl &Field) const;
  bool isShapeInteger(clang::QualType Type) const;
  /// Whether it is the type in which the array gives its offset.
  bool isOffsetsType(clang::QualType Type) const;
  /// Whether the types alone allow a group.
  bool mayTakeArrayInPieces(const clang::FunctionDecl &Function) const;

  MemberAccess accessOf(const clang::Expr *Value) const;
  ShapeFunction shapeFunctionOf(const clang::CallExpr &Call) const;
  ShapeFunction shapeFunctionOf(const clang::FunctionDecl &Callee) const;
  bool isElementSize(const clang::Expr *Value) const;
  /// Whether the callee's qualified name matches one of Globs.
  static bool calls(const clang::CallExpr &Call, const Strings &Globs);

private:
  Member memberOf(LibraryClass Class, llvm::StringRef Name) const;

  clang::ASTContext &Context;
  const Profile &Config;
  const ProjectSettings Settings;
  const clang::Decl *Array, *Storage, *Interop;
  clang::QualType ShapeInteger;
  bool BorrowsInteger = false;
  mutable llvm::DenseMap<const clang::Decl *, ShapeFunction> ShapeFunctions;
  mutable std::shared_ptr<const Variants> OtherMeanings;
};

/// The callee, or in a template the first function that it may turn out to be.
const clang::FunctionDecl *likelyCallee(const clang::CallExpr &Call);

/// Without template arguments, and without inline or anonymous namespaces.
std::string qualifiedName(const clang::NamedDecl &Named);

/// The function as it is written: the template of an instantiation, and the first declaration.
const clang::FunctionDecl &writtenForm(const clang::FunctionDecl &Function);

/// Names one written function, alike in every unit.
std::string idOf(const clang::FunctionDecl &Function);

/// By attribute, or by one of the profile's markers even where that expands to nothing.
bool isDeviceCode(const clang::FunctionDecl &Declared, const Library &Lib);

/// What the function forwards to, if it is a shim.
std::optional<Successor> successorOf(const clang::FunctionDecl &Declared, const Library &Lib);

} // namespace ndmigrate

#endif
