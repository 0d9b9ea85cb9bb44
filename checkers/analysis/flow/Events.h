// What one function does with the parts of arrays, as the bug checks need to know it.
#ifndef NDMIGRATE_CHECKERS_ANALYSIS_FLOW_EVENTS_H
#define NDMIGRATE_CHECKERS_ANALYSIS_FLOW_EVENTS_H

#include "checkers/analysis/ast/BodyTree.h"
#include "checkers/analysis/flow/Values.h"

#include <map>

namespace clang {
class ParmVarDecl;
} // namespace clang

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
    Viewed, ///< The storage and the offset of a new array, then the other arguments. Unit is as for
            ///< Added.
    StorageTaken,
    Addressed, ///< As Accessed, by a function that takes the two; then its other arguments.
    Bundled,   ///< The values that braces put into one struct.
    Dangles,   ///< A pointer into a temporary array, which is kept or returned.
    Stored,    ///< A pointer or storage that is returned, or assigned to no local.
  };
  Kind What;
  const clang::Expr *At;
  /// At itself, or the call in this function through which it is reached.
  const clang::Expr *Site;
  std::vector<Value> Operands;
  const clang::Expr *Amount = nullptr;
  std::optional<OffsetUnit> Unit;
  unsigned Width = 0;
  bool Divides = false, IsSum = false, IsFollowed = false;
  /// The amount is an argument, and no step of a pointer.
  bool IsByCallee = false;
  /// The place counts bits; the callee copies memory; the target is a part of an array.
  bool CountsBits = false, Copies = false, IntoArray = false;

  bool isInner() const { return At != Site; }
};

/// What a function asks of one array, anywhere in it.
struct Readings {
  bool Shape = false, Offset = false, OffsetTested = false, Data = false, StorageLength = false;
  /// Its length or a size; its strides as a whole; its offset's place within a byte.
  bool Extent = false, Layout = false, BitInByte = false;
  /// The strides of these axes, or only whether it has any.
  bool SomeStrides = false;
  std::set<int64_t> Axes;

  /// The variables that count its elements, and those among them that its extent bounds.
  std::set<const clang::VarDecl *> Rows, Bounded;
  std::map<const clang::VarDecl *, int64_t> AxisOf;

  bool mindsStrides() const { return Layout || SomeStrides; }
};

/// An array, or its offset, as an argument.
struct Handover {
  const clang::FunctionDecl *Callee;
  unsigned Param;
  Owner Array;

  bool isTo(const clang::ParmVarDecl &Taker) const;
};

struct FunctionEvents {
  const BodyTree *Body;
  std::vector<Event> Events;
  std::map<std::string, Readings> Read;
  /// Pairs of arrays whose shapes the function compares, or makes one from the other.
  std::set<std::pair<std::string, std::string>> Alike;
  /// Pairs whose element types or sizes it compares.
  std::set<std::pair<std::string, std::string>> OfOneType;
  std::vector<Handover> Handed, OffsetsHanded;
  /// The arrays whose buffers it replaces or asks to write, and the fields that keep those.
  std::set<std::string> Filled;
  std::set<const clang::Decl *> FilledKeepers;
  /// Of a constructor: what it puts into the fields, as far as that lasts.
  std::map<const clang::Decl *, Value> Kept;
  /// The arrays that it reads from fields of "this", and those that it puts there.
  std::map<const clang::Decl *, std::string> ReadFromFields;
  std::multimap<const clang::Decl *, Owner> PutIntoFields;
  /// The counters whose place within a byte it takes, without any offset.
  std::set<const clang::VarDecl *> BitCounters;
  /// The size of all the bodies that were followed from it.
  size_t NodesFollowed = 0;
  /// It compares an offset or a length with a limit of a narrower type.
  bool ChecksRange = false;

  void fills(const Owner &Array) {
    Filled.insert(Array.Id);
    if (Array.Origin.Keeper)
      FilledKeepers.insert(Array.Origin.Keeper);
  }
  const Readings &readingsOf(const std::string &Id) const {
    static const Readings None;
    const auto Found = Read.find(Id);
    return Found == Read.end() ? None : Found->second;
  }
  const Readings &readingsOf(const Owner &Array) const { return readingsOf(Array.Id); }
};

} // namespace ndmigrate

#endif
