// Precompiles the headers that several units share. The files last for one run.
#ifndef NDMIGRATE_TOOLS_NDMIGRATE_SHORTCUTS_PREAMBLES_H
#define NDMIGRATE_TOOLS_NDMIGRATE_SHORTCUTS_PREAMBLES_H

#include "tools/ndmigrate/shortcuts/PreambleChoice.h"

namespace ndmigrate {

class Preambles {
public:
  /// For units that are parsed lazily. What fails only leaves them without a preamble.
  Preambles(llvm::ArrayRef<Assignment> Plan, const WordIndex &Words, unsigned Jobs);
  Preambles(const Preambles &) = delete;
  Preambles &operator=(const Preambles &) = delete;
  ~Preambles();

  /// The unit, with a command that loads its preamble if it has one.
  CompileUnit withPreamble(size_t Index) const;
  size_t unitsServed() const { return ByUnit.size(); }

private:
  std::string addFile(llvm::StringRef Extension, llvm::StringRef Text);
  bool compile(const SharedHeader &Header, const std::string &Output) const;

  const WordIndex &Words;
  Strings Files;
  std::map<size_t, std::string> ByUnit;
};

} // namespace ndmigrate

#endif
