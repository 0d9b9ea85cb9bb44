#include "tools/ndmigrate/migrate/Workspace.h"

#include "rewriters/render/Naming.h"

#include "llvm/ADT/STLExtras.h"

namespace ndmigrate {

bool isNative(const Candidate &Subject) {
  return Subject.OnBoundary && !Subject.declarations().empty();
}

NativeFunction nativeFunctionOf(const Candidate &Subject, const Profile &Config) {
  const Declaration &Exported = Subject.mainDeclaration();
  NativeFunction Result{Subject.Members.front()->Name, Subject.NewName,
                        static_cast<unsigned>(Exported.Params.size()), Subject.Handles};
  Result.OldForm = Subject.OldForm;
  NamePool Names;
  Names.nameHandles(Subject, Exported, Config.Names);
  for (size_t Index = 0; Index < Subject.Handles.size(); ++Index)
    Result.HandleNames.push_back(Names.handle(Index).empty() ? Names.take("array")
                                                             : Names.handle(Index));
  return Result;
}

std::vector<NativeFunction> nativeFunctionsOf(llvm::ArrayRef<Candidate> Candidates,
                                              const Profile &Config) {
  std::vector<NativeFunction> Functions;
  for (const Candidate &Subject : Candidates)
    if (Subject.converts() && isNative(Subject))
      Functions.push_back(nativeFunctionOf(Subject, Config));
  return Functions;
}

} // namespace ndmigrate
