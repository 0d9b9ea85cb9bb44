#include "checkers/analysis/flow/UnpackedFunctions.h"
#include "checkers/nd4j/RegisterCheck.h"
#include "checkers/nd4j/UnitCheck.h"
#include "rewriters/render/FixIt.h"
#include "llvm/ADT/StringExtras.h"

namespace ndmigrate {
namespace {

using namespace clang;

std::string listOf(const Group &Parts, const FunctionDecl &Function) {
  Strings Names;
  for (const int Index : Parts.parts()) {
    const StringRef Name = Function.getParamDecl(Index)->getName();
    Names.push_back(Name.empty() ? "parameter " + std::to_string(Index + 1)
                                 : "'" + Name.str() + "'");
  }
  const std::string Last = Names.back();
  Names.pop_back();
  return llvm::join(Names, ", ") + " and " + Last;
}

class UnpackedArrayParamsCheck : public UnitCheck {
public:
  using UnitCheck::UnitCheck;

private:
  void checkUnit(UnitAnalysis &Unit) override {
    for (const FunctionDecl *Function : Unit.Outline.Declarations)
      if (const std::vector<Group> Arrays = unpackedArraysOf(*Function, Unit.Functions);
          !Arrays.empty())
        reportFunction(*Function, Arrays, Unit.Lib);
  }

  void reportFunction(const FunctionDecl &Function, const std::vector<Group> &Arrays,
                      const Library &Lib) {
    // One fix-it changes every declaration, so it goes with only one of them.
    const auto Edits =
        Function.isThisDeclarationADefinition() ? convertInFile(Function, Lib) : FileEdits();
    diag(Function.getLocation(),
         "%0 takes %plural{1:an array|:%1 arrays}1 in pieces, which a caller can "
         "mix up; pass %plural{1:one %2|:one %2 for each}1")
        << &Function << static_cast<unsigned>(Arrays.size()) << Lib.profile().Array.Handle
        << fixItsOf(Function.getLocation(), Edits);
    for (const Group &Parts : Arrays)
      diag(Function.getParamDecl(Parts.Data)->getBeginLoc(), "%0 describe one array",
           DiagnosticIDs::Note)
          << listOf(Parts, Function);
  }
};

const RegisterCheck<UnpackedArrayParamsCheck> Entry({.Name = "nd4j-unpacked-array-params",
                                                     .Needs = {Trigger::TakesPieces}});

} // namespace
} // namespace ndmigrate
