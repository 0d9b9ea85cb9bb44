#include "tools/ndmigrate/parse/UnitParser.h"

#include "tools/ndmigrate/parse/Launches.h"
#include "tools/ndmigrate/parse/Overlay.h"
#include "tools/ndmigrate/parse/Snapshot.h"

#include "clang/Basic/SourceManager.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Frontend/FrontendAction.h"
#include "clang/Frontend/Utils.h"
#include "clang/Lex/PreprocessorOptions.h"
#include "clang/Sema/Sema.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/VirtualFileSystem.h"

#if LLVM_VERSION_MAJOR >= 22
#include "clang/Driver/CreateInvocationFromArgs.h"
#endif

namespace ndmigrate {
namespace {

using FileSystem = llvm::IntrusiveRefCntPtr<llvm::vfs::FileSystem>;

/// After an error of syntax or of the preprocessor, the rest may be read as something else.
bool isAboutMeaning(clang::DiagnosticsEngine::Level Level, unsigned ID) {
  return Level == clang::DiagnosticsEngine::Error && ID >= clang::diag::DIAG_START_AST;
}

class ErrorCollector : public clang::DiagnosticConsumer {
public:
  void HandleDiagnostic(clang::DiagnosticsEngine::Level Level,
                        const clang::Diagnostic &Info) override {
    DiagnosticConsumer::HandleDiagnostic(Level, Info);
    if (Level != clang::DiagnosticsEngine::Note)
      InError = Level >= clang::DiagnosticsEngine::Error;
    if (!InError)
      return;
    if (Level != clang::DiagnosticsEngine::Note) {
      llvm::SmallString<128> Message;
      Info.FormatDiagnostic(Message);
      Errors.push_back(
          {Message.str().str(), {}, isAboutMeaning(Level, Info.getID()), isInDeviceFunction()});
    }
    if (Info.getLocation().isInvalid() || !Info.hasSourceManager())
      return;
    const clang::SourceManager &Sources = Info.getSourceManager();
    const clang::SourceLocation InFile = Sources.getFileLoc(Info.getLocation());
    addPlace(InFile, Sources);
    if (const auto Spelled = Sources.getSpellingLoc(Info.getLocation()); Spelled != InFile)
      addPlace(Spelled, Sources);
  }

  std::vector<ParseError> Errors;
  const clang::CompilerInstance *Compiler = nullptr;

private:
  bool isInDeviceFunction() const {
    const clang::FunctionDecl *Function =
        Compiler && Compiler->hasSema() ? Compiler->getSema().getCurFunctionDecl() : nullptr;
    return Function && !Function->hasAttr<clang::CUDAHostAttr>() &&
           (Function->hasAttr<clang::CUDAGlobalAttr>() ||
            Function->hasAttr<clang::CUDADeviceAttr>());
  }

  void addPlace(clang::SourceLocation Location, const clang::SourceManager &Sources) {
    const auto [ID, Offset] = Sources.getDecomposedLoc(Location);
    if (const clang::OptionalFileEntryRef File = Sources.getFileEntryRefForID(ID))
      Errors.back().Places.push_back({Sources.getFileManager().getCanonicalName(*File).str(),
                                      Offset, Sources.getLineNumber(ID, Offset),
                                      Sources.getColumnNumber(ID, Offset)});
  }

  bool InError = false;
};

std::unique_ptr<clang::CompilerInvocation>
runDriver(const CompileUnit &Source, const FileSystem &Files, ErrorCollector &Collector) {
  std::vector<const char *> Arguments;
  for (const std::string &Argument : Source.CommandLine)
    Arguments.push_back(Argument.c_str());
  // To cl, the file's absolute path could be a flag.
  Arguments.insert(std::prev(Arguments.end()), "--");
#if LLVM_VERSION_MAJOR >= 22
  clang::DiagnosticOptions Settings;
  const auto Engine = clang::CompilerInstance::createDiagnostics(*Files, Settings, &Collector,
                                                                 /*ShouldOwnClient=*/false);
#else
  const auto Settings = llvm::makeIntrusiveRefCnt<clang::DiagnosticOptions>();
  const auto Engine = clang::CompilerInstance::createDiagnostics(Settings.get(), &Collector,
                                                                 /*ShouldOwnClient=*/false);
#endif
  return clang::createInvocation(Arguments, {.Diags = Engine, .VFS = Files});
}

bool runFrontend(std::unique_ptr<clang::CompilerInvocation> Invocation, const FileSystem &Files,
                 std::unique_ptr<clang::FrontendAction> Action, ErrorCollector &Collector) {
  Invocation->getFrontendOpts().DisableFree = false;
  Invocation->getDiagnosticOpts().ErrorLimit = 0;
  // Any step of an instantiation may be the one that an edit is to blame for.
  Invocation->getDiagnosticOpts().TemplateBacktraceLimit = 0;
  // With carets comes a count of the errors, on standard error.
  Invocation->getDiagnosticOpts().ShowCarets = false;

#if LLVM_VERSION_MAJOR >= 22
  clang::CompilerInstance Compiler(std::move(Invocation));
  Compiler.createVirtualFileSystem(Files, &Collector);
  Compiler.createDiagnostics(&Collector, /*ShouldOwnClient=*/false);
  Compiler.createFileManager();
#else
  clang::CompilerInstance Compiler;
  Compiler.setInvocation(std::move(Invocation));
  Compiler.createDiagnostics(&Collector, /*ShouldOwnClient=*/false);
  Compiler.createFileManager(clang::createVFSFromCompilerInvocation(
      Compiler.getInvocation(), Compiler.getDiagnostics(), Files));
#endif
  Collector.Compiler = &Compiler;
  const bool Succeeded = Compiler.ExecuteAction(*Action);
  Collector.Compiler = nullptr;
  // The action may refer to the compiler, so it goes first.
  Action.reset();
  return Succeeded;
}

/// The unit's own file, unless Clang can read it as it is.
FileTexts respelledForCuda(const CompileUnit &Source, const FileSystem &Files) {
  if (!Source.IsCuda)
    return {};
  const auto Text = Files->getBufferForFile(Source.File);
  std::string Tight = Text ? withTightLaunches((*Text)->getBuffer()) : "";
  return Text && Tight != (*Text)->getBuffer() ? FileTexts{{Source.File, std::move(Tight)}}
                                               : FileTexts();
}

} // namespace

std::vector<ParseError> parseUnit(const CompileUnit &Source, const FileTexts &Overlay,
                                  std::unique_ptr<clang::FrontendAction> Action, Snapshot *Disk) {
  const FileSystem Files = Disk ? Disk->view() : FileSystem(llvm::vfs::createPhysicalFileSystem());
  if (const std::error_code Failure = Files->setCurrentWorkingDirectory(Source.Directory))
    return {{Source.File + ": cannot enter " + Source.Directory + ": " + Failure.message(), {}}};

  const FileSystem Edited = withOverlay(Files, Overlay, Disk);
  const FileTexts Respelled = respelledForCuda(Source, Edited);
  ErrorCollector Collector;
  auto Invocation = runDriver(Source, Files, Collector);
  const bool Succeeded = Invocation && Collector.Errors.empty() &&
                         runFrontend(std::move(Invocation), withOverlay(Edited, Respelled, Disk),
                                     std::move(Action), Collector);
  if (!Succeeded && Collector.Errors.empty())
    Collector.Errors.push_back({"Clang could not run its compile command", {}});
  for (ParseError &Error : Collector.Errors) {
    Error.IsTolerable &= Source.mayHaveErrors() && !Error.Places.empty();
    if (Error.Places.empty())
      Error.Message = Source.File + ": " + Error.Message;
  }
  return std::move(Collector.Errors);
}

const ParseError *firstIntolerable(const std::vector<ParseError> &Errors) {
  const auto Found = llvm::find_if_not(Errors, std::mem_fn(&ParseError::IsTolerable));
  return Found == Errors.end() ? nullptr : &*Found;
}

std::vector<ParseError> newErrors(const std::vector<ParseError> &Before,
                                  const std::vector<ParseError> &After) {
  const auto KeyOf = [](const ParseError &Error) {
    return std::pair(Error.Places.empty() ? "" : Error.Places.front().File, Error.Message);
  };
  std::map<std::pair<std::string, std::string>, int> Allowed;
  for (const ParseError &Error : Before)
    ++Allowed[KeyOf(Error)];
  std::vector<ParseError> New;
  for (const ParseError &Error : After)
    if (--Allowed[KeyOf(Error)] < 0)
      New.push_back(Error);
  return New;
}

std::string describe(const ParseError &Error, const Project &Code) {
  if (Error.Places.empty())
    return Error.Message;
  const Place &At = Error.Places.front();
  return llvm::formatv("{0}:{1}:{2}: {3}", Code.relative(At.File), At.Line, At.Column,
                       Error.Message);
}

} // namespace ndmigrate
