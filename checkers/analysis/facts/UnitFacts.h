// What a migration asks of one unit, and what it gets.
#ifndef NDMIGRATE_CHECKERS_ANALYSIS_FACTS_UNITFACTS_H
#define NDMIGRATE_CHECKERS_ANALYSIS_FACTS_UNITFACTS_H

#include "checkers/analysis/facts/Facts.h"

namespace ndmigrate {

using NameSet = std::set<std::string, std::less<>>;

struct FactRequest {
  /// With no names, only describes the functions whose types allow a group.
  NameSet Names;
  enum : std::uint8_t { ResolutionsOnly, ConductOnly, Everything } Depth = Everything;
  /// Otherwise bodies are skipped in the files that spell none of the names.
  bool WholeBodies = false;
  /// Gives facts even if the unit has errors. See ParseDamage.h.
  bool InSpiteOfErrors = false;
  /// Also describes the functions that have other names, and lists the buffer classes.
  bool Discovers = false;
  /// What other units made of the shape's integer, for one that lacks the library's headers.
  std::string ShapeInteger;
};

/// Calls from one file to one overload, named in a way that an edit does not change. A callee
/// that starts with "#" stands for the tests that find this macro defined.
struct Resolution {
  std::string File, Callee;
  unsigned Overload;

  /// In place of an overload: a storage that is taken for data, and any call of a watched name.
  static constexpr unsigned StorageAsData = UINT_MAX, AnyCall = UINT_MAX - 1;

  /// Without the name, which changes where a C function gets a shim.
  bool operator<(const Resolution &Other) const {
    return std::tie(File, Overload) < std::tie(Other.File, Other.Overload);
  }
  bool operator==(const Resolution &Other) const {
    return File == Other.File && Overload == Other.Overload;
  }
};
using ResolutionCounts = std::map<Resolution, unsigned>;

/// For each class that stores an offset, the files that define it or one of its methods.
using BufferHomes = std::map<std::string, std::set<std::string>>;

struct UnitFacts {
  Facts Found;
  ResolutionCounts Resolutions;
  /// With InSpiteOfErrors: the watched names that stand for something in the AST.
  std::set<Place> Understood;
  /// A skipped body may hold a call, or instantiate one. Parse again, with whole bodies.
  bool NeedsWholeBodies = false;
  BufferHomes Buffers;
  /// The built-in type that the shape's integer stands for, if the unit declares it.
  std::string ShapeInteger;
};

} // namespace ndmigrate

#endif
