#include "tools/ndmigrate/parse/UnitInputs.h"

#include "tools/ndmigrate/parse/Snapshot.h"
#include "tools/ndmigrate/system/Parallel.h"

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
    : Code(Code), Store(Store), Jobs(Given.Jobs),
      ExportsTable(Given.Shard && Given.Shard->Number == 1), Disk(std::make_unique<Snapshot>()),
      Scanner(*Disk), Traces(Code.Units.size()) {}

UnitInputs::~UnitInputs() = default;

llvm::StringRef UnitInputs::textOf(uint32_t File) const { return Disk->textOf(pathOf(File)); }

const std::string &UnitInputs::digestOfFile(uint32_t File) {
  FileDigests.resize(Scanner.names().size());
  std::string &Digest = FileDigests[File];
  if (Digest.empty()) {
    std::string Whole = Store.keyOf(pathOf(File)) + ndmigrate::digestOf(textOf(File));
    // A result may quote a file, and a quoted path must not move with the checkout.
    for (const std::string &Folder : Store.folders())
      if (textOf(File).contains(Folder))
        Whole += Folder;
    Digest = ndmigrate::digestOf(Whole);
  }
  return Digest;
}

std::string UnitInputs::digestOf(size_t Unit) {
  std::string Whole = Store.keyOf(Code.Units[Unit]);
  for (const Inclusion &Each : Traces[Unit].Inclusions)
    Whole += digestOfFile(Each.File) + encode(std::tie(Each.Branches, Each.IsSystem));
  return ndmigrate::digestOf(Whole);
}

/// The first unit tells projects apart. The variables add to the compiler's search path.
std::string UnitInputs::tableKey() const {
  using llvm::sys::Process;
  return Store.keyOf((Code.Units.empty() ? Code.AsBuilt : Code.Units).front(),
                     Process::GetEnv("CPATH"), Process::GetEnv("C_INCLUDE_PATH"),
                     Process::GetEnv("CPLUS_INCLUDE_PATH"));
}

void UnitInputs::load() {
  const std::optional<std::string> Bytes = Store.find(tableKey());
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
    if (!llvm::all_of(Read, [&](const Inclusion &Each) {
          return digestOfFile(Indices[Each.File]) == Earlier.Digests[Each.File];
        }))
      continue;
    for (Inclusion &Each : Read)
      std::tie(Each.File, Each.Spelling) = std::pair(Indices[Each.File], Indices[Each.Spelling]);
    Known.Inclusions = std::move(Read);
  }
  if (ExportsTable)
    Store.Exported[tableKey()] = *Bytes;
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
  Store.keep(tableKey(), Bytes);
  if (ExportsTable)
    Store.Exported[tableKey()] = Bytes;
}

void UnitInputs::scan(llvm::ArrayRef<size_t> Units) {
  // Units may have been added.
  Traces.resize(Code.Units.size());
  if (!std::exchange(IsLoaded, true))
    load();
  std::vector<size_t> Unknown;
  llvm::copy_if(Units, std::back_inserter(Unknown), [&](size_t Unit) {
    return Traces[Unit].Inclusions.empty() && Traces[Unit].Failure.empty();
  });
  if (Unknown.empty())
    return;
  forEachInParallel("scanning includes", Unknown.size(), Jobs, [&](size_t At) {
    Traces[Unknown[At]] = Scanner.scan(Code.Units[Unknown[At]]);
  });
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
