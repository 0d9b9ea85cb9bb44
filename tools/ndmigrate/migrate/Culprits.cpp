#include "tools/ndmigrate/migrate/Culprits.h"

#include "tools/ndmigrate/system/Counted.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/raw_ostream.h"

namespace ndmigrate {
namespace {

Culprits soleSuspectsOf(llvm::ArrayRef<Trouble> Troubles, bool OnlyDirect) {
  Culprits Found;
  for (const Trouble &Each : Troubles)
    if (Each.Suspects.size() == 1 && (Each.IsDirect || !OnlyDirect))
      Found.try_emplace(Each.Suspects.front(), Each);
  return Found;
}

/// One trial clears up most doubts: a trouble that stays once the others are gone is the suspect's.
llvm::Expected<Culprits> tryLikeliest(llvm::ArrayRef<Trouble> Troubles, const Authors &All,
                                      llvm::StringRef Noun, Trial Try) {
  Authors Likeliest;
  for (const Trouble &Each : Troubles)
    if (!Each.Suspects.empty())
      Likeliest.insert(Each.Suspects.front());
  if (Likeliest.empty() || Likeliest == All)
    return soleSuspectsOf(Troubles, /*OnlyDirect=*/false);
  llvm::errs() << "Verification: trying " << counted(Likeliest.size(), Noun)
               << " without the rest.\n";
  llvm::Expected<std::vector<Trouble>> Left = Try(Likeliest, Troubles);
  if (!Left)
    return Left.takeError();
  return soleSuspectsOf(*Left, /*OnlyDirect=*/false);
}

/// Finds the first author with whom the edits fail. Suspects come last, so that one trial can clear
/// all the others.
llvm::Expected<Culprits> halve(Trouble Latest, const Authors &All, llvm::StringRef Noun,
                               Trial Try) {
  std::vector<size_t> Order;
  llvm::copy_if(All, std::back_inserter(Order),
                [&](size_t Each) { return !llvm::is_contained(Latest.Suspects, Each); });
  const size_t Unsuspected = Order.size();
  llvm::append_range(Order, Latest.Suspects);
  size_t Passing = 0, Failing = Order.size();
  while (Failing - Passing > 1) {
    llvm::errs() << "Verification: halving " << counted(Failing - Passing, Noun) << ".\n";
    const size_t Middle =
        Passing < Unsuspected && Unsuspected < Failing ? Unsuspected : (Passing + Failing) / 2;
    llvm::Expected<std::vector<Trouble>> Left =
        Try({Order.begin(), Order.begin() + static_cast<long>(Middle)}, Latest);
    if (!Left)
      return Left.takeError();
    if (Culprits Found = soleSuspectsOf(*Left, /*OnlyDirect=*/true); !Found.empty())
      return Found;
    (Left->empty() ? Passing : Failing) = Middle;
    if (!Left->empty())
      Latest = Left->front();
  }
  if (Failing == 0)
    return llvm::createStringError("verification fails with no " + Noun +
                                   " to blame; were the sources edited during the run? " +
                                   Latest.Why.Detail);
  Culprits Found{{Order[Failing - 1], Latest}};
  // A trouble that the first and the last each cause alone lies in what all of them add.
  if (Failing == 1 && Order.size() > 2 && Latest.Suspects.empty()) {
    llvm::Expected<std::vector<Trouble>> Left = Try({Order.back()}, Latest);
    if (!Left)
      return Left.takeError();
    if (!Left->empty() && Left->front().Why.Detail == Latest.Why.Detail)
      for (const size_t Each : Order)
        Found.try_emplace(Each, Latest);
  }
  return Found;
}

} // namespace

UnitSet unitsToTry(const FileTexts &Texts, const SourceIndex &Index,
                   llvm::ArrayRef<Trouble> Earlier) {
  UnitSet Units = unitsAffectedBy(Texts, Index);
  if (!Earlier.empty())
    std::erase_if(Units, [&](size_t Unit) {
      return llvm::none_of(Earlier, [&](const Trouble &Each) { return Each.Unit == Unit; });
    });
  return Units;
}

llvm::Expected<Culprits> findCulprits(llvm::ArrayRef<Trouble> Troubles, const Authors &All,
                                      llvm::StringRef Noun, Trial Try) {
  Culprits Found = soleSuspectsOf(Troubles, /*OnlyDirect=*/true);
  if (Found.empty())
    if (llvm::Error Failed = tryLikeliest(Troubles, All, Noun, Try).moveInto(Found))
      return Failed;
  if (Found.empty())
    if (llvm::Error Failed = halve(Troubles.front(), All, Noun, Try).moveInto(Found))
      return Failed;
  llvm::errs() << "Verification: dropping " << counted(Found.size(), Noun)
               << ", and trying again.\n";
  return Found;
}

} // namespace ndmigrate
