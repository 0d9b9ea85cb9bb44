#include "checkers/analysis/facts/OffsetFacts.h"

#include "llvm/ADT/STLExtras.h"

namespace ndmigrate {

static void setParents(Node &Tree) {
  for (Node &Child : Tree.Children) {
    Child.Parent = &Tree;
    setParents(Child);
  }
}

void OffsetFacts::merge(OffsetFacts Other) {
  Fields.merge(Other.Fields);
  Functions.merge(Other.Functions);
  for (auto &[Id, Again] : Other.Functions)
    Functions[Id].Prototypes.merge(Again.Prototypes);
  for (auto &[File, Inclusions] : Other.Skipped)
    Skipped[File].merge(Inclusions);
  for (auto &[Where, Forms] : Other.Sketches)
    for (Sketch &Form : Forms)
      if (!llvm::is_contained(Sketches[Where], Form))
        Sketches[Where].push_back(std::move(Form));
}

void OffsetFacts::link() {
  for (std::vector<Sketch> &Forms : llvm::make_second_range(Sketches)) {
    if (!llvm::all_of(Forms, std::mem_fn(&Sketch::IsPattern)))
      llvm::erase_if(Forms, std::mem_fn(&Sketch::IsPattern));
    for (Sketch &Form : Forms)
      setParents(Form.Root);
  }
}

std::vector<const Sketch *> OffsetFacts::sketches() const {
  std::vector<const Sketch *> All;
  for (const std::vector<Sketch> &Forms : llvm::make_second_range(Sketches))
    llvm::append_range(All, llvm::make_pointer_range(Forms));
  return All;
}

bool OffsetFacts::isCompiled(const std::string &File, unsigned Offset) const {
  const auto Found = Skipped.find(File);
  return Found != Skipped.end() && llvm::any_of(Found->second, [&](const auto &LeftOut) {
           return llvm::none_of(LeftOut, [&](Range Each) { return Each.contains(Offset); });
         });
}

} // namespace ndmigrate
