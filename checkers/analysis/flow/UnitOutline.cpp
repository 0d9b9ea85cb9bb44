#include "checkers/analysis/flow/UnitOutline.h"

#include "checkers/analysis/ast/Bodies.h"
#include "checkers/analysis/flow/LibraryValues.h"
#include "checkers/analysis/flow/Ownership.h"

#include "clang/AST/ASTContext.h"
#include "clang/AST/DeclFriend.h"
#include "clang/AST/ExprCXX.h"
#include "clang/Basic/SourceManager.h"

namespace ndmigrate {

using namespace clang;

namespace {

class Outliner {
public:
  explicit Outliner(FunctionCache &Functions)
      : Functions(Functions), Lib(Functions.library()), Table(Functions.paths()) {}

  UnitOutline run() {
    for (const Decl *Each : Lib.context().getTraversalScope())
      add(Each);
    return std::move(Result);
  }

private:
  struct Traits {
    bool ReadsParts = false, HoldsHandles = false, HasOpenObjects = false, IsDeprecated = false;
  };

  void add(const Decl *Declared) {
    if (!Declared || (!isa<TranslationUnitDecl>(Declared) &&
                      (Declared->isImplicit() ||
                       Lib.context().getSourceManager().isInSystemHeader(Declared->getLocation()))))
      return;
    if (const auto *Friend = dyn_cast<FriendDecl>(Declared))
      return add(Friend->getFriendDecl());
    if (const auto *Template = dyn_cast<TemplateDecl>(Declared))
      return add(Template->getTemplatedDecl());
    if (const auto *Function = dyn_cast<FunctionDecl>(Declared))
      return addFunction(*Function);
    if (const auto *Global = dyn_cast<VarDecl>(Declared)) {
      Traits Ignored;
      return scan(Global->getInit(), Ignored);
    }
    const auto *Class = dyn_cast<CXXRecordDecl>(Declared);
    if (Class && (!Class->isThisDeclarationADefinition() ||
                  isTemplateInstantiation(Class->getTemplateSpecializationKind())))
      return;
    if (Class)
      Result.Classes.push_back(Class);
    if (const auto *Scope = dyn_cast<DeclContext>(Declared))
      for (const Decl *Member : Scope->decls())
        add(Member);
  }

  void addFunction(const FunctionDecl &Function) {
    Result.Declarations.push_back(&Function);
    if (!Function.doesThisDeclarationHaveABody() || !Function.getBody())
      return;
    const size_t MembersUsed = Result.MemberUses.size(), ShimsUsed = Result.DeprecatedUses.size();
    Traits Found{.IsDeprecated = Function.isDeprecated()};
    if (const auto *Constructor = dyn_cast<CXXConstructorDecl>(&Function))
      for (const CXXCtorInitializer *Each : Constructor->inits())
        if (Each->isWritten())
          scan(Each->getInit(), Found);
    scan(Function.getBody(), Found);
    Triggers Pulls;
    Pulls.add(Trigger::ReadsPart, Found.ReadsParts);
    Pulls.add(Trigger::HoldsHandle, Found.HoldsHandles);
    Pulls.add(Trigger::TakesPieces, Lib.mayTakeArrayInPieces(Function));
    Pulls.add(Trigger::CallsShim, Result.DeprecatedUses.size() > ShimsUsed);
    Pulls.add(Trigger::StoresOffset, Result.MemberUses.size() > MembersUsed);
    Result.Definitions.push_back({&Function, OutlinedFunction::Written, Pulls});
    // One instantiation shows what the template leaves open, and has a control-flow graph.
    Triggers Open;
    // Where the shortcuts are off, an instance costs no further parse.
    Open.add(Trigger::ReadsPart,
             Found.HasOpenObjects || (Found.ReadsParts && !Lib.profile().Title.empty()));
    Open.add(Trigger::HoldsHandle, Found.HoldsHandles);
    if (const FunctionDecl *Instance = Open.empty() ? nullptr : instanceOf(Function))
      Result.Definitions.push_back({Instance, OutlinedFunction::Instance, Open});
  }

  static const ClassTemplateDecl *templateOf(const CXXRecordDecl &Class) {
    const auto *Partial = dyn_cast<ClassTemplatePartialSpecializationDecl>(&Class);
    return Partial ? Partial->getSpecializedTemplate() : Class.getDescribedClassTemplate();
  }

  static const FunctionDecl *instanceOf(const FunctionDecl &Pattern) {
    if (Pattern.isTemplated())
      bodiesOf(Pattern.getASTContext()).noteNeedOfInstances(Pattern);
    const auto IsInstance = [](const FunctionDecl *Each) {
      return Each->isTemplateInstantiation() && Each->getBody();
    };
    if (const FunctionTemplateDecl *Template = Pattern.getDescribedFunctionTemplate())
      for (const FunctionDecl *Each : Template->specializations())
        if (IsInstance(Each))
          return Each->getDefinition();
    const auto *Method = dyn_cast<CXXMethodDecl>(&Pattern);
    if (const ClassTemplateDecl *Template = Method ? templateOf(*Method->getParent()) : nullptr)
      for (const CXXRecordDecl *Class : Template->specializations())
        for (const FunctionDecl *Each : Class->methods())
          if (IsInstance(Each) && &writtenForm(*Each) == Pattern.getCanonicalDecl())
            return Each->getDefinition();
    return nullptr;
  }

  void scan(const Stmt *Node, Traits &Found) {
    if (!Node)
      return;
    if (const auto *Region = dyn_cast<CapturedStmt>(Node))
      return scan(Region->getCapturedStmt(), Found);
    if (const auto *Lambda = dyn_cast<LambdaExpr>(Node))
      return scanLambda(*Lambda, Found);
    if (const auto *Call = dyn_cast<CallExpr>(Node))
      readCall(*Call, Found);
    else if (const auto *Statement = dyn_cast<DeclStmt>(Node))
      readLocals(*Statement, Found);
    else if (const auto *Open = dyn_cast<CXXDependentScopeMemberExpr>(Node))
      Found.HasOpenObjects |= isAccessorName(Open->getMember());
    else if (const ValueDecl *Referent = referentOf(*Node))
      readReference(*cast<Expr>(Node), *Referent, Found);
    else if (isa<CXXDeleteExpr, ReturnStmt, BinaryOperator>(Node) && !Node->children().empty())
      Found.HoldsHandles |= mayMoveHandle(*Node);
    for (const Stmt *Child : Node->children())
      scan(Child, Found);
  }

  /// Its values are its function's, but its paths are its own.
  void scanLambda(const LambdaExpr &Lambda, Traits &Found) {
    const bool HeldBefore = std::exchange(Found.HoldsHandles, false);
    for (const Stmt *Child : Lambda.children())
      scan(Child, Found);
    Triggers Pulls;
    Pulls.add(Trigger::HoldsHandle, Found.HoldsHandles);
    Result.Definitions.push_back({Lambda.getCallOperator(), OutlinedFunction::Lambda, Pulls});
    Found.HoldsHandles |= HeldBefore;
  }

  bool isAccessorName(DeclarationName Name) const {
    const ArrayProfile &Array = Lib.profile().Array;
    if (!Name.isIdentifier())
      return false;
    const StringRef Word = Name.getAsIdentifierInfo()->getName();
    return Array.Class.empty() ? Table.hasMemberNamed(Word)
                               : llvm::is_contained({Array.Offset.name(), Array.Storage.name(),
                                                     Array.ConstStorage.name(), Array.Shape.name()},
                                                    Word);
  }

  bool mayMoveHandle(const Stmt &Node) const {
    const auto *Operand = dyn_cast_or_null<Expr>(*Node.child_begin());
    if (!Operand || Operand->getType().isNull() || !Operand->getType()->isPointerType())
      return false;
    return isHandleType(Operand->getType(), Lib) ||
           (isa<ReturnStmt>(Node) && Lib.kindOf(Operand->getType()) == ParamKind::Array);
  }

  void readLocals(const DeclStmt &Statement, Traits &Found) {
    for (const Decl *Each : Statement.decls())
      if (const auto *Local = dyn_cast<VarDecl>(Each))
        Found.HoldsHandles |=
            Local->getType()->isPointerType() && isHandleType(Local->getType(), Lib);
      else
        add(Each);
  }

  void readReference(const Expr &Use, const ValueDecl &Referent, Traits &Found) {
    if (isa<FunctionDecl>(Referent) && Referent.getMostRecentDecl()->hasAttrs() &&
        Referent.getMostRecentDecl()->isDeprecated() && !Found.IsDeprecated)
      Result.DeprecatedUses.push_back(&Use);
    if (isa<DeclRefExpr>(Use))
      return;
    Result.MemberUses.push_back(&Use);
    const AccessPath *Path = Table.of(Use);
    Found.ReadsParts |= Parts.contains(Path ? Path->Gives : memberBehind(Referent, Lib));
    if (const FieldDecl *Own = Found.ReadsParts ? nullptr : ownFieldOf(&Use))
      Found.ReadsParts = keeperOf(*Own, Lib, Table) != nullptr;
  }

  void readCall(const CallExpr &Call, Traits &Found) {
    if (const FunctionDecl *Likely =
            Call.isTypeDependent() && !Call.getDirectCallee() ? likelyCallee(Call) : nullptr;
        Likely && Likely->isDeprecated() && !Found.IsDeprecated)
      Result.DeprecatedUses.push_back(&Call);
    const AccessPath *Path = Table.of(Call);
    const Member What = Path ? Path->Gives : Member::Other;
    Found.HoldsHandles |= callsField(Call, Lib.profile().Array.Deleters) ||
                          callsField(Call, Lib.profile().Array.Creators);
    Found.ReadsParts |= Parts.contains(What);
    const auto IsArray = [&](const Expr *Each) {
      return Table.heldClass(Each->getType()) != LibraryClass::None ||
             isHandleType(Each->getType(), Lib);
    };
    if (What != Member::Other || llvm::none_of(Call.arguments(), IsArray)) {
      Found.HoldsHandles |= What == Member::Other && createsHandle(Call, Functions);
      return;
    }
    // A helper of the user's may give a part, or delete the handle.
    const bool IsVisible = Functions.seesDefinitionOf(likelyCallee(Call));
    Found.ReadsParts |= IsVisible && (Call.getType()->isPointerType() ||
                                      Lib.kindOf(Call.getType()) == ParamKind::Integer);
    const auto IsHandle = [&](const auto *Each) { return isHandleType(Each->getType(), Lib); };
    const bool PassesHandle =
        IsVisible && (llvm::any_of(Call.arguments(), IsHandle) ||
                      llvm::any_of(likelyCallee(Call)->parameters(), IsHandle));
    Found.HoldsHandles |= PassesHandle || createsHandle(Call, Functions) ||
                          Library::calls(Call, Lib.profile().Array.Deleters);
  }

  FunctionCache &Functions;
  const Library &Lib;
  const Paths &Table;
  const SetOf<Member> Parts = signsOf({Trigger::ReadsPart}).Accessors;
  UnitOutline Result;
};

} // namespace

UnitOutline outlineOf(FunctionCache &Functions) { return Outliner(Functions).run(); }

const ValueDecl *referentOf(const Stmt &Use) {
  if (const auto *Member = dyn_cast<MemberExpr>(&Use))
    return Member->getMemberDecl();
  if (const auto *Made = dyn_cast<CXXConstructExpr>(&Use))
    return Made->getConstructor();
  if (const auto *Call = dyn_cast<CallExpr>(&Use))
    return likelyCallee(*Call);
  const auto *Name = dyn_cast<DeclRefExpr>(&Use);
  return Name ? Name->getDecl() : nullptr;
}

} // namespace ndmigrate
