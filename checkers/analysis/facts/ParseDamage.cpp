#include "checkers/analysis/facts/ParseDamage.h"

#include "llvm/ADT/STLExtras.h"

namespace ndmigrate {
namespace {

std::optional<Remark> errorIn(const Place &Where, const Scope &Body,
                              llvm::ArrayRef<Remark> Errors) {
  for (const Remark &Error : Errors)
    if (Error.Where.File == Where.File && Body.Extent.contains(Error.Where.Offset))
      return Error;
  if (Body.HasErrors)
    return Remark{Where, "it uses a declaration that has an error"};
  return std::nullopt;
}

void noteLostNames(UnitFacts &Unit) {
  Facts &Found = Unit.Found;
  Found.Lost = Found.Seen;
  const auto Account = [&](const Place &At) { Found.Lost[At.File].erase(At.Offset); };
  llvm::for_each(Unit.Understood, Account);
  for (const Call &Site : Found.Calls)
    Account(Site.Where);
  for (const Function &Declared : llvm::make_second_range(Found.Functions))
    for (const Declaration &Written : Declared.Declarations)
      Account(Written.Where);
}

} // namespace

void noteDamage(UnitFacts &Unit, llvm::ArrayRef<Remark> Errors) {
  if (Errors.empty())
    return;
  Facts &Found = Unit.Found;
  for (const auto &[Where, Body] : Found.Scopes) {
    const std::optional<Remark> Error = errorIn(Where, Body, Errors);
    if (!Error)
      continue;
    for (Function &Declared : llvm::make_second_range(Found.Functions))
      if (Declared.Places.contains(Where))
        Declared.Obstacles.insert(
            {Reason::DoesNotParse, Error->Where, "its body does not parse: " + Error->Text});
    for (const Call &Site : Found.Calls)
      if (const auto Callee = Found.Functions.find(Site.Callee);
          Site.Scope == Where && Callee != Found.Functions.end())
        Callee->second.Obstacles.insert(
            {Reason::DoesNotParse, Site.Where, "its caller does not parse: " + Error->Text, true});
  }
  noteLostNames(Unit);
}

} // namespace ndmigrate
