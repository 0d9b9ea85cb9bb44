#include "checkers/nd4j/RegisterCheck.h"
#include "checkers/nd4j/UnitCheck.h"

namespace ndmigrate {
namespace {

class DoubleOffsetCheck : public UnitCheck {
public:
  using UnitCheck::UnitCheck;

private:
  void checkUnit(UnitAnalysis &Unit) override {
    for (const Fault &Found : Unit.faultsBy(findDoubledOffsets))
      report(Found, wordingOf(Found), /*WithRepair=*/true);
  }

  static Wording wordingOf(const Fault &Found) {
    switch (Found.What) {
    case Fault::ViewCountsTwice:
      return {"view counts the offset of '%0' twice; it starts past the elements that are meant",
              "this already includes the offset", "the view is made here"};
    default:
      return {"offset of '%0' is added to a pointer that already includes it; a view would read "
              "past its elements",
              "this pointer already includes the offset", "the offset is added here"};
    }
  }
};

const RegisterCheck<DoubleOffsetCheck>
    Entry({.Name = "nd4j-double-offset", .FindsBugs = true, .HasRepair = true});

} // namespace
} // namespace ndmigrate
