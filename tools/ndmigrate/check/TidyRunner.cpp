#include "tools/ndmigrate/check/TidyRunner.h"

#include "checkers/analysis/facts/CheckInfo.h"
#include "tools/ndmigrate/check/NoLintWatch.h"
#include "tools/ndmigrate/system/Escaping.h"

#include "clang-tidy/ClangTidy.h"
#include "clang-tidy/ClangTidyModule.h"
#include "clang-tidy/GlobList.h"
#include "clang/AST/ASTConsumer.h"
#include "clang/Basic/SourceManager.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Frontend/FrontendAction.h"
#include "clang/Frontend/MultiplexConsumer.h"
#include "llvm/ADT/StringExtras.h"

namespace ndmigrate {
namespace {

using llvm::StringRef;
namespace tidy = clang::tidy;

tidy::ClangTidyOptions tidyOptions(StringRef Checks) {
  tidy::ClangTidyOptions Result = tidy::ClangTidyOptions::getDefaults();
  Result.Checks = Checks.str();
  Result.HeaderFilterRegex = ".*";
  return Result;
}

std::string realPathOf(clang::FileEntryRef File, const clang::SourceManager &Sources) {
  return Sources.getFileManager().getCanonicalName(File).str();
}

/// The line that holds Offset, cut in two there.
std::pair<StringRef, StringRef> lineAround(clang::FileID File, unsigned Offset,
                                           const clang::SourceManager &Sources) {
  const StringRef Text = Sources.getBufferData(File);
  StringRef Before = Text.take_front(Offset);
  Before.consume_front("\xEF\xBB\xBF");
  return {Before.substr(Before.find_last_of("\r\n") + 1),
          Text.slice(Offset, Text.find_first_of("\r\n", Offset))};
}

Finding::Position positionOf(clang::FileID File, unsigned Offset,
                             const clang::SourceManager &Sources) {
  return {Sources.getLineNumber(File, Offset),
          countCodePoints(lineAround(File, Offset, Sources).first) + 1};
}

Finding::Fix asFix(const clang::tooling::Replacement &Edit, clang::FileEntryRef File,
                   const clang::SourceManager &Sources) {
  const clang::FileID ID = Sources.translateFile(File);
  return {realPathOf(File, Sources),
          Edit.getOffset(),
          Edit.getLength(),
          Edit.getReplacementText().str(),
          positionOf(ID, Edit.getOffset(), Sources),
          positionOf(ID, Edit.getOffset() + Edit.getLength(), Sources)};
}

/// For a message that is in a file.
std::string lineOf(const clang::tooling::DiagnosticMessage &Said,
                   const clang::SourceManager &Sources) {
  const clang::FileID ID =
      Sources.translateFile(*Sources.getFileManager().getOptionalFileRef(Said.FilePath));
  const auto [Before, After] = lineAround(ID, Said.FileOffset, Sources);
  return (Before + After).str();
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
        Result.Fixes.push_back(asFix(Each, *Fixed, Sources));
  Result.InEditor = positionOf(ID, Said.FileOffset, Sources);
  Result.Width = widthOfFirstWord(lineAround(ID, Said.FileOffset, Sources).second);
  llvm::sort(Result.Fixes);
  return Result;
}

/// clang-tidy only counts what NOLINT silences; this also tells where it was.
class WatchedCollector : public tidy::ClangTidyDiagnosticConsumer {
public:
  WatchedCollector(tidy::ClangTidyContext &Context, NoLintWatch &Watch)
      : ClangTidyDiagnosticConsumer(Context), Context(Context), Watch(Watch) {}

  void HandleDiagnostic(clang::DiagnosticsEngine::Level Level,
                        const clang::Diagnostic &Info) override {
    // A complaint about a NOLINT comment is reported from within, and overwrites Info.
    const clang::SourceLocation At = Info.getLocation();
    const unsigned ID = Info.getID(), Silenced = Context.getStats().ErrorsIgnoredNOLINT;
    ClangTidyDiagnosticConsumer::HandleDiagnostic(Level, Info);
    if (Context.getStats().ErrorsIgnoredNOLINT != Silenced)
      Watch.noteSilenced(Context.getCheckName(ID), At, Info.getSourceManager());
  }

private:
  tidy::ClangTidyContext &Context;
  NoLintWatch &Watch;
};

std::unique_ptr<clang::DiagnosticsEngine> connect(tidy::ClangTidyContext &Context,
                                                  clang::DiagnosticConsumer &Collector) {
  const auto IDs = llvm::makeIntrusiveRefCnt<clang::DiagnosticIDs>();
#if LLVM_VERSION_MAJOR >= 22
  auto Settings = std::make_unique<clang::DiagnosticOptions>();
  auto Engine = std::make_unique<clang::DiagnosticsEngine>(IDs, *Settings, &Collector,
                                                           /*ShouldOwnClient=*/false);
  Context.setDiagnosticsEngine(std::move(Settings), Engine.get());
#else
  auto Engine = std::make_unique<clang::DiagnosticsEngine>(
      IDs, llvm::makeIntrusiveRefCnt<clang::DiagnosticOptions>(), &Collector,
      /*ShouldOwnClient=*/false);
  Context.setDiagnosticsEngine(Engine.get());
#endif
  return Engine;
}

/// The checks report to an engine of their own; the compiler's errors go to parseUnit.
class TidyAction : public clang::ASTFrontendAction {
public:
  TidyAction(const tidy::ClangTidyOptions &Config, const Focus *Wanted, CheckedUnit &Into)
      : Context(
            std::make_unique<tidy::DefaultOptionsProvider>(tidy::ClangTidyGlobalOptions(), Config)),
        Collector(Context, Watch), Engine(connect(Context, Collector)), Factory(Context),
        Wanted(Wanted), Into(Into) {}

private:
  std::unique_ptr<clang::ASTConsumer> CreateASTConsumer(clang::CompilerInstance &Compiler,
                                                        StringRef File) override {
    Compiler.getPreprocessor().addCommentHandler(&Watch);
    std::vector<std::unique_ptr<clang::ASTConsumer>> Consumers;
    if (Wanted)
      Consumers.push_back(parseLazily(Compiler, *Wanted, Into.Lacking));
    Consumers.push_back(Factory.createASTConsumer(Compiler, File));
    return std::make_unique<clang::MultiplexConsumer>(std::move(Consumers));
  }

  void EndSourceFileAction() override {
    const clang::SourceManager &Sources = getCompilerInstance().getSourceManager();
    for (const tidy::ClangTidyError &Reported : Collector.take())
      record(Reported, Sources);
    Into.NoLints = Watch.uses();
    getCompilerInstance().getPreprocessor().removeCommentHandler(&Watch);
  }

  void record(const tidy::ClangTidyError &Reported, const clang::SourceManager &Sources) {
    const std::optional<Finding::Remark> Warning = asRemark(Reported.Message, Sources);
    // What comes from no check is a complaint, such as of a silenced region that never ends.
    if (!Context.isCheckEnabled(Reported.DiagnosticName) ||
        Reported.DiagLevel == tidy::ClangTidyError::Error) {
      Into.Errors.push_back({Reported.Message.Message, {}});
      if (Warning)
        Into.Errors.back().Places.push_back(
            {Warning->File, Reported.Message.FileOffset, Warning->Line, Warning->Column});
    } else if (Warning) {
      Into.Findings.push_back(
          {*Warning, Reported.DiagnosticName, {}, lineOf(Reported.Message, Sources)});
      for (const clang::tooling::DiagnosticMessage &Said : Reported.Notes)
        if (std::optional<Finding::Remark> Note = asRemark(Said, Sources))
          Into.Findings.back().Notes.push_back(std::move(*Note));
    }
  }

  tidy::ClangTidyContext Context;
  NoLintWatch Watch;
  WatchedCollector Collector;
  std::unique_ptr<clang::DiagnosticsEngine> Engine;
  tidy::ClangTidyASTConsumerFactory Factory;
  const Focus *Wanted;
  CheckedUnit &Into;
};

} // namespace

Strings allChecks() {
  Strings Names;
  for (const CheckInfo &Each : registeredChecks())
    Names.push_back(Each.Name.str());
  llvm::sort(Names);
  return Names;
}

llvm::Expected<Strings> selectChecks(StringRef Globs) {
  Strings Checks = allChecks();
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

CheckedUnit checkUnit(const CompileUnit &Source, const Strings &Checks, Snapshot *Disk,
                      const Focus *Wanted) {
  tidy::ClangTidyOptions Config = tidyOptions(llvm::join(Checks, ","));
  for (const std::string &Check : Checks)
    Config.CheckOptions[Check + ".Exhaustive"] = Disk ? "false" : "true";
  CheckedUnit Result{.IsWhole = !Wanted || Wanted->IsWholeUnit};
  std::vector<ParseError> Errors =
      parseUnit(Source, {}, std::make_unique<TidyAction>(Config, Wanted, Result), Disk);
  if (const ParseError *Fatal = firstIntolerable(Errors))
    Result.Errors = {*Fatal};
  else
    Result.Tolerated = std::move(Errors);
  if (!Result.Errors.empty())
    Result.Findings.clear();
  return Result;
}

} // namespace ndmigrate
