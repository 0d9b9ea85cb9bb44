#include "checkers/nd4j/RegisterCheck.h"
#include "checkers/nd4j/UnitCheck.h"

namespace ndmigrate {
namespace {

using namespace clang;

class HandleLifetimeCheck : public UnitCheck {
public:
  using UnitCheck::UnitCheck;

private:
  void checkUnit(UnitAnalysis &Unit) override {
    for (const FunctionDecl *Definition : Unit.Outline.HoldingHandles)
      for (Fault Found : findLifetimeFaults(*Definition, Unit.Functions)) {
        Found.Array = Found.Array.empty() ? "handle" : "handle '" + Found.Array + "'";
        Found.Other =
            Found.Other.empty() ? "a temporary array" : "the local array '" + Found.Other + "'";
        report(Found, wordingOf(Found));
      }
  }

  static Wording wordingOf(const Fault &Found) {
    switch (Found.What) {
    case Fault::Leaked:
      return {"%0 is not deleted on every path; the array leaks", "", "it is lost here"};
    case Fault::DeletedTwice:
      return {"%0 is deleted twice; that corrupts the heap", "it is first deleted here"};
    case Fault::UsedAfterDeletion:
      return {"%0 is used after it is deleted; it points to freed memory", "it is deleted here"};
    case Fault::DeletedButNotOwned:
      return {"%0 points to %1, and is deleted; that corrupts the heap",
              "the address is taken here"};
    default:
      return {"%0 outlives %1; it points to an array that is gone", "the address is taken here"};
    }
  }
};

const RegisterCheck<HandleLifetimeCheck> Entry({.Name = "nd4j-handle-lifetime", .FindsBugs = true});

} // namespace
} // namespace ndmigrate
