#include "tools/ndmigrate/Commands.h"
#include "tools/ndmigrate/DurableFile.h"

#include "checkers/profile/PathSet.h"

#include "llvm/Support/raw_ostream.h"

namespace ndmigrate {

llvm::Expected<int> runInit(const Options & /*Given*/) {
  const std::string Path = resolvePath(".") + "/" + ProfileFileName.str();
  if (llvm::sys::fs::exists(Path) || llvm::sys::fs::is_symlink_file(Path))
    return llvm::createStringError(Path + " exists already; nothing was changed");
  const llvm::StringRef Starter =
#include "tools/ndmigrate/starter.yaml.inc"
      ;
  if (llvm::Error Bad = writeDurably(Path, Starter))
    return Bad;
  llvm::errs() << "Wrote " << Path
               << ". To see whether it fits the code:\n  ndmigrate doctor -p BUILD\n";
  return 0;
}

} // namespace ndmigrate
