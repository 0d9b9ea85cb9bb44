#include "checkers/profile/ProjectSettings.h"
#include "tools/ndmigrate/Commands.h"
#include "tools/ndmigrate/system/Counted.h"
#include "tools/ndmigrate/write/StateFolder.h"
#include "tools/ndmigrate/write/Transaction.h"

#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/raw_ostream.h"

namespace ndmigrate {
namespace {

/// The nearest project in or above the current folder, which may have no compile database by now.
llvm::Expected<std::string> findRoot() {
  const std::string Start = resolvePath(".");
  for (llvm::StringRef Folder = Start; !Folder.empty();
       Folder = llvm::sys::path::parent_path(Folder))
    if (llvm::sys::fs::is_directory(Folder + "/" + StateFolderName) ||
        llvm::sys::fs::exists(Folder + "/" + SettingsFileName))
      return Folder.str();
  return llvm::createStringError("nothing to undo in or above " + Start +
                                 "; run this inside the project that was migrated");
}

} // namespace

llvm::Expected<int> runUndo(const Options &) {
  llvm::Expected<std::string> Root = findRoot();
  if (!Root)
    return Root.takeError();
  llvm::Expected<Strings> Restored = undoLastWrite(*Root);
  if (!Restored)
    return Restored.takeError();
  llvm::errs() << "Restored " << counted(Restored->size(), "file") << " in " << *Root << ".\n";
  return 0;
}

} // namespace ndmigrate
