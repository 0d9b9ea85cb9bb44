// The record of a project's writes, each with the bytes of its files before and after.
//
// While files are changing, in either direction, their record is the pending one. So whoever finds
// a pending record has one thing to do: give its files their bytes from before.
#ifndef NDMIGRATE_TOOLS_NDMIGRATE_WRITE_JOURNAL_H
#define NDMIGRATE_TOOLS_NDMIGRATE_WRITE_JOURNAL_H

#include "tools/ndmigrate/write/FileChange.h"
#include "tools/ndmigrate/write/StateFolder.h"

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"
#include "llvm/Support/Error.h"

#include <vector>

namespace ndmigrate {

class Journal {
public:
  explicit Journal(llvm::StringRef Root);

  std::string pendingPath() const { return Folder + "/pending"; }
  bool hasPending() const;
  llvm::Expected<std::vector<FileChange>> readPending() const;

  /// Records Changes as pending.
  llvm::Error begin(llvm::ArrayRef<FileChange> Changes) const;
  /// Puts the pending record on the stack of finished writes.
  llvm::Error commit() const;
  /// Forgets the pending record.
  llvm::Error discard() const;

  /// The newest finished write. It is an error if there is none.
  llvm::Expected<std::vector<FileChange>> readLast() const;
  /// Makes the newest finished write pending again.
  llvm::Error reopenLast() const;

private:
  std::string finishedPath(unsigned Number) const;
  llvm::Expected<std::vector<FileChange>> read(llvm::StringRef Path) const;

  std::string Root, Folder;
};

} // namespace ndmigrate

#endif
