#include "tools/ndmigrate/migrate/OffsetExports.h"

#include "rewriters/offsets/OffsetMentions.h"
#include "rewriters/offsets/OffsetSignatures.h"
#include "rewriters/offsets/OffsetTrace.h"
#include "tools/ndmigrate/migrate/ForeignCallers.h"

#include "llvm/ADT/Sequence.h"

namespace ndmigrate {
namespace {

constexpr unsigned BitsOfJavaLong = 64;

std::string whyJavaCannotFollow(const std::string &Id, const OffsetRoles &Roles,
                                const Workspace &Work) {
  const bool IsFactory = Roles.Factories.contains(Id);
  if (!Roles.callable(Id).Owner.empty() || !(IsFactory || Roles.Recipients.contains(Id)))
    return "its foreign callers cannot be followed";
  if (!IsFactory)
    return Roles.Field.Stored.Bits == BitsOfJavaLong ? "" : "its offset would be no Java long";
  if (Work.Java.empty())
    return "its callers must give their offsets to the handles; pass --java";
  return Roles.isByteOffsetOfInterop()
             ? ""
             : "nothing shows that a handle would count its offset in the same way";
}

} // namespace

llvm::Expected<JavaOffsets> moveJavaViews(const OffsetRoles &Roles, const FileTexts &Texts,
                                          const Workspace &Work) {
  std::vector<ViewFactory> Factories;
  std::vector<BufferTaker> Takers;
  for (const auto &[Id, Each] : Roles.Known.Functions) {
    if (!Roles.exportOf(Id) || !Each.Owner.empty())
      continue;
    const auto Arity = static_cast<unsigned>(Each.ParamTypes.size());
    if (Roles.Factories.contains(Id)) {
      if (whyJavaCannotFollow(Id, Roles, Work).empty())
        Factories.push_back({Each.Name, nameAfter(Id, Roles), Arity, Roles.OffsetParams.at(Id)});
    } else if (!Each.BufferParams.empty()) {
      std::vector<int> NeedOffset;
      for (const int Param : Each.BufferParams)
        if (!dependenceOfParameter(Id, Param, Roles).empty())
          NeedOffset.push_back(Param);
      for (const unsigned Given : llvm::seq_inclusive(Each.RequiredArguments, Arity))
        Takers.push_back({Each.Name, Given, Each.BufferParams,
                          Given == Arity ? NeedOffset : std::vector<int>()});
    }
  }
  return Work.Java.moveOffsets(Factories, Takers, Texts);
}

llvm::Expected<std::set<Remark>> blockersAbroad(const OffsetRoles &Roles, const JavaOffsets &InJava,
                                                const Workspace &Work) {
  std::set<Remark> Blockers = InJava.Edits.Troubles;
  std::vector<Function> Changed;
  for (const auto &[Id, Each] : Roles.Known.Functions) {
    const Prototype *Exported = Roles.changes(Id) ? Roles.exportOf(Id) : nullptr;
    if (!Exported)
      continue;
    std::string Why = whyJavaCannotFollow(Id, Roles, Work);
    if (Roles.Recipients.contains(Id) && InJava.ViewClass.empty())
      Why = "would have to be given the offset of a view; have it take a handle";
    if (!Why.empty())
      Blockers.insert({Exported->Where, "'" + Each.Name + "' is on the boundary, and " + Why});
    Changed.push_back(asMentioned(Each, Each.Name));
  }
  std::set<Remark> Uses;
  if (llvm::Error Failed = foreignUsesOf(Changed, Work).moveInto(Uses))
    return Failed;
  Blockers.merge(Uses);
  if (!InJava.ViewClass.empty())
    Blockers.merge(unreadJavaNaming("interop", Work));
  return Blockers;
}

} // namespace ndmigrate
