#include "tools/ndmigrate/migrate/NewLinks.h"

#include "checkers/analysis/collect/LibrarySymbols.h"
#include "checkers/source/Tokens.h"
#include "tools/ndmigrate/migrate/Reparse.h"

#include "clang/Frontend/FrontendAction.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/Path.h"

namespace ndmigrate {
namespace {

using llvm::StringRef;

struct Target {
  std::string Name;
  std::vector<size_t> Units;
};

/// CMake puts a target's objects under NAME.dir, and Meson under NAME.p.
std::string targetOf(const CompileUnit &Built) {
  const Strings &Words = Built.CommandLine;
  for (size_t At = 1; At < Words.size(); ++At)
    if (Words[At - 1] == "-o")
      for (StringRef Folder : llvm::split(llvm::sys::path::parent_path(Words[At]), '/'))
        if (Folder.consume_back(".dir") || Folder.consume_back(".p"))
          return Folder.str();
  return "";
}

/// Those with an affected unit. A unit whose target is not known stands alone.
std::vector<Target> targetsOf(const UnitSet &Affected, const Project &Code) {
  std::map<std::string, std::set<std::string>> NamesByFile;
  for (const CompileUnit &Built : Code.AsBuilt)
    NamesByFile[Built.File].insert(targetOf(Built));
  std::map<std::pair<std::string, std::string>, Target> ByKey;
  for (const auto [Unit, Each] : llvm::enumerate(Code.Units))
    for (const std::string &Name : NamesByFile[Each.File])
      ByKey.try_emplace({Name, Name.empty() ? Each.File : ""}, Target{Name})
          .first->second.Units.push_back(Unit);
  std::vector<Target> Targets;
  for (Target &Each : llvm::make_second_range(ByKey))
    if (llvm::any_of(Each.Units, [&](size_t Unit) { return Affected.contains(Unit); }))
      Targets.push_back(std::move(Each));
  return Targets;
}

/// For those of the units that have one.
std::map<size_t, std::string> symbolsOf(const UnitSet &Units, const FileTexts &Texts,
                                        const Project &Code, const SourceIndex &Index) {
  struct Found {
    std::string Symbol;
    std::vector<ParseError> Errors;
  };
  Runner &Run = Index.runner();
  const JobList Asked{"checking what must be linked",
                      jobsFor(Units, Run.Store.keyOf(std::string("symbols"))), &Texts};
  const std::vector<Found> Results = Run.run<Found>(Asked, [&](size_t At) {
    Found Own;
    parseUnit(Code.Units[Asked.Jobs[At].Unit], Texts, findLibrarySymbol(Code.Config, Own.Symbol),
              Run.disk());
    return Own;
  });
  std::map<size_t, std::string> Symbols;
  for (const auto [Unit, Each] : llvm::zip(Units, Results))
    if (!Each.Symbol.empty())
      Symbols[Unit] = Each.Symbol;
  return Symbols;
}

/// One unit settles it for its target, so the likeliest are read first, in rounds that double.
void eraseLinked(std::vector<Target> &Targets, const Project &Code, const SourceIndex &Index) {
  std::map<size_t, double> Density;
  for (Target &Each : Targets) {
    for (const size_t Unit : Each.Units) {
      const StringRef Text = Index.text(Code.Units[Unit].File);
      Density[Unit] = static_cast<double>(Text.count(withoutScope(Code.Config.Array.Class))) /
                      static_cast<double>(Text.size() + 1);
    }
    std::ranges::sort(Each.Units, std::greater(),
                      [&](size_t Unit) { return std::pair(Density[Unit], Unit); });
  }
  for (size_t Done = 0;; Done += Done + 1) {
    UnitSet Round;
    for (const Target &Each : Targets)
      for (size_t At = Done; At <= 2 * Done && At < Each.Units.size(); ++At)
        Round.insert(Each.Units[At]);
    if (Round.empty())
      return;
    const auto Symbols = symbolsOf(Round, Index.overlay(), Code, Index);
    std::erase_if(Targets, [&](const Target &Each) {
      return llvm::any_of(Each.Units, [&](size_t Unit) { return Symbols.contains(Unit); });
    });
  }
}

} // namespace

std::vector<NewLink> findNewLinks(const FileTexts &Texts, const Project &Code,
                                  const SourceIndex &Index) {
  if (Code.Config.Array.isPlainStruct())
    return {};
  const UnitSet Affected = unitsAffectedBy(Texts, Index);
  std::vector<Target> Targets = targetsOf(Affected, Code);
  eraseLinked(Targets, Code, Index);
  UnitSet Changed;
  for (const Target &Each : Targets)
    llvm::copy_if(Each.Units, std::inserter(Changed, Changed.end()),
                  [&](size_t Unit) { return Affected.contains(Unit); });
  const auto Symbols = symbolsOf(Changed, Texts, Code, Index);
  std::vector<NewLink> Links;
  for (const Target &Each : Targets) {
    NewLink Link{Each.Name};
    for (const size_t Unit : Each.Units)
      if (Symbols.contains(Unit))
        Link.Units[Code.relative(Code.Units[Unit].File)] = Symbols.at(Unit);
    if (!Link.Units.empty())
      Links.push_back(std::move(Link));
  }
  return Links;
}

} // namespace ndmigrate
