#include "checkers/analysis/ast/Paths.h"

#include "checkers/analysis/ast/BodyTree.h"

#include "clang/AST/DeclTemplate.h"
#include "clang/AST/ExprCXX.h"

namespace ndmigrate {

using namespace clang;

const Expr *objectOf(const Expr &Call) {
  const auto *Spelled = dyn_cast<CallExpr>(&Call);
  if (!Spelled)
    return nullptr;
  if (isa<CXXOperatorCallExpr>(Call))
    return isa_and_nonnull<CXXMethodDecl>(Spelled->getDirectCallee()) ? Spelled->getArg(0)
                                                                      : nullptr;
  const Expr *Callee = Spelled->getCallee()->IgnoreParens();
  if (const auto *Resolved = dyn_cast<MemberExpr>(Callee))
    return Resolved->getBase();
  const auto *Unresolved = dyn_cast<UnresolvedMemberExpr>(Callee);
  return Unresolved && !Unresolved->isImplicitAccess() ? Unresolved->getBase() : nullptr;
}

const RecordDecl *heldRecord(QualType Type) {
  if (Type.isNull())
    return nullptr;
  Type = Type.getNonReferenceType();
  if (Type->isPointerType())
    Type = Type->getPointeeType();
  if (const auto *Wrapper =
          dyn_cast_or_null<ClassTemplateSpecializationDecl>(Type->getAsCXXRecordDecl());
      Wrapper &&
      (Wrapper->getName().ends_with("_ptr") || Wrapper->getName().ends_with("_ptr_access") ||
       Wrapper->getName() == "optional") &&
      Wrapper->getTemplateArgs()[0].getKind() == TemplateArgument::Type)
    Type = Wrapper->getTemplateArgs()[0].getAsType();
  return Type->getAsRecordDecl();
}

Paths::Paths(const Library &Lib) : Lib(Lib) {
  for (const AccessPath &Each : llvm::reverse(Lib.profile().Table.Paths))
    if (!Each.Class.empty())
      ByName[Each.Name].push_back(&Each);
}

const Strings &Paths::lineageOf(const RecordDecl &Record) const {
  const auto [Known, IsNew] = Lineages.try_emplace(&Record);
  if (!IsNew)
    return Known->second;
  const NamedDecl *Alias = Record.getTypedefNameForAnonDecl();
  const std::string Name = qualifiedName(Alias ? *Alias : Record);
  const Profile &Config = Lib.profile();
  Strings Names;
  for (const ListedClass &Each : Config.Table.Classes) {
    // The profile may name these by an alias.
    const bool IsNamedByKey =
        Each.Role == Lib.classOf(&Record) &&
        llvm::is_contained({Config.Array.Class, Config.Storage.Class, Config.Interop.Class},
                           Each.Name);
    if (Each.Name == Name || IsNamedByKey)
      Names.push_back(Each.Name);
  }
  if (const auto *Class = dyn_cast_or_null<CXXRecordDecl>(Record.getDefinition()))
    for (const CXXBaseSpecifier &Base : Class->bases())
      if (const RecordDecl *Parent = Base.getType()->getAsRecordDecl())
        llvm::append_range(Names, lineageOf(*Parent));
  return Known->second = std::move(Names);
}

bool Paths::isA(const RecordDecl *Record, StringRef Class) const {
  return Record && llvm::is_contained(lineageOf(*Record), Class);
}

LibraryClass Paths::roleOf(const RecordDecl *Record) const {
  if (!Record || lineageOf(*Record).empty())
    return LibraryClass::None;
  return std::ranges::find(Lib.profile().Table.Classes, lineageOf(*Record).front(),
                           &ListedClass::Name)
      ->Role;
}

const Paths::PathList &Paths::ofFunction(const FunctionDecl &Callee) const {
  const auto [Known, IsNew] = Functions.try_emplace(&Callee);
  if (IsNew && (Callee.getIdentifier() || isa<CXXConstructorDecl>(Callee))) {
    const std::string Name = qualifiedName(Callee);
    for (const AccessPath &Each : llvm::reverse(Lib.profile().Table.Paths))
      if (Each.Class.empty() && matchesAny({Each.Name}, Name))
        Known->second.push_back(&Each);
  }
  return Known->second;
}

bool Paths::fits(const AccessPath &Path, ArrayRef<const Expr *> Arguments) const {
  if (Path.IsField || Arguments.size() < Path.Arguments.size())
    return false;
  return (Path.TakesMore || llvm::all_of(Arguments.drop_front(Path.Arguments.size()),
                                         llvm::IsaPred<CXXDefaultArgExpr>)) &&
         llvm::all_of(llvm::zip(Path.Arguments, Arguments), [&](const auto &Both) {
           const auto &[Wanted, Given] = Both;
           return Wanted.What != PathArgument::Constant ||
                  constantOf(Given, Lib.context()) == Wanted.Number;
         });
}

const AccessPath *Paths::of(const Expr &Node) const {
  const auto *Read = dyn_cast<MemberExpr>(&Node);
  const std::optional<Invocation> Call = Invocation::of(&Node);
  const NamedDecl *Named = Read   ? dyn_cast<FieldDecl>(Read->getMemberDecl())
                           : Call ? static_cast<const NamedDecl *>(Call->Callee)
                                  : nullptr;
  if (!Named)
    return nullptr;
  const auto *Home = dyn_cast<RecordDecl>(Named->getDeclContext());
  if (const auto Found =
          Home && Named->getIdentifier() ? ByName.find(Named->getName()) : ByName.end();
      Found != ByName.end()) {
    const Expr *Object = Read ? Read->getBase() : objectOf(Node);
    const RecordDecl *Written = Object ? heldRecord(Object->IgnoreImpCasts()->getType()) : nullptr;
    for (const AccessPath *Each : Found->second)
      if ((Call ? fits(*Each, Call->Arguments) : Each->IsField) &&
          (isA(Home, Each->Class) || isA(Written, Each->Class)))
        return Each;
  }
  if (Call && Call->Callee)
    for (const AccessPath *Each : ofFunction(*Call->Callee))
      if (fits(*Each, Call->Arguments))
        return Each;
  return nullptr;
}

const AccessPath *Paths::ofItem(const AccessPath &List, std::optional<int64_t> Item) const {
  for (const AccessPath *Each : ByName.lookup(List.Name))
    if (Each->Class == List.Class && Each->IsList && (!Each->Item || Each->Item == Item))
      return Each;
  return nullptr;
}

const AccessPath *Paths::giving(Member Wanted, const RecordDecl *Record) const {
  for (const AccessPath &Each : Lib.profile().Table.Paths)
    if (Each.Gives == Wanted && Each.Arguments.empty() && isA(Record, Each.Class))
      return &Each;
  return nullptr;
}

} // namespace ndmigrate
