// What one code base calls its array, buffers, accessors and units. Data only: nd4j.yaml holds
// the built-in values and says what each one means.
#ifndef NDMIGRATE_CHECKERS_PROFILE_PROFILE_H
#define NDMIGRATE_CHECKERS_PROFILE_PROFILE_H

#include "checkers/source/Globs.h"
#include "checkers/source/PathSet.h"

#include "llvm/Support/Error.h"

#include <array>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace ndmigrate {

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

struct ArrayProfile {
  std::string Class, Header, Handle;
  Accessor Data, TypedData, DeviceData, Shape, DeviceShape, Offset, ElementSize, Length, Storage,
      ConstStorage;
  bool DeviceDataFallsBackToHost = false, WritesTypedData = true;
  Strings TypedDataFor, Factories, NotFactories, Rebinders, DataAt, Creators, Deleters;
  /// For an array that holds its base pointer itself, with no storage between.
  Accessor Base;
  bool OffsetIsInBytes = false;

  /// Otherwise the handle is written as a plain pointer.
  bool hasHandleAlias() const { return !Handle.ends_with('*'); }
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
  Strings Readers, Measures, Lengths, Indexers, ElementSizes;
};

struct NameWords {
  Strings Data, Shape, Offset, Filler, Host, Device, Bytes, Position, Table;
};

/// A class or a function that a migration adds to the code, as the profile spells it.
struct SupportClass {
  std::string Class, Definition;

  bool operator==(const SupportClass &) const = default;
};

enum Support : std::uint8_t { PointerView, BufferView, Lender, DevicePointer };
inline constexpr std::array AllSupport = {PointerView, BufferView, Lender, DevicePointer};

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
  Strings Boundary, Convert, Keep, Exclude, DeviceMarkers, Hazards;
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
  /// The files that Boundary names.
  PathSet BoundaryHeaders;
  Strings Vendored, Own, AddedFlags, RemovedFlags;
};

inline constexpr llvm::StringLiteral ProfileFileName = ".ndmigrate.yaml";

const Profile &builtinProfile();

/// The built-in profile with the keys that the file sets replaced. An error names file and line.
llvm::Expected<Profile> loadProfile(llvm::StringRef Path);

/// The nearest .ndmigrate.yaml in or above Start, an absolute path to a file or a folder.
std::optional<std::string> findProfileFile(llvm::StringRef Start);

} // namespace ndmigrate

#endif
