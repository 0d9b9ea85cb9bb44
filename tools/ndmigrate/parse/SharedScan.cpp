#include "tools/ndmigrate/parse/SharedScan.h"

#include "tools/ndmigrate/parse/Snapshot.h"
#include "tools/ndmigrate/system/Parallel.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/Sequence.h"
#include "llvm/Support/Path.h"

namespace ndmigrate {
namespace {

using llvm::StringRef;

struct Directive {
  /// Of its "#", and of its word.
  unsigned Offset, WordOffset;
  StringRef Word, Operands;

  bool opens() const { return Word.starts_with("if"); }
  bool hasCondition() const { return opens() || Word.starts_with("elif"); }
  /// A line that opens a conditional with the same condition.
  std::string asProbe() const { return ("#" + Word.substr(Word.find("if")) + Operands).str(); }
};

std::vector<Directive> directivesIn(StringRef Text) {
  std::vector<Directive> All;
  const std::vector<RawToken> Tokens = lexFile(Text);
  for (size_t At = 1; At < Tokens.size(); ++At) {
    const RawToken &Next = Tokens[At];
    if (!Next.InDirective || Next.StartsDirective)
      continue;
    if (Tokens[At - 1].StartsDirective)
      All.push_back(
          {Tokens[At - 1].Offset, Next.Offset, Next.Text, Text.slice(Next.end(), Next.end())});
    else
      All.back().Operands = Text.slice(All.back().Operands.data() - Text.data(), Next.end());
  }
  return All;
}

/// Equal for the units that read the same, as long as their conditions come out alike.
using Likeness = std::pair<CompileUnit, std::string>;

Likeness likenessOf(CompileUnit Source, StringRef Text, llvm::ArrayRef<Directive> Lines) {
  std::string Skeleton;
  // Microsoft's compiler looks for any header beside each of its includers.
  bool LooksBeside = llvm::any_of(Source.CommandLine, [](StringRef Flag) {
    return Flag == "--driver-mode=cl" || Flag.starts_with("-fms-") || Flag.contains("-windows");
  });
  for (const Directive &Each : Lines) {
    Skeleton += Each.hasCondition() ? Each.opens() ? "if\n" : "elif\n"
                                    : (Each.Word + Each.Operands + "\n").str();
    LooksBeside |= (Each.Word.starts_with("include") || Each.Word == "import") &&
                   !Each.Operands.ltrim().starts_with("<");
  }
  // The scanner reads a _Pragma too, though it is no directive.
  const bool IsAlone = Text.empty() || Text.contains("_Pragma") || hidesDirectives(Text);
  if (!IsAlone) {
    // As the command names it, which may be a link.
    const std::string Named = std::exchange(Source.CommandLine.back(), "");
    Source.File = ((LooksBeside ? llvm::sys::path::parent_path(Named) : "") +
                   llvm::sys::path::extension(Named))
                      .str();
  }
  return {std::move(Source), std::move(Skeleton)};
}

/// The directives of the first unit, and before each conditional an empty one for each of the
/// others' conditions.
class StandIn {
public:
  explicit StandIn(std::vector<const std::vector<Directive> *> Units)
      : Units(std::move(Units)), Probes(first().size()) {
    for (const auto [At, Each] : llvm::enumerate(first())) {
      if (Each.opens())
        addProbesFrom(At);
      Lines[Text.size()] = {At, &Directive::Offset};
      Lines[Text.size() + 1] = {At, &Directive::WordOffset};
      Text += ("#" + Each.Word + Each.Operands + "\n").str();
    }
  }

  const std::string &text() const { return Text; }

  /// Read, as the scan of the Nth unit would have it. None if that takes another branch.
  std::optional<Trace> traceFor(size_t Nth, uint32_t File, Trace Read, const Skips &LeftOut) const {
    const std::vector<Directive> &Own = *Units[Nth];
    const auto IsFalse = [&](size_t At, const Directive &Line) {
      return std::ranges::binary_search(LeftOut, Probes[At].at(Line.asProbe()), {}, &Range::Begin);
    };
    for (const auto [At, Each] : llvm::enumerate(Own))
      if (!Probes[At].empty() && IsFalse(At, Each) != IsFalse(At, first()[At]))
        return std::nullopt;
    bool Fits = true;
    const auto OwnOffset = [&](unsigned Offset) {
      const auto Line = Lines.find(Offset);
      Fits &= Line != Lines.end();
      return Fits ? Own[Line->second.first].*Line->second.second : 0;
    };
    Skips OwnSkips;
    for (const Range Each : LeftOut)
      if (Lines.contains(Each.Begin))
        OwnSkips.push_back({OwnOffset(Each.Begin), OwnOffset(Each.End)});
    for (Inclusion &Each : llvm::drop_begin(Read.Inclusions)) {
      Fits &= Each.File != File && Each.File != Read.Inclusions.front().File;
      if (Each.Depth == 1 && Each.Offset != 0)
        Each.Offset = OwnOffset(Each.Offset);
    }
    Read.Inclusions.front().File = File;
    Read.Inclusions.front().Branches = branchesOf(OwnSkips);
    return Fits ? std::optional(std::move(Read)) : std::nullopt;
  }

private:
  const std::vector<Directive> &first() const { return *Units.front(); }

  /// No macro changes between an "#if" and an "#elif" that is reached.
  void addProbesFrom(size_t If) {
    int Depth = 0;
    for (size_t At = If; At < first().size() && (At == If || Depth > 0); ++At) {
      Depth += first()[At].opens() - (first()[At].Word == "endif");
      if (Depth != 1 || !first()[At].hasCondition())
        continue;
      for (const std::vector<Directive> *Each : Units)
        if (const std::string Probe = (*Each)[At].asProbe();
            Probes[At].try_emplace(Probe, Text.size()).second)
          Text += Probe + "\n#endif\n";
    }
  }

  std::vector<const std::vector<Directive> *> Units;
  /// Offset 0 stands for an include that a flag makes.
  std::string Text = "\n";
  /// By offset in Text: a directive, and which of its offsets that is.
  std::map<unsigned, std::pair<size_t, unsigned Directive::*>> Lines;
  /// By directive: where each condition is tried.
  std::vector<std::map<std::string, unsigned>> Probes;
};

class GroupScanner {
public:
  GroupScanner(const std::vector<CompileUnit> &Units, IncludeScanner &Scanner, Snapshot &Disk)
      : Units(Units), Scanner(Scanner), Disk(Disk), Lines(Units.size()), Traces(Units.size()) {}

  std::vector<Trace> run(StringRef Label, unsigned Jobs) {
    std::map<Likeness, std::vector<size_t>> ByLikeness;
    for (const auto [At, Each] : llvm::enumerate(Units)) {
      const StringRef Text = Disk.textOf(Each.File);
      Lines[At] = directivesIn(Text);
      ByLikeness[likenessOf(Each, Text, Lines[At])].push_back(At);
    }
    std::vector<std::vector<size_t>> ByFirst(Units.size());
    for (const std::vector<size_t> &Group : llvm::make_second_range(ByLikeness))
      ByFirst[Group.front()] = Group;
    forEachInParallel(Label, Units.size(), Jobs, [&](size_t At) { scan(ByFirst[At]); });
    return std::move(Traces);
  }

private:
  void scan(std::vector<size_t> Group) {
    while (Group.size() > 1 && settleSome(Group)) {
    }
    for (const size_t Unit : Group)
      Traces[Unit] = Scanner.scan(Units[Unit]);
  }

  /// Takes out those that follow the first. Returns whether it is worth trying the rest together.
  bool settleSome(std::vector<size_t> &Group) {
    std::vector<const std::vector<Directive> *> Members;
    Members.reserve(Group.size());
    for (const size_t Unit : Group)
      Members.push_back(&Lines[Unit]);
    const StandIn Common(std::move(Members));
    const CompileUnit &First = Units[Group.front()];
    const Trace Read = Scanner.scan(First, {{Disk.realPathOf(First.File), Common.text()}});
    const Skips *LeftOut = Read.Inclusions.empty() || Read.DependsOnOwnText
                               ? nullptr
                               : Scanner.skipsOf(Read.Inclusions.front());
    if (!LeftOut)
      return false;
    std::vector<size_t> Rest;
    for (const auto [Nth, Unit] : llvm::enumerate(Group))
      if (std::optional<Trace> Own = Common.traceFor(
              Nth, Scanner.indexOf(Disk.realPathOf(Units[Unit].File)), Read, *LeftOut))
        Traces[Unit] = std::move(*Own);
      else
        Rest.push_back(Unit);
    return std::exchange(Group, Rest).size() > Rest.size() + 1;
  }

  const std::vector<CompileUnit> &Units;
  IncludeScanner &Scanner;
  Snapshot &Disk;
  std::vector<std::vector<Directive>> Lines;
  std::vector<Trace> Traces;
};

} // namespace

std::vector<Trace> scanTogether(StringRef Label, const std::vector<CompileUnit> &Units,
                                IncludeScanner &Scanner, Snapshot &Disk, unsigned Jobs) {
  return GroupScanner(Units, Scanner, Disk).run(Label, Jobs);
}

} // namespace ndmigrate
