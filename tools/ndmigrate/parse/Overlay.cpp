#include "tools/ndmigrate/parse/Overlay.h"

#include "checkers/source/PathSet.h"
#include "tools/ndmigrate/parse/Snapshot.h"

#include "llvm/Support/Path.h"

namespace ndmigrate {
namespace {

using llvm::Twine;
namespace vfs = llvm::vfs;

class EditedDisk : public vfs::ProxyFileSystem {
public:
  EditedDisk(llvm::IntrusiveRefCntPtr<vfs::FileSystem> Files, const FileTexts &Texts,
             Snapshot *Disk)
      : ProxyFileSystem(std::move(Files)), Texts(Texts), Disk(Disk) {}

  llvm::ErrorOr<vfs::Status> status(const Twine &Path) override {
    const std::string *Edited = find(Path);
    return Edited ? vfs::Status::copyWithNewName(*Met.status(*Edited), Path)
                  : ProxyFileSystem::status(Path);
  }

  bool exists(const Twine &Path) override { return static_cast<bool>(status(Path)); }

  llvm::ErrorOr<std::unique_ptr<vfs::File>> openFileForRead(const Twine &Path) override {
    const std::string *Edited = find(Path);
    return Edited ? vfs::File::getWithPath(Met.openFileForRead(*Edited), Path)
                  : ProxyFileSystem::openFileForRead(Path);
  }

  std::error_code getRealPath(const Twine &Path, llvm::SmallVectorImpl<char> &Real) override {
    const std::string *Edited = find(Path);
    if (!Edited)
      return ProxyFileSystem::getRealPath(Path, Real);
    Real.assign(Edited->begin(), Edited->end());
    return {};
  }

private:
  /// Empty for a file that is not there.
  std::string realPathOnDisk(llvm::StringRef Path) const {
    if (Disk)
      return Disk->at(Path).RealPath;
    return isPresent(Path) ? resolvePath(Path) : "";
  }

  /// The key in Texts, if there is one.
  const std::string *find(const Twine &Path) {
    llvm::SmallString<256> Sought;
    Path.toVector(Sought);
    if (makeAbsolute(Sought))
      return nullptr;
    std::string Real = realPathOnDisk(Sought);
    // Most searches for a header fail, so a new file is sought only in a folder that is there.
    if (const std::string Folder =
            Real.empty() ? realPathOnDisk(llvm::sys::path::parent_path(Sought)) : "";
        !Folder.empty())
      Real = Folder + "/" + llvm::sys::path::filename(Sought).str();
    const auto Found = Texts.find(Real);
    if (Found == Texts.end())
      return nullptr;
    if (!Met.exists(Real))
      Met.addFile(Real, 0, llvm::MemoryBuffer::getMemBuffer(Found->second, Real));
    return &Found->first;
  }

  const FileTexts &Texts;
  Snapshot *Disk;
  vfs::InMemoryFileSystem Met;
};

} // namespace

llvm::IntrusiveRefCntPtr<vfs::FileSystem>
withOverlay(const llvm::IntrusiveRefCntPtr<vfs::FileSystem> &Files, const FileTexts &Texts,
            Snapshot *Disk) {
  return Texts.empty() ? Files : llvm::makeIntrusiveRefCnt<EditedDisk>(Files, Texts, Disk);
}

} // namespace ndmigrate
