#include "checkers/nd4j/RegisterCheck.h"
#include "checkers/nd4j/UnitCheck.h"

namespace ndmigrate {
namespace {

class MismatchedArrayPartsCheck : public UnitCheck {
public:
  using UnitCheck::UnitCheck;

private:
  void checkUnit(UnitAnalysis &Unit) override {
    for (const Fault &Found : Unit.faultsBy(findMismatchedParts))
      report(Found, {messageOf(Found), "this part of '%0' is read here", "it is used here"});
  }

  static const char *messageOf(const Fault &Found) {
    switch (Found.What) {
    case Fault::OthersShape:
      return "data of '%0' is used with the shape of '%1'; unless their layouts are equal, this "
             "reads the wrong elements";
    case Fault::OthersOffset:
      return "data of '%0' is used with the offset of '%1'; this reads the wrong elements";
    case Fault::OthersDevicePart:
      return "host part of '%0' is passed with the device part of '%1'; the result depends on "
             "where the code runs";
    case Fault::DeviceAsHost:
      return "device part of '%0' is used as its host part; with a device, host code cannot read "
             "it";
    case Fault::HostAsDevice:
      return "host data of '%0' is passed as its device data; a device cannot read it";
    default:
      return "length of the whole storage is used with a pointer that includes the offset of "
             "'%0'; a view would run past the end";
    }
  }
};

const RegisterCheck<MismatchedArrayPartsCheck> Entry({.Name = "nd4j-mismatched-array-parts",
                                                      .FindsBugs = true});

} // namespace
} // namespace ndmigrate
