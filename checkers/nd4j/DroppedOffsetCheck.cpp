#include "checkers/nd4j/RegisterCheck.h"
#include "checkers/nd4j/UnitCheck.h"

namespace ndmigrate {
namespace {

using namespace clang;

class DroppedOffsetCheck : public UnitCheck {
public:
  using UnitCheck::UnitCheck;

private:
  void checkUnit(UnitAnalysis &Unit) override {
    for (const Fault &Found : Unit.faultsBy(findDroppedOffsets)) {
      report(Found, wordingOf(Found));
      // On a note, so that clang-tidy applies it only when asked to with --fix-notes.
      if (!Found.Repair.empty())
        diag(Found.At, "use '%0'", DiagnosticIDs::Note)
            << Found.Other << fixItsOf(Found.At, Found.Repair);
    }
  }

  static Wording wordingOf(const Fault &Found) {
    switch (Found.What) {
    case Fault::ViewForgetsParent:
      return {"view of the storage of '%0' leaves its offset behind; if '%0' is a view itself, "
              "this one has the wrong elements",
              "", "the view is made here"};
    case Fault::BufferViewUnwrapped:
      return {"only the storage of the buffer view '%0' is used; the offset that it was made with "
              "is lost"};
    default:
      return {"data pointer ignores the offset of '%0'; a view would read the wrong elements", "",
              "it is used as the array's elements here"};
    }
  }
};

const RegisterCheck<DroppedOffsetCheck>
    Entry({.Name = "nd4j-dropped-offset", .FindsBugs = true, .HasRepair = true});

} // namespace
} // namespace ndmigrate
