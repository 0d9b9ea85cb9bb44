// Which functions serve one stored offset, and which expressions are zero once it always is.
#ifndef NDMIGRATE_REWRITERS_OFFSETS_OFFSETROLES_H
#define NDMIGRATE_REWRITERS_OFFSETS_OFFSETROLES_H

#include "rewriters/offsets/ViewUses.h"

#include <functional>

namespace ndmigrate {

/// What the plan must know of the project, beyond its parsed code.
struct OffsetSetting {
  const Profile &Config;
  /// A file's text, followed by a null byte.
  std::function<llvm::StringRef(const std::string &)> Text;
  std::function<bool(const std::string &)> IsBoundary;
  Strings NeverDefined;
  /// The functions that still take an array in pieces, by their qualified names.
  std::set<std::string> InPieces;
};

/// What becomes of a decision by the offset.
enum class OffsetChoice : std::uint8_t { Check, Flag, Zero };

/// An assignment, an initialiser or a call that gives a buffer its offset.
struct OffsetWrite {
  const Node *Site, *Value;
  /// The buffer; null if the site constructs it, or initialises a member.
  const Node *Target = nullptr;

  bool isOnThis() const;
};

/// How a method adds the offset to the pointer that it gives.
struct Shift {
  /// The type of the pointer that it is added to; empty if that is the result's.
  std::string Pointer;
  /// The sizeof that it is multiplied by first, if any.
  std::string Factor;
  /// The method may give null, and add nothing.
  bool IsGuarded = false;
};

class OffsetRoles {
public:
  /// Its arguments must outlive it.
  OffsetRoles(const OffsetFacts &Known, const OffsetField &Field, const OffsetSetting &Setting);

  const OffsetFacts &Known;
  const OffsetField &Field;
  const OffsetSetting &Setting;
  const Profile &Config;

  /// Methods that give only the offset, as it is or converted, and that only set it.
  std::set<std::string> Getters, Setters;
  /// Private methods that only add the offset to their argument.
  std::set<std::string> OffsetAdders;
  /// The parameter that becomes the offset, of the object or, in a factory, of the result.
  std::map<std::string, int> OffsetParams;
  std::set<std::string> Factories;

  /// The reads and the uses of such a parameter that decide something, and no longer need the
  /// field.
  std::map<const Node *, OffsetChoice> Settled;
  /// Those of OffsetParams that keep their parameter, for a check or the flag.
  std::set<std::string> Keepers;
  /// The comparison with zero whose answer takes the field's place; empty if none does.
  std::string FlagTest;
  /// By function, the buffer parameters whose offset is from now on passed beside them.
  std::map<std::string, std::set<int>> Recipients;

  const Callable &callable(const std::string &Id) const;
  llvm::ArrayRef<const Sketch *> definitionsOf(const std::string &Id) const;
  /// Whether the function goes with the field.
  bool goes(const std::string &Id) const;
  /// Whether it goes, or gets another signature.
  bool changes(const std::string &Id) const {
    return goes(Id) || OffsetParams.contains(Id) || Recipients.contains(Id);
  }
  bool isSupport(const std::string &Id, Support Which) const;
  /// Its declaration for foreign callers; null if it has none.
  const Prototype *exportOf(const std::string &Id) const;
  /// Whether the function can be given one more parameter, for the offset of a buffer.
  bool mayReceive(const std::string &Id) const;
  /// Empty if the definition gives it none.
  std::string nameOfParameter(const Sketch &Code, int Param) const;
  /// Whether some build may compile that place, though no parsed one does.
  bool isUnseen(const std::string &File, unsigned Offset) const;
  /// Where Code has the word at such a place.
  std::vector<unsigned> unseenMentions(const Sketch &Code, llvm::StringRef Word) const;

  bool isField(const Node &Code) const { return Code.What == Node::Field && Code.Id == Field.Id; }
  /// The field's value, a getter's call, or a local that only holds one of these.
  bool isRead(const Node &Code, const NodeSet &Moved = {}) const;
  /// Whether this is a read that gives just the field's value, neither scaled nor narrowed.
  bool givesField(const Node &Value) const;
  /// Whether the field is what the profile's accessor gives as an interop buffer's byte offset.
  bool isByteOffsetOfInterop() const;
  /// Moved holds the reads whose offset lives on elsewhere.
  bool isZero(const Node &Code, const NodeSet &Moved = {}) const;
  /// None unless the method gives a pointer with the offset added, and uses it for nothing else.
  std::optional<Shift> shiftOf(const std::string &Id) const;
  /// Whether the method has no effect, so that it may be called twice.
  bool isRepeatable(const std::string &Id) const;

  std::optional<OffsetWrite> writeAt(const Node &Site) const;
  std::vector<OffsetWrite> writesIn(const Sketch &Code) const;
  /// The parameter that this write hands on whenever Code runs, to its own object or its result.
  const Node *forwardedBy(const OffsetWrite &Write, const Sketch &Code) const;

private:
  bool learnFrom(const Sketch &Code);
  bool onlyReturnsZero(const Node &Statement) const;
  bool isOffsetAdder(const Sketch &Code) const;
  const Node *shiftedBy(const Node &Value) const;
  const Node *parameterIn(const Node &Value, const Sketch &Code) const;
  bool returnsOnly(const Node &Made, const Sketch &Code) const;
  std::optional<Shift> shiftIn(const Node &Value, NodeSet &Explained) const;
  bool onlyComputes(const Node &Code) const;
  bool getterGivesField(const std::string &Id) const;

  std::map<std::string, std::vector<const Sketch *>> Definitions;
};

} // namespace ndmigrate

#endif
