#include "tools/ndmigrate/shortcuts/PreambleChoice.h"

#include "tools/ndmigrate/shortcuts/HeaderContext.h"
#include "tools/ndmigrate/system/Parallel.h"

#include "tools/ndmigrate/parse/SharedScan.h"
#include "llvm/ADT/SetOperations.h"
#include "llvm/Support/Path.h"

namespace ndmigrate {
namespace {

using llvm::ArrayRef;
using FileSet = llvm::DenseSet<uint32_t>;

/// Making a preamble costs about as much as parsing its text this many times.
constexpr size_t CostInParses = 2;
/// A smaller one saves less than it costs to try and to load.
constexpr size_t LeastBytes = 1U << 20U;

FileSet filesOf(ArrayRef<Inclusion> Read) {
  FileSet Files;
  for (const Inclusion &Each : Read)
    Files.insert(Each.File);
  return Files;
}

/// For units with one command line.
class Chooser {
public:
  Chooser(std::vector<const Assignment *> Units, const WordIndex &Words, unsigned Jobs)
      : Units(std::move(Units)), Words(Words), Inputs(Words.Inputs), Jobs(Jobs) {
    for (const Assignment *Each : this->Units)
      for (const Inclusion &Read : traceOf(*Each).Inclusions) {
        const auto [Known, IsNew] = Files.try_emplace(Read.File);
        Known->second.Branches.insert(Read.Branches);
        if (!IsNew)
          continue;
        const llvm::StringRef Text = Inputs.textOf(Read.File);
        Known->second.Bytes = Text.size();
        Known->second.HasNoLint = !Read.IsSystem && hasOurNoLint(Text);
      }
  }

  std::vector<SharedHeader> choose(TemporaryFileMaker MakeFile) {
    std::vector<Option> Chosen = worthwhileAmong(optionsFor(largeHeaders(), MakeFile));
    llvm::sort(Chosen, [](const Option &A, const Option &B) { return A.Bytes > B.Bytes; });
    std::vector<std::pair<const uint32_t, File> *> All;
    All.reserve(Files.size());
    for (auto &Each : Files)
      All.push_back(&Each);
    forEachInParallel("reading", Chosen.empty() ? 0 : All.size(), Jobs, [&](size_t At) {
      All[At]->second.Needed = Words.prefilter().orderNeedsOf(
          All[At]->first, std::bind_front(&Chooser::mayBeActive, this));
    });
    std::vector<Option *> Fitting(Units.size());
    for (Option &Each : Chosen)
      tryOn(Each, Fitting);

    std::vector<SharedHeader> Shared;
    for (const Option &Each : Chosen) {
      SharedHeader Header{Each.Alone};
      for (const auto [User, Fit] : llvm::zip(Units, Fitting))
        if (Fit == &Each)
          Header.Users.push_back(User);
      if (Header.Users.size() > CostInParses)
        Shared.push_back(std::move(Header));
    }
    return Shared;
  }

private:
  struct File {
    size_t Bytes = 0;
    bool HasNoLint = false;
    FileDependencies Needed;
    std::set<uint32_t> Branches;
  };

  struct Option {
    CompileUnit Alone;
    size_t Bytes = 0;
    /// The indices of the units that read all that it does.
    std::set<size_t> Readers;
  };

  const Trace &traceOf(const Assignment &Given) const { return Inputs.traceOf(Given.Unit); }

  /// False for a place that each of the units leaves out.
  bool mayBeActive(uint32_t Index, unsigned Offset) const {
    const auto Known = Files.find(Index);
    return Known == Files.end() || llvm::any_of(Known->second.Branches, [&](uint32_t Branches) {
             const Skips *LeftOut = Inputs.scanner().skipsOf({.File = Index, .Branches = Branches});
             return !LeftOut ||
                    llvm::none_of(*LeftOut, [&](Range Each) { return Each.contains(Offset); });
           });
  }

  /// Their spellings.
  Strings largeHeaders() const {
    std::map<uint32_t, std::string> Large;
    std::map<uint32_t, size_t> Readers;
    for (const Assignment *Each : Units) {
      const ArrayRef<Inclusion> Read = traceOf(*Each).Inclusions;
      // By depth: the bytes of the later inclusions that no includer has claimed yet.
      std::map<unsigned, size_t> Unclaimed;
      for (const Inclusion &Header : llvm::reverse(Read)) {
        const size_t Bytes =
            Files.at(Header.File).Bytes + std::exchange(Unclaimed[Header.Depth + 1], 0);
        Unclaimed[Header.Depth] += Bytes;
        ++Readers[Header.File];
        if (Bytes >= LeastBytes && (!Header.IsSystem || Header.Depth == 1))
          Large[Header.File] = Inputs.pathOf(Header.Spelling);
      }
    }
    Strings Spellings;
    for (const auto &[Header, Spelling] : Large)
      if (Readers[Header] > CostInParses && !Spelling.empty())
        Spellings.push_back(Spelling);
    llvm::sort(Spellings);
    return Spellings;
  }

  std::vector<Option> optionsFor(const Strings &Headers, TemporaryFileMaker MakeFile) const {
    std::vector<Option> Options;
    for (const std::string &Spelling : Headers) {
      CompileUnit Alone = Words.Code.Units[Units.front()->Unit];
      // The extension gives the language.
      Alone.File = MakeFile(llvm::sys::path::extension(Alone.File), "#include " + Spelling + "\n");
      Alone.CommandLine.back() = Alone.File;
      Options.push_back({std::move(Alone)});
    }
    std::vector<FileSet> FilesOfUnits;
    FilesOfUnits.reserve(Units.size());
    for (const Assignment *Each : Units)
      FilesOfUnits.push_back(filesOf(traceOf(*Each).Inclusions));
    forEachInParallel("measuring headers", Options.size(), Jobs, [&](size_t At) {
      const Trace Read = Inputs.scanner().scan(Options[At].Alone);
      if (Read.Inclusions.empty())
        return;
      const FileSet Held = filesOf(ArrayRef(Read.Inclusions).drop_front());
      for (const uint32_t Each : Held) {
        const auto Known = Files.find(Each);
        // The watch on NOLINT comments does not look into a preamble.
        if (Known == Files.end() || Known->second.HasNoLint)
          return;
        Options[At].Bytes += Known->second.Bytes;
      }
      for (const auto [Index, Own] : llvm::enumerate(FilesOfUnits))
        if (llvm::set_is_subset(Held, Own))
          Options[At].Readers.insert(Index);
    });
    return Options;
  }

  /// Greedily, by the bytes that need not be parsed again.
  std::vector<Option> worthwhileAmong(const std::vector<Option> &Options) const {
    std::vector<size_t> Spared(Units.size());
    const auto SavingOf = [&](const Option &Each) {
      size_t Saving = 0;
      for (const size_t Reader : Each.Readers)
        Saving += Each.Bytes - std::min(Each.Bytes, Spared[Reader]);
      return Saving - std::min(Saving, CostInParses * Each.Bytes);
    };
    std::vector<Option> Chosen;
    while (!Options.empty()) {
      const Option &Best = *std::ranges::max_element(Options, {}, SavingOf);
      if (SavingOf(Best) == 0)
        break;
      for (const size_t Reader : Best.Readers)
        Spared[Reader] = std::max(Spared[Reader], Best.Bytes);
      Chosen.push_back(Best);
    }
    return Chosen;
  }

  /// For each own file, its surroundings each time that it is read.
  std::map<uint32_t, std::vector<size_t>> meaningsIn(const Trace &Read) const {
    const std::vector<Inclusion> Own = ownInclusionsOf(Read);
    std::map<uint32_t, std::vector<size_t>> Definitions;
    for (const auto [At, Each] : llvm::enumerate(Own))
      if (const auto Known = Files.find(Each.File); Known != Files.end())
        Definitions[Each.File].push_back(contextOf(Own, At, Known->second.Needed));
    return Definitions;
  }

  /// On its readers that no other fits yet.
  void tryOn(Option &Header, std::vector<Option *> &Fitting) const {
    std::vector<size_t> Open;
    std::vector<CompileUnit> Sources;
    for (const size_t At : Header.Readers)
      if (!Fitting[At]) {
        Open.push_back(At);
        Sources.push_back(
            withFlags(Words.Code.Units[Units[At]->Unit], {"-include", Header.Alone.File}));
      }
    const std::vector<Trace> Forced =
        scanTogether("trying preambles", Sources, Inputs.scanner(), Inputs.disk(), Jobs);
    forEachInParallel("trying preambles", Open.size(), Jobs, [&](size_t Nth) {
      if (readAlike(traceOf(*Units[Open[Nth]]), Forced[Nth]))
        Fitting[Open[Nth]] = &Header;
    });
  }

  bool readAlike(const Trace &Plain, const Trace &Forced) const {
    const FileSet Before = filesOf(Plain.Inclusions), After = filesOf(Forced.Inclusions);
    return After.size() == Before.size() + 1 && llvm::set_is_subset(Before, After) &&
           meaningsIn(Plain) == meaningsIn(Forced);
  }

  std::vector<const Assignment *> Units;
  const WordIndex &Words;
  UnitInputs &Inputs;
  unsigned Jobs;
  std::map<uint32_t, File> Files;
};

/// A header that a flag includes must stay the first.
bool includesByFlag(const Trace &Read, const UnitInputs &Inputs) {
  return Read.Inclusions.size() > 1 && Inputs.pathOf(Read.Inclusions[1].Spelling).empty();
}

} // namespace

CompileUnit withFlags(CompileUnit Source, const Strings &More) {
  Source.CommandLine.insert(std::prev(Source.CommandLine.end()), More.begin(), More.end());
  return Source;
}

std::vector<SharedHeader> chooseSharedHeaders(ArrayRef<Assignment> Plan, const WordIndex &Words,
                                              unsigned Jobs, TemporaryFileMaker MakeFile) {
  std::map<CompileUnit, std::vector<const Assignment *>> ByCommand;
  for (const Assignment &Each : Plan) {
    CompileUnit Command = Words.Code.Units[Each.Unit];
    Command.CommandLine.pop_back();
    Command.File = llvm::sys::path::extension(Command.File).str();
    if (!includesByFlag(Words.Inputs.traceOf(Each.Unit), Words.Inputs))
      ByCommand[Command].push_back(&Each);
  }
  std::vector<SharedHeader> Shared;
  for (auto &[Command, Units] : ByCommand)
    if (Units.size() > CostInParses)
      llvm::append_range(Shared, Chooser(std::move(Units), Words, Jobs).choose(MakeFile));
  return Shared;
}

} // namespace ndmigrate
