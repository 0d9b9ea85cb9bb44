#include "checkers/analysis/facts/CheckInfo.h"

#include <algorithm>

namespace ndmigrate {

static TriggerSigns rowOf(Trigger Which) {
  using enum TokenPattern;
  switch (Which) {
  case Trigger::ReadsPart:
    return {{Member::Base, Member::Data, Member::DeviceData, Member::DeviceShape,
             Member::ElementOffset, Member::ByteOffset, Member::ByteLength, Member::Storage,
             Member::Child, Member::Element, Member::Slice, Member::View, Member::Record},
            {TypeRole::Interop, TypeRole::Support},
            {FieldOfArray, TakesOffset}};
  case Trigger::HoldsHandle:
    return {{}, {TypeRole::Handle, TypeRole::Support}, {MakesOrDeletes, GivesLocalArray}};
  case Trigger::TakesPieces:
    return {{}, {}, {PiecesInList}};
  case Trigger::CallsShim:
    return {{}, {}, {ShimsName}};
  case Trigger::StoresOffset:
    return {{Member::ElementOffset, Member::ByteOffset},
            {TypeRole::Interop},
            {BufferClass, TakesOffset}};
  }
  return {};
}

TriggerSigns signsOf(Triggers Any) {
  TriggerSigns All;
  using enum Trigger;
  for (const Trigger Each : {ReadsPart, HoldsHandle, TakesPieces, CallsShim, StoresOffset})
    if (Any.contains(Each)) {
      const TriggerSigns Row = rowOf(Each);
      All.Accessors.add(Row.Accessors);
      All.Types.add(Row.Types);
      All.Patterns.add(Row.Patterns);
    }
  return All;
}

bool allowsPieces(llvm::function_ref<size_t(ParamKind)> Count) {
  using enum ParamKind;
  // Any of these may be the data, or hide the shape.
  const size_t Untyped = Count(Data) + Count(Interop) + Count(List) + Count(InteropList);
  if (Untyped > 1 || (Untyped == 1 && Count(ShapeList) > 0))
    return true;
  return Count(Shape) > 0 && (Untyped == 1 || (Count(TypedData) > 0 && Count(Integer) > 0));
}

std::vector<CheckInfo> &registeredChecks() {
  static std::vector<CheckInfo> All;
  return All;
}

const CheckInfo &infoOf(llvm::StringRef Check) {
  return *std::ranges::find(registeredChecks(), Check, &CheckInfo::Name);
}

} // namespace ndmigrate
