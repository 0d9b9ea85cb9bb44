#include "tools/ndmigrate/parse/SourceIndex.h"

#include "tools/ndmigrate/parse/Snapshot.h"

#include "llvm/ADT/STLExtras.h"

namespace ndmigrate {

/// In bytes. The names that a larger excluded file defines are read only if a unit includes it.
constexpr size_t LargestExcluded = 1U << 20U;

llvm::Expected<SourceIndex> SourceIndex::build(const Project &Code, Runner &Run) {
  if (llvm::Error Bad = Run.Inputs.scanAll())
    return Bad;
  SourceIndex Index;
  Index.Code = &Code;
  Index.Run = &Run;
  for (size_t Unit = 0; Unit < Code.Units.size(); ++Unit) {
    const Strings Paths = Run.Inputs.filesOf(Unit);
    Index.FilesRead.push_back(Paths.size());
    for (const std::string &Path : Paths)
      Index.Files[Path].Readers.push_back(Unit);
  }
  const Strings Sources = Code.sourceFiles();
  for (const std::string &Path : Sources)
    Index.Files[Path];

  Strings Lexed;
  for (auto &[Path, Entry] : Index.Files) {
    const Snapshot::Entry &OnDisk = Run.Inputs.disk().at(Path);
    if (!OnDisk.Text && !Code.isExcluded(Path))
      return llvm::createFileError(Code.relative(Path), OnDisk.Unreadable);
    Entry.Text = Run.Inputs.disk().textOf(Path);
    const bool IsLeftOut =
        Entry.Text.size() > LargestExcluded && Entry.Readers.empty() && Code.isExcluded(Path);
    if (!IsLeftOut)
      Lexed.push_back(Path);
    if (Code.isEditable(Path) || std::ranges::binary_search(Sources, Path))
      Index.Own.push_back(Path);
  }
  for (const auto [Each, Path] : llvm::zip(Run.Inputs.lexiconsOf(Lexed), Lexed)) {
    Index.Names.add(*Each);
    if (!Index.Files[Path].Readers.empty())
      llvm::append_range(Index.CompiledAliases, Each->Aliases);
  }
  return Index;
}

llvm::StringRef SourceIndex::text(const std::string &Path) const {
  const auto Found = Overlay.find(Path);
  return Found == Overlay.end() ? textOnDisk(Path) : llvm::StringRef(Found->second);
}

llvm::StringRef SourceIndex::textOnDisk(const std::string &Path) const {
  const auto Found = Files.find(Path);
  return Found == Files.end() ? "" : Found->second.Text;
}

Strings SourceIndex::filesContaining(llvm::StringRef Text) const {
  Strings Paths;
  for (const auto &[Path, Entry] : Files)
    if (!Entry.Readers.empty() && text(Path).contains(Text))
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
    std::map<uint32_t, std::vector<size_t>> ByBranches;
    const uint32_t File = Run->Inputs.scanner().indexOf(Path);
    for (const size_t Reader : unitsReading(Path))
      for (const Inclusion &Each : Run->Inputs.traceOf(Reader).Inclusions)
        if (Each.File == File)
          ByBranches[Each.Branches].push_back(Reader);
    for (const auto &[Branches, Readers] : ByBranches)
      if (llvm::none_of(Readers, [&](size_t At) { return Units.contains(At); }))
        Units.insert(std::ranges::min(Readers, {}, [&](size_t At) { return FilesRead[At]; }));
  }
}

} // namespace ndmigrate
