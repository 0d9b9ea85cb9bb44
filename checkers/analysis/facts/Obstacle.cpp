#include "checkers/analysis/facts/Obstacle.h"

#include "llvm/Support/ErrorHandling.h"

namespace ndmigrate {
namespace {

struct Wording {
  llvm::StringRef Name, Advice;
};

Wording wordingOf(Reason Why) {
  switch (Why) {
  case Reason::AddressTaken:
    return {"address-taken", "point to a lambda that calls the function instead"};
  case Reason::DeviceCode:
    return {"device-code", "device code cannot use a handle; list the function under 'keep'"};
  case Reason::MadeByMacro:
    return {"made-by-macro", "write it out in place of the macro"};
  case Reason::OverloadClash:
    return {"overload-clash", "rename or remove one of the overloads"};
  case Reason::UncoveredMention:
    return {"uncovered-mention", "add a build that compiles it with -p, --exclude the file, or "
                                 "list its macro under 'neverDefined'"};
  case Reason::NotEditable:
    return {"not-editable", "change the file's source first, or list the function under 'keep'; "
                            "vendored code is edited if 'own' lists it"};
  case Reason::NoDefinition:
    return {"no-definition", "add the build that compiles its definition with -p"};
  case Reason::UnsupportedSignature:
    return {"unsupported-signature", "convert the function by hand"};
  case Reason::UnsupportedUse:
    return {"unsupported-use", "move that use out of the function, or convert it by hand"};
  case Reason::UnsupportedCall:
    return {"unsupported-call", "pass the parts of one array there"};
  case Reason::ConflictingEdits:
    return {"conflicting-edits", "give each instantiation or configuration its own code there"};
  case Reason::FailedVerification:
    return {"failed-verification", "convert the function by hand, and please report this case"};
  case Reason::DoesNotParse:
    return {"does-not-parse", "change that code so that Clang reads it too"};
  case Reason::NoShim:
    return {"no-shim", "convert it when the grace period ends, with --compat none"};
  case Reason::JavaUse:
    return {"java-use", "change that Java code, or keep it working with --compat shim"};
  case Reason::CUse:
    return {"c-use", "compile that file as C++, or keep its calls working with --compat shim"};
  case Reason::ForeignUse:
    return {"foreign-use", "keep that code working with --compat shim, have Java rewritten with "
                           "--java DIR, or --exclude the file"};
  case Reason::NoCaller:
    return {"no-caller", "keep its symbol with --compat shim, or name it with --only"};
  }
  llvm_unreachable("every reason is worded");
}

} // namespace

llvm::StringRef nameOf(Reason Why) { return wordingOf(Why).Name; }
llvm::StringRef adviceFor(Reason Why) { return wordingOf(Why).Advice; }

bool isLiftedByExclusion(Reason Why) {
  return Why == Reason::UncoveredMention || Why == Reason::ForeignUse;
}

} // namespace ndmigrate
