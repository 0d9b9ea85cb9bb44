#include "tools/ndmigrate/write/Journal.h"

#include "checkers/source/PathSet.h"
#include "tools/ndmigrate/write/DurableFile.h"

#include "llvm/Support/MemoryBuffer.h"

namespace ndmigrate {
namespace {

using llvm::StringRef;
namespace fs = llvm::sys::fs;

// A record is the heading, three fields for each file (its path from the root, its bytes before
// and after), and the ending. A field is its length, a newline, its bytes and a newline.
// Version 2 adds only the mark that stands in place of the bytes of a file that is not there.
constexpr llvm::StringLiteral Heading = "ndmigrate journal 2\n",
                              FirstHeading = "ndmigrate journal 1\n";
constexpr llvm::StringLiteral NoFile = "none\n";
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

Journal::Journal(StringRef Root) : Root(Root), Folder(stateFolderOf(Root)) {}

bool Journal::hasPending() const { return fs::exists(pendingPath()); }

llvm::Expected<std::vector<FileChange>> Journal::readPending() const { return read(pendingPath()); }

llvm::Error Journal::begin(llvm::ArrayRef<FileChange> Changes) const {
  if (llvm::Error Bad = makeStateFolder(Root))
    return Bad;
  std::string Text = Heading.str();
  for (const FileChange &Change : Changes)
    Text += field(pathFrom(Root, Change.Path)) +
            (Change.IsNew ? NoFile.str() : field(Change.Before)) +
            (Change.IsRemoved ? NoFile.str() : field(Change.After));
  Text += Ending;
  const std::string Draft = Folder + "/draft";
  if (llvm::Error Bad = writeDurably(Draft, Text))
    return Bad;
  return renameDurably(Draft, pendingPath());
}

llvm::Error Journal::commit() const {
  return renameDurably(pendingPath(), finishedPath(lastNumberOf(FinishedPrefix, Root) + 1));
}

llvm::Error Journal::discard() const { return removeDurably(pendingPath()); }

llvm::Expected<std::vector<FileChange>> Journal::readLast() const {
  if (const unsigned Number = lastNumberOf(FinishedPrefix, Root))
    return read(finishedPath(Number));
  return llvm::createStringError("nothing to undo in " + Root);
}

llvm::Error Journal::reopenLast() const {
  return renameDurably(finishedPath(lastNumberOf(FinishedPrefix, Root)), pendingPath());
}

std::string Journal::finishedPath(unsigned Number) const {
  return (Folder + "/" + FinishedPrefix + llvm::Twine(Number)).str();
}

llvm::Expected<std::vector<FileChange>> Journal::read(StringRef Path) const {
  const auto Record = llvm::MemoryBuffer::getFile(Path);
  if (!Record)
    return llvm::createFileError(Path, Record.getError());
  StringRef Text = (*Record)->getBuffer();
  if (!Text.consume_front(Heading) && !Text.consume_front(FirstHeading))
    return llvm::createStringError(Path + " is not a journal that this release can read");
  std::vector<FileChange> Changes;
  while (Text != Ending) {
    FileChange &Change = Changes.emplace_back();
    const bool HasPath = consumeField(Text, Change.Path);
    Change.IsNew = Text.consume_front(NoFile);
    const bool HasBefore = Change.IsNew || consumeField(Text, Change.Before);
    Change.IsRemoved = Text.consume_front(NoFile);
    if (!HasPath || !HasBefore || (!Change.IsRemoved && !consumeField(Text, Change.After)))
      return llvm::createStringError("the journal " + Path + " is damaged");
    Change.Path = resolvePath(Change.Path, Root);
    if (!isWithin(Change.Path, Root))
      return llvm::createStringError("the journal " + Path + " names " + Change.Path +
                                     ", which is outside the project");
  }
  return Changes;
}

} // namespace ndmigrate
