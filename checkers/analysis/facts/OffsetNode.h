// Statements and expressions as a plain tree, so that a view's offset can be followed across units.
#ifndef NDMIGRATE_CHECKERS_ANALYSIS_FACTS_OFFSETNODE_H
#define NDMIGRATE_CHECKERS_ANALYSIS_FACTS_OFFSETNODE_H

#include "checkers/source/Place.h"

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"

#include <optional>
#include <vector>

namespace ndmigrate {

struct ValueType {
  enum Kind : std::uint8_t { Other, Boolean, Integer, VoidPointer, BytePointer, Pointer };

  Kind What = Other;
  std::string Canonical;
  /// The buffer class that it is, derives from, points to or contains.
  std::string Holds;
  /// Of an integer; zero if that is not known.
  unsigned Bits = 0;
  bool IsSigned = false;

  bool isPointer() const { return What >= VoidPointer; }
  /// Whether each of its values moves a pointer equally far as an integer of the other type.
  bool fitsIn(const ValueType &Other) const;
  bool operator==(const ValueType &) const = default;
};

/// Implicit conversions and elided copies have no node.
struct Node {
  enum Kind : std::uint8_t {
    Other,
    Literal,
    Size, ///< A sizeof.
    This,
    Variable,
    Field,
    FunctionName, ///< Of a function that is not called there.
    Call,
    Construct,
    Default, ///< An argument that is not written.
    New,
    Delete,
    Cast,
    Parens,
    Unary,
    Binary,
    Choice,
    Subscript,
    List,
    Lambda,
    Block,
    If, ///< One that declares nothing.
    Loop,
    Return,
    Declare,
    Local,
    Initialiser, ///< Of a member; without an Id, of a base or by another constructor.
  };
  static constexpr int NotLocal = -1;

  Kind What = Other;
  /// A variable's or a callee's name, an operator, "goto", or the sizeof of a built-in type.
  std::string Name;
  /// The field or the callee. An aggregate is constructed by aggregateId(). For a Size, the
  /// buffer class that it measures.
  std::string Id;
  /// Of a variable. The parameters come first.
  int Number = NotLocal;
  unsigned At = 0;
  std::optional<Range> Text;
  ValueType Type, Converted;
  /// Neither a macro's body nor a template's argument decides what it is.
  bool IsWritten = false;
  bool IsZero = false; ///< A literal zero or null, under any casts.
  bool IsPure = false, IsModified = false;
  bool IsBound = false;   ///< A reference is bound to this value, or this variable is one.
  bool HasObject = false; ///< The first child of this call is its object.
  bool IsFixed = false;   ///< This variable always stands for the same value or object.
  bool IsDeduced = false; ///< This variable is declared with auto.
  std::vector<Node> Children;
  const Node *Parent = nullptr;

  bool operator==(const Node &) const = default;

  bool is(Kind Wanted, llvm::StringRef Spelling) const {
    return What == Wanted && Name == Spelling;
  }
  bool isInvocation() const { return What == Call || What == Construct; }
  llvm::ArrayRef<Node> arguments() const {
    return llvm::ArrayRef(Children).drop_front(HasObject ? 1 : 0);
  }
  /// The other operand of its parent.
  const Node &sibling() const { return Parent->Children[isFirst() ? 1 : 0]; }
  bool isFirst() const { return this == &Parent->Children.front(); }
  /// Whether its value is not used.
  bool isStatement() const;
  /// Whether any operator can be applied to it without parentheses.
  bool isPrimary() const;
  bool isWithin(const Node &Ancestor) const;
  const Node *enclosing(Kind Wanted) const;
  const Node &root() const;
  /// Under parentheses, and casts from one integer or pointer to another.
  const Node &bare() const;
  /// With the parentheses around it.
  const Node &outer() const;
  /// Itself and all below it, parents first.
  std::vector<const Node *> all() const;
  std::vector<const Node *> usesOf(int VariableNumber) const;
  /// The Local that this variable names, if it has one.
  const Node *declaration() const;
  /// The P of "P != nullptr ? ... : nullptr", in any of its spellings, if this is the "...".
  const Node *guard() const;
};

inline std::string aggregateId(const std::string &Class) { return Class + "{}"; }

} // namespace ndmigrate

#endif
