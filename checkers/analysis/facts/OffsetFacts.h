// What parsing tells about buffer classes and the code that uses them. These are plain values with
// no pointer into an AST, and they do not depend on which members turn out to serve the offset.
#ifndef NDMIGRATE_CHECKERS_ANALYSIS_FACTS_OFFSETFACTS_H
#define NDMIGRATE_CHECKERS_ANALYSIS_FACTS_OFFSETFACTS_H

#include "checkers/analysis/facts/OffsetNode.h"
#include "checkers/profile/Profile.h"

#include <memory>
#include <set>

namespace clang {
class FrontendAction;
} // namespace clang

namespace ndmigrate {

struct OffsetField {
  std::string Id, Class, Name, Type;
  Place Where;
  /// None if a macro declares it, or it shares its declaration.
  std::optional<Range> Whole;
  std::optional<Range> Comment;
  int Index = 0; ///< Among the bases and fields, as in an aggregate's initialiser.
  bool StartsAtZero = true, IsPrivate = false;
  /// A bit-field's has no Bits.
  ValueType Stored;
};

/// One declaration or definition of a function.
struct Prototype {
  Place Where;
  /// Without a ";". None if a macro makes it, or one of its parameters.
  std::optional<Range> Whole;
  std::optional<Range> Comment;
  std::vector<Range> Params;
  Strings ParamNames;
  bool IsInClass = false;

  auto operator<=>(const Prototype &) const = default;
};

struct Callable {
  std::string Name, QualifiedName, Owner, ResultType;
  Strings ParamTypes;
  unsigned RequiredArguments = 0;
  bool IsConstructor = false, IsDestructor = false, IsConversion = false, IsExplicit = false,
       IsVirtual = false, IsPrivate = false, IsConst = false, IsImplicit = false,
       IsStandard = false, IsExternC = false, DeducesResult = false;
  /// A template, or variadic: the type of an argument decides what it does.
  bool IsGeneric = false;
  /// Its first parameter is a reference to its own class.
  bool TakesItsClass = false;
  /// The parameters whose type is, points to or contains a buffer class.
  std::set<int> BufferParams;
  /// Only for the methods of a buffer class, and the functions that give one or may take one.
  std::set<Prototype> Prototypes;
};

/// A function, or an initialiser outside any, in one configuration and instantiation.
struct Sketch {
  std::string File, Function;
  Range Whole;
  bool IsPattern = false;
  /// Its children are the written member initialisers, and then the body.
  Node Root;

  bool operator==(const Sketch &) const = default;
};

struct OffsetFacts {
  std::map<std::string, OffsetField> Fields;
  std::map<std::string, Callable> Functions;
  /// The code that holds a value of one of the classes, by where it is written.
  std::map<Place, std::vector<Sketch>> Sketches;
  /// For each time that a file was included, what its conditionals left out.
  std::map<std::string, std::set<std::vector<Range>>> Skipped;

  void merge(OffsetFacts Other);
  /// Call after the last merge. Drops each template that has an instantiation, and sets parents.
  void link();
  std::vector<const Sketch *> sketches() const;
  bool isCompiled(const std::string &File, unsigned Offset) const;
};

struct OffsetRequest {
  /// Without namespaces.
  std::set<std::string, std::less<>> Classes;
  /// Skips every other body.
  bool OnlyTheirMethods = false;
};

/// Its arguments must outlive the action.
std::unique_ptr<clang::FrontendAction>
collectOffsetFacts(const Profile &Config, const OffsetRequest &Request, OffsetFacts &Into);

} // namespace ndmigrate

#endif
