#include "checkers/analysis/facts/Conduct.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/Sequence.h"

namespace ndmigrate {

const Conducts::mapped_type &ConductReview::bodiesOf(const std::string &Id) const {
  static const Conducts::mapped_type None;
  const auto Found = Known.find(Id);
  return Found == Known.end() ? None : Found->second;
}

Strings ConductReview::targetsOf(const CalleeName &Callee) const {
  if (const auto Family = Families.find(Callee.Id); Family != Families.end())
    return Family->second;
  return Callee.IsVirtual || !Known.contains(Callee.Id) ? Strings() : Strings{Callee.Id};
}

/// What the starts and all that they lead to hold. Expand fills a node's own, and gives where it
/// leads.
template <typename Node, typename Found, typename Expander>
static Found gather(const std::vector<Node> &Starts, std::map<Node, Found> &Settled,
                    Expander Expand) {
  std::map<Node, std::vector<Node>> LeadingTo;
  for (std::vector<Node> Pending = Starts; !Pending.empty();) {
    const Node Next = Pending.back();
    Pending.pop_back();
    if (const auto [Entry, IsNew] = Settled.try_emplace(Next); IsNew)
      for (const Node &Further : Expand(Next, Entry->second)) {
        LeadingTo[Further].push_back(Next);
        Pending.push_back(Further);
      }
  }
  const auto Ends = llvm::make_first_range(LeadingTo);
  for (std::vector<Node> Grown(Ends.begin(), Ends.end()); !Grown.empty();) {
    const Node Next = Grown.back();
    Grown.pop_back();
    for (const Node &Earlier : LeadingTo[Next])
      if (Settled[Earlier].add(Settled[Next]))
        Grown.push_back(Earlier);
  }
  Found All;
  for (const Node &Each : Starts)
    All.add(Settled[Each]);
  return All;
}

Changes ConductReview::changesOf(const Strings &Ids) {
  auto [Found, Lacking] =
      gather(Ids, ChangesBehind, [&](const std::string &Id, Behind<Changes> &Own) {
        Strings Called;
        for (const Conduct &Body : bodiesOf(Id)) {
          Own.Found.insert(Body.Own.begin(), Body.Own.end());
          for (const CalleeName &Callee : Body.Callees)
            if (const Strings Targets = targetsOf(Callee); !Targets.empty())
              llvm::append_range(Called, Targets);
            else if (Callee.IsVirtual)
              Own.Found.insert(Change::Unknown);
            else
              Own.Lacking.insert(Callee.Name);
        }
        return Called;
      });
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
  return fatesAfter(Pending);
}

Fates ConductReview::fatesAfter(const std::vector<Handing> &Starts) {
  auto [Found, Lacking] = gather(Starts, FatesBehind, [&](const Handing &Next, Behind<Fates> &Own) {
    std::vector<Handing> Pending;
    const auto Meet = [&](Fate What) {
      Own.Found.insert(What >= Fate::Lost && Next.IsReader ? Fate::Read : What);
    };
    const Strings Targets = targetsOf(Next.Callee);
    if (Targets.empty() && !Next.IsReader && !Next.Callee.IsVirtual)
      Own.Lacking.insert(Next.Callee.Name);
    else if (Targets.empty())
      Meet(Fate::Lost);
    for (const std::string &Id : Targets)
      for (const Conduct &Body : bodiesOf(Id)) {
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
    return Pending;
  });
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
  for (const std::string &Id : Ids)
    for (const Conduct &Body : bodiesOf(Id)) {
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
  const auto All = llvm::seq(ParamCount);
  if (Ids.empty())
    return std::set(All.begin(), All.end());
  const std::tuple Asked(Ids, Shape, ParamCount);
  if (const auto Found = NeedsKnown.find(Asked); Found != NeedsKnown.end())
    return Found->second;
  // A recursive call needs no more than the call that it is within.
  if (!OpenNeeds.insert({Ids.front(), Shape}).second) {
    ++RecursionsMet;
    return std::set<int>();
  }
  const size_t MetBefore = RecursionsMet;
  std::optional<std::set<int>> Needs = needsOfBodies(Ids, Shape, ParamCount);
  OpenNeeds.erase({Ids.front(), Shape});
  if (RecursionsMet == MetBefore)
    NeedsKnown[Asked] = Needs;
  return Needs;
}

std::optional<std::set<int>> ConductReview::needsOfBodies(const Strings &Ids, int Shape,
                                                          int ParamCount) {
  const auto All = llvm::seq(ParamCount);
  const auto NeedsOf = [&](const Handing &Call, int Count) -> std::optional<std::set<int>> {
    const Strings Targets = targetsOf(Call.Callee);
    return Call.IsReader && !fatesOf(Targets, Call.Param).contains(Fate::Tested)
               ? std::nullopt
               : needsWithout(Targets, Call.Param, Count);
  };
  std::optional<std::set<int>> Needs;
  for (const std::string &Id : Ids)
    for (const Conduct &Body : bodiesOf(Id)) {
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
