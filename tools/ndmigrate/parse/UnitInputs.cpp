#include "tools/ndmigrate/parse/UnitInputs.h"

#include "tools/ndmigrate/parse/Snapshot.h"
#include "tools/ndmigrate/system/Parallel.h"

#include "tools/ndmigrate/parse/SharedScan.h"
#include "llvm/ADT/Sequence.h"
#include "llvm/Support/Process.h"

namespace ndmigrate {

struct UnitInputs::Table {
  Lookups Searched;
  /// The scanner's names, and the digest of each that is a file that was read.
  Strings Names, Digests;
  /// By the key of the unit's command.
  std::map<std::string, std::vector<Inclusion>> Units;
};

UnitInputs::UnitInputs(const Project &Code, ResultStore &Store, const ParseOptions &Given)
    : Code(Code), Store(Store), Jobs(Given.Jobs), OwnNumber(Given.Shard ? Given.Shard->Number : 0),
      SharesScans(!Given.IsExhaustive), Disk(std::make_unique<Snapshot>()), Scanner(*Disk),
      Traces(Code.Units.size()) {}

UnitInputs::~UnitInputs() = default;

llvm::StringRef UnitInputs::textOf(uint32_t File) const { return Disk->textOf(pathOf(File)); }

std::string UnitInputs::digestOfText(uint32_t File, llvm::StringRef Text) const {
  std::string Whole = Store.keyOf(pathOf(File)) + ndmigrate::digestOf(Text);
  // A result may quote a file, and a quoted path must not move with the checkout.
  for (const std::string &Folder : Store.folders())
    if (Text.contains(Folder))
      Whole += Folder;
  return ndmigrate::digestOf(Whole);
}

const std::string &UnitInputs::digestOfFile(uint32_t File) {
  FileDigests.resize(Scanner.names().size());
  std::string &Digest = FileDigests[File];
  if (Digest.empty())
    Digest = digestOfText(File, textOf(File));
  return Digest;
}

std::string UnitInputs::digestOf(size_t Unit, const Trace &Read, const FileTexts &Overlay) {
  std::string Whole = Store.keyOf(Code.Units[Unit]);
  for (const Inclusion &Each : Read.Inclusions) {
    const auto Edited = Overlay.find(pathOf(Each.File));
    Whole +=
        Edited == Overlay.end() ? digestOfFile(Each.File) : digestOfText(Each.File, Edited->second);
    Whole += encode(std::tie(Each.Branches, Each.IsSystem));
  }
  return Read.Inclusions.empty() ? "" : ndmigrate::digestOf(Whole);
}

Strings UnitInputs::digestsOf(llvm::ArrayRef<size_t> Units, const FileTexts &Overlay) {
  const auto IsEdited = [&](const Inclusion &Each) { return Overlay.contains(pathOf(Each.File)); };
  std::vector<size_t> Edited;
  for (const auto [At, Unit] : llvm::enumerate(Units))
    if (llvm::any_of(Traces[Unit].Inclusions, IsEdited))
      Edited.push_back(At);
  // An edit may add an include.
  std::vector<std::optional<Trace>> Anew(Units.size());
  forEachInParallel("scanning edited units", Edited.size(), Jobs, [&](size_t Nth) {
    Anew[Edited[Nth]] = Scanner.scan(Code.Units[Units[Edited[Nth]]], Overlay);
  });
  Strings Digests;
  for (const auto &[Unit, Again] : llvm::zip(Units, Anew))
    Digests.push_back(digestOf(Unit, Again ? *Again : Traces[Unit], Overlay));
  return Digests;
}

/// The first unit tells projects apart. The variables add to the compiler's search path.
std::string UnitInputs::tableKey(unsigned Number) const {
  using llvm::sys::Process;
  return Store.keyOf((Code.Units.empty() ? Code.AsBuilt : Code.Units).front(), Number,
                     Process::GetEnv("CPATH"), Process::GetEnv("C_INCLUDE_PATH"),
                     Process::GetEnv("CPLUS_INCLUDE_PATH"));
}

void UnitInputs::load(unsigned Number) {
  const std::optional<std::string> Bytes = Store.find(tableKey(Number));
  if (!Bytes)
    return;
  auto Earlier = decode<Table>(*Bytes, Store.folders());
  if (!Disk->agreesWith(Earlier.Searched))
    return;
  std::vector<uint32_t> Indices;
  Indices.reserve(Earlier.Names.size());
  for (const std::string &Name : Earlier.Names)
    Indices.push_back(Scanner.indexOf(Name));
  for (const auto [Source, Known] : llvm::zip(Code.Units, Traces)) {
    std::vector<Inclusion> &Read = Earlier.Units[Store.keyOf(Source)];
    if (Read.empty() || !llvm::all_of(Read, [&](const Inclusion &Each) {
          return digestOfFile(Indices[Each.File]) == Earlier.Digests[Each.File];
        }))
      continue;
    for (Inclusion &Each : Read)
      std::tie(Each.File, Each.Spelling) = std::pair(Indices[Each.File], Indices[Each.Spelling]);
    Known.Inclusions = std::move(Read);
  }
  if (OwnNumber != 0)
    Store.Exported[tableKey(OwnNumber)] = *Bytes;
}

void UnitInputs::save() {
  Table Now{Disk->lookups(), Scanner.names(), Strings(Scanner.names().size())};
  for (const auto &[Source, Known] : llvm::zip(Code.Units, Traces)) {
    for (const Inclusion &Each : Known.Inclusions)
      if (Now.Digests[Each.File].empty())
        Now.Digests[Each.File] = digestOfFile(Each.File);
    Now.Units[Store.keyOf(Source)] = Known.Inclusions;
  }
  const std::string Bytes = encode(Now, Store.folders());
  Store.keep(tableKey(0), Bytes);
  if (OwnNumber != 0)
    Store.Exported[tableKey(OwnNumber)] = Bytes;
}

void UnitInputs::scan(llvm::ArrayRef<size_t> Units) {
  // Units may have been added.
  Traces.resize(Code.Units.size());
  if (!std::exchange(IsLoaded, true))
    for (const unsigned Number : llvm::seq(Store.countOfShards() + 1))
      load(Number);
  std::vector<size_t> Unknown;
  llvm::copy_if(Units, std::back_inserter(Unknown), [&](size_t Unit) {
    return Traces[Unit].Inclusions.empty() && Traces[Unit].Failure.empty();
  });
  if (Unknown.empty())
    return;
  constexpr llvm::StringLiteral Label = "scanning includes";
  std::vector<CompileUnit> Sources;
  Sources.reserve(Unknown.size());
  for (const size_t Unit : Unknown)
    Sources.push_back(Code.Units[Unit]);
  if (SharesScans)
    for (auto [Unit, Read] : llvm::zip(Unknown, scanTogether(Label, Sources, Scanner, *Disk, Jobs)))
      Traces[Unit] = std::move(Read);
  else
    forEachInParallel(Label, Unknown.size(), Jobs,
                      [&](size_t At) { Traces[Unknown[At]] = Scanner.scan(Sources[At]); });
  save();
}

llvm::StringSet<> UnitInputs::filesOfAll() const {
  std::vector<bool> IsRead(Scanner.names().size());
  llvm::StringSet<> Paths;
  for (const Trace &Read : Traces)
    for (const Inclusion &Each : Read.Inclusions)
      if (!Each.IsSystem && !IsRead[Each.File]) {
        IsRead[Each.File] = true;
        Paths.insert(pathOf(Each.File));
      }
  return Paths;
}

std::vector<const Lexicon *> UnitInputs::lexiconsOf(const Strings &Paths) {
  std::vector<const Lexicon *> All;
  std::vector<std::pair<llvm::StringRef, Lexicon *>> Unknown;
  for (const std::string &Path : Paths) {
    const auto [Known, IsNew] = Lexicons.try_emplace(Path);
    All.push_back(&Known->second);
    if (IsNew)
      Unknown.emplace_back(Disk->textOf(Path), &Known->second);
  }
  forEachInParallel("reading names", Unknown.size(), Jobs, [&](size_t At) {
    *Unknown[At].second = lexiconOf(lexFile(Unknown[At].first));
  });
  return All;
}

llvm::Error UnitInputs::scanAll() {
  scan(llvm::to_vector(llvm::seq(Code.Units.size())));
  for (const auto &[Read, Source] : llvm::zip(Traces, Code.Units))
    if (llvm::Error Bad = failureOf(Read, Source, Code))
      return Bad;
  return llvm::Error::success();
}

std::vector<llvm::StringRef> UnitInputs::allTexts() {
  std::vector<llvm::StringRef> Texts;
  for (const std::string &Name : Scanner.names())
    if (Name.starts_with('/'))
      Texts.push_back(Disk->textOf(Name));
  return Texts;
}

} // namespace ndmigrate
