#include "tools/ndmigrate/parse/NewFiles.h"

#include "checkers/source/PathSet.h"

#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"

namespace ndmigrate {
namespace {

using llvm::Twine;
namespace vfs = llvm::vfs;

class DiskWithNewFiles : public vfs::ProxyFileSystem {
public:
  using ProxyFileSystem::ProxyFileSystem;

  void add(const std::string &Path, llvm::StringRef Text) {
    Paths.push_back(Path);
    Added.addFile(Path, 0, llvm::MemoryBuffer::getMemBuffer(Text, Path));
  }

  llvm::ErrorOr<vfs::Status> status(const Twine &Path) override {
    const std::string *New = find(Path);
    return New ? vfs::Status::copyWithNewName(*Added.status(*New), Path)
               : ProxyFileSystem::status(Path);
  }

  bool exists(const Twine &Path) override { return static_cast<bool>(status(Path)); }

  llvm::ErrorOr<std::unique_ptr<vfs::File>> openFileForRead(const Twine &Path) override {
    const std::string *New = find(Path);
    return New ? Added.openFileForRead(*New) : ProxyFileSystem::openFileForRead(Path);
  }

  std::error_code getRealPath(const Twine &Path, llvm::SmallVectorImpl<char> &Real) override {
    const std::string *New = find(Path);
    if (!New)
      return ProxyFileSystem::getRealPath(Path, Real);
    Real.assign(New->begin(), New->end());
    return {};
  }

private:
  const std::string *find(const Twine &Path) const {
    llvm::SmallString<256> Sought;
    Path.toVector(Sought);
    for (const std::string &Each : Paths)
      if (llvm::sys::path::filename(Each) == llvm::sys::path::filename(Sought) &&
          !makeAbsolute(Sought) && resolvePath(Sought) == Each)
        return &Each;
    return nullptr;
  }

  std::vector<std::string> Paths;
  vfs::InMemoryFileSystem Added;
};

} // namespace

llvm::IntrusiveRefCntPtr<vfs::FileSystem>
withNewFiles(llvm::IntrusiveRefCntPtr<vfs::FileSystem> Disk,
             const std::map<std::string, std::string> &Texts) {
  auto Both = llvm::makeIntrusiveRefCnt<DiskWithNewFiles>(std::move(Disk));
  for (const auto &[Path, Text] : Texts)
    if (!isPresent(Path))
      Both->add(Path, Text);
  return Both;
}

} // namespace ndmigrate
