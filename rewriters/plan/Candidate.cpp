#include "rewriters/plan/Candidate.h"

#include "checkers/profile/NameHints.h"
#include "checkers/source/Tokens.h"

#include "llvm/ADT/EquivalenceClasses.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/Sequence.h"

namespace ndmigrate {
namespace {

std::vector<Strings> familiesOf(const Facts &Known) {
  llvm::EquivalenceClasses<llvm::StringRef> Related;
  for (const auto &[Id, Declared] : Known.Functions) {
    Related.insert(Id);
    for (const std::string &Relative : Declared.Relatives)
      Related.unionSets(Id, Relative);
  }
  std::map<llvm::StringRef, Strings> ByLeader;
  for (const std::string &Id : llvm::make_first_range(Known.Functions))
    ByLeader[Related.getLeaderValue(Id)].push_back(Id);
  const auto Families = llvm::make_second_range(ByLeader);
  return {Families.begin(), Families.end()};
}

/// Gives every member of a family what any of them shows, since a call may reach any.
Signatures sharedWithinFamilies(Signatures All, const std::vector<Strings> &Families) {
  for (const Strings &Family : Families) {
    Signature Shared;
    for (const std::string &Id : Family)
      mergeSignature(Shared, All[Id]);
    for (const std::string &Id : Family)
      All[Id] = Shared;
  }
  return All;
}

std::set<Place> placesOf(const Candidate &Subject) {
  std::set<Place> Places;
  for (const Function *Member : Subject.Members)
    Places.insert(Member->Places.begin(), Member->Places.end());
  return Places;
}

bool isNamedBy(const Candidate &Subject, const Strings &Globs) {
  return llvm::any_of(Subject.Members, [&](const Function *Member) {
    return namesFunction(Globs, Member->QualifiedName);
  });
}

const Successor *successorOf(const Candidate &Subject) {
  for (const Function *Member : Subject.Members)
    if (Member->ShimFor)
      return &*Member->ShimFor;
  return nullptr;
}

bool isChosen(const Candidate &Subject, const Selection &Chosen) {
  if (!Chosen.Only.empty() && !isNamedBy(Subject, Chosen.Only))
    return false;
  if (llvm::none_of(Subject.Members, std::mem_fn(&Function::MeetsLibrary)))
    return false;
  if (successorOf(Subject))
    return true;
  return !Chosen.OnlyCalls &&
         llvm::none_of(Subject.Members, [](const Function *F) { return F->KeepsPieces; }) &&
         llvm::any_of(placesOf(Subject), [&](const Place &At) {
           return Chosen.IsEditable(At.File) && Chosen.IsSelected(At.File);
         });
}

void nameAfterRoot(Candidate &Subject, const Selection &Chosen) {
  const auto Root = llvm::find_if(Subject.Members, [](auto *F) { return F->Relatives.empty(); });
  const Function &Named = **(Root == Subject.Members.end() ? Subject.Members.begin() : Root);
  Subject.Name = Named.QualifiedName;
  const auto Exported =
      llvm::find_if(Named.Places, [&](const Place &At) { return Chosen.IsBoundary(At.File); });
  Subject.Where = Exported == Named.Places.end() ? *Named.Places.begin() : *Exported;
  Subject.InBoundaryHeader = Exported != Named.Places.end();
  Subject.OnBoundary = Named.IsExternC || Subject.InBoundaryHeader;
  Subject.NewName = Named.Name;
}

/// Its body may be out of sight, so whatever could tell two ways of passing apart is assumed.
void adoptShim(Candidate &Subject, const Successor &Next) {
  Subject.OldForm = Candidate::Shim::Exists;
  Subject.NewName = Next.Name;
  Subject.Order = Next.Order;
  for (const Group &Parts : Next.Arrays) {
    Demands Asks{.ObservesOffset = Parts.hasOffset() && Parts.Scale == 0,
                 .UsesDeviceData = true,
                 .UsesDeviceShape = true};
    if (Parts.Scale != 0)
      Asks.Steps = {{Parts.Scale}};
    Subject.Handles.push_back({Parts, Asks});
  }
}

void planShim(Candidate &Subject, const Profile &Config) {
  const Function &First = *Subject.Members.front();
  // Nobody outside can call what is private to a source file.
  if (First.IsFileLocal &&
      llvm::all_of(First.Places, [](const Place &At) { return !isHeader(At.File); }))
    return;
  Subject.OldForm = Candidate::Shim::ToAdd;
  if (First.IsExternC)
    Subject.NewName += Config.ShimSuffix;
  if (llvm::any_of(Subject.Members, std::mem_fn(&Function::IsVirtual)))
    Subject.Obstacles.insert(
        {Reason::NoShim, Subject.Where,
         "it is virtual, and a second overload would change the table that old binaries use"});
  for (const Declaration *Each : Subject.declarations())
    if (llvm::any_of(Each->Params, std::mem_fn(&WrittenParam::IsCopiedByHand)))
      Subject.Obstacles.insert({Reason::NoShim, Subject.Where,
                                "a shim would run a parameter's copy constructor once more"});
  if (First.IsVariadic)
    Subject.Obstacles.insert({Reason::NoShim, Subject.Where, "a shim cannot forward '...'"});
}

Strings convertedTypes(const Candidate &Subject, const Strings &Types) {
  Strings Converted;
  for (const auto [Index, Type] : llvm::enumerate(Types))
    if (const auto Which = Subject.handleOf(static_cast<int>(Index)); !Which)
      Converted.push_back(Type);
    else if (Subject.Handles[*Which].Parts.Data == static_cast<int>(Index))
      Converted.emplace_back(Subject.Handles[*Which].Parts.IsList ? "*" : "");
  return Converted;
}

/// With those that only the linker would bring together.
std::set<std::pair<Place, Strings>> overloadsOf(const Function &Declared, const Facts &Known) {
  std::set<std::pair<Place, Strings>> All = Declared.Overloads;
  const auto Others = Known.Exported.find(Declared.QualifiedName);
  if (Others != Known.Exported.end() && !Declared.IsFileLocal && !Declared.IsTemplate &&
      !Declared.IsExternC)
    for (const auto &Other : Others->second)
      if (Other.second != Declared.ParamTypes && !Declared.Places.contains(Other.first))
        All.insert(Other);
  return All;
}

void meetProbes(Candidate &Subject, const Facts &Known) {
  const Function &First = *Subject.Members.front();
  const auto Most = static_cast<unsigned>(convertedTypes(Subject, First.ParamTypes).size() - 1);
  const auto Optional =
      static_cast<unsigned>(First.ParamTypes.size() - 1 - First.RequiredArguments);
  for (const Probe &Each : Known.Probes)
    if (Each.Name == Subject.NewName && Subject.OldForm != Candidate::Shim::Exists &&
        (Each.Arguments ? *Each.Arguments <= Most && *Each.Arguments + Optional >= Most
                        : First.IsConstructor))
      Subject.Obstacles.insert(
          {Reason::UnsupportedSignature, Each.Where,
           "a template tests how it can be called, and may then choose other code"});
}

/// Two overloads that both convert can meet in one signature too.
void findClashes(std::vector<Candidate> &All, const Facts &Known) {
  std::map<Place, const Candidate *> Owners;
  for (const Candidate &Each : All)
    for (const Place &At : placesOf(Each))
      Owners[At] = &Each;
  for (Candidate &Each : All)
    for (const Function *Member : Each.Members)
      for (const auto &[At, Types] : overloadsOf(*Member, Known)) {
        const auto Owner = Owners.find(At);
        if (Each.OldForm != Candidate::Shim::Exists &&
            convertedTypes(Each, Member->ParamTypes) ==
                (Owner == Owners.end() ? Types : convertedTypes(*Owner->second, Types)))
          Each.Obstacles.insert(
              {Reason::OverloadClash, At, "with a handle it would clash with this overload"});
      }
}

/// A prototype in a header that C++ reads too is edited for both languages.
void meetLinkedUses(Candidate &Subject, const Facts &Known) {
  const auto Uses = Known.Linked.find(Subject.Ids.front());
  if (Uses == Known.Linked.end())
    return;
  for (const Obstacle &Each : Uses->second)
    if (!Each.AtCall || llvm::none_of(Subject.declarations(), [&](const Declaration *Shared) {
          return Shared->Where == Each.Where;
        }))
      Subject.addObstacle(Each);
}

void meetEarlyDefinitions(Candidate &Subject, const Facts &Known) {
  for (const Declaration *Each : Subject.declarations())
    if (const auto View = Known.Files.find(Each->Where.File);
        Each->Definition && View != Known.Files.end() && View->second.PrecedesArray)
      Subject.addObstacle({Reason::UnsupportedSignature, Each->Where,
                           "it is defined before the array's class is; move its body to a source "
                           "file"});
}

} // namespace

void Demands::add(const Demands &Other) {
  for (bool Demands::*Flag :
       {&Demands::ObservesOffset, &Demands::KeepsShape, &Demands::NeedsOwnShape,
        &Demands::TestsShape, &Demands::TestsData, &Demands::TestsDevice, &Demands::UsesDeviceData,
        &Demands::UsesDeviceShape, &Demands::TestsBuffer, &Demands::ReadsBuffer})
    this->*Flag |= Other.*Flag;
  Steps.insert(Other.Steps.begin(), Other.Steps.end());
  ReadSizes.insert(Other.ReadSizes.begin(), Other.ReadSizes.end());
}

void Candidate::addObstacle(const Obstacle &Found) {
  if (Found.AtCall && OldForm != Shim::None)
    LeftOnShim.insert(Found);
  else if (OldForm != Shim::Exists || Found.Why == Reason::DoesNotParse)
    Obstacles.insert(Found);
  else
    KeepsShim.insert(Found);
}

std::vector<const Declaration *> Candidate::declarations() const {
  std::vector<const Declaration *> All;
  for (const Function *Member : Members)
    llvm::append_range(All, llvm::make_pointer_range(Member->Declarations));
  return All;
}

const Declaration &Candidate::mainDeclaration() const {
  return *std::ranges::max(declarations(), {}, [&](const Declaration *Each) {
    return std::tuple(InBoundaryHeader && Each->Where == Where, isHeader(Each->Where.File),
                      Each->Where == Where);
  });
}

int Candidate::newPositionOf(int Param) const {
  const auto Stays = [&](int Each) {
    const std::optional<size_t> Which = handleOf(Each);
    return Which ? Handles[*Which].Parts.Data : Each;
  };
  return static_cast<int>(
      llvm::count_if(llvm::seq(Stays(Param)), [&](int Each) { return Stays(Each) == Each; }));
}

std::optional<size_t> Candidate::handleOf(int Param) const {
  for (const auto [Index, Each] : llvm::enumerate(Handles))
    if (Each.Parts.parts().contains(Param))
      return Index;
  return std::nullopt;
}

std::vector<Candidate> findCandidates(const Facts &Known, const Profile &Config,
                                      const Selection &Chosen) {
  const std::vector<Strings> Families = familiesOf(Known);
  Signatures Described = sharedWithinFamilies(Known.Described, Families);
  followForwardings(Described, Config.Names);

  std::vector<Candidate> Found;
  for (const Strings &Family : Families) {
    Candidate Next{.Ids = Family};
    for (const std::string &Id : Family)
      Next.Members.push_back(&Known.Functions.at(Id));
    if (!isChosen(Next, Chosen))
      continue;
    nameAfterRoot(Next, Chosen);
    if (const Successor *Target = successorOf(Next)) {
      adoptShim(Next, *Target);
      Found.push_back(std::move(Next));
      continue;
    }
    if (Chosen.KeepsShims)
      planShim(Next, Config);
    const bool ConvertsKernelForms =
        Next.OnBoundary || !Chosen.Only.empty() || isNamedBy(Next, Chosen.Convert);
    const Signature &Shown = Described.at(Family.front());
    for (const Group &Parts : findGroups(Shown, Config.Names))
      if (ConvertsKernelForms || !Parts.IsKernelForm)
        Next.Handles.push_back(
            {.Parts = Parts,
             .IsNamedAsShapeInfo =
                 hintsOf(Shown.Params[Parts.Shape].Name, Config.Names).ShapeInfo});
    if (!Next.Handles.empty())
      Found.push_back(std::move(Next));
  }
  llvm::sort(Found, [](const Candidate &A, const Candidate &B) {
    return std::tie(A.Where, A.Ids) < std::tie(B.Where, B.Ids);
  });
  findClashes(Found, Known);
  return Found;
}

static void meetDeclarations(Candidate &Subject, const Facts &Known, const Selection &Chosen) {
  for (const Function *Member : Subject.Members) {
    for (const Obstacle &Each : Member->Obstacles)
      if (!Chosen.IsExcluded(Each.Where.File))
        Subject.addObstacle(Each);
    if (!Member->IsDefined)
      Subject.addObstacle({Reason::NoDefinition, *Member->Places.begin(),
                           "no compile command covers its definition"});
    for (const std::string &Relative : Member->Relatives)
      if (!Known.Functions.contains(Relative))
        Subject.addObstacle({Reason::NotEditable, *Member->Places.begin(),
                             "it overrides or specialises a function that cannot change"});
  }
  meetLinkedUses(Subject, Known);
  meetProbes(Subject, Known);
  meetEarlyDefinitions(Subject, Known);
  for (const Place &At : placesOf(Subject))
    if (!Chosen.IsEditable(At.File))
      Subject.addObstacle(
          {Reason::NotEditable, At, "it is declared in a generated, excluded or outside file"});
}

void findLastingObstacles(std::vector<Candidate> &All, const Facts &Known,
                          const Selection &Chosen) {
  std::map<std::string, Candidate *> ById;
  for (Candidate &Subject : All) {
    meetDeclarations(Subject, Known, Chosen);
    for (const std::string &Id : Subject.Ids)
      ById[Id] = &Subject;
  }
  for (const Call &Site : Known.Calls) {
    const auto Found = ById.find(Site.Callee);
    if (Found == ById.end())
      continue;
    Candidate &Subject = *Found->second;
    if (!Chosen.IsEditable(Site.Where.File))
      Subject.addObstacle({Reason::NotEditable, Site.Where,
                           "it is called in a generated, excluded or outside file", true});
    else if (Subject.OldForm == Candidate::Shim::Exists && !Chosen.IsSelected(Site.Where.File))
      Subject.addObstacle({Reason::NotEditable, Site.Where, "the call is outside the PATH", true});
  }
}

} // namespace ndmigrate
