// The table of a library's fields, methods and functions that the checks read.
#ifndef NDMIGRATE_CHECKERS_PROFILE_ACCESSPATH_H
#define NDMIGRATE_CHECKERS_PROFILE_ACCESSPATH_H

#include "checkers/profile/Accessor.h"
#include "checkers/source/Globs.h"

#include "llvm/ADT/ArrayRef.h"
#include "llvm/Support/Error.h"

#include <optional>

namespace ndmigrate {

/// A value in a section whose keys are free, with the keys that lead to it.
struct Row {
  Strings Keys, Values;
};
using Rows = std::vector<Row>;

struct PathArgument {
  enum Kind : std::uint8_t {
    Any,
    Constant,
    Subject, ///< An array, its storage or a pointer.
    Index,   ///< Counts from the array's first element.
    Start,   ///< Counts from the pointer, or from the start of the storage.
  };
  Kind What = Any;
  int64_t Number = 0;
  /// The argument that an index or a start belongs to; none for the object.
  std::optional<size_t> Of;
};

/// One step, such as ".buffers[0]" or "GetValues(1, start)". Chains are made of several.
struct AccessPath {
  /// Empty for a function, whose Name is then a glob of qualified names.
  std::string Class, Name, Spelling;
  Member Gives = Member::Other;
  bool IsField = false, IsList = false, TakesMore = false;
  /// Of a list, the one item that it is about.
  std::optional<int64_t> Item;
  std::vector<PathArgument> Arguments;
  bool InBits = false, InBytes = false;
  /// Read as single bytes, the buffer is indexed by another, and takes no offset.
  bool HasUnslicedBytes = false;
  /// The same, but only as plain char.
  bool HasUnslicedChars = false;
  /// It adds the offset in steps of the type that it is asked for, whatever the elements are.
  bool StepsByItsType = false;
  /// A child with one item for each row of its parent.
  bool HasParentsRows = false;
  /// A copy may have the strides of its original, unless the call chooses a layout.
  bool KeepsStrides = false;
};

struct ListedClass {
  std::string Name;
  LibraryClass Role;
};

/// Where several paths fit, the last holds.
struct AccessTable {
  std::vector<ListedClass> Classes;
  std::vector<AccessPath> Paths;

  /// Adds the rows of 'arrays' or 'storages', or with no role those of 'functions'.
  llvm::Error add(llvm::ArrayRef<Row> Written, LibraryClass Role);
};

} // namespace ndmigrate

#endif
