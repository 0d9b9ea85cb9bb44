#include "tools/ndmigrate/shortcuts/WordIndex.h"

#include "checkers/analysis/facts/ShimMessage.h"
#include "tools/ndmigrate/system/Parallel.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Path.h"

namespace ndmigrate {
namespace {

using llvm::StringRef;

/// Of the system's headers, only those of the array library itself can make a word telling.
bool isOfLibrary(StringRef Text, const Profile &Config) {
  return Text.contains(ShimMark) ||
         llvm::any_of(std::array{Config.Array.Class, Config.Storage.Class, Config.Interop.Class,
                                 Config.Shape.Integer},
                      [&](StringRef Name) { return Text.contains(withoutScope(Name)); });
}

std::string definesOf(const Project &Code, llvm::ArrayRef<size_t> Units) {
  std::set<std::string> Macros;
  for (const size_t Unit : Units)
    for (const auto &[Flag, Name] : flagsOf(Code.Units[Unit]).Macros)
      Macros.insert(Flag);
  std::string Text;
  for (const StringRef Flag : Macros) {
    const auto [Name, Value] = Flag.drop_front(2).split('=');
    Text += ("#define " + Name + " " + Value + "\n").str();
  }
  return Text;
}

} // namespace

Flags flagsOf(const CompileUnit &Source) {
  Flags Found{.Language = {llvm::sys::path::extension(Source.File).str()}};
  const auto AddMacro = [&](StringRef Flag) {
    const bool IsMacro = Flag.starts_with("-D") || Flag.starts_with("-U");
    if (IsMacro)
      Found.Macros.emplace_back(Flag, wordOf(Flag.slice(2, Flag.find_first_of("=(#"))));
    return IsMacro;
  };
  const auto Words = llvm::ArrayRef(Source.CommandLine).drop_back();
  for (size_t At = 0; At < Words.size(); ++At) {
    std::string Flag = Words[At];
    if (llvm::is_contained({"-D", "-U", "-I"}, Flag) && At + 1 < Words.size())
      Flag += Words[++At];
    if (!AddMacro(Flag) && !Flag.starts_with("-I"))
      Found.Language.push_back(Flag);
    if (Flag.starts_with("-Wp,"))
      llvm::for_each(llvm::split(Flag, ','), AddMacro);
  }
  return Found;
}

bool hasOurNoLint(StringRef Text) { return Text.contains("NOLINT") && Text.contains("nd4j"); }

WordIndex::WordIndex(const Project &Code, Runner &Run, llvm::ArrayRef<size_t> Units,
                     Triggers Sought)
    : Code(Code), Inputs(Run.Inputs), Defines(definesOf(Code, Units)) {
  enum Use : std::uint8_t { Unread, AsSystemHeader, AsOwn };
  std::vector<Prefilter::File> Files(Inputs.scanner().names().size());
  std::vector<Use> Uses(Files.size());
  for (const size_t Unit : Units)
    for (const Inclusion &Each : Inputs.traceOf(Unit).Inclusions) {
      Uses[Each.File] = std::max(Uses[Each.File], Each.IsSystem ? AsSystemHeader : AsOwn);
      Files[Each.File].IsIncluded |= Each.Depth > 0;
    }
  Strings Paths;
  for (auto [Index, File] : llvm::enumerate(Files))
    if (Uses[Index] == AsOwn ||
        (Uses[Index] == AsSystemHeader && isOfLibrary(Inputs.textOf(Index), Code.Config))) {
      File.Text = Inputs.textOf(Index);
      Paths.push_back(Inputs.pathOf(Index));
    }
  Files.push_back({Defines, true});

  Lexicon Names = lexiconOf(lexFile(Defines));
  for (const Lexicon *Each : Inputs.lexiconsOf(Paths))
    Names.add(*Each);
  const WordReader Reader(Code.Config, Names, Sought);
  forEachInParallel("reading", Files.size(), Run.Jobs, [&](size_t At) {
    if (!Files[At].Text.empty())
      Files[At].Words = Reader.read(Files[At].Text);
  });
  Found.emplace(Code.Config, Reader, std::move(Files));
}

} // namespace ndmigrate
