#include "rewriters/plan/Safety.h"

#include "rewriters/plan/Forms.h"

#include "llvm/ADT/STLExtras.h"

namespace ndmigrate {
namespace {

bool readsLate(const Candidate &Subject, const Group &Parts) {
  // A constructor's initialisers, like a handler, cannot see the locals of its body.
  return Parts.IsInterop || Subject.Members.front()->IsConstructor ||
         llvm::any_of(Subject.declarations(), [&](const Declaration *Each) {
           return Each->Definition && llvm::any_of(Each->Definition->Uses, [&](const Use &Part) {
                    return Part.OutsideBraces && Parts.parts().contains(Part.Param);
                  });
         });
}

void reviewConduct(const Candidate &Subject, Handle &Array, ConductReview &Review) {
  const Group &Parts = Array.Parts;
  Safety &Shown = Array.Shown;
  Shown.Made = Review.changesOf(Subject.Ids);
  reviewForm(Subject, Array, Review);
  Review.Unread.clear();
  if (Parts.IsInterop && Review.holdingOf(Subject.Ids, Parts.Data).Own.contains(Fate::Lost))
    Review.Needed.merge(Review.Unread);
  const auto Needs = Review.needsWithout(Subject.Ids, Parts.Shape, *Parts.parts().rbegin() + 1);
  Shown.NeedsShape = !Needs;
  Shown.MayLackParts = Needs && llvm::none_of(Parts.parts(), [&](int Param) {
                         return Param != Parts.Shape && Needs->contains(Param);
                       });
  Array.Asks.KeepsShape = Shown.OfShape.contains(Fate::Kept);
  Array.Asks.NeedsOwnShape = Shown.OfShape.upper_bound(Fate::Tested) != Shown.OfShape.end();
}

} // namespace

bool viewsBorrow(Support Class, const Facts &Known, const Profile &Config) {
  return Known.Library && Known.Library->LendsFields &&
         !Config.Borrowing.Definitions[Class].empty();
}

bool handlesBorrow(const Facts &Known, const Profile &Config) {
  if (hasApi(Known))
    return llvm::any_of(llvm::make_second_range(Known.Files),
                        std::mem_fn(&FileView::HasBorrowingApi));
  return Known.Library && Known.Library->LendsFields && !Config.Borrowing.Api.empty();
}

std::set<std::string> reviewSafety(std::vector<Candidate> &Candidates, const Facts &Known,
                                   const Profile &Config) {
  std::map<std::string, Strings> Families;
  for (const Candidate &Each : Candidates)
    if (Each.OldForm != Candidate::Shim::Exists &&
        llvm::all_of(Each.Members, std::mem_fn(&Function::IsDefined)))
      for (const std::string &Id : Each.Ids)
        Families[Id] = Each.Ids;
  std::set<std::string> HandOnLate, Missing;
  for (const Call &Site : Known.Calls)
    if (llvm::any_of(Site.Arguments, [](const Argument &Each) {
          return Each.From.Array.How == NamedArray::Parameter && Each.From.Array.IsShared;
        }))
      HandOnLate.insert(Site.Caller);

  ConductReview Review(Known.Conducted, std::move(Families));
  const bool HandlesBorrow = handlesBorrow(Known, Config);
  for (Candidate &Subject : Candidates)
    for (Handle &Array : Subject.Handles) {
      const Group &Parts = Array.Parts;
      Safety &Shown = Array.Shown;
      Shown.ViewsBorrow =
          viewsBorrow(Parts.IsList ? PointerView : viewClassFor(Parts), Known, Config);
      Shown.HandlesBorrow = HandlesBorrow;
      Shown.HasAnyTypedData = Known.Library && Known.Library->DefinesTypedData;
      Shown.MayMakeDeviceData =
          Known.Library &&
          (!Known.Library->DefinesDeviceData || Config.Array.DeviceDataFallsBackToHost) &&
          !Config.Supports[DevicePointer].Class.empty();
      Shown.ReadsLate = readsLate(Subject, Parts);
      Shown.OffsetIsReference =
          Parts.hasOffset() && Subject.Members.front()->ParamTypes[Parts.Offset].ends_with('&');
      if (Subject.OldForm == Candidate::Shim::Exists)
        continue;
      reviewConduct(Subject, Array, Review);
      // With views that borrow, more bodies would only save some locals.
      const bool IsWorthMore =
          !Shown.ViewsBorrow ||
          (!Parts.IsInterop && !Parts.IsList &&
           llvm::any_of(Subject.Ids, [&](auto &Id) { return HandOnLate.contains(Id); }));
      if (IsWorthMore)
        Missing.merge(Review.Missing);
      Review.Missing.clear();
    }
  Missing.merge(Review.Needed);
  return Missing;
}

bool onlyLooksAtBuffer(const std::pair<std::string, int> &Borrower, const Facts &Known) {
  const auto &[Callee, Param] = Borrower;
  if (const auto Declared = Known.Functions.find(Callee);
      Declared != Known.Functions.end() && (Declared->second.IsVirtual || Declared->second.ShimFor))
    return !Declared->second.IsVirtual;
  Fates Met = ConductReview(Known.Conducted, {}).holdingOf({Callee}, Param).Own;
  Met.erase(Fate::Overrun);
  return Known.Conducted.contains(Callee) && Met.upper_bound(Fate::Tested) == Met.end();
}

} // namespace ndmigrate
