// Which array libraries a unit may use, by the words in the files that it reads.
#ifndef NDMIGRATE_TOOLS_NDMIGRATE_CHECK_LIBRARYUSE_H
#define NDMIGRATE_TOOLS_NDMIGRATE_CHECK_LIBRARYUSE_H

#include "tools/ndmigrate/parse/UnitInputs.h"
#include "llvm/ADT/DenseMap.h"

namespace ndmigrate {

/// Its units must have been scanned.
class LibraryUse {
public:
  LibraryUse(const Profile &Own, const UnitInputs &Inputs);

  /// Whether the unit names the class under the project's 'array.class'.
  bool namesOwnArray(size_t Unit) { return marksOf(Unit).front(); }
  /// Whether it names any other class that has access paths. The shortcuts know none of those.
  bool namesOtherArray(size_t Unit);
  /// The built-in profiles, beside the project's own, whose first class it names.
  std::vector<const Profile *> profilesOf(size_t Unit);

private:
  std::vector<bool> marksOf(size_t Unit);

  const UnitInputs &Inputs;
  const std::vector<const Profile *> Others;
  /// The own array's name, then that of each of Others, then the own profile's other classes.
  Strings Marks;
  /// The indices of those that it has.
  llvm::DenseMap<uint32_t, std::vector<size_t>> ByFile;
};

} // namespace ndmigrate

#endif
