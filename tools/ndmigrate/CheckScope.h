// Which units a run of 'check' parses, and which files it then speaks for.
#ifndef NDMIGRATE_TOOLS_NDMIGRATE_CHECKSCOPE_H
#define NDMIGRATE_TOOLS_NDMIGRATE_CHECKSCOPE_H

#include "tools/ndmigrate/UnitInputs.h"

#include "llvm/ADT/StringSet.h"
#include "llvm/Support/Regex.h"

namespace ndmigrate {

class CheckScope {
public:
  /// Applies PATH, --since and --header-filter. Code must outlive the result.
  static llvm::Expected<CheckScope> select(const Project &Code, const Options &Given,
                                           UnitInputs &Inputs);

  /// Indices into Code.Units.
  const std::vector<size_t> &units() const { return Units; }
  /// Whether findings in the file are shown.
  bool reports(llvm::StringRef File) const;
  /// Whether they are shown, and no unit that was left out could add to them.
  bool covers(llvm::StringRef File) const;
  bool isWholeProject() const;

private:
  explicit CheckScope(const Project &Code) : Code(&Code) {}

  bool isOwnAndSelected(llvm::StringRef File) const;
  llvm::Error requireEachPathRead(const llvm::StringSet<> &Files) const;

  const Project *Code;
  std::vector<size_t> Units;
  std::optional<llvm::Regex> HeaderFilter;
  llvm::StringSet<> MainFiles, ReadByOthers;
};

} // namespace ndmigrate

#endif
