#include "tools/ndmigrate/project/NvccFlags.h"

#include "checkers/source/Tokens.h"
#include "tools/ndmigrate/project/NvccMacros.h"
#include "tools/ndmigrate/system/InstalledFiles.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Program.h"

#include <mutex>

namespace ndmigrate {
namespace {

using llvm::StringRef;
namespace fs = llvm::sys::fs;
namespace path = llvm::sys::path;

constexpr llvm::StringLiteral ToolkitFlag = "--cuda-path=";
constexpr unsigned MostOptionFiles = 64;

enum class Meaning : std::uint8_t { Flag, HostFlags, OptionFiles, Language, Nothing };

/// An option of nvcc's that takes a value.
struct Option {
  StringRef Short, Long;
  Meaning Is = Meaning::Nothing;
  StringRef ForClang;
};

constexpr Option OptionsWithValue[] = {
    {"-I", "--include-path", Meaning::Flag, "-I"},
    {"-D", "--define-macro", Meaning::Flag, "-D"},
    {"-U", "--undefine-macro", Meaning::Flag, "-U"},
    {"-O", "--optimize", Meaning::Flag, "-O"},
    {"-isystem", "--system-include", Meaning::Flag, "-isystem"},
    {"-include", "--pre-include", Meaning::Flag, "-include"},
    {"-std", "--std", Meaning::Flag, "-std="},
    {"-Xcompiler", "--compiler-options", Meaning::HostFlags},
    {"-optf", "--options-file", Meaning::OptionFiles},
    {"-x", "--x", Meaning::Language},
    // Their values could be taken for options. Any other value is dropped as a stray word.
    {"-Xptxas", "--ptxas-options"},
    {"-Xlinker", "--linker-options"},
    {"-Xnvlink", "--nvlink-options"},
    {"-Xarchive", "--archive-options"},
    {"-Xfatbin", "--fatbin-options"},
    {"-Xcudafe", "--cudafe-options"},
};

/// nvcc parts a value at its commas, but for those after a backslash or in quotes.
Strings itemsOf(StringRef Value) {
  Strings Items(1);
  bool IsQuoted = false;
  for (size_t At = 0; At < Value.size(); ++At) {
    IsQuoted ^= Value[At] == '"';
    if (Value.substr(At).starts_with("\\,"))
      Items.back() += Value[++At];
    else if (Value[At] == ',' && !IsQuoted)
      Items.emplace_back();
    else
      Items.back() += Value[At];
  }
  return Items;
}

Strings wordsOf(StringRef Text) {
  llvm::BumpPtrAllocator Storage;
  llvm::StringSaver Saver(Storage);
  llvm::SmallVector<const char *> Words;
  llvm::cl::TokenizeGNUCommandLine(Text, Saver, Words);
  return {Words.begin(), Words.end()};
}

/// With -forward-unknown-to-host-compiler, builds mix these in.
bool isHostFlag(StringRef Word) {
  const bool IsOwn = Word.starts_with("-forward-") || Word.starts_with("-maxrregcount") ||
                     llvm::is_contained({"-fmad", "-ftz", "-fatbin", "-m"}, Word.split('=').first);
  return !IsOwn && (Word.starts_with("-f") || Word.starts_with("-m") || Word == "-pthread");
}

bool isCuda(const CompileUnit &Source) {
  return Source.File.ends_with(".cu") || Source.File.ends_with(".cuh") ||
         (isHeader(Source.File) && Source.Neighbour.ends_with(".cu"));
}

class Translator {
public:
  explicit Translator(const CompileUnit &Source) : Source(Source), IsCuda(isCuda(Source)) {}

  llvm::Error read(llvm::ArrayRef<std::string> Words) {
    while (!Words.empty()) {
      const StringRef Word = Words.front();
      Words = Words.drop_front();
      const auto [Name, Attached] = Word.split('=');
      const Option *Known = llvm::find_if(OptionsWithValue, [Name = Name](const Option &Each) {
        return Name == Each.Short || Name == Each.Long;
      });
      if (Known == std::end(OptionsWithValue)) {
        readOther(Word);
        continue;
      }
      if (Name == Word && Words.empty())
        return llvm::createStringError("'" + Word + "' lacks its value");
      const StringRef Value =
          Name == Word ? StringRef(std::exchange(Words, Words.drop_front()).front()) : Attached;
      for (const std::string &Item : itemsOf(Value))
        if (llvm::Error Bad = take(*Known, Item))
          return Bad;
    }
    return llvm::Error::success();
  }

  const CompileUnit &Source;
  bool IsCuda;
  Strings Flags;
  /// The words that are no option with a value of its own.
  Strings Others;

private:
  void readOther(StringRef Word) {
    Others.push_back(Word.str());
    const StringRef Start = Word.take_front(2);
    if (llvm::is_contained({"-I", "-D", "-U", "-O"}, Start))
      for (const std::string &Item : itemsOf(Word.drop_front(2)))
        Flags.push_back(Start.str() + Item);
    else if (isHostFlag(Word))
      Flags.push_back(Word.str());
  }

  llvm::Error take(const Option &Known, const std::string &Item) {
    if (Known.Is == Meaning::Flag)
      Flags.push_back(Known.ForClang.str() + Item);
    else if (Known.Is == Meaning::HostFlags)
      llvm::append_range(Flags, wordsOf(Item));
    else if (Known.Is == Meaning::Language)
      IsCuda = Item == "cu";
    else if (Known.Is == Meaning::OptionFiles)
      return readFile(Item);
    return llvm::Error::success();
  }

  llvm::Error readFile(const std::string &Name) {
    const auto Text = llvm::MemoryBuffer::getFile(resolvePath(Name, Source.Directory));
    if (!Text)
      return llvm::createStringError("the options file " + Name +
                                     " cannot be read: " + Text.getError().message());
    if (++FilesRead > MostOptionFiles)
      return llvm::createStringError("the options file " + Name + " names itself");
    return read(wordsOf((*Text)->getBuffer()));
  }

  unsigned FilesRead = 0;
};

/// The folder with the headers that this nvcc would use; empty if there is none.
std::string toolkitOf(const std::string &Compiler) {
  const llvm::ErrorOr<std::string> Program = llvm::sys::findProgramByName(Compiler);
  if (!Program)
    return "";
  const std::string Top = resolvePath("../..", resolvePath(*Program));
  Strings Choices = {Top};
  std::error_code Failure;
  for (fs::directory_iterator Target(Top + "/targets", Failure), End; !Failure && Target != End;
       Target.increment(Failure))
    Choices.push_back(Target->path());
  const auto Found = llvm::find_if(Choices, [](const std::string &Each) {
    return fs::exists(Each + "/include/cuda_runtime.h");
  });
  return Found == Choices.end() ? "" : *Found;
}

Strings standInFlags() {
  static std::once_flag Warned;
  std::call_once(Warned, [] {
    llvm::errs() << "ndmigrate: warning: no CUDA toolkit was found, so only CUDA's keywords are "
                    "known; name one with --extra-arg=--cuda-path=FOLDER\n";
  });
  const std::string StandIn = installedFile("ndmigrate-cuda");
  return {"-nocudainc", "--cuda-path-ignore-env", "-idirafter" + StandIn,
          "-include" + StandIn + "/cuda_runtime.h"};
}

} // namespace

llvm::Expected<CompileUnit> withoutNvcc(CompileUnit Source) {
  if (path::stem(Source.CommandLine.front()) != "nvcc") {
    Source.IsCuda = isCuda(Source) && !llvm::is_contained(Source.CommandLine, "c++");
    return Source;
  }
  Translator Reader(Source);
  if (llvm::Error Bad = Reader.read(llvm::ArrayRef(Source.CommandLine).drop_front()))
    return Bad;
  Strings Command = {path::extension(Source.File) == ".c" && !Reader.IsCuda ? "clang" : "clang++"};
  llvm::append_range(Command, macrosOfOptions(Reader.Others, Reader.IsCuda));
  const std::string Toolkit = toolkitOf(Source.CommandLine.front());
  // A CUDA unit may yet be given another toolkit.
  if (!Reader.IsCuda)
    llvm::append_range(Command, macrosOfRelease(Toolkit));
  llvm::append_range(Command, Reader.Flags);
  if (!Toolkit.empty())
    Command.push_back(Reader.IsCuda ? ToolkitFlag.str() + Toolkit
                                    : "-isystem" + Toolkit + "/include");
  Command.push_back(Source.File);
  Source.CommandLine = std::move(Command);
  Source.IsCuda = Reader.IsCuda;
  return Source;
}

Strings cudaFlags(const Strings &Command) {
  Strings Flags = {"-xcuda", "--cuda-host-only", "-nocudalib", "--no-cuda-version-check"};
  std::string Toolkit;
  for (StringRef Flag : Command)
    if (Flag.consume_front(ToolkitFlag))
      Toolkit = Flag;
  if (Toolkit.empty() && !llvm::is_contained(Command, "-nocudainc")) {
    static const std::string Usual =
        toolkitOf("nvcc").empty() ? toolkitOf("/usr/local/cuda/bin/nvcc") : toolkitOf("nvcc");
    Toolkit = Usual;
    llvm::append_range(Flags,
                       Toolkit.empty() ? standInFlags() : Strings{ToolkitFlag.str() + Toolkit});
  }
  if (llvm::is_contained(Command, NvccMacro)) {
    llvm::append_range(Flags, macrosOfRelease(Toolkit));
    Flags.push_back("-include" + installedFile("ndmigrate-cuda") + "/nvcc_host_math.h");
  }
  return Flags;
}

} // namespace ndmigrate
