// A function's parameters, and what its body shows about them. Parameters are known by index.
#ifndef NDMIGRATE_CHECKERS_ANALYSIS_FACTS_SIGNATURE_H
#define NDMIGRATE_CHECKERS_ANALYSIS_FACTS_SIGNATURE_H

#include <compare>
#include <cstdint>
#include <set>
#include <string>
#include <vector>

namespace ndmigrate {

inline constexpr int NoParam = -1;

/// What a parameter's type would let it be.
enum class ParamKind : std::uint8_t {
  Other,
  Data, ///< A void*, which may also hide a shape.
  Interop,
  Shape,
  Integer,
  Array,
  TypedData,
  List, ///< Of void*.
  ShapeList,
  InteropList,
};

inline bool isList(ParamKind Kind) { return Kind >= ParamKind::List; }

inline bool isData(ParamKind Kind) {
  return Kind == ParamKind::Data || Kind == ParamKind::Interop || Kind == ParamKind::TypedData;
}

enum class OffsetUnit : std::uint8_t { Elements, Bytes };

/// One thing that a body does with parameter A, or with A and B.
struct Clue {
  enum Kind : std::uint8_t {
    IndexedBy,     ///< Data A is indexed by a value computed from shape B.
    WalkedBy,      ///< Data A is indexed by a counter that shape B bounds.
    AddsElements,  ///< Integer B is added to data A, and counts elements.
    AddsBytes,     ///< The same, in bytes.
    AddressedWith, ///< Integer B has some part in an address within data A.
    AddsTableItem, ///< An item of the table B is added to data A.
    CopiedFrom,    ///< Data A is assigned from data B.
    HoldsShape,    ///< Shape B is itself copied to or from data A.
    Accessed,      ///< Data A is read, written, or given to code that cannot be followed.
    ReadAsShape,
    HidesInterop, ///< The void* A is cast to an interop buffer.
    Written,      ///< Integer A is a reference, through which the caller gets a result.
    LengthRead,
    Counts, ///< Integer A bounds a loop, or numbers an element.
    Used,
    OnDevice,      ///< Pointer A is given to a kernel launch or a device lambda.
    Ignored,       ///< One of the function's definitions has no use for A.
    IgnoredInCuda, ///< The same, in a CUDA unit.
  };
  Kind What;
  int A, B = NoParam;

  auto operator<=>(const Clue &) const = default;
};

/// A call that hands parameters on. Sources[I] is the parameter that argument I comes from.
struct Forwarding {
  std::string Callee;
  std::vector<int> Sources;

  auto operator<=>(const Forwarding &) const = default;
};

struct Parameter {
  std::string Name;
  ParamKind Kind = ParamKind::Other;
};

struct Signature {
  std::vector<Parameter> Params;
  bool HasBody = false;
  std::set<Clue> Clues;
  std::set<Forwarding> Forwardings;
};

/// How a shape, or each in a list of them, is passed.
enum class ShapeForm : std::uint8_t { Typed, Untyped, InBuffer };

inline ShapeForm shapeFormOf(ParamKind Kind) {
  if (Kind == ParamKind::Shape || Kind == ParamKind::ShapeList)
    return ShapeForm::Typed;
  return Kind == ParamKind::Interop || Kind == ParamKind::InteropList ? ShapeForm::InBuffer
                                                                      : ShapeForm::Untyped;
}

/// The parameters that describe one array, or a list of arrays.
struct Group {
  int Data = NoParam, Shape = NoParam, Offset = NoParam, DeviceData = NoParam,
      DeviceShape = NoParam;
  bool IsInterop = false;
  /// Pairs and four-part forms are how kernels are meant to take an array. So is a buffer with a
  /// lone shape that is only inspected: it may be that the two do not make a valid array.
  bool IsKernelForm = false;
  OffsetUnit Unit = OffsetUnit::Elements;
  /// From a shim's message: the bytes that the shim multiplies the offset by, if it does.
  unsigned Scale = 0;
  ShapeForm ShapeIs = ShapeForm::Typed, DeviceShapeIs = ShapeForm::Typed;
  /// Data is a list, and so is Shape unless all the arrays share one.
  bool IsList = false, SharesShape = false;
  /// The lists are named as the device's, and none of the host's goes with them.
  bool IsOnDevice = false;
  /// The number of arrays in a list. It is no part, and stays a parameter.
  int Count = NoParam;
  /// The list of data goes on with as many pointers on the device.
  bool HasDeviceHalf = false;

  bool hasOffset() const { return Offset != NoParam; }
  /// Typed for a part that is no shape.
  ShapeForm formOf(int Part) const {
    return Part == Shape ? ShapeIs : Part == DeviceShape ? DeviceShapeIs : ShapeForm::Typed;
  }
  /// In the order of the parameter list.
  std::set<int> parts() const {
    std::set<int> Parts = {Data, Shape, Offset, DeviceData, DeviceShape};
    Parts.erase(NoParam);
    return Parts;
  }
};

} // namespace ndmigrate

#endif
