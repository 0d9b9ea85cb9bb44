// What a function does to the arrays and shapes around it, as plain values. Each body is described
// alone, and what it leaves to its callees is added when the question is asked.
#ifndef NDMIGRATE_CHECKERS_ANALYSIS_FACTS_CONDUCT_H
#define NDMIGRATE_CHECKERS_ANALYSIS_FACTS_CONDUCT_H

#include "checkers/profile/Profile.h"

#include <set>

namespace ndmigrate {

/// What running some code may change. Its own locals do not count.
enum class Change : std::uint8_t {
  Lists,   ///< An item of a list of pointers.
  Numbers, ///< Integers of any kind.
  Arrays,  ///< An array object, or memory that may hold a shape.
  Storage, ///< Where a storage points.
  Buffers, ///< An interop buffer.
  Flow,    ///< It leaves by a long jump, which destroys nothing on its way.
  Unknown, ///< It runs code that cannot be followed.
};
using Changes = std::set<Change>;

inline bool mayChangeArrays(const Changes &Made) {
  return Made.upper_bound(Change::Numbers) != Made.end();
}

/// What becomes of a shape, or of a pointer into it.
enum class Fate : std::uint8_t {
  AsShape,   ///< The library reads it as shape information.
  AsNumbers, ///< It is read as a list of sizes would be, or as if a shape began further on.
  Read,
  Tested,
  Compared,
  Written,
  Filled, ///< Its first item is written, so it may come without contents.
  Kept,
  Lost,     ///< It goes where it cannot be followed.
  Unseen,   ///< Code that was not parsed names it.
  Overrun,  ///< It may be read outside its length.
  Recast,   ///< As a void*, it is taken for something else.
  AsBuffer, ///< The same, for an interop buffer.
};
using Fates = std::set<Fate>;

struct CalleeName {
  std::string Id, Name;
  bool IsVirtual = false;

  auto operator<=>(const CalleeName &) const = default;
};

/// A call that is given the shape as its parameter Param.
struct Handing {
  CalleeName Callee;
  int Param;
  /// The profile lists the callee as a reader, which serves where its body is out of sight.
  bool IsReader = false;

  auto operator<=>(const Handing &) const = default;
};

/// What a body does when a shape is null. A run that reads the shape is undefined, and left out.
struct Absence {
  /// No run is left, as far as this body shows.
  bool IsUndefined = false;
  /// Calls that every run starts with.
  std::set<Handing> FirstCalls;
  /// The parameters that some run depends on.
  std::set<int> Needs;
  /// For the calls that some run makes, the parameters that each argument comes from.
  std::map<Handing, std::map<int, std::set<int>>> Calls;

  auto operator<=>(const Absence &) const = default;
};

struct PointerConduct {
  Fates Own;
  std::set<Handing> Handings;
  Absence IfNull;

  auto operator<=>(const PointerConduct &) const = default;
};

/// The items of a list that are read: those below the integer parameter Count, or as many again.
struct Reach {
  int Count;
  bool IsSecondHalf = false;
  /// The loop has an exit of its own, so it does not show that the list has Count items.
  bool MayStopShort = false;

  auto operator<=>(const Reach &) const = default;
};

/// What becomes of something that holds pointers: a list of them, or an interop buffer.
struct Holding {
  Fates Own;
  std::set<Reach> Reaches;
  /// More of a buffer is read than its host pointer: its storage, offset or device side.
  bool IsLookedInto = false;
  /// Of the pointers in it, if they are shapes.
  Fates OfContents;

  auto operator<=>(const Holding &) const = default;
};

struct HolderConduct {
  Holding Own;
  /// The calls that get the holder, each with the caller's parameter behind each argument.
  std::set<std::pair<Handing, std::vector<int>>> Handings;
  std::set<Handing> ContentHandings;

  auto operator<=>(const HolderConduct &) const = default;
};

struct Conduct {
  Changes Own;
  std::set<CalleeName> Callees;
  /// By parameter, for those that can hold a shape or refer into one.
  std::map<int, PointerConduct> Pointers;
  /// The same for those that can be a list or an interop buffer.
  std::map<int, HolderConduct> Holders;

  auto operator<=>(const Conduct &) const = default;
};

/// By function. It has several if several units define it.
using Conducts = std::map<std::string, std::set<Conduct>>;

/// Answers for a function together with all that it calls. A callee without a body counts as doing
/// anything.
class ConductReview {
public:
  /// Families gives the overrides of the virtual functions whose overrides are all known.
  ConductReview(const Conducts &Known, std::map<std::string, Strings> Families)
      : Known(Known), Families(std::move(Families)) {}

  Changes changesOf(const Strings &Ids);
  Fates fatesOf(const Strings &Ids, int Param);
  Holding holdingOf(const Strings &Ids, int Param);
  /// The parameters that still matter when the shape is null. None if it cannot be null.
  std::optional<std::set<int>> needsWithout(const Strings &Ids, int Shape, int ParamCount);

  /// The names of the functions whose bodies could have made an answer better.
  std::set<std::string> Missing;
  /// Those that were handed the pointer in question, even where no body can undo what was found.
  std::set<std::string> Unread;
  /// Those without which nothing can be converted.
  std::set<std::string> Needed;

private:
  using Slot = std::pair<std::string, int>;
  /// What a call and all its callees do, and the names of those that have no body in sight.
  template <typename Set> struct Behind {
    Set Found;
    std::set<std::string> Lacking;

    /// Returns whether it grew.
    bool add(const Behind &More) {
      const size_t Before = Found.size() + Lacking.size();
      Found.insert(More.Found.begin(), More.Found.end());
      Lacking.insert(More.Lacking.begin(), More.Lacking.end());
      return Found.size() + Lacking.size() > Before;
    }
  };

  const Conducts::mapped_type &bodiesOf(const std::string &Id) const;
  Strings targetsOf(const CalleeName &Callee) const;
  Fates fatesAfter(const std::vector<Handing> &Starts);
  Holding holdingOf(const Strings &Ids, int Param, std::set<Slot> &Open);
  std::optional<std::set<int>> needsOfBodies(const Strings &Ids, int Shape, int ParamCount);

  const Conducts &Known;
  std::map<std::string, Strings> Families;
  std::map<std::string, Behind<Changes>> ChangesBehind;
  std::map<Handing, Behind<Fates>> FatesBehind;
  /// An answer within a recursion depends on where that was entered, and is not kept.
  std::map<std::tuple<Strings, int, int>, std::optional<std::set<int>>> NeedsKnown;
  std::set<Slot> OpenNeeds;
  size_t RecursionsMet = 0;
};

} // namespace ndmigrate

#endif
