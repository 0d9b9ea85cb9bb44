// Makes a check known to clang-tidy and to the commands, from its own file.
#ifndef NDMIGRATE_CHECKERS_ND4J_REGISTERCHECK_H
#define NDMIGRATE_CHECKERS_ND4J_REGISTERCHECK_H

#include "checkers/analysis/facts/CheckInfo.h"

#include "clang-tidy/ClangTidyModule.h"
#if LLVM_VERSION_MAJOR < 22
#include "clang-tidy/ClangTidyModuleRegistry.h"
#endif

namespace ndmigrate {

template <typename Check> class RegisterCheck {
public:
  explicit RegisterCheck(CheckInfo Info) : Entry(Info.Name, "") {
    name() = Info.Name;
    registeredChecks().push_back(Info);
  }

private:
  static llvm::StringRef &name() {
    static llvm::StringRef Name;
    return Name;
  }

  struct Module : clang::tidy::ClangTidyModule {
    void addCheckFactories(clang::tidy::ClangTidyCheckFactories &Factories) override {
      Factories.registerCheck<Check>(name());
    }
  };

  clang::tidy::ClangTidyModuleRegistry::Add<Module> Entry;
};

} // namespace ndmigrate

#endif
