#include "checkers/nd4j/Checks.h"

#include "clang-tidy/ClangTidyModule.h"
#if LLVM_VERSION_MAJOR < 22
#include "clang-tidy/ClangTidyModuleRegistry.h"
#endif

namespace ndmigrate {
namespace {

class Module : public clang::tidy::ClangTidyModule {
public:
  void addCheckFactories(clang::tidy::ClangTidyCheckFactories &Factories) override {
    addDoubleOffsetCheck(Factories);
    addDroppedOffsetCheck(Factories);
    addHandleLifetimeCheck(Factories);
    addLegacyCallCheck(Factories);
    addMismatchedArrayPartsCheck(Factories);
    addOffsetInBufferCheck(Factories);
    addOffsetUnitsCheck(Factories);
    addUnpackedArrayParamsCheck(Factories);
  }
};

const clang::tidy::ClangTidyModuleRegistry::Add<Module>
    Registration("nd4j-module", "Checks for array offsets and handles.");

} // namespace
} // namespace ndmigrate
