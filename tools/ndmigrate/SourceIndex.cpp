#include "tools/ndmigrate/SourceIndex.h"

#include "tools/ndmigrate/IncludeScan.h"
#include "tools/ndmigrate/Parallel.h"

#include "llvm/ADT/STLExtras.h"

namespace ndmigrate {

llvm::Expected<SourceIndex> SourceIndex::build(const Project &Code, unsigned Jobs) {
  llvm::Expected<std::vector<Strings>> Includes = scanIncludes(Code, Jobs);
  if (!Includes)
    return Includes.takeError();
  SourceIndex Index;
  Index.Code = &Code;
  for (const auto [Unit, Paths] : llvm::enumerate(*Includes)) {
    Index.FilesRead.push_back(Paths.size());
    for (const std::string &Path : Paths)
      Index.Files[Path].Readers.push_back(Unit);
  }
  const Strings Sources = Code.sourceFiles();
  for (const std::string &Path : Sources)
    Index.Files[Path];

  std::vector<llvm::StringRef> Texts;
  for (auto &[Path, Entry] : Index.Files) {
    // Volatile, so that the text is a copy: the file may be rewritten while it is still needed.
    auto Text = llvm::MemoryBuffer::getFile(Path, false, true, /*IsVolatile=*/true);
    if (!Text)
      return llvm::createFileError(Code.relative(Path), Text.getError());
    Entry.Text = std::move(*Text);
    Texts.push_back(Entry.Text->getBuffer());
    if (Code.isEditable(Path) || std::ranges::binary_search(Sources, Path))
      Index.Own.push_back(Path);
  }
  std::vector<std::vector<Alias>> Found(Texts.size());
  forEachInParallel("reading", Texts.size(), Jobs,
                    [&](size_t At) { Found[At] = aliasesIn(lexFile(Texts[At])); });
  for (const auto [Each, Entry] : llvm::zip(Found, Index.Files)) {
    llvm::append_range(Index.Aliases, Each);
    if (!Entry.second.Readers.empty())
      llvm::append_range(Index.CompiledAliases, Each);
  }
  return Index;
}

llvm::StringRef SourceIndex::text(const std::string &Path) const {
  const auto Found = Overlay.find(Path);
  return Found == Overlay.end() ? textOnDisk(Path) : llvm::StringRef(Found->second);
}

llvm::StringRef SourceIndex::textOnDisk(const std::string &Path) const {
  const auto Found = Files.find(Path);
  return Found == Files.end() ? "" : Found->second.Text->getBuffer();
}

Strings SourceIndex::filesContaining(llvm::StringRef Text) const {
  Strings Paths;
  for (const auto &[Path, Entry] : Files)
    if (!Entry.Readers.empty() && Entry.Text->getBuffer().contains(Text))
      Paths.push_back(Path);
  return Paths;
}

UnitSet SourceIndex::unitsReading(const std::string &Path) const {
  const auto Found = Files.find(Path);
  return Found == Files.end() ? UnitSet()
                              : UnitSet(Found->second.Readers.begin(), Found->second.Readers.end());
}

void SourceIndex::cover(const Strings &Paths, UnitSet &Units) const {
  for (const std::string &Path : Paths)
    for (const size_t Reader : unitsReading(Path))
      if (Code->Units[Reader].File == Path)
        Units.insert(Reader);
  for (const std::string &Path : Paths) {
    const UnitSet Readers = unitsReading(Path);
    if (!Readers.empty() && llvm::none_of(Readers, [&](size_t At) { return Units.contains(At); }))
      Units.insert(std::ranges::min(Readers, {}, [&](size_t At) { return FilesRead[At]; }));
  }
}

} // namespace ndmigrate
