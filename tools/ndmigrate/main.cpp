#include "tools/ndmigrate/Options.h"

#include "llvm/Support/InitLLVM.h"
#include "llvm/Support/PrettyStackTrace.h"
#include "llvm/Support/raw_ostream.h"

static llvm::Expected<int> run(ndmigrate::Strings Arguments) {
  llvm::Expected<ndmigrate::Request> Asked = ndmigrate::parseCommandLine(std::move(Arguments));
  if (!Asked)
    return Asked.takeError();
  if (Asked->Run)
    return Asked->Run(Asked->Given);
  llvm::outs() << Asked->Text;
  return 0;
}

int main(int Count, char **Arguments) {
  const llvm::InitLLVM Runtime(Count, Arguments);
  llvm::setBugReportMsg("ndmigrate crashed; please report it, with the text below.\n");
  llvm::Expected<int> Status = run({Arguments + 1, Arguments + Count});
  if (Status)
    return *Status;
  llvm::outs().flush();
  llvm::logAllUnhandledErrors(Status.takeError(), llvm::errs(), "ndmigrate: error: ");
  return 2;
}
