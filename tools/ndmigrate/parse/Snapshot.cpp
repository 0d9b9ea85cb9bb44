#include "tools/ndmigrate/parse/Snapshot.h"

#include "checkers/source/PathSet.h"
#include "checkers/source/TextFile.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/MemoryBuffer.h"

#include <set>

namespace ndmigrate {
namespace {

using llvm::StringRef;
using llvm::Twine;
namespace vfs = llvm::vfs;

class FileInMemory : public vfs::File {
public:
  FileInMemory(vfs::Status Status, StringRef Text) : Status(std::move(Status)), Text(Text) {}

  llvm::ErrorOr<vfs::Status> status() override { return Status; }
  llvm::ErrorOr<std::unique_ptr<llvm::MemoryBuffer>>
  getBuffer(const Twine &Name, int64_t /*Size*/, bool NeedsNull, bool /*IsVolatile*/) override {
    return llvm::MemoryBuffer::getMemBuffer(Text, Name.str(), NeedsNull);
  }
  std::error_code close() override { return {}; }

private:
  vfs::Status Status;
  StringRef Text;
};

std::string listingOf(StringRef Folder) {
  std::set<std::string> Paths;
  std::error_code Failure;
  for (llvm::sys::fs::directory_iterator Each(Folder, Failure), End; !Failure && Each != End;
       Each.increment(Failure))
    Paths.insert(Each->path());
  return llvm::join(Paths, "\n");
}

} // namespace

class Snapshot::View : public vfs::ProxyFileSystem {
public:
  explicit View(Snapshot &Shared)
      : ProxyFileSystem(vfs::createPhysicalFileSystem()), Shared(Shared) {}

  llvm::ErrorOr<vfs::Status> status(const Twine &Path) override {
    const Entry &Found = Shared.at(absolute(Path));
    return Found.Status ? vfs::Status::copyWithNewName(*Found.Status, Path) : Found.Status;
  }

  bool exists(const Twine &Path) override { return static_cast<bool>(status(Path)); }

  llvm::ErrorOr<std::unique_ptr<vfs::File>> openFileForRead(const Twine &Path) override {
    const Entry &Found = Shared.at(absolute(Path));
    if (!Found.Status)
      return Found.Status.getError();
    if (!Found.Text)
      return Found.Status->isRegularFile() ? Found.Unreadable
                                           : ProxyFileSystem::openFileForRead(Path);
    return std::make_unique<FileInMemory>(vfs::Status::copyWithNewName(*Found.Status, Path),
                                          Found.Text->getBuffer());
  }

  /// The driver finds the newest GCC by listing folders.
  vfs::directory_iterator dir_begin(const Twine &Folder, std::error_code &Failure) override {
    Shared.outcomeOf(absolute(Folder) + "/");
    return ProxyFileSystem::dir_begin(Folder, Failure);
  }

private:
  std::string absolute(const Twine &Path) const {
    llvm::SmallString<256> Whole;
    Path.toVector(Whole);
    return makeAbsolute(Whole) ? Path.str()
                               : Whole.str().rtrim('/').str() + (Whole == "/" ? "/." : "");
  }

  Snapshot &Shared;
};

const Snapshot::Entry &Snapshot::at(StringRef Path) {
  const std::scoped_lock Guard(Mutex);
  const auto [Known, IsNew] = Entries.try_emplace(Path);
  Entry &Found = Known->second;
  if (!IsNew)
    return Found;
  Found.Status = vfs::getRealFileSystem()->status(Path);
  if (!Found.Status)
    return Found;
  Found.RealPath = resolvePath(Path);
  if (Found.RealPath != Path)
    return Found = at(Found.RealPath);
  if (!Found.Status->isRegularFile())
    return Found;
  // Volatile, so that the text is a copy. No editor changes a preamble, so workers can share its
  // pages.
  const bool IsSource = !Path.ends_with(".pch");
  if (IsSource && Found.Status->getSize() > SourceLimit << 20U) {
    Found.Unreadable = std::make_error_code(std::errc::file_too_large);
  } else if (auto Text = llvm::MemoryBuffer::getFile(Path, /*IsText=*/false,
                                                     /*RequiresNullTerminator=*/IsSource,
                                                     /*IsVolatile=*/IsSource)) {
    Found.Text = std::move(*Text);
    Found.Status = vfs::Status::copyWithNewSize(*Found.Status, Found.Text->getBufferSize());
  } else {
    Found.Unreadable = Text.getError();
  }
  return Found;
}

std::string Snapshot::realPathOf(StringRef Path) {
  const Entry &Found = at(Path);
  return Found.Status ? Found.RealPath : resolvePath(Path);
}

StringRef Snapshot::textOf(StringRef Path) {
  const Entry &Found = at(Path);
  return Found.Text ? Found.Text->getBuffer() : "";
}

llvm::IntrusiveRefCntPtr<vfs::FileSystem> Snapshot::view() {
  return llvm::makeIntrusiveRefCnt<View>(*this);
}

std::string Snapshot::outcomeOf(const std::string &Path) {
  const std::scoped_lock Guard(Mutex);
  if (Path.ends_with('/')) {
    if (!Listings.contains(Path))
      Listings[Path] = listingOf(Path);
    return Listings[Path];
  }
  const Entry &Found = at(Path);
  return Found.Text ? "file " + Found.RealPath : Found.RealPath;
}

Lookups Snapshot::lookups() {
  const std::scoped_lock Guard(Mutex);
  Lookups All = Listings;
  for (const StringRef Path : Entries.keys())
    All[Path.str()] = outcomeOf(Path.str());
  return All;
}

bool Snapshot::agreesWith(const Lookups &Earlier) {
  return llvm::all_of(Earlier,
                      [&](const auto &Each) { return outcomeOf(Each.first) == Each.second; });
}

} // namespace ndmigrate
