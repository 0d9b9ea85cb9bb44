// What the bug checks know of a value: which array it is a part of, and which offsets it holds.
#ifndef NDMIGRATE_CHECKERS_ANALYSIS_FLOW_VALUES_H
#define NDMIGRATE_CHECKERS_ANALYSIS_FLOW_VALUES_H

#include "checkers/analysis/facts/Signature.h"
#include "checkers/analysis/flow/Provenance.h"

#include <optional>

namespace clang {
class Expr;
class FunctionDecl;
class VarDecl;
} // namespace clang

namespace ndmigrate {

struct AccessPath;

/// An array, or an interop buffer: whatever has an offset.
struct Owner {
  std::string Id, Name;
  bool IsInterop = false, HasNoOffset = false;
  bool IsBufferView = false; ///< An interop buffer that was given an offset in this function.
  bool IsAnonymous = false;  ///< The result of a call, which another call may give too.
  /// For a view made here: whose storage it shares, and whether its offset holds that one's.
  std::string Parent;
  bool HoldsParentsOffset = false;
  bool WrapsBareStorage = false; ///< An interop buffer over a parent that may be a view.
  bool IsChild = false;          ///< Its parent's offset applies to it too.
  bool HasParentsRows = false;   ///< A child that only its parent's rows index.
  std::string ParentName;
  bool IsTemporary = false; ///< It may own its storage, and ends with its statement.
  /// It comes from outside, or is a view with steps, and so may have any strides.
  bool IsGiven = false;
  Provenance Origin;
  /// Another of the same sizes, whose layout it has unless it is dense.
  std::string LaidOutAs;
  /// The constructor that has put it into a field, if a method knows it only from there.
  const clang::FunctionDecl *Constructor = nullptr;
  const clang::Decl *Field = nullptr; ///< The field of "this" that holds it.

  bool operator==(const Owner &Other) const { return Id == Other.Id; }
  bool sharesStorageWith(const Owner &Other) const {
    return Id == Other.Id || Id == Other.Parent || Parent == Other.Id ||
           (!Parent.empty() && Parent == Other.Parent);
  }
};

/// Where a value was read from its owner.
struct Source {
  const clang::Expr *At = nullptr;
  /// In a callee that is being followed. What happens there alone is that callee's own affair.
  bool IsInner = false;
};

/// An offset among the terms of a sum.
struct Term {
  Owner Of;
  /// None for a parameter that only its name marks as an offset; Of then names the parameter.
  std::optional<OffsetUnit> Unit;
  Source From;
  bool IsNegative = false, IsScaled = false;
  unsigned ScaledByWidth = 0; ///< The "sizeof" that turned it into bytes.

  bool operator==(const Term &Other) const {
    return Of == Other.Of && Unit == Other.Unit && IsNegative == Other.IsNegative;
  }
};

struct Value {
  enum Kind : std::uint8_t {
    Unknown,
    Null, ///< Or zero.
    Array,
    Storage,
    Pointer,
    Shape,
    Number,
    Index,         ///< An element's place, computed from the owner's shape.
    ElementSize,   ///< The owner's, or Width.
    StorageBytes,  ///< The length of the owner's whole storage.
    StorageLength, ///< The same in elements.
    Extent,        ///< The owner's length or sizes, or a number that is made of them.
    Stride,
    Table,     ///< Of places, as an index is one.
    List,      ///< A field whose items are parts.
    Record,    ///< A struct whose pointers are the storage's base.
    Aggregate, ///< A struct that braces have filled.
  };
  Kind What = Unknown;
  Owner Of;
  Source From;
  /// For storage and pointers: how often the owner's offset is in it already.
  int Applied = 0;
  bool IsShifted = false; ///< By some other offset, so that Applied no longer tells all.
  bool OnDevice = false;
  unsigned Width = 0; ///< The bytes in an element, where the code has said so.
  bool WidthIsFromOffset = false;
  std::vector<Term> Terms;
  /// For storage and pointers: a bitmap, and a buffer whose single bytes take no offset.
  bool InBits = false, HasUnslicedBytes = false;
  bool IsTyped = false; ///< It has pointed to something wider than a byte.
  bool HasParentsOffset = false;
  /// Where its owner's offset in elements was added to it as a pointer to single bytes.
  Source MovedAsBytes;
  /// The same for a multiple of a stride in elements.
  Source SteppedAsBytes;
  bool IsEnd = false; ///< A pointer that was moved by its owner's length.
  /// The variable that a number counts with, or that a pointer was moved by.
  const clang::VarDecl *Counter = nullptr;
  /// For an extent, a stride or an index.
  std::optional<OffsetUnit> Unit;
  /// An extent or a stride that is multiplied or divided; a counter, if that is by an unknown
  /// number.
  bool IsScaled = false;
  /// A product of a stride in 32 bits, among the terms of an index.
  const clang::Expr *Wraps = nullptr;
  /// The array whose offset, with or without a counter, is divided by the bits in a byte or word.
  std::string WholeBytesOf;
  const AccessPath *Items = nullptr; ///< Of a list.
  std::vector<Value> Fields;         ///< Of an aggregate.
  /// A pointer that anything was added to; a counter that anything was multiplied by.
  bool IsMoved = false;
  /// The array that a number was read from, and whether it is the distance between two such.
  std::string LoadedFrom;
  bool IsDistance = false;
  /// The array by whose sizes a counter in this number or pointer is multiplied.
  std::string StepsBySizeOf;
  std::optional<int64_t> Axis; ///< Of an extent that is the size of one.

  bool is(Kind Wanted) const { return What == Wanted; }
  bool hasOwner() const { return !Of.Id.empty(); }
  /// The storage's base pointer, of an array that may be a view.
  bool isBareBase() const {
    return is(Pointer) && Applied == 0 && !IsShifted && !Of.HasNoOffset && !takesNoOffset();
  }
  /// The length of the array, or a pointer to its end.
  bool measures(const std::string &ArrayId) const {
    return (is(Extent) || IsEnd) && (Of.Id == ArrayId || Of.LaidOutAs == ArrayId);
  }
  bool takesNoOffset() const { return HasUnslicedBytes && !IsTyped; }
  const Term *termOf(const Owner &Whose, bool Negative = false) const;
  /// The first term that is the offset of an array or a buffer.
  const Term *knownOffset() const;
  void addTerm(const Term &Next);
};

/// What holds whichever of the two it is. Null is no obstacle, so that guards are seen through.
Value join(const Value &A, const Value &B);
/// A + B, or A - B, for numbers.
Value sum(const Value &A, const Value &B, bool Subtracts);
/// A times B, or A divided by B or any other arithmetic, for numbers that hold no offset.
Value product(const Value &A, const Value &B, bool Multiplies);
/// A pointer or storage, moved by Amount.
Value shifted(Value Pointer, const Value &Amount, bool Subtracts);
/// A number multiplied or divided by an element size.
Value scaled(Value Number, const Value &Size, bool Divides);

} // namespace ndmigrate

#endif
