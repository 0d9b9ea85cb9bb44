#include "checkers/analysis/facts/ShimMessage.h"

#include "llvm/ADT/StringExtras.h"

namespace ndmigrate {
namespace {

using llvm::StringRef;

constexpr llvm::StringLiteral Opening = "pass handles to ";

int *slotFor(ParamKind Kind, Group &Parts) {
  switch (Kind) {
  case ParamKind::Data:
  case ParamKind::Interop:
  case ParamKind::TypedData:
    return Parts.Data == NoParam ? &Parts.Data : &Parts.DeviceData;
  case ParamKind::Shape:
    return Parts.Shape == NoParam ? &Parts.Shape : &Parts.DeviceShape;
  case ParamKind::Integer:
    return &Parts.Offset;
  default:
    return nullptr;
  }
}

std::optional<Group> readGroup(StringRef Text, llvm::ArrayRef<ParamKind> Kinds) {
  Group Parts{.Unit = Text.consume_back("b") ? OffsetUnit::Bytes : OffsetUnit::Elements};
  const auto [Numbers, Scale] = Text.split('x');
  if (!Scale.empty() && Scale.getAsInteger(10, Parts.Scale))
    return std::nullopt;
  for (const StringRef Digits : llvm::split(Numbers, '+')) {
    unsigned Number = 0;
    if (Digits.getAsInteger(10, Number) || Number == 0 || Number > Kinds.size())
      return std::nullopt;
    int *Slot = slotFor(Kinds[Number - 1], Parts);
    if (!Slot || *Slot != NoParam)
      return std::nullopt;
    *Slot = static_cast<int>(Number) - 1;
    Parts.IsInterop |= Kinds[Number - 1] == ParamKind::Interop;
  }
  return Parts.Data == NoParam || Parts.Shape == NoParam ? std::nullopt : std::optional(Parts);
}

} // namespace

std::string shimMessage(const Successor &Next) {
  Strings Groups;
  for (const Group &Parts : Next.Arrays) {
    Strings Numbers;
    for (const int Param :
         {Parts.Data, Parts.DeviceData, Parts.Shape, Parts.DeviceShape, Parts.Offset})
      if (Param != NoParam)
        Numbers.push_back(std::to_string(Param + 1));
    const bool InBytes = Parts.hasOffset() && Parts.Unit == OffsetUnit::Bytes;
    Groups.push_back(llvm::join(Numbers, "+") + (InBytes ? "b" : "") +
                     (Parts.Scale == 0 ? "" : "x" + std::to_string(Parts.Scale)));
  }
  return (Opening + Next.Name + ShimMark + llvm::join(Groups, ", ") + ")").str();
}

std::optional<Successor> readShimMessage(StringRef Message, llvm::ArrayRef<ParamKind> Kinds) {
  auto [Name, Groups] = Message.split(ShimMark);
  if (!Name.consume_front(Opening) || !Groups.consume_back(")"))
    return std::nullopt;
  Successor Next{Name.str()};
  for (const StringRef Text : llvm::split(Groups, ", ")) {
    const std::optional<Group> Parts = readGroup(Text, Kinds);
    if (!Parts)
      return std::nullopt;
    Next.Arrays.push_back(*Parts);
  }
  return Next;
}

} // namespace ndmigrate
