#include "checkers/nd4j/ProfiledCheck.h"

#include "checkers/analysis/Locator.h"

namespace ndmigrate {

ProfiledCheck::ProfiledCheck(llvm::StringRef Name, clang::tidy::ClangTidyContext *Context)
    : ClangTidyCheck(Name, Context), Config(builtinProfile()) {}

const Vocabulary &ProfiledCheck::words(clang::ASTContext &Context) {
  if (Words)
    return *Words;
  const clang::SourceManager &Sources = Context.getSourceManager();
  if (const auto Path = findProfileFile(pathOf(Sources, Sources.getMainFileID()))) {
    if (llvm::Expected<Profile> Loaded = loadProfile(*Path))
      Config = std::move(*Loaded);
    else
      configurationDiag("%0", clang::DiagnosticIDs::Error) << llvm::toString(Loaded.takeError());
  }
  return Words.emplace(Context, Config);
}

} // namespace ndmigrate
