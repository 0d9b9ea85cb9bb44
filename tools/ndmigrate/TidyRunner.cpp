#include "tools/ndmigrate/TidyRunner.h"

#include "clang-tidy/ClangTidy.h"
#include "clang-tidy/ClangTidyModule.h"
#include "clang-tidy/GlobList.h"
#include "clang/AST/ASTConsumer.h"
#include "clang/Basic/SourceManager.h"
#include "clang/Frontend/FrontendAction.h"
#include "llvm/ADT/StringExtras.h"

namespace ndmigrate {
namespace {

using llvm::StringRef;
namespace tidy = clang::tidy;

constexpr llvm::StringLiteral AllChecks = "nd4j-*";

tidy::ClangTidyOptions tidyOptions(StringRef Checks) {
  tidy::ClangTidyOptions Result = tidy::ClangTidyOptions::getDefaults();
  Result.Checks = Checks.str();
  Result.HeaderFilterRegex = ".*";
  return Result;
}

std::string realPathOf(clang::FileEntryRef File, const clang::SourceManager &Sources) {
  return Sources.getFileManager().getCanonicalName(File).str();
}

/// Nothing for a message about text that is in no file, such as a pasted token.
std::optional<Finding::Remark> asRemark(const clang::tooling::DiagnosticMessage &Said,
                                        const clang::SourceManager &Sources) {
  clang::FileManager &Files = Sources.getFileManager();
  const clang::OptionalFileEntryRef File = Files.getOptionalFileRef(Said.FilePath);
  if (!File)
    return std::nullopt;
  const clang::FileID ID = Sources.translateFile(*File);
  Finding::Remark Result{realPathOf(*File, Sources), Sources.getLineNumber(ID, Said.FileOffset),
                         Sources.getColumnNumber(ID, Said.FileOffset), Said.Message};
  for (const auto &[Path, Replacements] : Said.Fix)
    if (const clang::OptionalFileEntryRef Fixed = Files.getOptionalFileRef(Path))
      for (const clang::tooling::Replacement &Each : Replacements)
        Result.Fixes.push_back({realPathOf(*Fixed, Sources), Each.getOffset(), Each.getLength(),
                                Each.getReplacementText().str()});
  llvm::sort(Result.Fixes);
  return Result;
}

/// The checks report to an engine of their own; the compiler's errors go to parseUnit.
class TidyAction : public clang::ASTFrontendAction {
public:
  TidyAction(const Strings &Checks, CheckedUnit &Into)
      : Context(std::make_unique<tidy::DefaultOptionsProvider>(
            tidy::ClangTidyGlobalOptions(), tidyOptions(llvm::join(Checks, ",")))),
        Collector(Context),
        Engine(llvm::makeIntrusiveRefCnt<clang::DiagnosticIDs>(),
               llvm::makeIntrusiveRefCnt<clang::DiagnosticOptions>(), &Collector,
               /*ShouldOwnClient=*/false),
        Factory(Context), Into(Into) {
    Context.setDiagnosticsEngine(&Engine);
  }

private:
  std::unique_ptr<clang::ASTConsumer> CreateASTConsumer(clang::CompilerInstance &Compiler,
                                                        StringRef File) override {
    return Factory.createASTConsumer(Compiler, File);
  }

  void EndSourceFileAction() override {
    for (const tidy::ClangTidyError &Reported : Collector.take())
      record(Reported, Engine.getSourceManager());
  }

  void record(const tidy::ClangTidyError &Reported, const clang::SourceManager &Sources) {
    const std::optional<Finding::Remark> Warning = asRemark(Reported.Message, Sources);
    // What comes from no check is a complaint, such as of a NOLINTBEGIN that never ends.
    if (!Context.isCheckEnabled(Reported.DiagnosticName) ||
        Reported.DiagLevel == tidy::ClangTidyError::Error) {
      Into.Errors.push_back({Reported.Message.Message, {}});
      if (Warning)
        Into.Errors.back().Places.push_back(
            {Warning->File, Reported.Message.FileOffset, Warning->Line, Warning->Column});
    } else if (Warning) {
      Into.Findings.push_back({*Warning, Reported.DiagnosticName, {}});
      for (const clang::tooling::DiagnosticMessage &Said : Reported.Notes)
        if (std::optional<Finding::Remark> Note = asRemark(Said, Sources))
          Into.Findings.back().Notes.push_back(std::move(*Note));
    }
  }

  tidy::ClangTidyContext Context;
  tidy::ClangTidyDiagnosticConsumer Collector;
  clang::DiagnosticsEngine Engine;
  tidy::ClangTidyASTConsumerFactory Factory;
  CheckedUnit &Into;
};

} // namespace

llvm::Expected<Strings> selectChecks(StringRef Globs) {
  Strings Checks = tidy::getCheckNames(tidyOptions(AllChecks), false);
  Globs = Globs.trim();
  if (Globs.empty())
    return Checks;
  const tidy::GlobList Given(Globs);
  for (const auto &Glob : Given.getItems())
    if (llvm::none_of(Checks, [&](StringRef Name) { return Glob.Regex.match(Name); }))
      return llvm::createStringError("'" + Glob.Text +
                                     "' in --checks matches no check; there are " +
                                     llvm::join(Checks, ", "));
  const std::string Complete = (Globs.starts_with("-") ? "*," : "") + Globs.str();
  const tidy::GlobList Picked(Complete);
  llvm::erase_if(Checks, [&](StringRef Name) { return !Picked.contains(Name); });
  if (Checks.empty())
    return llvm::createStringError("--checks '" + Globs + "' leaves no check to run");
  return Checks;
}

CheckedUnit checkUnit(const Unit &Source, const Strings &Checks, const FileTexts &Overlay) {
  CheckedUnit Result;
  std::vector<ParseError> Errors =
      parseUnit(Source, Overlay, std::make_unique<TidyAction>(Checks, Result));
  if (!Errors.empty())
    Result.Errors = std::move(Errors);
  if (!Result.Errors.empty())
    Result.Findings.clear();
  return Result;
}

} // namespace ndmigrate
