#include "checkers/nd4j/RegisterCheck.h"
#include "checkers/nd4j/UnitCheck.h"

namespace ndmigrate {
namespace {

class OffsetUnitsCheck : public UnitCheck {
public:
  using UnitCheck::UnitCheck;

private:
  void checkUnit(UnitAnalysis &Unit) override {
    for (const Fault &Found : Unit.faultsBy(findWrongUnits))
      report(Found, wordingOf(Found));
  }

  static Wording wordingOf(const Fault &Found) {
    switch (Found.What) {
    case Fault::ElementsAsBytes:
      return {"offset of '%0' counts elements but is used as bytes; a view would start too early",
              "the offset is read here", "it is used here"};
    case Fault::BytesAsElements:
      return {"offset of '%0' counts bytes but is used as elements; a view would start too late",
              "the offset is read here", "it is used here"};
    case Fault::UsedInBothUnits:
      return {"'%0' is used as bytes here and as elements elsewhere; one of the two is wrong by "
              "the element size",
              "", "it is multiplied by an element size here"};
    case Fault::NarrowedOffset:
      return {"offset of '%0' is narrowed to %1 bits; a view far into a large array would read the "
              "wrong elements",
              "the offset is read here", "it is used here"};
    default:
      return {"offset of '%0' is scaled by another element size than its own; a view would start "
              "at the wrong byte",
              "the offset is read here", "it is used here"};
    }
  }
};

const RegisterCheck<OffsetUnitsCheck> Entry({.Name = "nd4j-offset-units", .FindsBugs = true});

} // namespace
} // namespace ndmigrate
