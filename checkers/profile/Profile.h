// What one array library calls its array, buffers, accessors and units. Data only: libraries/ holds
// the built-in ones, and says what each value means.
#ifndef NDMIGRATE_CHECKERS_PROFILE_PROFILE_H
#define NDMIGRATE_CHECKERS_PROFILE_PROFILE_H

#include "checkers/profile/AccessPath.h"
#include "checkers/source/Globs.h"

#include "llvm/Support/Error.h"

#include <array>
#include <map>
#include <memory>
#include <string>
#include <vector>

namespace ndmigrate {

struct ArrayProfile {
  std::string Class, Header, Handle;
  Accessor Data, TypedData, DeviceData, Shape, DeviceShape, Offset, ElementSize, Length, Storage,
      ConstStorage;
  bool DeviceDataFallsBackToHost = false, WritesTypedData = true, DataNeedsStorage = false;
  Strings TypedDataFor, Factories, NotFactories, Rebinders, DataAt, Creators, Deleters;
  /// For an array that holds its base pointer itself, with no storage between.
  Accessor Base;
  bool OffsetIsInBytes = false, ConstructorsAllocate = false, EnumsAreElementTypes = false;
  bool IsStrided = false, CopiesAreViews = false, OutputsAreFresh = false,
       ParametersAreRows = false;

  /// Otherwise the handle is written as a plain pointer.
  bool hasHandleAlias() const { return !Handle.ends_with('*'); }
  std::string handleList() const { return Handle + (hasHandleAlias() ? "Arr" : "*"); }
  /// Then C can use it too.
  bool isPlainStruct() const { return Shape.isField(); }
};

struct StorageProfile {
  std::string Class;
  Accessor Base, TypedBase, DeviceBase, TypedDeviceBase, ByteLength, Length;
};

struct InteropProfile {
  std::string Class, Header, Alias;
  Accessor Data, DeviceData, ByteOffset, ElementOffset, Storage, ConstStorage;
  Accessor SetByteOffset;
  bool RemovableWhenUnused = false;
  Strings ViewFactories;
  /// The lines of the added code, trimmed, that are left out once the buffer has no offset.
  Strings OffsetLines;
};

struct ShapeProfile {
  std::string Integer;
  bool StartsWithRank = false;
  Strings Readers, Measures, Lengths, Indexers, ElementSizes, Cache;
};

struct NameWords {
  Strings Data, Shape, ShapeInfo, Offset, Filler, Host, Device, Bytes, Position, Table, Count;
  bool DevicePartsFollow = false;
};

/// A class or a function that a migration adds to the code, as the profile spells it.
struct SupportClass {
  /// Class is qualified as code outside the support header writes it.
  std::string Class, Definition;

  /// A tree may also have the class outside any namespace, in the files that use it.
  bool isNamed(llvm::StringRef Qualified) const {
    return !Qualified.empty() &&
           (Qualified == Class || Qualified == llvm::StringRef(Class).rsplit("::").second);
  }
  bool operator==(const SupportClass &) const = default;
};

/// A class may use those before it.
enum Support : std::uint8_t {
  PointerView,
  BufferView,
  Lender,
  DevicePointer,
  ShapeLender,
  ListView,
  ListParts
};
inline constexpr std::array AllSupport = {PointerView, BufferView, Lender,   DevicePointer,
                                          ShapeLender, ListView,   ListParts};

/// The header that a migration makes for the support classes. File is a name, or a path from the
/// project's root.
struct SupportHeaderProfile {
  std::string File = "ArrayViews.h", Namespace = "ndmigrate";
};

/// What that header is known by.
inline constexpr llvm::StringLiteral SupportHeaderMark = "ndmigrate adds and removes what is here";

/// The functions through which a foreign caller makes, reads and deletes a handle.
struct ApiProfile {
  std::string Declarations, Definitions;
  /// The class among the definitions that goes to the support header, if one does.
  std::string HandleClass;
};

/// Views and handles that point at the caller's shape, for a library whose array allows that.
struct BorrowingProfile {
  Strings Fields;
  std::string HandleClass, Api;
  std::array<std::string, AllSupport.size()> Definitions;
};

/// Globs of the functions that decide by a buffer's offset, by what is to become of the decision.
struct OffsetChoices {
  Strings Flag, Check, Zero;
};

struct Dialect;

struct Profile {
  Strings DefaultBoundary, DefaultKeep, DeviceMarkers, ParallelLoops, Hazards;
  ArrayProfile Array;
  StorageProfile Storage;
  InteropProfile Interop;
  ShapeProfile Shape;
  NameWords Names;
  OffsetChoices Offsets;
  std::array<SupportClass, AllSupport.size()> Supports;
  SupportHeaderProfile SupportHeader;
  ApiProfile Api;
  BorrowingProfile Borrowing;
  /// Added to the name of a converted C function, whose old name stays with its shim.
  std::string ShimSuffix;
  /// By key, without "java.". Only the Java rewriter knows what they mean.
  std::map<std::string, Strings> Java;
  /// The accessors of Array, Storage and Interop that have a name, with what each gives.
  std::vector<AccessorRole> Accessors;
  /// For the checks alone, as the file has them. Table holds these and Accessors.
  Rows ArrayRows, StorageRows, FunctionRows;
  AccessTable Table;
  /// Classes, beside the array, whose pointers are deleted as handles are.
  Strings Handles;
  /// By check, what a finding's message ends with.
  Rows Advice;
  /// A built-in profile that has one applies wherever a unit declares its first class.
  std::string Title;
  /// The classes, members and functions that a project's own file names, with their keys.
  std::vector<std::pair<std::string, std::string>> OwnNames;
  /// Null for a profile that has no dialects.
  std::shared_ptr<const Dialect> Chosen;
};

} // namespace ndmigrate

#endif
