// What parsing tells about the functions that may be converted. These are plain values with no
// pointer into an AST, and they do not depend on which parameters turn out to form groups.
// A Range lies in the file of the declaration or call that holds it.
#ifndef NDMIGRATE_CHECKERS_ANALYSIS_FACTS_FACTS_H
#define NDMIGRATE_CHECKERS_ANALYSIS_FACTS_FACTS_H

#include "checkers/analysis/facts/Conduct.h"
#include "checkers/analysis/facts/Groups.h"
#include "checkers/analysis/facts/Obstacle.h"

#include <optional>

namespace ndmigrate {

/// How far one unit of an offset moves a pointer.
struct OffsetStep {
  unsigned Bytes = 0; ///< Zero if it depends on a template's arguments.
  std::string Type;   ///< A built-in type of that size, if one is known.

  auto operator<=>(const OffsetStep &) const = default;
};

/// An integer parameter as a term added to a data pointer.
struct Addition {
  int Param;
  unsigned Ordinal; ///< Which of that parameter's uses it is.
  OffsetUnit Unit;
  OffsetStep Step;
  /// Erasing these takes the term out. If there are none, its name can become 0.
  std::vector<Range> Erasures;

  auto operator<=>(const Addition &) const = default;
};

/// Where a data pointer ends up, and what was added to it on the way.
struct Sink {
  unsigned At;
  bool ReadsAddress; ///< False for a null test, and for a local that is followed further.
  std::vector<Addition> Additions;

  auto operator<=>(const Sink &) const = default;
};

/// A cast of a data pointer to a pointer to elements.
struct ElementCast {
  Range Whole;
  std::string Element; ///< As written, without const.
  bool IsConst, ConstMatters, ElementIsLocal;
  bool IsListed; ///< The profile says that the typed accessor links for this element.
  /// The parameter that is added within the cast, as in "(T*)((char*)data + offset)".
  int Inner = NoParam;

  auto operator<=>(const ElementCast &) const = default;
};

/// One use of a parameter in its function's body.
struct Use {
  enum Kind : std::uint8_t {
    Read,
    Modified, ///< Assigned, or bound to a pointer or a reference.
    NullTest,
    Capture,
    // The rest are uses of an interop buffer.
    Data,
    DeviceData,
    ByteOffset,
    ElementOffset,
    Storage,
    Listed, ///< In a braced list of const buffers that is passed to a function.
    Lent,   ///< Passed to a function that may only look at it.
    Unsupported,
  };
  int Param;
  unsigned Ordinal; ///< Among the uses of that parameter; a macro makes several from one name.
  Place Name;
  Kind What = Read;
  /// The name, or an interop buffer's whole accessor call. None if a macro's body spells it.
  std::optional<Range> Text;
  /// Erasing these leaves the middle of "buffer != nullptr ? buffer->data() : nullptr".
  std::vector<Range> Guard;
  bool IsRepeated = false; ///< In a loop, a lambda or an OpenMP region.
  /// Where an interop buffer's accessor can be read ahead of the loop, with the same result.
  std::optional<unsigned> BeforeRepeater;
  bool OutsideBraces = false; ///< In a member initialiser, or a handler of a function try block.
  bool TypeMatters = false;   ///< A pointer that differs in const could change the meaning.
  bool StandsAlone = false;   ///< Any expression could take its place without parentheses.
  bool InHandler = false, ReachesNullTest = false;
  /// More than its value may count: a reference is bound to it, or a macro prints its name.
  bool NeedsVariable = false, IsQuoted = false;
  /// The sizes of the numbers that the data is read as, with zero for a template's parameter.
  std::set<unsigned> ReadSizes;
  std::optional<ElementCast> Cast;
  std::vector<Sink> Sinks;
  /// For Lent, unless the type promises it: the callee and the parameter that must only be read.
  std::optional<std::pair<std::string, int>> Borrower;

  auto operator<=>(const Use &) const = default;
};

struct Body {
  unsigned OpenBrace;
  std::vector<Use> Uses;
  /// Parameters that are named in code that the parser did not see, as in an inactive #if.
  std::set<int> Unseen;
  /// Statements such as "(void)offset;", by parameter. They are not among the uses.
  std::set<std::pair<int, Range>> Discards;

  auto operator<=>(const Body &) const = default;
};

struct WrittenParam {
  Range Whole; ///< With any default argument.
  std::string Name, Type;
  bool PointsToConst = false, HasDefault = false, HasOffsetsType = false, MayMove = false;
  /// Type is then what it refers to.
  bool IsReference = false;
  bool PointsToVolatile = false, RefersToPointer = false;
  /// Of a class by value, whose own copy constructor would run if it were handed on.
  bool IsCopiedByHand = false;
  /// For a typed data pointer, as in ElementCast.
  std::string Element;
  bool ElementIsListed = false;

  auto operator<=>(const WrittenParam &) const = default;
};

/// An attribute such as nonnull(1, 4).
struct NumberingAttribute {
  struct Number {
    Range Text;
    int Param, Value;

    auto operator<=>(const Number &) const = default;
  };
  bool IsNonNull = false;
  std::vector<Number> Numbers;

  auto operator<=>(const NumberingAttribute &) const = default;
};

/// A declaration, definition, specialisation or explicit instantiation.
struct Declaration {
  Place Where;
  unsigned Begin = 0;
  std::vector<WrittenParam> Params;
  std::optional<Range> Comment;
  std::optional<Body> Definition;
  /// Where its result type starts, and where a definition ends.
  unsigned TypeAt = 0, End = 0;
  /// Its own template parameters as a call would pass them, as in "<T>".
  std::string TemplateArguments;
  bool IsFirst = false, ReturnsValue = false;
  /// A constructor's declaration in its class, without "explicit".
  bool MayConvert = false;
  std::vector<NumberingAttribute> Attributes;
  /// The parameters that its result type, its noexcept or another parameter names.
  std::set<int> NamedInHead;

  auto operator<=>(const Declaration &) const = default;
};

/// What a shim's deprecation message tells of the function that it forwards to.
struct Successor {
  std::string Name;
  std::vector<Group> Arrays;
  /// For each of its parameters the old one that gives it, an array by its data. Empty if all that
  /// are no parts keep their order.
  std::vector<int> Order;
};

struct Function {
  std::string Name, QualifiedName;
  std::set<Place> Places;
  unsigned RequiredArguments = 0;
  bool IsExternC = false, IsMethod = false, IsVirtual = false, IsConstructor = false,
       IsTemplate = false, IsFileLocal = false, IsDefined = false, KeepsPieces = false,
       IsVariadic = false;
  std::optional<Successor> ShimFor;
  /// What it overrides or specialises: they change together.
  std::set<std::string> Relatives;
  /// Canonical parameter types, its own and those of its overloads. An array's pointer is "",
  /// and a list of them "*".
  Strings ParamTypes;
  std::set<std::pair<Place, Strings>> Overloads;
  std::set<Declaration> Declarations;
  std::set<Obstacle> Obstacles;
  /// Whether a unit with the library's types declares it. If none does, it is only a namesake.
  bool MeetsLibrary = true;
};

/// An array that an argument is a part of.
struct NamedArray {
  enum Access : std::uint8_t { Object, Pointer, SmartPointer, Dereferenced, This, Parameter };
  std::string Id; ///< Equal for two spellings of one array within a call.
  Access How = Object;
  Range Text;
  int Param = NoParam; ///< For Parameter: the caller's own parameter that is the part.
  bool IsConst = false, HasNoOffset = false, NeedsParens = false;
  /// Other code may reach it. For Parameter: such code may have run since the function started.
  bool IsShared = false;

  auto operator<=>(const NamedArray &) const = default;
};

/// Where an argument comes from.
struct Origin {
  enum Part : std::uint8_t {
    Unknown,
    Null, ///< Or zero.
    Base,
    Data,
    DeviceBase,
    DeviceData,
    Shape,
    DeviceShape,
    ElementOffset,
    ByteOffset,
    WholeBuffer, ///< An interop buffer over the array's storage, with no offset.
    BufferView,  ///< One with an offset that is written as a number of elements.
    Param,       ///< One of the caller's parameters, unchanged.
  };
  Part What = Unknown;
  NamedArray Array;
  bool ArrayMayBeNull = false, StorageMayBeNull = false;
  /// For DeviceData: it is read without the array's accessor, and so may be null.
  bool IsAsItIs = false;
  /// The caller's integer parameter that is added to its data parameter.
  std::optional<Addition> Added;
  /// The size that the array's elements must have for this to hold: because a pointer to elements
  /// of that size was moved, or because the offset was multiplied by it.
  unsigned SummedAs = 0, ScaledBy = 0;
  /// For a local interop buffer: the functions and parameters that must only look at it.
  std::set<std::pair<std::string, int>> Borrowers;

  auto operator<=>(const Origin &) const = default;
};

struct Argument {
  std::optional<Range> Text; ///< None for a default argument.
  std::string DefaultText;   ///< Its value, if that is a constant.
  Origin From;
  bool IsPure = false; ///< May be dropped, moved or evaluated twice.
  /// What a pure argument's value depends on, and what another may change.
  enum : std::uint8_t { OnNothing, OnArrays, OnAnything } Depends = OnAnything;
  Changes Made;
  int SameAs = NoParam; ///< The first argument that is the same pure expression.
  bool IsNeverNull = false, IsEmptyShape = false;
  bool IsPrivate = false; ///< The callee has no other way to the shape or integer that it passes.
  bool IsInteger = false, IsWholeElements = false, NeedsParens = false;
  unsigned PointeeBytes = 0;
  bool IsDeducedFrom = false;
  /// A constant that would wrap an address, if it were added before the callee adds it.
  bool IsFarOff = false;
  /// The parameter's type, if that picks a class's conversion or a base.
  std::string ConvertedTo;
  /// How many items it has, if it is an array of known size.
  unsigned ListLength = 0;
  /// It points to the shape's integers as it is written, whatever the parameter's type.
  bool IsTypedShape = false;
  /// It points to neither those nor void.
  bool IsOtherPointer = false;
  /// For a table whose items are written out: whether it is long enough for its rank.
  enum : std::uint8_t { NoTable, ShapeTable, ShortTable } Table = NoTable;
  /// The parameter's type, if that cannot hold every value of the integer.
  std::string NarrowedTo;
  std::optional<int64_t> Number;

  auto operator<=>(const Argument &) const = default;
};

struct Call {
  Place Where;
  std::string Callee, Caller;
  Place Scope;
  std::vector<Argument> Arguments;
  /// As in "<float>", if all were deduced and can be written out.
  std::string DeducedArguments;
  bool IsUnresolved = false, IsRepeated = false, IsBraced = false;
  bool MayBeJumpedOut = false; ///< Its caller calls setjmp.

  auto operator<=>(const Call &) const = default;
};

/// A declaration statement that can go once nothing uses its variables.
struct RemovableLocal {
  Range Whole;
  std::set<unsigned> Uses;

  auto operator<=>(const RemovableLocal &) const = default;
};

/// A function that holds a call, or is converted itself.
struct Scope {
  Strings Params;
  std::set<std::string> Names; ///< The others that a new variable must not take.
  std::set<RemovableLocal> Locals;
  Range Extent;
  bool HasErrors = false;
};

/// What a file has by the end of its opening includes.
struct FileView {
  bool SeesArray = true, SeesInterop = true, SeesHandle = true, SeesHandleList = true;
  std::set<Support> SeesSupport;
  /// The array's header includes it: at all, and ahead of the class.
  bool ArrayIncludesIt = false, PrecedesArray = false;
  /// What its unit has by the end.
  bool InteropHasOffset = true, HasApi = false, HasBorrowingApi = false;
  /// The files that define the support classes which it sees.
  std::map<Support, std::string> SupportHomes;
  std::set<std::string> Includes; ///< Directly or not, without system headers.
};

/// What the array class allows.
struct LibraryTraits {
  /// A subclass can point at the caller's shape.
  bool LendsFields = false;
  /// The typed accessor is defined in the header, and so links for any type.
  bool DefinesTypedData = false;
  /// So is the device's accessor, which then only reads.
  bool DefinesDeviceData = false;
  /// Each part can be read from a const array.
  bool ReadsWhenConst = false;
};

/// A template's test of whether a name can be called, whose answer a new signature may change.
struct Probe {
  std::string Name;
  /// None for a test of a constructor by a standard trait.
  std::optional<unsigned> Arguments;
  Place Where;

  auto operator<=>(const Probe &) const = default;
};

struct Facts {
  /// None if no unit defines the array class.
  std::optional<LibraryTraits> Library;
  Conducts Conducted;
  Signatures Described;
  std::map<std::string, Function> Functions;
  std::set<Call> Calls;
  std::map<Place, Scope> Scopes;
  std::map<std::string, FileView> Files;
  /// The files with a watched name that C reads, as it sees them.
  std::map<std::string, FileView> FilesInC;
  /// By function with C linkage: where it stands in code that cannot be edited to take a handle.
  std::map<std::string, std::set<Obstacle>> Linked;
  /// For each file, the offsets of the watched names that reached the parser.
  std::map<std::string, std::set<unsigned>> Seen;
  /// Those among them that an error kept out of a unit's AST.
  std::map<std::string, std::set<unsigned>> Lost;
  /// The places that may mean a function. Each must turn out to be one of the calls.
  std::set<Place> Open;
  std::set<Probe> Probes;
  /// By qualified name: the free functions that the linker sees, as in Function::Overloads.
  std::map<std::string, std::set<std::pair<Place, Strings>>> Exported;
};

/// Adds another unit's facts. The result does not depend on threads if the order is fixed.
void merge(Facts &Into, Facts Other);

/// Whether the project has the handle's C API already.
bool hasApi(const Facts &Known);

} // namespace ndmigrate

#endif
