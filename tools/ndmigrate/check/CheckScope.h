// Which units a run of 'check' parses, and which files it then speaks for.
#ifndef NDMIGRATE_TOOLS_NDMIGRATE_CHECK_CHECKSCOPE_H
#define NDMIGRATE_TOOLS_NDMIGRATE_CHECK_CHECKSCOPE_H

#include "tools/ndmigrate/check/ChangedFiles.h"
#include "tools/ndmigrate/check/CheckOptions.h"
#include "tools/ndmigrate/check/UnreadFiles.h"

#include "llvm/ADT/StringSet.h"
#include "llvm/Support/Regex.h"

namespace ndmigrate {

class CheckScope {
public:
  /// Applies PATH, --since and --header-filter. Code must outlive the result, and gains a unit for
  /// each changed or named file that none reads. A shard leaves unread() empty.
  static llvm::Expected<CheckScope> select(Project &Code, const CheckOptions &Given, bool IsShard,
                                           UnitInputs &Inputs);

  /// Indices into Code.Units.
  const std::vector<size_t> &units() const { return Units; }
  /// The files in scope that stay unchecked, since no unit reads them.
  const Strings &unread() const { return Unread; }
  /// Whether findings in the file are shown.
  bool reports(llvm::StringRef File) const;
  /// Whether they are shown, and no unit that was left out could add to them.
  bool covers(llvm::StringRef File) const;
  bool isWholeProject() const;

private:
  explicit CheckScope(const Project &Code) : Code(&Code) {}

  bool isOwnAndSelected(llvm::StringRef File) const;
  bool reaches(const llvm::StringSet<> &Files, llvm::StringRef Path) const;
  llvm::Error requireEachPathRead(const llvm::StringSet<> &Files) const;
  /// Adds what it finds to Read, and to Unread if it is in scope. Changed may be null.
  UnreadFiles sortOutUnread(llvm::StringSet<> &Read, const ChangedFiles *Changed, bool TriesAll);
  llvm::Error coverUnread(const UnreadFiles &Files, Project &Grown, UnitInputs &Inputs);

  const Project *Code;
  std::vector<size_t> Units;
  bool PicksAll = false;
  Strings Unread;
  std::optional<llvm::Regex> HeaderFilter;
  llvm::StringSet<> MainFiles, ReadByOthers;
};

} // namespace ndmigrate

#endif
