#include "tools/ndmigrate/Commands.h"
#include "tools/ndmigrate/check/CheckPages.h"
#include "tools/ndmigrate/check/TidyRunner.h"

#include "llvm/Support/raw_ostream.h"

namespace ndmigrate {

llvm::Expected<int> runExplain(const Options &Given) {
  const Strings Checks = allChecks();
  if (Given.Project.Paths.empty()) {
    for (const std::string &Check : Checks) {
      llvm::outs() << Check << '\n';
      if (const CheckPage *Page = findPage(Check))
        llvm::outs() << "  " << Page->summary() << '\n';
    }
    return 0;
  }
  const llvm::StringRef Name = Given.Project.Paths.front();
  if (const CheckPage *Page = findPage(Name)) {
    llvm::outs() << Page->Text;
    return 0;
  }
  const std::string Nearest = std::ranges::min(
      Checks, {}, [&](llvm::StringRef Check) { return Name.edit_distance_insensitive(Check); });
  return llvm::createStringError("no page for a check '" + Name + "'; the nearest is '" + Nearest +
                                 "', and 'ndmigrate explain' lists them all");
}

} // namespace ndmigrate
