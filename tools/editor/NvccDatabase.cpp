// Gives clangd the commands of CUDA units as 'ndmigrate check' reads them.
//
// clangd has no place to plug this in. It passes each database that it loads to Clang's
// expandResponseFiles, so the linker sends that call here.

#include "tools/ndmigrate/project/ClangFlags.h"
#include "tools/ndmigrate/project/NvccFlags.h"

#include "clang/Tooling/CompilationDatabase.h"
#include "llvm/Support/VirtualFileSystem.h"

namespace ndmigrate {
namespace {

using clang::tooling::CompileCommand;
using Database = std::unique_ptr<clang::tooling::CompilationDatabase>;
using Files = llvm::IntrusiveRefCntPtr<llvm::vfs::FileSystem>;

llvm::Error translate(CompileCommand &Command) {
  if (Command.CommandLine.empty())
    return llvm::Error::success();
  llvm::Expected<CompileUnit> Source = withoutNvcc(
      {resolvePath(Command.Filename, Command.Directory), Command.Directory, Command.CommandLine});
  if (!Source)
    return Source.takeError();
  if (!Source->IsCuda && Source->CommandLine.front() == Command.CommandLine.front())
    return llvm::Error::success();
  if (llvm::Error Bad = clangCommand(*Source, {}).moveInto(Command.CommandLine))
    return Bad;
  // An editor shows the compiler's warnings too.
  llvm::erase(Command.CommandLine, "-w");
  return llvm::Error::success();
}

class NvccDatabase : public clang::tooling::CompilationDatabase {
public:
  explicit NvccDatabase(Database Written) : Written(std::move(Written)) {}

  std::vector<std::string> getAllFiles() const override { return Written->getAllFiles(); }

  std::vector<CompileCommand> getCompileCommands(llvm::StringRef File) const override {
    std::vector<CompileCommand> Commands = Written->getCompileCommands(File);
    for (CompileCommand &Command : Commands)
      llvm::logAllUnhandledErrors(translate(Command), llvm::errs(),
                                  "ndmigrate: in the command that compiles " + File + ", ");
    return Commands;
  }

private:
  Database Written;
};

} // namespace

// NOLINTBEGIN(misc-use-internal-linkage): the linker joins these by name.
Database expandAsClangDoes(Database Base, Files Disk) asm("__real_" NDMIGRATE_WRAPPED);
Database expandAfterNvcc(Database Base, Files Disk) asm("__wrap_" NDMIGRATE_WRAPPED);
// NOLINTEND(misc-use-internal-linkage)

Database expandAfterNvcc(Database Base, Files Disk) {
  return expandAsClangDoes(std::make_unique<NvccDatabase>(std::move(Base)), std::move(Disk));
}

} // namespace ndmigrate
