#include "tools/ndmigrate/write/Transaction.h"

#include "checkers/source/PathSet.h"
#include "tools/ndmigrate/write/DurableFile.h"
#include "tools/ndmigrate/write/Journal.h"

#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/raw_ostream.h"

#include <dirent.h>
#include <sys/file.h>

namespace ndmigrate {
namespace {

using llvm::StringRef;
namespace fs = llvm::sys::fs;
namespace path = llvm::sys::path;
using ChangeList = llvm::ArrayRef<FileChange>;
/// &FileChange::Before or &FileChange::After.
using Side = std::string FileChange::*;

/// The lock is on the root itself, so it needs no file and ends with the process.
llvm::Error whileLocked(StringRef Root, llvm::function_ref<llvm::Error()> Work) {
  const std::unique_ptr<DIR, int (*)(DIR *)> Folder(::opendir(Root.str().c_str()), ::closedir);
  if (Folder && ::flock(::dirfd(Folder.get()), LOCK_EX | LOCK_NB) == 0)
    return Work();
  if (errno != EWOULDBLOCK)
    return llvm::createFileError(Root, llvm::errnoAsErrorCode());
  return llvm::createStringError("another ndmigrate is writing in " + Root +
                                 "; try again when it has finished");
}

bool holds(StringRef Path, StringRef Bytes) {
  const auto Text = llvm::MemoryBuffer::getFile(Path);
  return Text && (*Text)->getBuffer() == Bytes;
}

bool isAbsentOn(const FileChange &Change, Side Which) {
  return Which == &FileChange::Before ? Change.IsNew : Change.IsRemoved;
}

bool holds(const FileChange &Change, Side Which) {
  return isAbsentOn(Change, Which) ? !fs::exists(Change.Path) : holds(Change.Path, Change.*Which);
}

/// Renaming over a file would get past its mode, so the system is asked first.
llvm::Error requireWritable(StringRef Path, StringRef Root) {
  if (fs::can_write(Path))
    return llvm::Error::success();
  return llvm::createStringError(pathFrom(Root, Path) + " is read-only; nothing was changed");
}

/// Beside the file, since a rename cannot cross file systems.
std::string stagedPath(StringRef Path) {
  return (path::parent_path(Path) + "/." + path::filename(Path) + ".ndmigrate-new").str();
}

/// Writes every new file before it renames one, so a full disk stops it with nothing changed.
llvm::Error replaceFiles(ChangeList Changes, Side Wanted) {
  std::vector<StringRef> Staged, Unwanted;
  for (const FileChange &Change : Changes) {
    if (holds(Change, Wanted))
      continue;
    if (isAbsentOn(Change, Wanted)) {
      Unwanted.emplace_back(Change.Path);
      continue;
    }
    std::optional<fs::file_status> Status;
    if (!Change.IsNew && !Change.IsRemoved)
      if (const std::error_code Failure = fs::status(Change.Path, Status.emplace()))
        return llvm::createFileError(Change.Path, Failure);
    if (llvm::Error Bad = writeDurably(stagedPath(Change.Path), Change.*Wanted, Status))
      return Bad;
    Staged.emplace_back(Change.Path);
  }
  for (const StringRef Path : Staged)
    if (llvm::Error Bad = renameDurably(stagedPath(Path), Path))
      return Bad;
  for (const StringRef Path : Unwanted)
    if (llvm::Error Bad = removeDurably(Path))
      return Bad;
  return llvm::Error::success();
}

/// Gives the files of the pending record one side of their change, and closes the record.
llvm::Error settle(const Journal &Log, ChangeList Changes, Side Wanted) {
  llvm::Error Bad = replaceFiles(Changes, Wanted);
  for (const FileChange &Change : Changes)
    std::ignore = fs::remove(stagedPath(Change.Path));
  if (Bad)
    return Bad;
  return Wanted == &FileChange::After ? Log.commit() : Log.discard();
}

llvm::Error settleOrGoBack(const Journal &Log, ChangeList Changes, Side From, Side To) {
  llvm::Error Failure = settle(Log, Changes, To);
  if (!Failure)
    return Failure;
  const std::string Cause = llvm::toString(std::move(Failure));
  if (llvm::Error Stuck = settle(Log, Changes, From))
    return llvm::createStringError(Cause + "; going back failed too (" +
                                   llvm::toString(std::move(Stuck)) +
                                   "), so the next run will restore the files");
  return llvm::createStringError(Cause + "; nothing was changed");
}

/// The first file that someone else has changed since its record was made.
const FileChange *findLaterEdit(ChangeList Changes) {
  const FileChange *Edited = llvm::find_if(Changes, [](const FileChange &Change) {
    return !holds(Change, &FileChange::After) && !holds(Change, &FileChange::Before);
  });
  return Edited == Changes.end() ? nullptr : Edited;
}

Strings pathsOf(ChangeList Changes) {
  Strings Paths;
  for (const FileChange &Change : Changes)
    Paths.push_back(Change.Path);
  return Paths;
}

llvm::Expected<Strings> restorePending(const Journal &Log, StringRef Root) {
  llvm::Expected<std::vector<FileChange>> Changes = Log.readPending();
  if (!Changes)
    return Changes.takeError();
  if (const FileChange *Edited = findLaterEdit(*Changes))
    return llvm::createStringError(
        "an earlier run was interrupted, and " + pathFrom(Root, Edited->Path) +
        " has been edited since; take that edit back to have the files restored, or delete " +
        Log.pendingPath() + " to keep them as they are");
  if (llvm::Error Bad = settle(Log, *Changes, &FileChange::Before))
    return Bad;
  llvm::errs() << "ndmigrate: an earlier run was interrupted; its files are restored to what they "
                  "were before the migration\n";
  return pathsOf(*Changes);
}

llvm::Error restoreIfPending(const Journal &Log, StringRef Root) {
  return Log.hasPending() ? restorePending(Log, Root).takeError() : llvm::Error::success();
}

llvm::Error requireApplicable(const FileChange &Change, StringRef Root, EditableTest IsEditable) {
  const std::string Name = pathFrom(Root, Change.Path).str();
  if (!IsEditable(Change.Path))
    return llvm::createStringError(
        Name + " is outside the project, excluded or generated; nothing was changed");
  if (resolvePath(Change.Path) != Change.Path || !holds(Change, &FileChange::Before))
    return llvm::createStringError(
        Name + " was edited while the migration was planned; nothing was changed, so run it again");
  return requireWritable(Change.IsNew ? path::parent_path(Change.Path) : Change.Path, Root);
}

llvm::Expected<Strings> undoFinished(const Journal &Log, StringRef Root) {
  llvm::Expected<std::vector<FileChange>> Changes = Log.readLast();
  if (!Changes)
    return Changes.takeError();
  if (const FileChange *Edited = findLaterEdit(*Changes))
    return llvm::createStringError(pathFrom(Root, Edited->Path) +
                                   " was edited after the migration, and undoing would lose that; "
                                   "nothing was changed");
  llvm::erase_if(*Changes, [](const FileChange &C) { return holds(C, &FileChange::Before); });
  for (const FileChange &Change : *Changes)
    if (llvm::Error Bad =
            requireWritable(Change.IsRemoved ? path::parent_path(Change.Path) : Change.Path, Root))
      return Bad;
  if (llvm::Error Bad = Log.reopenLast())
    return Bad;
  if (llvm::Error Bad = settleOrGoBack(Log, *Changes, &FileChange::After, &FileChange::Before))
    return Bad;
  return pathsOf(*Changes);
}

} // namespace

llvm::Error writeChanges(StringRef Root, EditableTest IsEditable, ChangeList Changes) {
  if (Changes.empty())
    return llvm::Error::success();
  return whileLocked(Root, [&]() -> llvm::Error {
    const Journal Log(Root);
    if (llvm::Error Bad = restoreIfPending(Log, Root))
      return Bad;
    for (const FileChange &Change : Changes)
      if (llvm::Error Bad = requireApplicable(Change, Root, IsEditable))
        return Bad;
    if (llvm::Error Bad = Log.begin(Changes))
      return Bad;
    return settleOrGoBack(Log, Changes, &FileChange::Before, &FileChange::After);
  });
}

llvm::Expected<Strings> undoLastWrite(StringRef Root) {
  const Journal Log(Root);
  Strings Restored;
  // After a kill, the interrupted run is the one that the user means, not the one before it.
  if (llvm::Error Bad = whileLocked(Root, [&] {
        return (Log.hasPending() ? restorePending(Log, Root) : undoFinished(Log, Root))
            .moveInto(Restored);
      }))
    return Bad;
  return Restored;
}

llvm::Error recoverInterruptedWrite(StringRef Root) {
  const Journal Log(Root);
  if (!Log.hasPending())
    return llvm::Error::success();
  return whileLocked(Root, [&] { return restoreIfPending(Log, Root); });
}

} // namespace ndmigrate
