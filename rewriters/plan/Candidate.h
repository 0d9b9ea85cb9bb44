// A function that takes an array in pieces, together with all that must change with it.
#ifndef NDMIGRATE_REWRITERS_PLAN_CANDIDATE_H
#define NDMIGRATE_REWRITERS_PLAN_CANDIDATE_H

#include "checkers/analysis/facts/Facts.h"

#include <functional>

namespace ndmigrate {

/// What the bodies of a function, and of those that it hands the array to, ask of its callers.
struct Demands {
  bool ObservesOffset = false; ///< It could tell (base, offset) from (base + offset, 0).
  bool KeepsShape = false;     ///< The shape pointer outlives the call.
  bool NeedsOwnShape = false;  ///< It does more with the shape than read it: no copy will do.
  bool TestsShape = false, TestsData = false, TestsDevice = false;
  bool UsesDeviceData = false, UsesDeviceShape = false;
  /// It asks whether there is an interop buffer; it reads that buffer's storage or offset.
  bool TestsBuffer = false, ReadsBuffer = false;
  /// How far a unit of the offset moves the data, in each sum that is folded.
  std::set<OffsetStep> Steps;
  std::set<unsigned> ReadSizes;

  void add(const Demands &Other);
  bool operator==(const Demands &) const = default;
};

/// What the function and its callees do, as far as it bears on one array.
struct Safety {
  Changes Made = {Change::Unknown};
  Fates OfShape = {Fate::Lost}, OfDeviceShape;
  /// A run with a null shape is undefined; or else it depends on no other part.
  bool NeedsShape = false, MayLackParts = false;
  /// It reads a part from the handle after code has run that may change the array.
  bool ReadsLate = false;
  bool OffsetIsReference = false;
  /// Why what a caller passes as the shape need not be one, which a view would read all the same.
  std::string DoubtOfShape;
  /// Views point at the caller's shape, and so do the handles of foreign callers.
  bool ViewsBorrow = false, HandlesBorrow = false;
  bool HasAnyTypedData = false;
  /// The array's accessor may give a device pointer where its storage has none.
  bool MayMakeDeviceData = false;
  /// Why the parameters cannot be made into a handle, whoever calls.
  std::string Trouble;
  /// The function uses the device's lists, or its shape in a buffer, which no handle can bring.
  bool KeepsDeviceParts = false;
  bool TestsShapeBuffer = false;
};

/// The parameter that replaces one group.
struct Handle {
  Group Parts;
  Demands Asks;
  Safety Shown;
  bool IsNamedAsShapeInfo = false;
  bool MayBeConst = false, IsConst = false, MayBeNull = false, MayLackStorage = false;
  /// Some caller passes an array that other code can reach.
  bool IsShared = false;
  /// Some caller's offset is only a number, which need not count the elements of its shape.
  bool HasBareOffset = false;
  /// A caller in another language passes an offset that is not the array's own.
  bool HasForeignOffset = false;
  /// The body counts the offset in bytes, and the handle carries that number as it is.
  bool CarriesBytes = false;
  /// Some caller may pass no device pointer, and the body must then get none.
  bool TakesDeviceAsItIs = false;
  /// The same in all declarations.
  std::string Name;

  /// The body may change the array by another route, so its parts are read before it starts.
  bool mayChange() const { return mayChangeArrays(Shown.Made) && !Parts.IsInterop; }
};

struct Candidate {
  /// One function, or a family of overrides and specialisations.
  std::vector<const Function *> Members;
  Strings Ids;
  std::string Name;
  Place Where;
  bool OnBoundary = false, InBoundaryHeader = false;
  std::vector<Handle> Handles;
  std::set<Obstacle> Obstacles;
  /// What becomes of the old signature. A shim that is there already only has its calls rewritten.
  enum class Shim : std::uint8_t { None, ToAdd, Exists } OldForm = Shim::None;
  /// Some call stands in braces, which an explicit constructor may not allow.
  bool IsCalledInBraces = false;
  /// What calls say after the change, unqualified.
  std::string NewName;
  /// As in Successor.
  std::vector<int> Order;
  /// Calls that could not be rewritten, and that the shim serves.
  std::set<Obstacle> LeftOnShim;
  /// What else stands in the way of dropping a shim that is there.
  std::set<Obstacle> KeepsShim;
  /// Calls from another language, which make a handle for the length of the call.
  std::set<Place> ForeignCalls;
  /// The parameters that describe an array and stay as they are beside the handles, with why.
  std::map<std::set<int>, std::string> LeftInPieces;

  /// Holds the function back, unless a shim makes that needless.
  void addObstacle(const Obstacle &Found);
  bool converts() const { return Obstacles.empty(); }
  bool changesSignature() const { return converts() && OldForm != Shim::Exists; }
  std::vector<const Declaration *> declarations() const;
  /// The one that callers read: on the boundary, else in a header. There must be one.
  const Declaration &mainDeclaration() const;
  /// Where a parameter, or its handle, stands in the new signature.
  int newPositionOf(int Param) const;
  /// The index of the handle that Param is a part of.
  std::optional<size_t> handleOf(int Param) const;
};

/// What the user chose, and what may be edited.
struct Selection {
  using FileTest = std::function<bool(llvm::StringRef)>;
  Strings Only, Convert;
  FileTest IsSelected, IsEditable, IsExcluded, IsBoundary;
  bool KeepsShims = false, OnlyCalls = false;
};

/// In source order. They point into Known.
std::vector<Candidate> findCandidates(const Facts &Known, const Profile &Config,
                                      const Selection &Chosen);

/// Adds the obstacles that no plan can get around. Known must hold the candidate's declarations.
void findLastingObstacles(std::vector<Candidate> &All, const Facts &Known, const Selection &Chosen);

} // namespace ndmigrate

#endif
