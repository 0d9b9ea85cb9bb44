#include "checkers/analysis/flow/Lifetimes.h"
#include "checkers/nd4j/RegisterCheck.h"
#include "checkers/nd4j/UnitCheck.h"

namespace ndmigrate {
namespace {

constexpr Wording IntoTemporary{"pointer into '%0' is kept, and that temporary ends with the "
                                "statement; if it is a copy, the pointer dangles"};

class HandleLifetimeCheck : public UnitCheck {
public:
  using UnitCheck::UnitCheck;

private:
  void checkUnit(UnitAnalysis &Unit) override {
    // Where no handle is, a pointer to an array is like any other, and not this check's affair.
    for (const OutlinedFunction &Function : definitions())
      if (Function.Pulls.contains(Trigger::HoldsHandle) && !Function.Definition->isTemplated())
        for (const HandleEvent &Each : handleEventsOf(*Function.Definition, Unit.Functions))
          report({wordingOf(Each.What), Each.At, subjectOf(Each),
                  Each.LocalArray.empty() ? "a temporary array"
                                          : "the local array '" + Each.LocalArray + "'",
                  Each.Since, Each.LostAt});

    for (const FunctionEvents *Function : flows())
      for (const Event &Each : Function->Events)
        if (Each.What == Event::Dangles)
          report(faultAt(IntoTemporary, Each, Each.Operands[0].Of, {}));
  }

  static std::string subjectOf(const HandleEvent &Found) {
    const std::string Noun = Found.What == HandleEvent::PartUsedWhenDeleted ? "variable" : "handle";
    return Found.Handle.empty() ? Noun : Noun + " '" + Found.Handle + "'";
  }

  static Wording wordingOf(HandleEvent::Kind What) {
    switch (What) {
    case HandleEvent::Lost:
      return {"%0 is not deleted on every path; the array leaks", "", "it is lost here"};
    case HandleEvent::DeletedAgain:
      return {"%0 is deleted twice; that corrupts the heap", "it is first deleted here"};
    case HandleEvent::UsedWhenDeleted:
      return {"%0 is used after it is deleted; it points to freed memory", "it is deleted here"};
    case HandleEvent::PartUsedWhenDeleted:
      return {"%0 points into an array that has been deleted; that memory is freed",
              "it is deleted here"};
    case HandleEvent::LocalDeleted:
      return {"%0 points to %1, and is deleted; that corrupts the heap",
              "the address is taken here"};
    case HandleEvent::UsedWhenGone:
      return {"%0 outlives %1; it points to an array that is gone", "the address is taken here"};
    }
    return {};
  }
};

const RegisterCheck<HandleLifetimeCheck> Entry({.Name = "nd4j-handle-lifetime",
                                                .Needs = {Trigger::HoldsHandle, Trigger::ReadsPart},
                                                .FindsBugs = true});

} // namespace
} // namespace ndmigrate
