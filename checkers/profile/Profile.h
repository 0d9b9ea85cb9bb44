// What one array library calls its array, buffers, accessors and units. Data only: libraries/ holds
// the built-in ones, and says what each value means.
#ifndef NDMIGRATE_CHECKERS_PROFILE_PROFILE_H
#define NDMIGRATE_CHECKERS_PROFILE_PROFILE_H

#include "checkers/profile/Accessor.h"
#include "checkers/source/Globs.h"

#include "llvm/Support/Error.h"

#include <array>
#include <map>
#include <string>
#include <vector>

namespace ndmigrate {

struct ArrayProfile {
  std::string Class, Header, Handle;
  Accessor Data, TypedData, DeviceData, Shape, DeviceShape, Offset, ElementSize, Length, Storage,
      ConstStorage;
  bool DeviceDataFallsBackToHost = false, WritesTypedData = true;
  Strings TypedDataFor, Factories, NotFactories, Rebinders, DataAt, Creators, Deleters;
  /// For an array that holds its base pointer itself, with no storage between.
  Accessor Base;
  bool OffsetIsInBytes = false, ConstructorsAllocate = false, EnumsAreElementTypes = false;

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
};

struct ShapeProfile {
  std::string Integer;
  bool StartsWithRank = false;
  Strings Readers, Measures, Lengths, Indexers, ElementSizes;
};

struct NameWords {
  Strings Data, Shape, Offset, Filler, Host, Device, Bytes, Position, Table, Count;
  bool DevicePartsFollow = false;
};

/// A class or a function that a migration adds to the code, as the profile spells it.
struct SupportClass {
  std::string Class, Definition;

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

/// The functions through which a foreign caller makes, reads and deletes a handle.
struct ApiProfile {
  std::string Declarations, Definitions;
};

/// Views and handles that point at the caller's shape, for a library whose array allows that.
struct BorrowingProfile {
  Strings Fields;
  std::string HandleClass, Api;
  std::array<std::string, AllSupport.size()> Definitions;
};

struct Profile {
  Strings DefaultBoundary, DefaultKeep, DeviceMarkers, ParallelLoops, Hazards;
  ArrayProfile Array;
  StorageProfile Storage;
  InteropProfile Interop;
  ShapeProfile Shape;
  NameWords Names;
  std::array<SupportClass, AllSupport.size()> Supports;
  ApiProfile Api;
  BorrowingProfile Borrowing;
  /// Added to the name of a converted C function, whose old name stays with its shim.
  std::string ShimSuffix;
  /// By key, without "java.". Only the Java rewriter knows what they mean.
  std::map<std::string, Strings> Java;
  /// The accessors of Array, Storage and Interop that have a name, with what each gives.
  std::vector<AccessorRole> Accessors;
};

} // namespace ndmigrate

#endif
