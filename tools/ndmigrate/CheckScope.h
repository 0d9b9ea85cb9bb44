// Which units a run of 'check' parses, and which files it then speaks for.
#ifndef NDMIGRATE_TOOLS_NDMIGRATE_CHECKSCOPE_H
#define NDMIGRATE_TOOLS_NDMIGRATE_CHECKSCOPE_H

#include "tools/ndmigrate/Project.h"

#include "llvm/ADT/StringSet.h"
#include "llvm/Support/Regex.h"

namespace ndmigrate {

class CheckScope {
public:
  /// Applies PATH, --since and --header-filter. Code must outlive the result.
  static llvm::Expected<CheckScope> select(const Project &Code, const Options &Given);

  const std::vector<Unit> &units() const { return Units; }
  /// Whether findings in the file are shown.
  bool reports(llvm::StringRef File) const;
  /// Whether they are shown, and no unit that was left out could add to them.
  bool covers(llvm::StringRef File) const;
  bool isWholeProject() const;

private:
  explicit CheckScope(const Project &Code) : Code(&Code) {}

  bool isOwnAndSelected(llvm::StringRef File) const;
  llvm::Expected<std::vector<Strings>> filesOfUnits(const Options &Given) const;
  llvm::Error requireEachPathRead(const std::vector<Strings> &Files) const;

  const Project *Code;
  std::vector<Unit> Units;
  std::optional<llvm::Regex> HeaderFilter;
  llvm::StringSet<> MainFiles, ReadByOthers;
};

} // namespace ndmigrate

#endif
