#include "checkers/analysis/facts/ShimMessage.h"

#include "llvm/ADT/StringExtras.h"

namespace ndmigrate {
namespace {

using llvm::StringRef;

constexpr llvm::StringLiteral Opening = "pass handles to ";

/// These follow a number whose parameter's type does not tell its part.
constexpr char HiddenShape = 's', CountOfList = 'n';

int *slotFor(ParamKind Kind, StringRef Mark, Group &Parts) {
  if (Kind == ParamKind::Other || Kind == ParamKind::Array || Mark.size() > 1)
    return nullptr;
  if (Kind == ParamKind::Integer)
    return Mark.empty() ? &Parts.Offset : Mark.front() == CountOfList ? &Parts.Count : nullptr;
  if (shapeFormOf(Kind) == ShapeForm::Typed || Mark.starts_with(HiddenShape))
    return Parts.Shape == NoParam ? &Parts.Shape : &Parts.DeviceShape;
  return Parts.Data == NoParam ? &Parts.Data : &Parts.DeviceData;
}

std::optional<Group> readGroup(StringRef Text, llvm::ArrayRef<ParamKind> Kinds) {
  Group Parts{.Unit = Text.consume_back("b") ? OffsetUnit::Bytes : OffsetUnit::Elements};
  const auto [Numbers, Scale] = Text.split('x');
  if (!Scale.empty() && Scale.getAsInteger(10, Parts.Scale))
    return std::nullopt;
  for (StringRef Item : llvm::split(Numbers, '+')) {
    unsigned Number = 0;
    if (Item.consumeInteger(10, Number) || Number == 0 || Number > Kinds.size())
      return std::nullopt;
    int *Slot = slotFor(Kinds[Number - 1], Item, Parts);
    if (!Slot || *Slot != NoParam)
      return std::nullopt;
    *Slot = static_cast<int>(Number) - 1;
  }
  if (Parts.Data == NoParam || Parts.Shape == NoParam ||
      isList(Kinds[Parts.Data]) != (Parts.Count != NoParam))
    return std::nullopt;
  Parts.IsInterop = Kinds[Parts.Data] == ParamKind::Interop;
  Parts.IsList = isList(Kinds[Parts.Data]);
  Parts.SharesShape = Parts.IsList && !isList(Kinds[Parts.Shape]);
  Parts.ShapeIs = shapeFormOf(Kinds[Parts.Shape]);
  if (Parts.DeviceShape != NoParam)
    Parts.DeviceShapeIs = shapeFormOf(Kinds[Parts.DeviceShape]);
  return Parts;
}

} // namespace

std::string shimMessage(const Successor &Next) {
  Strings Groups;
  for (const Group &Parts : Next.Arrays) {
    Strings Numbers;
    for (const int Param : {Parts.Data, Parts.DeviceData, Parts.Shape, Parts.DeviceShape,
                            Parts.Offset, Parts.Count}) {
      if (Param == NoParam)
        continue;
      Numbers.push_back(std::to_string(Param + 1));
      if (Param == Parts.Count)
        Numbers.back() += CountOfList;
      else if (Parts.formOf(Param) != ShapeForm::Typed)
        Numbers.back() += HiddenShape;
    }
    const bool InBytes = Parts.hasOffset() && Parts.Unit == OffsetUnit::Bytes;
    Groups.push_back(llvm::join(Numbers, "+") + (InBytes ? "b" : "") +
                     (Parts.Scale == 0 ? "" : "x" + std::to_string(Parts.Scale)));
  }
  std::string Order = Next.Order.empty() ? "" : ";";
  for (const int Param : Next.Order)
    Order += " " + std::to_string(Param + 1);
  return (Opening + Next.Name + ShimMark + llvm::join(Groups, ", ") + Order + ")").str();
}

std::optional<Successor> readShimMessage(StringRef Message, llvm::ArrayRef<ParamKind> Kinds) {
  auto [Name, Groups] = Message.split(ShimMark);
  if (!Name.consume_front(Opening) || !Groups.consume_back(")"))
    return std::nullopt;
  Successor Next{Name.str()};
  const auto [Arrays, Order] = Groups.split("; ");
  llvm::SmallVector<StringRef> Numbers;
  llvm::SplitString(Order, Numbers);
  for (const StringRef Text : Numbers) {
    unsigned Number = 0;
    if (Text.getAsInteger(10, Number) || Number == 0 || Number > Kinds.size())
      return std::nullopt;
    Next.Order.push_back(static_cast<int>(Number) - 1);
  }
  for (const StringRef Text : llvm::split(Arrays, ", ")) {
    const std::optional<Group> Parts = readGroup(Text, Kinds);
    if (!Parts)
      return std::nullopt;
    Next.Arrays.push_back(*Parts);
  }
  return Next;
}

} // namespace ndmigrate
