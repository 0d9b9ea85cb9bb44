// The members through which code reaches an array's parts.
#ifndef NDMIGRATE_CHECKERS_PROFILE_ACCESSOR_H
#define NDMIGRATE_CHECKERS_PROFILE_ACCESSOR_H

#include "llvm/ADT/StringRef.h"

#include <string>

namespace ndmigrate {

enum class LibraryClass : std::uint8_t { None, Array, Storage, Interop };

/// What an accessor gives. On an array and an interop buffer, data has the offset added; on the
/// storage it is the base pointer.
enum class Member : std::uint8_t {
  Other,
  Base, ///< Of an array that has no storage class.
  Data,
  DeviceData,
  Shape,
  DeviceShape,
  ElementOffset,
  ByteOffset,
  ElementSize,
  Length,
  ByteLength,
  Storage,
  // The rest only an access path gives.
  Same,        ///< The object again, in another class.
  Child,       ///< An array that its parent's offset applies to, and that does not hold it.
  SlicedChild, ///< One that does.
  Element,     ///< Nothing that is followed; only its arguments matter.
  Output,      ///< The same, and the array is one that the function fills.
  Slice,
  View, ///< An array over the same storage, at an offset from the storage's start.
  StridedView,
  MaybeCopy, ///< The array itself, or a dense copy that dies with its last handle.
  Fresh,
  Strides,
  Stride,
  Layout, ///< Anything that shows that the code minds the strides.
  Table,  ///< The places at which the array's rows start.
  Record, ///< A struct whose pointers are the storage's base.
  Copy,   ///< It reads and writes the memory that it is given.
};

/// A method such as "offset()", a field such as "offset", or an expression in which "$" stands for
/// the handle. An expression is only written, and never recognised.
struct Accessor {
  std::string Spelling;

  bool isExpression() const { return llvm::StringRef(Spelling).contains('$'); }
  bool isField() const { return !Spelling.empty() && !isExpression() && !Spelling.ends_with("()"); }
  llvm::StringRef name() const {
    return isExpression() ? "" : llvm::StringRef(Spelling).split('(').first;
  }
};

struct AccessorRole {
  LibraryClass Class;
  Member Gives;
  Accessor Written;
};

} // namespace ndmigrate

#endif
