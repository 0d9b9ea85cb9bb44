#include "tools/ndmigrate/project/ClangFlags.h"

#include "checkers/source/Tokens.h"
#include "tools/ndmigrate/project/NvccFlags.h"

#include "clang/Driver/Driver.h"
#include "clang/Tooling/ArgumentsAdjusters.h"
#include "clang/Tooling/Tooling.h"
#include "llvm/Config/llvm-config.h"
#include "llvm/Option/ArgList.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/TargetSelect.h"

#if LLVM_VERSION_MAJOR >= 22
#include "clang/Options/Options.h"
#else
#include "clang/Driver/Options.h"
#endif

namespace ndmigrate {
namespace {

using llvm::StringRef;
using Arguments = llvm::SmallVector<const char *, 64>;
#if LLVM_VERSION_MAJOR >= 22
namespace driver = clang;
#else
namespace driver = clang::driver;
#endif
namespace flags = driver::options;

bool isAnyOf(const llvm::opt::Arg &Flag, std::initializer_list<flags::ID> Kinds) {
  return llvm::any_of(Kinds, [&](flags::ID Kind) { return Flag.getOption().matches(Kind); });
}

bool isForAnotherCompiler(const llvm::opt::Arg &Flag) {
  return Flag.getOption().hasFlag(flags::Unsupported) ||
         isAnyOf(Flag, {flags::OPT_UNKNOWN, flags::OPT_clang_ignored_f_Group,
                        flags::OPT_clang_ignored_gcc_optimization_f_Group,
                        flags::OPT_clang_ignored_m_Group, flags::OPT_cl_ignored_Group});
}

bool asksForOutput(const llvm::opt::Arg &Flag) {
  if (isAnyOf(Flag, {flags::OPT__SLASH_clang}))
    return StringRef(Flag.getValue()).starts_with("-M");
  return isAnyOf(Flag, {flags::OPT_Action_Group,
                        flags::OPT_M_Group,
                        flags::OPT_o,
                        flags::OPT_v,
                        flags::OPT_H,
                        flags::OPT_save_temps_EQ,
                        flags::OPT__serialize_diags,
                        flags::OPT__SLASH_Fo,
                        flags::OPT__SLASH_Fe,
                        flags::OPT__SLASH_Fa,
                        flags::OPT__SLASH_FA,
                        flags::OPT__SLASH_Fi,
                        flags::OPT__SLASH_o,
                        flags::OPT__SLASH_P,
                        flags::OPT__SLASH_EP,
                        flags::OPT__SLASH_showIncludes,
                        flags::OPT__SLASH_showIncludes_user,
                        flags::OPT__SLASH_link,
                        flags::OPT__SLASH_Yc,
                        flags::OPT__SLASH_Yu,
                        flags::OPT__SLASH_Fp});
}

/// "-Wp," with those of its items that ask for no file of dependencies; empty if there are none.
std::string withoutDependencyFile(llvm::ArrayRef<const char *> Items) {
  std::string Kept;
  for (size_t At = 0; At < Items.size(); ++At)
    if (const StringRef Item = Items[At]; !Item.starts_with("-M"))
      Kept += "," + Item.str();
    else if (llvm::is_contained({"-MD", "-MMD", "-MF", "-MT", "-MQ"}, Item))
      ++At;
  return Kept.empty() ? "" : "-Wp" + Kept;
}

/// Clang knows these, but not all that g++ takes as their values; none bears on the parse.
bool tunesObjectCode(const llvm::opt::Arg &Flag) {
  return isAnyOf(Flag,
                 {flags::OPT_flto_EQ, flags::OPT_mtune_EQ, flags::OPT_fplugin_EQ,
                  flags::OPT_fprofile_use_EQ, flags::OPT_fprofile_instr_use, flags::OPT_Wa_COMMA});
}

bool changesErrorHandling(StringRef Flag) {
  return Flag.starts_with("-Werror") || Flag.starts_with("-fmax-errors=") ||
         Flag == "-Wfatal-errors" || Flag == "-pedantic-errors";
}

/// CMake passes these for every C++20 unit, and writes the map only when it builds.
bool isAboutModuleFiles(StringRef Word) {
  return (Word.starts_with("@") && Word.ends_with(".modmap")) || Word == "-fmodules-ts" ||
         Word.starts_with("-fmodule-mapper=") || Word.starts_with("-fdeps-");
}

/// They fit only the compiler that made them. Builds name the header itself too, with -include.
void dropPrecompiledHeaders(Arguments &Words) {
  for (size_t At = 0; At + 3 < Words.size(); ++At)
    if (StringRef(Words[At]) == "-Xclang" && StringRef(Words[At + 1]) == "-include-pch")
      Words.erase(Words.begin() + At, Words.begin() + At + 4);
  for (size_t At = 0; At + 3 < Words.size(); ++At)
    if (StringRef(Words[At]) == "-Xclang" && StringRef(Words[At + 1]) == "-include" &&
        StringRef(Words[At + 2]) == "-Xclang" && StringRef(Words[At + 3]).contains("cmake_pch")) {
      Words.erase(Words.begin() + At + 2);
      Words.erase(Words.begin() + At);
    }
}

/// CMake lists the headers to precompile in a file that makes system headers of them, where no
/// finding is shown. This gives flags that include each in its place, if Flag includes that file.
std::optional<Strings> unwrapped(const llvm::opt::Arg &Flag, const CompileUnit &Source, bool IsCl) {
  if (!isAnyOf(Flag, {flags::OPT_include}) || llvm::sys::path::stem(Flag.getValue()) != "cmake_pch")
    return std::nullopt;
  const auto Text = llvm::MemoryBuffer::getFile(resolvePath(Flag.getValue(), Source.Directory));
  if (!Text)
    return std::nullopt;
  Strings Flags;
  for (const std::vector<RawToken> &Line : directivesOf((*Text)->getBuffer()))
    if (Line.size() > 2 && Line[1].is("include"))
      llvm::append_values(
          Flags, IsCl ? "-FI" : "-include",
          (*Text)->getBuffer().slice(Line[2].Offset + 1, Line.back().end() - 1).str());
  return Flags;
}

llvm::Error expandResponseFiles(Arguments &Words, StringRef Directory, bool IsCl,
                                llvm::BumpPtrAllocator &Storage) {
  if (llvm::Error Bad =
          llvm::cl::ExpansionContext(Storage, IsCl ? llvm::cl::TokenizeWindowsCommandLine
                                                   : llvm::cl::TokenizeGNUCommandLine)
              .setCurrentDir(Directory)
              .expandResponseFiles(Words))
    return Bad;
  for (StringRef Word : Words)
    if (Word.consume_front("@"))
      return llvm::createStringError("the response file " + Word + " does not exist");
  return llvm::Error::success();
}

/// What a parse is given for Flag, which Written spells.
Strings forParsing(const llvm::opt::Arg &Flag, llvm::ArrayRef<const char *> Written) {
  const StringRef Word = Written.front();
  if (isAnyOf(Flag, {flags::OPT_INPUT, flags::OPT__DASH_DASH}) || isForAnotherCompiler(Flag) ||
      asksForOutput(Flag) || tunesObjectCode(Flag) || changesErrorHandling(Word))
    return {};
  if (isAnyOf(Flag, {flags::OPT_Wp_COMMA})) {
    const std::string Kept = withoutDependencyFile(Flag.getValues());
    return Kept.empty() ? Strings() : Strings{Kept};
  }
  // These name the file as well as its language.
  if (isAnyOf(Flag, {flags::OPT__SLASH_Tp, flags::OPT__SLASH_Tc}))
    return {isAnyOf(Flag, {flags::OPT__SLASH_Tp}) ? "-TP" : "-TC"};
  Strings Kept(Written.begin(), Written.end());
  // cl takes both prefixes, and whoever reads the command later need know only one.
  if (Word.starts_with("/"))
    Kept.front().front() = '-';
  return Kept;
}

bool namesFileOf(const CompileUnit &Source, StringRef Word) {
  return !Word.starts_with("-") && resolvePath(Word, Source.Directory) == Source.File;
}

/// Appends the flags that bear on the parse, and then Source's file.
llvm::Error appendForParsing(const Arguments &Words, const CompileUnit &Source, bool IsCl,
                             Strings &Command) {
  // The build's own spelling decides where '#include "..."' looks, if the file is a link.
  std::string Input = Source.File;
  const llvm::opt::InputArgList List(Words.begin(), Words.end());
  for (unsigned Next = 0; Next < Words.size();) {
    // Before it is read as a flag, which to cl an absolute path can be.
    if (namesFileOf(Source, Words[Next])) {
      Input = Words[Next++];
      continue;
    }
    const unsigned First = Next;
    const auto Flag = driver::getDriverOptTable().ParseOneArg(
        List, Next, llvm::opt::Visibility(IsCl ? flags::CLOption : flags::ClangOption));
    if (!Flag)
      return llvm::createStringError(llvm::Twine("'") + Words[First] + "' lacks its value");
    llvm::append_range(Command, unwrapped(*Flag, Source, IsCl)
                                    .value_or(forParsing(
                                        *Flag, llvm::ArrayRef(Words).slice(First, Next - First))));
  }
  Command.push_back(std::move(Input));
  return llvm::Error::success();
}

} // namespace

llvm::Expected<Strings> clangCommand(const CompileUnit &Source, const ProjectOptions &Given,
                                     const Strings &RemovedGlobs) {
  llvm::BumpPtrAllocator Storage;
  Arguments Words;
  for (const std::string &Word : llvm::drop_begin(Source.CommandLine))
    if (!isAboutModuleFiles(Word))
      Words.push_back(Word.c_str());
  const std::string &Compiler = Source.CommandLine.front();
  const auto IsCl = [&] {
    return clang::driver::IsClangCL(clang::driver::getDriverMode(Compiler, Words));
  };
  if (llvm::Error Bad = expandResponseFiles(Words, Source.Directory, IsCl(), Storage))
    return Bad;
  llvm::erase_if(Words, [&](StringRef Word) { return matchesAny(RemovedGlobs, Word); });
  dropPrecompiledHeaders(Words);

  Strings Command{Compiler, "-fsyntax-only", "-w", "-resource-dir=" NDMIGRATE_RESOURCE_DIR};
  llvm::append_range(Command, Given.ExtraArgsBefore);
  if (llvm::Error Bad = appendForParsing(Words, Source, IsCl(), Command))
    return Bad;
  Command.insert(std::prev(Command.end()), Given.ExtraArgs.begin(), Given.ExtraArgs.end());
  if (Source.IsCuda) {
    const Strings Flags = cudaFlags(Command);
    Command.insert(std::prev(Command.end()), Flags.begin(), Flags.end());
  }

  // A cross compiler's name gives the target only if LLVM has that target registered.
  llvm::InitializeAllTargetInfos();
  clang::tooling::addTargetAndModeForProgramName(Command, Compiler);
  return clang::tooling::getStripPluginsAdjuster()(Command, Source.File);
}

} // namespace ndmigrate
