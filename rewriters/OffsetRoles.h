// Which functions serve one stored offset, and which expressions are zero once it always is.
#ifndef NDMIGRATE_REWRITERS_OFFSETROLES_H
#define NDMIGRATE_REWRITERS_OFFSETROLES_H

#include "checkers/analysis/OffsetFacts.h"
#include "checkers/analysis/Signature.h"

namespace ndmigrate {

using NodeSet = std::set<const Node *>;

/// An assignment, an initialiser or a call that gives a buffer its offset.
struct OffsetWrite {
  const Node *Site, *Value;
  /// The buffer; null if the site constructs it, or initialises a member.
  const Node *Target = nullptr;

  bool isOnThis() const;
};

class OffsetRoles {
public:
  /// Its arguments must outlive it.
  OffsetRoles(const OffsetFacts &Known, const OffsetField &Field, const Profile &Config);

  const OffsetFacts &Known;
  const OffsetField &Field;
  const Profile &Config;

  /// Methods that give only the offset, as it is or converted, and that only set it.
  std::set<std::string> Getters, Setters;
  /// Private methods that only add the offset to their argument.
  std::set<std::string> Shifters;
  /// The parameter that becomes the offset, of the object or, in a factory, of the result.
  std::map<std::string, int> Carriers;
  std::set<std::string> Factories;
  /// None if the code does not show it, or shows both.
  std::optional<OffsetUnit> Unit;

  const Callable &callable(const std::string &Id) const;
  llvm::ArrayRef<const Sketch *> definitionsOf(const std::string &Id) const;
  /// Whether the function goes with the field.
  bool goes(const std::string &Id) const;
  /// Whether it goes, or loses a parameter.
  bool changes(const std::string &Id) const { return goes(Id) || Carriers.contains(Id); }
  bool isSupport(const std::string &Id, Support Which) const;

  bool isField(const Node &Code) const { return Code.What == Node::Field && Code.Id == Field.Id; }
  /// The field's value, a getter's call, or a local that only holds one of these.
  bool isRead(const Node &Code, const NodeSet &Moved = {}) const;
  /// The unit in which a read gives the whole offset, and nothing else.
  std::optional<OffsetUnit> unitOf(const Node &Read) const;
  /// Moved holds the reads whose offset lives on elsewhere.
  bool isZero(const Node &Code, const NodeSet &Moved = {}) const;
  /// Whether the method gives the data pointer, with the offset added.
  bool givesData(const std::string &Id) const;

  std::optional<OffsetWrite> writeAt(const Node &Site) const;
  std::vector<OffsetWrite> writesIn(const Sketch &Code) const;
  /// The parameter that this write hands on whenever Code runs, to its own object or its result.
  const Node *forwardedBy(const OffsetWrite &Write, const Sketch &Code) const;

private:
  bool learnFrom(const Sketch &Code);
  bool onlyReturnsZero(const Node &Statement) const;
  bool isShifter(const Sketch &Code) const;
  const Node *shiftedBy(const Node &Value) const;
  const Node *parameterIn(const Node &Value, const Sketch &Code) const;
  bool returnsOnly(const Node &Made, const Sketch &Code) const;
  void findUnit();

  std::map<std::string, std::vector<const Sketch *>> Definitions;
};

} // namespace ndmigrate

#endif
