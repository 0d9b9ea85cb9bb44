// What each check says of itself: what it finds, and what code must hold for it to find anything.
// The shortcuts know of the checks only from here.
#ifndef NDMIGRATE_CHECKERS_ANALYSIS_FACTS_CHECKINFO_H
#define NDMIGRATE_CHECKERS_ANALYSIS_FACTS_CHECKINFO_H

#include "checkers/analysis/facts/Signature.h"
#include "checkers/profile/Accessor.h"

#include "llvm/ADT/STLFunctionalExtras.h"

#include <vector>

namespace ndmigrate {

/// A set of the values of a small enum.
template <typename Enum> class SetOf {
public:
  constexpr SetOf(std::initializer_list<Enum> Values = {}) {
    for (const Enum Each : Values)
      add(Each);
  }

  constexpr void add(Enum Value, bool If = true) {
    Bits |= static_cast<unsigned>(If) << static_cast<unsigned>(Value);
  }
  constexpr void add(SetOf Others) { Bits |= Others.Bits; }
  constexpr bool contains(Enum Value) const { return overlaps({Value}); }
  constexpr bool overlaps(SetOf Others) const { return (Bits & Others.Bits) != 0; }
  constexpr bool empty() const { return Bits == 0; }

private:
  unsigned Bits = 0;
};

enum class Trigger : std::uint8_t { ReadsPart, HoldsHandle, TakesPieces, CallsShim, StoresOffset };
using Triggers = SetOf<Trigger>;

enum class TypeRole : std::uint8_t { Handle, Interop, Support };

/// What no single word of the profile's gives away.
enum class TokenPattern : std::uint8_t {
  FieldOfArray,    ///< Its storage or its offset, as the class's own code reads them.
  TakesOffset,     ///< A call that makes a view, sets an offset, or gives data at one.
  MakesOrDeletes,  ///< A call of one of the handle's creators or deleters.
  GivesLocalArray, ///< Its address is returned.
  PiecesInList,    ///< A parameter list that allowsPieces.
  ShimsName,       ///< That of a deprecated function with such a list.
  BufferClass,     ///< One that may store an offset, and the members that reach it.
};

/// What code that pulls a trigger has at least one of.
struct TriggerSigns {
  SetOf<Member> Accessors;
  SetOf<TypeRole> Types;
  SetOf<TokenPattern> Patterns;
};
TriggerSigns signsOf(Triggers Any);

/// Whether a parameter list with so many of each kind may take an array in pieces.
bool allowsPieces(llvm::function_ref<size_t(ParamKind)> Count);

struct CheckInfo {
  llvm::StringRef Name;
  /// It finds nothing in code that pulls none of these. If there are none, no code is skipped.
  Triggers Needs;
  /// Otherwise it advises on a migration.
  bool FindsBugs = false;
  /// Its fix-its are for 'migrate --fix-bugs'.
  bool HasRepair = false;
};

/// The checks that are linked in, in no order.
std::vector<CheckInfo> &registeredChecks();

/// Check must be one of them.
const CheckInfo &infoOf(llvm::StringRef Check);

} // namespace ndmigrate

#endif
