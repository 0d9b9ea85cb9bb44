#include "checkers/analysis/facts/Conduct.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/Sequence.h"

namespace ndmigrate {

Strings ConductReview::targetsOf(const CalleeName &Callee) const {
  if (const auto Family = Families.find(Callee.Id); Family != Families.end())
    return Family->second;
  return Callee.IsVirtual || !Known.contains(Callee.Id) ? Strings() : Strings{Callee.Id};
}

Changes ConductReview::changesOf(const Strings &Ids) {
  Changes Found;
  std::set<std::string> Reached, Lacking;
  for (Strings Pending = Ids; !Pending.empty();) {
    const auto Bodies = Known.find(Pending.back());
    Pending.pop_back();
    if (Bodies == Known.end() || !Reached.insert(Bodies->first).second)
      continue;
    for (const Conduct &Body : Bodies->second) {
      Found.insert(Body.Own.begin(), Body.Own.end());
      for (const CalleeName &Callee : Body.Callees)
        if (const Strings Targets = targetsOf(Callee); !Targets.empty())
          llvm::append_range(Pending, Targets);
        else if (Callee.IsVirtual)
          Found.insert(Change::Unknown);
        else
          Lacking.insert(Callee.Name);
    }
  }
  if (!mayChangeArrays(Found))
    Missing.insert(Lacking.begin(), Lacking.end());
  if (!Lacking.empty())
    Found.insert(Change::Unknown);
  return Found;
}

Fates ConductReview::fatesOf(const Strings &Ids, int Param) {
  std::vector<Handing> Pending;
  for (const std::string &Id : Ids)
    if (Known.contains(Id))
      Pending.push_back({{Id}, Param});
  return fatesAfter(std::move(Pending));
}

Fates ConductReview::fatesAfter(std::vector<Handing> Pending) {
  Fates Found;
  std::set<std::string> Lacking;
  for (std::set<Handing> Reached; !Pending.empty();) {
    const Handing Next = Pending.back();
    Pending.pop_back();
    if (!Reached.insert(Next).second)
      continue;
    const auto Meet = [&](Fate What) {
      Found.insert(What >= Fate::Lost && Next.IsReader ? Fate::Read : What);
    };
    const Strings Targets = targetsOf(Next.Callee);
    if (Targets.empty() && !Next.IsReader && !Next.Callee.IsVirtual)
      Lacking.insert(Next.Callee.Name);
    else if (Targets.empty())
      Meet(Fate::Lost);
    for (const std::string &Id : llvm::make_filter_range(
             Targets, [&](const std::string &Target) { return Known.contains(Target); }))
      for (const Conduct &Body : Known.at(Id)) {
        const auto Pointer = Body.Pointers.find(Next.Param);
        if (Pointer == Body.Pointers.end()) {
          Meet(Fate::Lost);
          continue;
        }
        llvm::for_each(Pointer->second.Own, Meet);
        for (Handing Further : Pointer->second.Handings) {
          Further.IsReader |= Next.IsReader;
          Pending.push_back(Further);
        }
      }
  }
  if (Found.upper_bound(Fate::Tested) == Found.end())
    Missing.insert(Lacking.begin(), Lacking.end());
  if (!Lacking.empty())
    Found.insert(Fate::Lost);
  Unread.merge(Lacking);
  return Found;
}

Holding ConductReview::holdingOf(const Strings &Ids, int Param) {
  std::set<Slot> Open;
  return holdingOf(Ids, Param, Open);
}

Holding ConductReview::holdingOf(const Strings &Ids, int Param, std::set<Slot> &Open) {
  // Nothing tells which count a recursive call passes.
  if (!Open.insert({Ids.front(), Param}).second)
    return {.Own = {Fate::Overrun}};
  Holding Found;
  const auto Add = [&](Holding More, llvm::function_ref<int(int)> OwnParam) {
    Found.Own.merge(More.Own);
    Found.OfContents.merge(More.OfContents);
    Found.IsLookedInto |= More.IsLookedInto;
    for (const Reach &Each : More.Reaches)
      if (const int Count = OwnParam(Each.Count); Count >= 0)
        Found.Reaches.insert({Count, Each.IsSecondHalf, Each.MayStopShort});
      else
        Found.Own.insert(Fate::Overrun);
  };
  for (const std::string &Id :
       llvm::make_filter_range(Ids, [&](const std::string &Each) { return Known.contains(Each); }))
    for (const Conduct &Body : Known.at(Id)) {
      if (!Body.Holders.contains(Param)) {
        Found.Own.insert(Fate::Lost);
        continue;
      }
      const HolderConduct &Holder = Body.Holders.at(Param);
      Add(Holder.Own, [](int Same) { return Same; });
      Found.OfContents.merge(
          fatesAfter({Holder.ContentHandings.begin(), Holder.ContentHandings.end()}));
      for (const auto &[Call, Sources] : Holder.Handings) {
        const Strings Targets = targetsOf(Call.Callee);
        if (Targets.empty() && !Call.Callee.IsVirtual)
          Unread.insert(Call.Callee.Name);
        Add(Targets.empty() ? Holding{.Own = {Fate::Lost}} : holdingOf(Targets, Call.Param, Open),
            [&](int Theirs) {
              return std::cmp_less(Theirs, Sources.size()) ? Sources[Theirs] : -1;
            });
      }
    }
  Open.erase({Ids.front(), Param});
  return Found;
}

std::optional<std::set<int>> ConductReview::needsWithout(const Strings &Ids, int Shape,
                                                         int ParamCount) {
  return needsWithout(Ids, Shape, ParamCount, {});
}

std::optional<std::set<int>> ConductReview::needsWithout(const Strings &Ids, int Shape,
                                                         int ParamCount, std::set<Slot> Open) {
  const auto All = llvm::seq(ParamCount);
  if (Ids.empty())
    return std::set(All.begin(), All.end());
  // A recursive call needs no more than the call that it is within.
  if (!Open.insert({Ids.front(), Shape}).second)
    return std::set<int>();
  const auto NeedsOf = [&](const Handing &Call, int Count) -> std::optional<std::set<int>> {
    const Strings Targets = targetsOf(Call.Callee);
    return Call.IsReader && !fatesOf(Targets, Call.Param).contains(Fate::Tested)
               ? std::nullopt
               : needsWithout(Targets, Call.Param, Count, Open);
  };
  std::optional<std::set<int>> Needs;
  for (const std::string &Id :
       llvm::make_filter_range(Ids, [&](const std::string &Each) { return Known.contains(Each); }))
    for (const Conduct &Body : Known.at(Id)) {
      if (!Body.Pointers.contains(Shape))
        return std::set(All.begin(), All.end());
      const Absence &IfNull = Body.Pointers.at(Shape).IfNull;
      if (IfNull.IsUndefined ||
          llvm::any_of(IfNull.FirstCalls, [&](const Handing &Call) { return !NeedsOf(Call, 0); }))
        continue;
      if (!Needs)
        Needs.emplace();
      Needs->insert(IfNull.Needs.begin(), IfNull.Needs.end());
      for (const auto &[Call, Sources] : IfNull.Calls)
        for (const int Argument :
             NeedsOf(Call, Sources.rbegin()->first + 1).value_or(std::set<int>()))
          if (const auto From = Sources.find(Argument); From != Sources.end())
            Needs->insert(From->second.begin(), From->second.end());
    }
  return Needs;
}

} // namespace ndmigrate
