#include "tools/ndmigrate/Journal.h"

#include "checkers/profile/PathSet.h"
#include "tools/ndmigrate/DurableFile.h"

#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"

namespace ndmigrate {
namespace {

using llvm::StringRef;
namespace fs = llvm::sys::fs;

// A record is the heading, three fields for each file (its path from the root, its bytes before
// and after), and the ending. A field is its length, a newline, its bytes and a newline.
constexpr llvm::StringLiteral Heading = "ndmigrate journal 1\n";
constexpr llvm::StringLiteral Ending = "end\n";
constexpr llvm::StringLiteral FinishedPrefix = "write-";

std::string field(StringRef Bytes) {
  return (llvm::Twine(Bytes.size()) + "\n" + Bytes + "\n").str();
}

bool consumeField(StringRef &Text, std::string &Into) {
  size_t Size = 0;
  if (Text.consumeInteger(10, Size) || !Text.consume_front("\n") || Size > Text.size())
    return false;
  Into = Text.take_front(Size);
  Text = Text.drop_front(Size);
  return Text.consume_front("\n");
}

} // namespace

Journal::Journal(StringRef Root) : Root(Root), Folder((Root + "/" + StateFolderName).str()) {}

bool Journal::hasPending() const { return fs::exists(pendingPath()); }

llvm::Expected<std::vector<FileChange>> Journal::readPending() const { return read(pendingPath()); }

llvm::Error Journal::begin(llvm::ArrayRef<FileChange> Changes) const {
  if (fs::is_symlink_file(Folder))
    return llvm::createStringError(Folder + " is a link; the journal must be inside the project");
  if (const std::error_code Failure = fs::create_directory(Folder))
    return llvm::createStringError("cannot create " + Folder + ": " + Failure.message());
  if (llvm::Error Bad = syncFolderOf(Folder))
    return Bad;
  if (llvm::Error Bad = writeDurably(Folder + "/.gitignore", "*\n"))
    return Bad;

  std::string Text = Heading.str();
  for (const FileChange &Change : Changes)
    Text += field(pathFrom(Root, Change.Path)) + field(Change.Before) + field(Change.After);
  Text += Ending;
  const std::string Draft = Folder + "/draft";
  if (llvm::Error Bad = writeDurably(Draft, Text))
    return Bad;
  return renameDurably(Draft, pendingPath());
}

llvm::Error Journal::commit() const {
  return renameDurably(pendingPath(), finishedPath(lastNumber() + 1));
}

llvm::Error Journal::discard() const {
  if (const std::error_code Failure = fs::remove(pendingPath()))
    return llvm::createFileError(pendingPath(), Failure);
  return syncFolderOf(pendingPath());
}

llvm::Expected<std::vector<FileChange>> Journal::readLast() const {
  if (const unsigned Number = lastNumber())
    return read(finishedPath(Number));
  return llvm::createStringError("nothing to undo in " + Root);
}

llvm::Error Journal::reopenLast() const {
  return renameDurably(finishedPath(lastNumber()), pendingPath());
}

std::string Journal::finishedPath(unsigned Number) const {
  return (Folder + "/" + FinishedPrefix + llvm::Twine(Number)).str();
}

unsigned Journal::lastNumber() const {
  unsigned Last = 0;
  std::error_code Failure;
  for (fs::directory_iterator Entry(Folder, Failure), End; !Failure && Entry != End;
       Entry.increment(Failure)) {
    StringRef Name = llvm::sys::path::filename(Entry->path());
    if (unsigned Number = 0; Name.consume_front(FinishedPrefix) && !Name.getAsInteger(10, Number))
      Last = std::max(Last, Number);
  }
  return Last;
}

llvm::Expected<std::vector<FileChange>> Journal::read(StringRef Path) const {
  const auto Record = llvm::MemoryBuffer::getFile(Path);
  if (!Record)
    return llvm::createFileError(Path, Record.getError());
  StringRef Text = (*Record)->getBuffer();
  if (!Text.consume_front(Heading))
    return llvm::createStringError(Path + " is not a journal that this release can read");
  std::vector<FileChange> Changes;
  while (Text != Ending) {
    FileChange &Change = Changes.emplace_back();
    if (!consumeField(Text, Change.Path) || !consumeField(Text, Change.Before) ||
        !consumeField(Text, Change.After))
      return llvm::createStringError("the journal " + Path + " is damaged");
    Change.Path = resolvePath(Change.Path, Root);
    if (!isWithin(Change.Path, Root))
      return llvm::createStringError("the journal " + Path + " names " + Change.Path +
                                     ", which is outside the project");
  }
  return Changes;
}

} // namespace ndmigrate
