#include "rewriters/render/Naming.h"

#include "checkers/profile/NameHints.h"
#include "checkers/source/Tokens.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

namespace ndmigrate {
namespace {

/// Whether some use of the parameter cannot be edited, so that a local must keep its name.
bool keepsItsName(int Param, const Declaration &Written) {
  return Written.Definition && (Written.Definition->Unseen.contains(Param) ||
                                llvm::any_of(Written.Definition->Uses, [&](const Use &Each) {
                                  return Each.Param == Param && (!Each.Text || Each.IsQuoted);
                                }));
}

std::string fallbackFor(const std::string &Name) {
  return Name == "array" ? "handle" : joinWords(Name, "array");
}

} // namespace

NamePool::NamePool(const Scope &Existing) : Taken(Existing.Names) {
  Taken.insert(Existing.Params.begin(), Existing.Params.end());
  Locals = Existing.Names;
}

bool NamePool::isFree(const std::string &Name) const {
  return !Taken.contains(Name) && !isKeyword(Name);
}

std::string NamePool::take(const std::string &Wanted) {
  std::string Name = Wanted;
  for (unsigned Number = 2; !isFree(Name); ++Number)
    Name = Wanted + std::to_string(Number);
  Taken.insert(Name);
  return Name;
}

void NamePool::nameHandles(const Candidate &Subject, const Declaration &Written,
                           const NameWords &Words) {
  for (const WrittenParam &Param : Written.Params)
    Taken.insert(Param.Name);
  for (const Handle &Array : Subject.Handles) {
    const std::set<int> Parts = Array.Parts.parts();
    if (llvm::all_of(Parts, [&](int Param) { return Written.Params[Param].Name.empty(); })) {
      Handles.emplace_back();
      continue;
    }
    const std::string Name = arrayNameOf(Array.Parts, Written, Words);
    const bool Inherits = Name == Written.Params[Array.Parts.Data].Name && !Locals.contains(Name) &&
                          !keepsItsName(Array.Parts.Data, Written);
    if (Inherits)
      Handles.push_back(Name);
    else
      Handles.push_back(take(isFree(Name) ? Name : fallbackFor(Name)));
  }
}

std::string arrayNameOf(const Group &Parts, const Declaration &Written, const NameWords &Words) {
  std::string Stem = hintsOf(Written.Params[Parts.Data].Name, Words).Stem;
  if (const NameHints Shape = hintsOf(Written.Params[Parts.Shape].Name, Words);
      Stem.empty() && Shape.Shape && llvm::none_of(Shape.Stem, llvm::isUpper))
    Stem = Shape.Stem;
  return Stem.empty() || llvm::isDigit(Stem.front()) ? "array" + Stem : Stem;
}

} // namespace ndmigrate
