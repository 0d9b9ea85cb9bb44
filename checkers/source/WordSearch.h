// Looks for any of many words in one pass over a text.
#ifndef NDMIGRATE_CHECKERS_SOURCE_WORDSEARCH_H
#define NDMIGRATE_CHECKERS_SOURCE_WORDSEARCH_H

#include "llvm/ADT/StringSet.h"

#include "llvm/Support/Allocator.h"
#include <array>
#include <string>
#include <vector>

namespace ndmigrate {

class WordSearch {
public:
  WordSearch() = default;
  template <typename Range> explicit WordSearch(const Range &Words) {
    for (const llvm::StringRef Each : Words)
      add(Each);
  }

  void add(llvm::StringRef Word);
  bool empty() const { return Identifiers.empty() && Others.empty(); }
  /// As containsWord, for any of them.
  bool isIn(llvm::StringRef Text) const;

private:
  llvm::StringSet<llvm::BumpPtrAllocator> Identifiers;
  /// Such as "operator()".
  std::vector<std::string> Others;
  /// By first character, a bit for each length. It spares most lookups.
  std::array<uint64_t, 256> Lengths = {};
};

} // namespace ndmigrate

#endif
