#include "tools/ndmigrate/project/NvccMacros.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/MemoryBuffer.h"

#include <map>
#include <mutex>
#include <set>

namespace ndmigrate {
namespace {

using llvm::StringRef;

constexpr unsigned UsualVersion = 12040, UsualArchitecture = 52;

struct Switch {
  StringRef Short, Long, Macro;
};

constexpr Switch Switches[] = {
    {"-extended-lambda", "--extended-lambda", "__CUDACC_EXTENDED_LAMBDA__"},
    {"-expt-extended-lambda", "--expt-extended-lambda", "__CUDACC_EXTENDED_LAMBDA__"},
    {"-expt-relaxed-constexpr", "--expt-relaxed-constexpr", "__CUDACC_RELAXED_CONSTEXPR__"},
    {"-rdc=true", "--relocatable-device-code=true", "__CUDACC_RDC__"},
    {"-dc", "--device-c", "__CUDACC_RDC__"},
    {"-ewp", "--extensible-whole-program", "__CUDACC_EWP__"},
    {"-G", "--device-debug", "__CUDACC_DEBUG__"},
};

std::optional<unsigned> numberAfter(StringRef Lead, StringRef Text) {
  unsigned Number = 0;
  if (Text.split(Lead).second.ltrim().take_while(llvm::isDigit).getAsInteger(10, Number))
    return std::nullopt;
  return Number;
}

std::optional<unsigned> numberInFile(StringRef Lead, const std::string &Path) {
  const auto File = llvm::MemoryBuffer::getFile(Path);
  return File ? numberAfter(Lead, (*File)->getBuffer()) : std::nullopt;
}

/// Each option, and again with the next word as its value.
Strings spellingsOf(llvm::ArrayRef<std::string> Options) {
  Strings Spellings = Options;
  for (size_t At = 0; At + 1 < Options.size(); ++At)
    if (!StringRef(Options[At]).contains('='))
      Spellings.push_back(Options[At] + "=" + Options[At + 1]);
  return Spellings;
}

std::string architecturesIn(const Strings &Spellings) {
  std::set<unsigned> Found;
  for (const StringRef Each : Spellings)
    if (llvm::is_contained({"-arch", "--gpu-architecture", "-gencode", "--generate-code"},
                           Each.split('=').first))
      if (const std::optional<unsigned> Number = numberAfter("_", Each))
        Found.insert(*Number);
  if (Found.empty())
    Found.insert(UsualArchitecture);
  return llvm::join(llvm::map_range(Found, [](unsigned Each) { return std::to_string(Each * 10); }),
                    ",");
}

Strings readRelease(const std::string &Toolkit) {
  const unsigned Version =
      numberInFile("#define CUDA_VERSION", Toolkit + "/include/cuda.h").value_or(UsualVersion);
  const unsigned Major = Version / 1000, Minor = Version % 1000 / 10;
  // Only the program holds the number of its build, in the text for --version.
  const std::string Lead = llvm::formatv(", V{0}.{1}.", Major, Minor);
  const unsigned Build = numberInFile(Lead, Toolkit + "/../../bin/nvcc")
                             .value_or(numberInFile(Lead, Toolkit + "/bin/nvcc").value_or(0));
  return {llvm::formatv("-D__CUDACC_VER_MAJOR__={0}", Major),
          llvm::formatv("-D__CUDACC_VER_MINOR__={0}", Minor),
          llvm::formatv("-D__CUDACC_VER_BUILD__={0}", Build),
          llvm::formatv("-D__CUDA_API_VER_MAJOR__={0}", Major),
          llvm::formatv("-D__CUDA_API_VER_MINOR__={0}", Minor),
          "-D__NVCC_DIAG_PRAGMA_SUPPORT__"};
}

} // namespace

Strings macrosOfOptions(llvm::ArrayRef<std::string> Options, bool IsCuda) {
  const Strings Spellings = spellingsOf(Options);
  const auto Has = [&](StringRef Short, StringRef Long) {
    return llvm::is_contained(Spellings, Short) || llvm::is_contained(Spellings, Long);
  };
  Strings Flags = {NvccMacro.str(), "-D__CUDA_ARCH_LIST__=" + architecturesIn(Spellings)};
  if (Has("-default-stream=per-thread", "--default-stream=per-thread"))
    Flags.emplace_back("-DCUDA_API_PER_THREAD_DEFAULT_STREAM");
  for (const Switch &Each : Switches)
    if (IsCuda && Has(Each.Short, Each.Long))
      Flags.push_back("-D" + Each.Macro.str());
  return Flags;
}

Strings macrosOfRelease(const std::string &Toolkit) {
  static std::mutex Mutex;
  static std::map<std::string, Strings> Known;
  const std::scoped_lock Guard(Mutex);
  if (!Known.contains(Toolkit))
    Known[Toolkit] = readRelease(Toolkit);
  return Known[Toolkit];
}

} // namespace ndmigrate
