// What one function does with the parts of arrays, as the bug checks need to know it.
#ifndef NDMIGRATE_CHECKERS_ANALYSIS_FLOW_EVENTS_H
#define NDMIGRATE_CHECKERS_ANALYSIS_FLOW_EVENTS_H

#include "checkers/analysis/ast/BodyTree.h"
#include "checkers/analysis/flow/Values.h"

#include <map>

namespace ndmigrate {

struct Event {
  enum Kind : std::uint8_t {
    Added,    ///< A pointer or storage, and the amount. Unit is what the place calls for.
    Accessed, ///< The pointer as it is read or written, and the index.
    Scaled,   ///< A number, and an element size.
    Combined, ///< Two numbers that are added, subtracted or compared.
    Narrowed,
    Retyped, ///< A pointer, cast to elements of another Width.
    Called,  ///< The arguments.
    Viewed,  ///< The storage and the offset of a new array. Unit is as for Added.
    StorageTaken,
  };
  Kind What;
  const clang::Expr *At;
  /// At itself, or the call in this function through which it is reached.
  const clang::Expr *Site;
  std::vector<Value> Operands;
  const clang::Expr *Amount = nullptr;
  std::optional<OffsetUnit> Unit;
  unsigned Width = 0;
  bool Divides = false, IsFollowed = false;

  bool isInner() const { return At != Site; }
};

/// What a function asks of one array, anywhere in it.
struct Readings {
  bool Shape = false, Offset = false, OffsetTested = false, Data = false, StorageLength = false;
};

struct FunctionEvents {
  const BodyTree *Body;
  std::vector<Event> Events;
  std::map<std::string, Readings> Read;
  /// Pairs of arrays whose shapes the function compares, or makes one from the other.
  std::set<std::pair<std::string, std::string>> Alike;
  /// Pairs whose element types or sizes it compares.
  std::set<std::pair<std::string, std::string>> OfOneType;

  Readings readingsOf(const Owner &Array) const {
    const auto Found = Read.find(Array.Id);
    return Found == Read.end() ? Readings() : Found->second;
  }
};

} // namespace ndmigrate

#endif
