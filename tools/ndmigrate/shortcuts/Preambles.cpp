#include "tools/ndmigrate/shortcuts/Preambles.h"

#include "tools/ndmigrate/shortcuts/LazyBodies.h"
#include "tools/ndmigrate/system/Workers.h"

#include "clang/Frontend/CompilerInstance.h"
#include "clang/Frontend/FrontendActions.h"
#include "clang/Frontend/MultiplexConsumer.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Signals.h"

namespace ndmigrate {
namespace {

class PreambleAction : public clang::GeneratePCHAction {
public:
  PreambleAction(std::string Output, Focus Wanted)
      : Output(std::move(Output)), Wanted(std::move(Wanted)) {}

private:
  bool BeginInvocation(clang::CompilerInstance &Compiler) override {
    Compiler.getFrontendOpts().OutputFile = Output;
    Compiler.getFrontendOpts().UseTemporary = false;
    return true;
  }

  std::unique_ptr<clang::ASTConsumer> CreateASTConsumer(clang::CompilerInstance &Compiler,
                                                        llvm::StringRef File) override {
    std::vector<std::unique_ptr<clang::ASTConsumer>> Both;
    Both.push_back(parseLazily(Compiler, Wanted, Ignored));
    Both.push_back(GeneratePCHAction::CreateASTConsumer(Compiler, File));
    return Both.back() ? std::make_unique<clang::MultiplexConsumer>(std::move(Both)) : nullptr;
  }

  std::string Output;
  Focus Wanted;
  Shortfall Ignored;
};

} // namespace

Preambles::Preambles(llvm::ArrayRef<Assignment> Plan, const WordIndex &Words, unsigned Jobs)
    : Words(Words) {
  const std::vector<SharedHeader> Chosen =
      chooseSharedHeaders(Plan, Words, Jobs, std::bind_front(&Preambles::addFile, this));
  Strings Outputs;
  while (Outputs.size() < Chosen.size())
    Outputs.push_back(addFile(".pch", ""));
  forEachInProcesses(
      "precompiling", Chosen.size(), Jobs,
      [&](size_t At) { return encode(compile(Chosen[At], Outputs[At])); },
      [&](size_t At, llvm::Expected<std::string> Outcome) {
        if (llvm::expectedToOptional(std::move(Outcome)) == encode(true))
          for (const Assignment *User : Chosen[At].Users)
            ByUnit[User->Unit] = Outputs[At];
      });
}

Preambles::~Preambles() {
  for (const std::string &Path : Files) {
    std::ignore = llvm::sys::fs::remove(Path);
    llvm::sys::DontRemoveFileOnSignal(Path);
  }
}

std::string Preambles::addFile(llvm::StringRef Extension, llvm::StringRef Text) {
  int Descriptor = -1;
  llvm::SmallString<128> Path;
  if (llvm::sys::fs::createTemporaryFile("ndmigrate", Extension.substr(1), Descriptor, Path))
    return "";
  llvm::sys::RemoveFileOnSignal(Path);
  llvm::raw_fd_ostream Out(Descriptor, /*shouldClose=*/true);
  Out << Text;
  Out.close();
  Out.clear_error();
  return Files.emplace_back(Path);
}

bool Preambles::compile(const SharedHeader &Header, const std::string &Output) const {
  Assignment OfAll = {};
  for (const Assignment *User : Header.Users)
    OfAll.Files.insert(User->Files.begin(), User->Files.end());
  Focus Wanted = focusOf(OfAll, Words);
  return !Output.empty() &&
         parseUnit(Header.Alone, {}, std::make_unique<PreambleAction>(Output, std::move(Wanted)),
                   &Words.Inputs.disk())
             .empty();
}

CompileUnit Preambles::withPreamble(size_t Index) const {
  const auto Found = ByUnit.find(Index);
  if (Found == ByUnit.end())
    return Words.Code.Units[Index];
  return withFlags(Words.Code.Units[Index], {"-Xclang", "-include-pch", "-Xclang", Found->second});
}

} // namespace ndmigrate
