#include "rewriters/plan/Order.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/Sequence.h"

namespace ndmigrate {
namespace {

bool commute(const Argument &A, const Argument &B) {
  if (!A.IsPure)
    return B.IsPure && commute(B, A);
  return B.IsPure || A.Depends == Argument::OnNothing ||
         (A.Depends == Argument::OnArrays && !mayChangeArrays(B.Made));
}

} // namespace

bool keepsOrder(const Call &Site, const Candidate &Callee, const std::vector<Passing> &Passings) {
  const auto Commute = [&](int A, int B) { return commute(Site.Arguments[A], Site.Arguments[B]); };
  std::vector<int> NewOrder;
  std::vector<int> Params = Callee.Order;
  if (Params.empty())
    llvm::append_range(Params, llvm::seq(static_cast<int>(Site.Arguments.size())));
  for (const int Param : Params) {
    const std::optional<size_t> Which = Callee.handleOf(Param);
    if (!Which) {
      NewOrder.push_back(Param);
      continue;
    }
    const Group &Parts = Callee.Handles[*Which].Parts;
    const auto IsKept = [&](int Part) {
      return Part != NoParam && !Passings[*Which].Dropped.contains(Part);
    };
    if (Param != Parts.Data || Passings[*Which].How == Passing::Refused)
      continue;
    for (const int Part : {Parts.Data, Parts.DeviceData, Parts.Shape, Parts.Offset})
      if (IsKept(Part)) {
        if (IsKept(Parts.DeviceShape) && !Commute(Part, Parts.DeviceShape))
          return false;
        NewOrder.push_back(Part);
      }
    if (IsKept(Parts.DeviceShape))
      NewOrder.push_back(Parts.DeviceShape);
  }
  for (const auto [At, Param] : llvm::enumerate(NewOrder))
    for (const int Later : llvm::drop_begin(NewOrder, At + 1))
      if (Later < Param && !Commute(Param, Later))
        return false;
  return true;
}

llvm::StringRef troubleWithNewOrder(const Call &Site, const Candidate &Callee) {
  if (Callee.Order.empty())
    return "";
  for (const auto [Index, Given] : llvm::enumerate(Site.Arguments)) {
    const int Param = static_cast<int>(Index);
    const bool Stays = llvm::is_contained(Callee.Order, Param);
    if (Stays && !Given.Text)
      return "it relies on a default argument that has moved or changed; write that out";
    if (!Stays && !Callee.handleOf(Param) && !Given.IsPure)
      return "an argument that the new form does not take may have an effect";
  }
  return "";
}

} // namespace ndmigrate
