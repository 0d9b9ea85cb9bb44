#include "tools/ndmigrate/write/StateFolder.h"

#include "tools/ndmigrate/write/DurableFile.h"

#include "llvm/Support/Path.h"

namespace ndmigrate {

using llvm::StringRef;
namespace fs = llvm::sys::fs;

std::string stateFolderOf(StringRef Root) { return (Root + "/" + StateFolderName).str(); }

llvm::Error makeStateFolder(StringRef Root) {
  const std::string Folder = stateFolderOf(Root);
  if (fs::is_symlink_file(Folder))
    return llvm::createStringError(Folder + " is a link; the journal must be inside the project");
  if (const std::error_code Failure = fs::create_directory(Folder))
    return llvm::createStringError("cannot create " + Folder + ": " + Failure.message());
  if (llvm::Error Bad = syncFolderOf(Folder))
    return Bad;
  return writeDurably(Folder + "/.gitignore", "*\n");
}

unsigned lastNumberOf(StringRef Prefix, StringRef Root) {
  unsigned Last = 0;
  std::error_code Failure;
  for (fs::directory_iterator Entry(stateFolderOf(Root), Failure), End; !Failure && Entry != End;
       Entry.increment(Failure)) {
    StringRef Name = llvm::sys::path::stem(Entry->path());
    if (unsigned Number = 0; Name.consume_front(Prefix) && !Name.getAsInteger(10, Number))
      Last = std::max(Last, Number);
  }
  return Last;
}

} // namespace ndmigrate
