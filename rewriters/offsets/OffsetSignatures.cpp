#include "rewriters/offsets/OffsetSignatures.h"

#include "checkers/profile/NameHints.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/xxhash.h"

namespace ndmigrate {
namespace {

bool isMark(llvm::StringRef Type) { return Type.ends_with(("::" + UnshiftedMark).str()); }

Resolution resolutionOf(const std::string &File, const std::string &Name, Strings Types) {
  llvm::erase_if(Types, isMark);
  const std::string Signature = Name + "(" + llvm::join(Types, ",");
  return {File, Name, static_cast<unsigned>(llvm::xxh3_64bits(Signature))};
}

} // namespace

std::string markOf(const std::string &Member, const OffsetRoles &Roles) {
  return Roles.callable(Member).Owner + "::" + UnshiftedMark.str();
}

std::string nameAfter(const std::string &Id, const OffsetRoles &Roles) {
  const std::string &Name = Roles.callable(Id).Name;
  return Roles.Keepers.contains(Id) && Roles.Factories.contains(Id)
             ? joinWords(Name, UnshiftedMark.lower())
             : Name;
}

Strings paramTypesAfter(const std::string &Id, const OffsetRoles &Roles) {
  Strings Types = Roles.callable(Id).ParamTypes;
  if (const auto Carrier = Roles.OffsetParams.find(Id);
      Carrier != Roles.OffsetParams.end() && !Roles.Keepers.contains(Id) && !Types.empty())
    Types.erase(Types.begin() + Carrier->second);
  if (const auto Received = Roles.Recipients.find(Id); Received != Roles.Recipients.end())
    Types.insert(Types.end(), Received->second.size(), Roles.Field.Stored.Canonical);
  return Types;
}

std::string flagOf(const OffsetField &Field) {
  const llvm::StringRef Name = Field.Name;
  const size_t Lead = Name.starts_with("m_") ? 2 : Name.find_first_not_of('_');
  return Name.take_front(Lead).str() + "startsInside" + (Name.ends_with("_") ? "_" : "");
}

ResolutionCounts overloadsDue(const CallCounts &Calls, const OffsetRoles &Roles) {
  ResolutionCounts Due;
  for (const auto &[Call, Count] : Calls) {
    const auto &[File, Id] = Call;
    const Callable &Callee = Roles.callable(Id);
    std::string Name = Callee.QualifiedName;
    Name += nameAfter(Id, Roles).substr(Callee.Name.size());
    Due[resolutionOf(File, Name, paramTypesAfter(Id, Roles))] += Count;
  }
  return Due;
}

ResolutionCounts overloadsReached(const CallCounts &Calls, const OffsetFacts &Edited) {
  ResolutionCounts Reached;
  for (const auto &[Call, Count] : Calls)
    if (const Callable &Callee = Edited.Functions.at(Call.second); !isMark(Callee.Owner))
      Reached[resolutionOf(Call.first, Callee.QualifiedName, Callee.ParamTypes)] += Count;
  return Reached;
}

} // namespace ndmigrate
