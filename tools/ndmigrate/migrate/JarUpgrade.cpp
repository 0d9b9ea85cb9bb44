#include "tools/ndmigrate/migrate/JarUpgrade.h"

#include "checkers/profile/NameHints.h"

#include "llvm/ADT/STLExtras.h"

namespace ndmigrate {
namespace {

/// A jar has no lines, so a number stands for the place.
Exports numbered(const std::vector<Export> &Functions) {
  Exports All;
  for (Export Each : Functions) {
    Each.Where.Offset = static_cast<unsigned>(All.size());
    All.emplace(Each.Where, Each);
  }
  return All;
}

bool hasNames(const Export &Function) {
  return Function.Params.empty() || !Function.Params.front().Name.empty();
}

/// Java's calls are told apart by their names and the number of their arguments.
bool lookAlike(const Export &A, const Export &B) {
  return A.Name == B.Name && A.Params.size() == B.Params.size();
}

std::string hindranceOf(const Pairing &Each, const JarVersions &Both) {
  if (!Each.New || Each.KeepsTypes)
    return "";
  if (!hasNames(Each.Old) || !hasNames(*Each.New))
    return std::string("its parameters have no names; add the library's sources to ") +
           (hasNames(Each.Old) ? "--to-classpath" : "--java-classpath");
  if (llvm::count_if(Both.Old, [&](const Export &Other) { return lookAlike(Other, Each.Old); }) > 1)
    return "another native has its name and as many parameters";
  return Each.Item.empty() ? "" : Both.Hindrance;
}

bool dropsByteOffset(const Pairing &Each, const NameWords &Words) {
  const llvm::ArrayRef Old = Each.Old.Params;
  return Each.New && !Old.empty() && hintsOf(Old.back().Name, Words).Bytes &&
         std::ranges::equal(Old.drop_back(), Each.New->Params, {}, &ExportedParam::Name,
                            &ExportedParam::Name);
}

NativeFunction nativeFunctionOf(const Pairing &Each, const NameWords &Words) {
  NativeFunction Made{.Name = Each.Old.Name,
                      .Arity = static_cast<unsigned>(Each.Old.Params.size()),
                      .OldForm = Candidate::Shim::Exists,
                      .Doubt = Each.Doubt,
                      .Outline = Each.New ? outlineOf(*Each.New) : "",
                      .DropsByteOffset = dropsByteOffset(Each, Words)};
  if (!Each.Next)
    return Made;
  Made.NewName = Each.Next->Name;
  Made.Order = Each.Next->Order;
  for (const Group &Parts : Each.Next->Arrays)
    Made.Handles.push_back({Parts});
  return Made;
}

} // namespace

llvm::Expected<std::vector<Pairing>> pairJars(const JavaSide &Java, const Project &Code) {
  llvm::Expected<JarVersions> Both = Java.compareJars();
  if (!Both)
    return Both.takeError();
  llvm::Expected<std::vector<Pairing>> All =
      pairExports(numbered(Both->Old), numbered(Both->New), Code.Settings.Pairings, Code.Config);
  if (!All)
    return All;
  for (Pairing &Each : *All)
    if (std::string Why = hindranceOf(Each, *Both); !Why.empty())
      Each = {.Old = Each.Old, .New = Each.New, .Doubt = std::move(Why), .IsListed = Each.IsListed};
  return All;
}

llvm::Expected<JavaUpgrade> upgradeJava(const Workspace &Work, Remainder &Left) {
  std::vector<NativeFunction> Functions;
  Functions.reserve(Work.JavaPairings.size());
  for (const Pairing &Each : Work.JavaPairings)
    Functions.push_back(nativeFunctionOf(Each, Work.Code.Config.Names));
  llvm::Expected<JavaUpgrade> Done = Work.Java.upgrade(Functions);
  if (!Done)
    return Done;
  const auto FromRoot = [&](Remark Each) {
    Each.Where.File = Work.Code.relative(Each.Where.File);
    return Each;
  };
  for (const Remark &Each : Done->Left)
    Left.Uses.insert(FromRoot(Each));
  for (const Remark &Each : Done->Settled)
    Left.Settled.insert(FromRoot(Each));
  for (const Pairing &Each : Work.JavaPairings)
    if (!Each.Next && !Each.Item.empty() && llvm::is_contained(Done->Unsettled, Each.Old.Name))
      Left.Unsettled.push_back(&Each);
  return Done;
}

} // namespace ndmigrate
