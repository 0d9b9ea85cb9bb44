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

bool hasNames(const Group &Parts, const Declaration &Written) {
  return llvm::any_of(Parts.parts(),
                      [&](int Param) { return !Written.Params[Param].Name.empty(); });
}

/// A list is named in the plural of a part, as in "inputBuffers".
NameHints hintsOfPart(llvm::StringRef Name, const Group &Parts, const NameWords &Words) {
  if (Parts.IsList && Name.ends_with("s"))
    if (NameHints OfOne = hintsOf(Name.drop_back(), Words); OfOne.Data || OfOne.Shape)
      return OfOne;
  return hintsOf(Name, Words);
}

std::string stemOf(const Group &Parts, const Declaration &Written, const NameWords &Words) {
  std::string Stem = hintsOfPart(Written.Params[Parts.Data].Name, Parts, Words).Stem;
  if (const NameHints Shape = hintsOfPart(Written.Params[Parts.Shape].Name, Parts, Words);
      Stem.empty() && Shape.Shape && llvm::none_of(Shape.Stem, llvm::isUpper))
    Stem = Shape.Stem;
  return Stem.empty() || llvm::isDigit(Stem.front()) ? "array" + Stem : Stem;
}

std::string fallbackFor(const std::string &Stem, const Group &Parts) {
  const std::string Ending = Parts.IsList ? "s" : "";
  return Stem == "array" ? "handle" + Ending : joinWords(Stem, "array" + Ending);
}

/// Any part may become a local of its old name. Only the data's can be given another.
std::set<std::string> namesClosedTo(const Group &Parts, const Candidate &Subject,
                                    const Facts &Known) {
  std::set<std::string> Closed;
  for (const Declaration *Written : Subject.declarations()) {
    if (const auto Own = Known.Scopes.find(Written->Where); Own != Known.Scopes.end())
      Closed.insert(Own->second.Names.begin(), Own->second.Names.end());
    for (const auto [Index, Param] : llvm::enumerate(Written->Params))
      if (static_cast<int>(Index) != Parts.Data || keepsItsName(Parts.Data, *Written))
        Closed.insert(Param.Name);
  }
  for (const Handle &Other : Subject.Handles)
    Closed.insert(Other.Name);
  return Closed;
}

std::string numbered(const std::string &Wanted, const std::set<std::string> &Taken) {
  std::string Name = Wanted;
  for (unsigned Number = 2; Taken.contains(Name) || isKeyword(Name); ++Number)
    Name = Wanted + std::to_string(Number);
  return Name;
}

std::string nameFor(const Group &Parts, const Candidate &Subject, const Facts &Known,
                    const NameWords &Words) {
  const Declaration *Model = &Subject.mainDeclaration();
  for (const Declaration *Other : Subject.declarations())
    if (!hasNames(Parts, *Model))
      Model = Other;
  const std::set<std::string> Closed = namesClosedTo(Parts, Subject, Known);
  const std::string Wanted = arrayNameOf(Parts, *Model, Words);
  return numbered(Wanted, Closed) == Wanted
             ? Wanted
             : numbered(fallbackFor(stemOf(Parts, *Model, Words), Parts), Closed);
}

} // namespace

NamePool::NamePool(const Scope &Existing) : Taken(Existing.Names) {
  Taken.insert(Existing.Params.begin(), Existing.Params.end());
}

std::string NamePool::take(const std::string &Wanted) {
  return *Taken.insert(numbered(Wanted, Taken)).first;
}

void NamePool::nameHandles(const Candidate &Subject, const Declaration &Written) {
  for (const WrittenParam &Param : Written.Params)
    Taken.insert(Param.Name);
  for (const Handle &Array : Subject.Handles) {
    Handles.push_back(hasNames(Array.Parts, Written) ? Array.Name : "");
    Taken.insert(Array.Name);
  }
}

void chooseHandleNames(std::vector<Candidate> &Candidates, const Facts &Known,
                       const NameWords &Words) {
  for (Candidate &Subject : Candidates)
    if (!Subject.declarations().empty())
      for (Handle &Array : Subject.Handles)
        Array.Name = nameFor(Array.Parts, Subject, Known, Words);
}

std::string arrayNameOf(const Group &Parts, const Declaration &Written, const NameWords &Words) {
  const std::string Stem = stemOf(Parts, Written, Words);
  const bool IsPlural = Parts.IsList && Stem.size() > 1 &&
                        Stem != Written.Params[Parts.Data].Name && llvm::isLower(Stem.back()) &&
                        Stem.back() != 's';
  return IsPlural ? Stem + "s" : Stem;
}

} // namespace ndmigrate
