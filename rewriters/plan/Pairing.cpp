#include "rewriters/plan/Pairing.h"

#include "checkers/profile/NameHints.h"
#include "rewriters/plan/ParamSources.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

namespace ndmigrate {
namespace {

bool haveSameTypes(const Export &A, const Export &B) {
  return A.QualifiedName == B.QualifiedName && A.IsConst == B.IsConst &&
         A.TemplateParams.size() == B.TemplateParams.size() &&
         std::ranges::equal(A.Params, B.Params, {}, &ExportedParam::Type, &ExportedParam::Type);
}

/// Whether one of Old is no longer alike with what has its place in New, but with another.
template <typename Item, typename Test>
bool changePlaces(const std::vector<Item> &Old, const std::vector<Item> &New, Test AreAlike) {
  std::vector<size_t> Changed;
  for (size_t At = 0; At < std::min(Old.size(), New.size()); ++At)
    if (!AreAlike(Old[At], New[At]))
      Changed.push_back(At);
  return llvm::any_of(Changed, [&](size_t From) {
    return llvm::any_of(Changed, [&](size_t To) { return AreAlike(Old[From], New[To]); });
  });
}

bool areNamesakes(const std::string &A, const std::string &B) {
  return !A.empty() && splitWords(A) == splitWords(B);
}

/// As "rows" and "nRows" do.
bool shareWords(const std::string &A, const std::string &B) {
  const auto Holds = [](const Strings &Long, const Strings &Short) {
    return llvm::all_of(Short,
                        [&](const std::string &Word) { return llvm::is_contained(Long, Word); });
  };
  return !A.empty() && !B.empty() &&
         (Holds(splitWords(A), splitWords(B)) || Holds(splitWords(B), splitWords(A)));
}

/// What has changed in a way that no call need fail to compile for.
std::string silentChangeOf(const Export &Old, const Export &New) {
  if (Old.Result != New.Result)
    return "its result has another type";
  if (changePlaces(Old.TemplateParams, New.TemplateParams, areNamesakes))
    return "its template parameters have changed places";
  return "";
}

/// For two with the same parameter types.
std::string changeOfMeaning(const Export &Old, const Export &New) {
  for (const auto AreAlike : {areNamesakes, shareWords})
    if (changePlaces(Old.Params, New.Params,
                     [&](const ExportedParam &Was, const ExportedParam &Is) {
                       return Was.PlainType == Is.PlainType && AreAlike(Was.Name, Is.Name);
                     }))
      return "its parameters have changed places";
  for (const auto [Was, Is] : llvm::zip(Old.Params, New.Params))
    if (!Was.Default.empty() && !Is.Default.empty() && Was.Default != Is.Default)
      return "the default of '" + Is.Name + "' has changed";
  return silentChangeOf(Old, New);
}

std::string quoted(const Strings &Names) { return "'" + llvm::join(Names, "', '") + "'"; }

/// What no item of 'pairings' can settle.
std::string hindranceOf(const Export &Old, const Export &New) {
  if (Old.IsVirtual || New.IsVirtual)
    return "it is virtual, so its overrides must change with its calls";
  if (Old.IsSpecial)
    return "it is a constructor or an operator, and has changed";
  if (llvm::all_of(New.Params,
                   [](const ExportedParam &Each) { return Each.Holds == ExportedParam::NoHandle; }))
    return "its parameters have changed, and none is a handle";
  return silentChangeOf(Old, New);
}

std::string doubtOf(const ParamSources &Sources, const Export &Old, const Export &New) {
  Strings Unknown, Unused, Units, Doubts;
  std::set<int> Used;
  for (const auto [Param, Each] : llvm::enumerate(Sources)) {
    Used.insert(Each.Param);
    if (!Each.isKnown())
      Unknown.push_back(labelOf(New, static_cast<int>(Param)));
    if (!Each.Parts)
      continue;
    Used.merge(Each.Parts->parts());
    if (!Each.KnowsUnit)
      Units.push_back(labelOf(Old, Each.Parts->Offset));
    if (Each.Parts->HasDeviceHalf || Each.Parts->IsOnDevice)
      Doubts.push_back("'" + labelOf(Old, Each.Param) + "' lists pointers on the device");
  }
  for (int Param = 0; Param < static_cast<int>(Old.Params.size()); ++Param)
    if (!Used.contains(Param))
      Unused.push_back(labelOf(Old, Param));
  if (!Unknown.empty())
    Doubts.push_back("nothing shows what gives the new " + quoted(Unknown));
  if (!Unused.empty())
    Doubts.push_back("nothing shows what became of " + quoted(Unused));
  if (!Units.empty())
    Doubts.push_back("nothing shows whether " + quoted(Units) +
                     " counts bytes or the array's elements");
  if (New.HasKeeper)
    Doubts.emplace_back("nothing shows that it keeps no handle after the call");
  return llvm::join(Doubts, ", and ");
}

Successor successorOf(const ParamSources &Sources, const Export &Old, const Export &New) {
  Successor Next{New.Name};
  size_t Used = 0;
  bool KeepsDefaults = true;
  for (const auto [Each, Is] : llvm::zip(Sources, New.Params)) {
    Next.Order.push_back(Each.Param);
    Used += Each.Parts ? Each.Parts->parts().size() : 1;
    const std::string &Default = Old.Params[Each.Param].Default;
    KeepsDefaults &= Default.empty() || (!Each.Parts && Default == Is.Default);
    if (Each.Parts)
      Next.Arrays.push_back(*Each.Parts);
  }
  std::ranges::sort(Next.Arrays, {}, &Group::Data);
  if (KeepsDefaults && Used == Old.Params.size() && llvm::is_sorted(Next.Order))
    Next.Order.clear();
  return Next;
}

class Pairer {
public:
  Pairer(const Exports &Old, const Exports &New, const Strings &Listed, const Profile &Config)
      : Listed(Listed), Config(Config) {
    for (const Export &Each : llvm::make_second_range(Old))
      Before.emplace(Each.QualifiedName, &Each);
    for (const Export &Each : llvm::make_second_range(New))
      After.emplace(Each.QualifiedName, &Each);
  }

  std::optional<Pairing> pair(const Export &Old) {
    const std::vector<const Export *> Namesakes = named(After, Old.QualifiedName);
    std::optional<Pairing> Changed;
    // Templates may differ in nothing but their results or constraints.
    for (const Export *New : Namesakes)
      if (haveSameTypes(Old, *New)) {
        const std::string Change = changeOfMeaning(Old, *New);
        if (Change.empty())
          return std::nullopt;
        Changed = {.Old = Old, .New = *New, .Doubt = Change, .KeepsTypes = true};
      }
    if (Changed)
      return Changed;
    std::vector<Pairing> Tried;
    for (const Export *New : Namesakes)
      if (isNew(*New) && New->IsConst == Old.IsConst)
        Tried.push_back(pairWith(Old, *New));
    // A function with C linkage keeps the name that it got beside its shim.
    if (Old.IsExternC && Namesakes.empty())
      for (const Export *New : named(After, Old.QualifiedName + Config.ShimSuffix))
        if (isNew(*New))
          Tried.push_back(pairWith(Old, *New));
    if (Tried.empty())
      return Pairing{.Old = Old,
                     .New = Namesakes.empty() ? std::nullopt : std::optional(*Namesakes.front()),
                     .Doubt = "the new version has dropped it"};
    std::ranges::sort(Tried, {}, rank);
    if (Tried.size() > 1 && Tried[1].Next) {
      Tried.front().Next.reset();
      Tried.front().Doubt = "more than one new function fits";
      Tried.front().Item.clear();
    }
    return Tried.front();
  }

  llvm::Error unfitItems() const {
    for (const auto &[Item, Why] : Unfit)
      if (!Followed.contains(Item))
        return llvm::createStringError("'pairings' has \"" + llvm::Twine(Item) + "\", but " + Why);
    return llvm::Error::success();
  }

private:
  using ByName = std::multimap<std::string, const Export *>;

  static std::vector<const Export *> named(const ByName &All, const std::string &Name) {
    const auto [First, Last] = All.equal_range(Name);
    const auto Found = llvm::make_second_range(llvm::make_range(First, Last));
    return {Found.begin(), Found.end()};
  }

  static std::tuple<bool, bool, size_t, std::string> rank(const Pairing &Tried) {
    return {!Tried.Next, Tried.Item.empty(), Tried.Doubt.size(), Tried.Item};
  }

  bool isNew(const Export &New) const {
    return !New.IsShim && llvm::none_of(named(Before, New.QualifiedName), [&](const Export *Old) {
      return haveSameTypes(*Old, New);
    });
  }

  std::optional<ParamSources> listedSources(const Export &Old, const Export &New) {
    std::optional<ParamSources> Found;
    for (const std::string &Item : Listed) {
      if (functionOfItem(Item) != Old.QualifiedName)
        continue;
      llvm::Expected<ParamSources> Read = readItem(Item, Old, New, Config.Names);
      if (!Read) {
        Unfit.try_emplace(Item, llvm::toString(Read.takeError()));
      } else if (Found && itemOf(*Found, Old) != itemOf(*Read, Old)) {
        Unfit[Item] = "an earlier item says otherwise";
      } else {
        Followed.insert(Item);
        Found = *Read;
      }
    }
    return Found;
  }

  Pairing pairWith(const Export &Old, const Export &New) {
    Pairing Made{.Old = Old, .New = New, .Doubt = hindranceOf(Old, New)};
    if (!Made.Doubt.empty())
      return Made;
    const std::optional<ParamSources> Given = listedSources(Old, New);
    const ParamSources Sources = Given ? *Given : inferSources(Old, New, Config.Names);
    Made.Item = itemOf(Sources, Old);
    if (!Given)
      Made.Doubt = doubtOf(Sources, Old, New);
    if (!Made.Doubt.empty())
      return Made;
    if (llvm::none_of(Sources, [](const ParamSource &Each) { return Each.Parts.has_value(); }))
      return {.Old = Old, .New = New, .Doubt = "it takes no array in pieces, and has changed"};
    Made.Next = successorOf(Sources, Old, New);
    if (Old.IsOpenEnded && !Made.Next->Order.empty())
      return {.Old = Old,
              .New = New,
              .Doubt = "it takes any number of arguments, and others have changed places"};
    Made.IsListed = Given.has_value();
    return Made;
  }

  const Strings &Listed;
  const Profile &Config;
  ByName Before, After;
  std::map<std::string, std::string> Unfit;
  std::set<std::string> Followed;
};

/// Overloads that did different things cannot both have become one function.
void doubtMerged(std::vector<Pairing> &All) {
  std::map<Place, unsigned> Forerunners;
  for (const Pairing &Each : All)
    if (Each.Next && Each.New)
      ++Forerunners[Each.New->Where];
  for (Pairing &Each : All)
    if (Each.Next && Each.New && !Each.IsListed && Forerunners[Each.New->Where] > 1) {
      Each.Next.reset();
      Each.Doubt = "another old overload fits the new function too";
    }
}

} // namespace

llvm::Expected<std::vector<Pairing>> pairExports(const Exports &Old, const Exports &New,
                                                 const Strings &Listed, const Profile &Config) {
  Pairer Matcher(Old, New, Listed, Config);
  std::vector<Pairing> All;
  for (const Export &Each : llvm::make_second_range(Old))
    if (std::optional<Pairing> Changed = Matcher.pair(Each))
      All.push_back(std::move(*Changed));
  if (llvm::Error Bad = Matcher.unfitItems())
    return Bad;
  doubtMerged(All);
  return All;
}

std::string outlineOf(const Export &Function) {
  Strings Names;
  for (const ExportedParam &Param : Function.Params)
    Names.push_back(Param.Name.empty() ? Param.Type : Param.Name);
  return Function.Name + "(" + llvm::join(Names, ", ") + ")";
}

} // namespace ndmigrate
