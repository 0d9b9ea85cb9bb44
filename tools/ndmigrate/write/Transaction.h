// Changes all files or none, whenever the process is stopped, and takes such a change back.
#ifndef NDMIGRATE_TOOLS_NDMIGRATE_WRITE_TRANSACTION_H
#define NDMIGRATE_TOOLS_NDMIGRATE_WRITE_TRANSACTION_H

#include "checkers/source/Globs.h"
#include "tools/ndmigrate/write/FileChange.h"

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/Support/Error.h"

namespace ndmigrate {

using EditableTest = llvm::function_ref<bool(llvm::StringRef)>;

/// Refuses if a file is read-only, is not editable, or no longer holds its Before.
llvm::Error writeChanges(llvm::StringRef Root, EditableTest IsEditable,
                         llvm::ArrayRef<FileChange> Changes);

/// Takes back the last write that is not undone yet, and returns the paths of its files. Refuses if
/// one of them was edited since.
llvm::Expected<Strings> undoLastWrite(llvm::StringRef Root);

/// Restores the files of a write or an undo that was cut short, and says so on standard error.
llvm::Error recoverInterruptedWrite(llvm::StringRef Root);

} // namespace ndmigrate

#endif
