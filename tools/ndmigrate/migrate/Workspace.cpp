#include "tools/ndmigrate/migrate/Workspace.h"

#include "llvm/ADT/STLExtras.h"

namespace ndmigrate {

bool isNative(const Candidate &Subject) {
  return Subject.OnBoundary && !Subject.declarations().empty();
}

NativeFunction nativeFunctionOf(const Candidate &Subject) {
  const Declaration &Exported = Subject.mainDeclaration();
  NativeFunction Result{Subject.Members.front()->Name, Subject.NewName,
                        static_cast<unsigned>(Exported.Params.size()), Subject.Handles};
  Result.OldForm = Subject.OldForm;
  for (const Handle &Array : Subject.Handles)
    Result.HandleNames.push_back(Array.Name);
  return Result;
}

std::vector<NativeFunction> nativeFunctionsOf(llvm::ArrayRef<Candidate> Candidates) {
  std::vector<NativeFunction> Functions;
  for (const Candidate &Subject : Candidates)
    if (Subject.converts() && isNative(Subject))
      Functions.push_back(nativeFunctionOf(Subject));
  return Functions;
}

} // namespace ndmigrate
