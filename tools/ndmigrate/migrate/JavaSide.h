// The Java sources that call the boundary. The program in rewriters/java reads and rewrites them;
// this asks it, and gives its answers as plain values.
#ifndef NDMIGRATE_TOOLS_NDMIGRATE_MIGRATE_JAVASIDE_H
#define NDMIGRATE_TOOLS_NDMIGRATE_MIGRATE_JAVASIDE_H

#include "checkers/analysis/facts/Exports.h"
#include "rewriters/plan/Candidate.h"
#include "tools/ndmigrate/check/Finding.h"
#include "tools/ndmigrate/parse/UnitParser.h"

namespace llvm::json {
class Object;
} // namespace llvm::json

namespace ndmigrate {

class SourceIndex;

/// A boundary function, as far as Java must know it. Parameters are counted as in the old form.
struct NativeFunction {
  std::string Name, NewName;
  unsigned Arity = 0;
  std::vector<Handle> Handles;
  Strings HandleNames;
  Candidate::Shim OldForm = Candidate::Shim::None;
  /// For an upgrade to other jars: as in Successor, why it is not paired, and its new form.
  std::vector<int> Order;
  std::string Doubt, Outline;
  bool DropsByteOffset = false;
};

struct JavaCall {
  Place Where;
  /// Why it cannot be rewritten; empty if it can.
  std::string Refusal;
  /// The handles, by index, for which it may pass null.
  std::set<size_t> MayPassNull;
  /// Those whose offset is neither zero nor provably the array's own, in the group's unit.
  std::set<size_t> LooseOffsets;
  /// What looks wrong and is kept, such as one array's buffer with another's shape.
  Strings Suspects;
  bool IsRepeated = false;
};

struct JavaUses {
  std::vector<JavaCall> Calls;
  /// Anything else that stands in the way, such as a method reference or an implementation.
  std::set<Obstacle> Obstacles;
  std::set<Place> ExcludedMentions;
};

struct JavaRewrite {
  /// The files that change or are new.
  FileTexts Texts;
  /// Generated sources that are out of date after the change.
  std::set<std::string> ToRegenerate;
  /// What could not be rewritten, or the errors that javac reports only after the change. If there
  /// is any, Texts must not be used.
  std::set<Remark> Troubles;
  /// The first trouble in or at the edits of each function, by its index among those sent.
  std::map<size_t, Remark> Culprits;
};

/// An exported function that makes a buffer view. It loses its offset parameter, or else its name.
struct ViewFactory {
  std::string Name, NewName;
  unsigned Arity = 0;
  int OffsetParam = NoParam;
  OffsetUnit Unit = OffsetUnit::Bytes;
};

/// Any other exported function that takes such a buffer.
struct BufferTaker {
  std::string Name;
  unsigned Arity = 0;
  /// Its buffer parameters, and those whose offset it must be given if Java keeps views.
  std::set<int> Buffers;
  std::vector<int> NeedOffset;
};

/// A field in which a Java buffer class stores an offset.
struct JavaOffsetField {
  std::string Class, Name;
  Place Where;
  std::set<Remark> Blockers;
  unsigned ViewsMoved = 0;
};

struct JavaOffsets {
  JavaRewrite Edits;
  std::vector<JavaOffsetField> Fields;
  /// The class that holds the offsets of the native views which Java keeps; empty if it keeps none.
  std::string ViewClass;
};

/// The natives that the project names, in a library's old jars and in its new ones.
struct JarVersions {
  std::vector<Export> Old, New;
  /// Why no call can be given a handle; empty if one can.
  std::string Hindrance;
};

/// Places are those in the new texts.
struct JavaUpgrade {
  FileTexts Texts;
  /// The name of the function, for each call that was moved.
  Strings Calls;
  unsigned DataUses = 0;
  /// Settled are the uses of a buffer that add the array's offset themselves.
  std::set<Remark> Left, Settled;
  /// The functions that are called, and not paired.
  Strings Unsettled;
};

/// Paths are real paths, and offsets and columns count bytes.
class JavaSide {
public:
  /// Code must outlive the result, which is empty if no --java was given.
  static llvm::Expected<JavaSide> open(const Project &Code);

  bool empty() const { return Files.empty(); }

  /// Learns what the C API offers: one that an earlier version added has less than the profile's.
  void readApi(const SourceIndex &Index, const Facts &Known);

  /// One entry for each function. A call that it accepts may yet be refused by what the plan
  /// learns of the function's body.
  llvm::Expected<std::vector<JavaUses>> survey(llvm::ArrayRef<NativeFunction> Functions) const;

  /// Rewrites declarations and calls, adds the handle's class, its preset mapping and the C API's
  /// declarations unless they are there, and compiles the result in memory.
  llvm::Expected<JavaRewrite> rewrite(llvm::ArrayRef<NativeFunction> Functions) const;

  /// What a rewrite of no function gives: the handle's class and the C API's declarations,
  /// compiled.
  llvm::Expected<JavaRewrite> tryHandleClass() const;

  /// Removes the declarations of the old forms. A call of one is a trouble.
  llvm::Expected<JavaRewrite> dropShims(llvm::ArrayRef<NativeFunction> Functions) const;

  /// Moves the offset of each native view into the handles made from it, or else into a class of
  /// its own. Overlay is read in place of the files on disk.
  llvm::Expected<JavaOffsets> moveOffsets(llvm::ArrayRef<ViewFactory> Factories,
                                          llvm::ArrayRef<BufferTaker> Takers,
                                          const FileTexts &Overlay) const;

  /// Moves the offset of the Java buffer into the array, and lists every field that stores one.
  llvm::Expected<JavaOffsets> moveOffsetsToArrays(const FileTexts &Overlay) const;

  llvm::Expected<JarVersions> compareJars() const;

  /// Moves calls, and the uses of buffers that have lost their offset, to the new jars.
  llvm::Expected<JavaUpgrade> upgrade(llvm::ArrayRef<NativeFunction> Functions) const;

  struct Checked {
    std::vector<Finding> Findings;
    Strings Files;
  };
  llvm::Expected<Checked> check(const Strings &Checks) const;

private:
  template <typename Answer>
  llvm::Expected<Answer> ask(llvm::StringRef Command, llvm::json::Object Request) const;

  const Project *Code = nullptr;
  Strings Files;
  std::string ClassPath, Launcher, Jar;
  bool ApiBorrowsShapes = false, ApiTakesDeviceShape = false;
  Strings ApiLacks;
};

} // namespace ndmigrate

#endif
