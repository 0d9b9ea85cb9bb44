#include "tools/ndmigrate/TidyConfig.h"

#include "clang-tidy/GlobList.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/SourceMgr.h"

namespace ndmigrate {
namespace {

using llvm::StringRef;
namespace tidy = clang::tidy;

/// The stock provider prints a broken file's errors and goes on without it.
class Provider : public tidy::FileOptionsProvider {
public:
  Provider() : FileOptionsProvider({}, {}, {}, llvm::vfs::getRealFileSystem()) {
    ConfigHandlers = {{".clang-tidy", [this](llvm::MemoryBufferRef File) { return parse(File); }}};
  }

  std::string Complaint;

private:
  llvm::ErrorOr<tidy::ClangTidyOptions> parse(llvm::MemoryBufferRef File) {
    std::string Said = File.getBufferIdentifier().str() + " does not parse";
    auto Parsed = tidy::parseConfigurationWithDiags(File, [&](const llvm::SMDiagnostic &Error) {
      Said = llvm::formatv("{0}:{1}: {2}", File.getBufferIdentifier(), Error.getLineNo(),
                           Error.getMessage());
    });
    if (Parsed)
      return Parsed;
    if (File.getBuffer().contains("nd4j-"))
      Complaint = Said;
    return tidy::ClangTidyOptions();
  }
};

} // namespace

llvm::Expected<tidy::ClangTidyOptions> readTidyConfig(StringRef SourceFile) {
  Provider Files;
  tidy::ClangTidyOptions Config = Files.getOptions(SourceFile);
  if (!Files.Complaint.empty())
    return llvm::createStringError(Files.Complaint);
  return Config;
}

Strings enabledBy(const tidy::ClangTidyOptions &Config, Strings Checks) {
  const std::string Globs = Config.Checks.value_or("");
  const tidy::GlobList Given(Globs);
  const auto Ours = llvm::make_filter_range(
      Given.getItems(), [](const auto &Glob) { return Glob.Text.starts_with("nd4j"); });
  const bool EnablesOurs = llvm::any_of(Ours, [](const auto &Glob) { return Glob.IsPositive; });
  llvm::erase_if(Checks, [&](StringRef Name) {
    return EnablesOurs
               ? !Given.contains(Name)
               : llvm::any_of(Ours, [&](const auto &Glob) { return Glob.Regex.match(Name); });
  });
  return Checks;
}

} // namespace ndmigrate
