#include "checkers/analysis/collect/References.h"

#include "checkers/analysis/collect/Calls.h"
#include "checkers/analysis/collect/Declarations.h"
#include "checkers/analysis/collect/Probes.h"
#include "checkers/analysis/collect/Uses.h"
#include "checkers/analysis/facts/ShimMessage.h"
#include "checkers/analysis/proof/Changes.h"
#include "checkers/analysis/proof/ConductReader.h"

#include "clang/AST/RecursiveASTVisitor.h"
#include "clang/Basic/SourceManager.h"
#include "llvm/Support/DJB.h"
#include "llvm/Support/Path.h"

namespace ndmigrate {

using namespace clang;

namespace {

SourceLocation nameLocationOf(const Expr &Node) {
  const auto *Call = dyn_cast<CallExpr>(&Node);
  const Expr *Name = Call ? Call->getCallee()->IgnoreParenImpCasts() : &Node;
  if (const auto *Ref = dyn_cast<DeclRefExpr>(Name))
    return Ref->getLocation();
  if (const auto *Overloads = dyn_cast<OverloadExpr>(Name))
    return Overloads->getNameLoc();
  if (const auto *Member = dyn_cast<CXXDependentScopeMemberExpr>(Name))
    return Member->getMemberLoc();
  if (const auto *Scoped = dyn_cast<DependentScopeDeclRefExpr>(Name))
    return Scoped->getLocation();
  return Name->getExprLoc();
}

/// A specialised member is first declared by the instantiation of its class, where nobody wrote it.
bool isWritten(const FunctionDecl &Declared) {
  return &writtenForm(Declared) == Declared.getCanonicalDecl() &&
         !(Declared.getInstantiatedFromMemberFunction() && Declared.isFirstDecl());
}

class ReferenceFinder : public RecursiveASTVisitor<ReferenceFinder> {
public:
  ReferenceFinder(const Library &Lib, const FactRequest &Request,
                  llvm::function_ref<bool(SourceLocation)> Matters, UnitFacts &Into)
      : Lib(Lib), Request(Request), Matters(Matters), Into(Into),
        Sources(Lib.context().getSourceManager()) {}

  std::vector<SourceLocation> run() {
    TraverseAST(Lib.context());
    if (Request.Depth == FactRequest::Everything && !Request.Names.empty())
      noteProbingTraits(Request.Names, Lib, Into.Found);
    for (const auto &[Callee, Where] : Resolved)
      ++Into.Resolutions[{Where.File, qualifiedName(*Callee), Ranks.lookup(Callee)}];
    return Touched;
  }

  // NOLINTBEGIN(readability-identifier-naming): RecursiveASTVisitor's names
  bool shouldVisitTemplateInstantiations() const {
    return !Request.Names.empty() && Request.Depth != FactRequest::ConductOnly;
  }

  bool TraverseDecl(Decl *Declared) {
    if (!Declared || isa<TranslationUnitDecl, NamespaceDecl, LinkageSpecDecl>(Declared))
      return RecursiveASTVisitor::TraverseDecl(Declared);
    const SourceLocation Loc = Declared->getLocation();
    if (Loc.isInvalid() ||
        (Sources.isInSystemHeader(Loc) && !Request.WholeBodies && !mayHoldShim(Loc)) ||
        (isa<FunctionDecl>(Declared) && !Matters(Loc) && !mayHoldShim(Loc)))
      return true;
    return RecursiveASTVisitor::TraverseDecl(Declared);
  }

  bool VisitFunctionDecl(const FunctionDecl *Declared) {
    if (Declared->isImplicit() || isa<CXXDeductionGuideDecl>(Declared))
      return true;
    const bool IsWritten = isWritten(*Declared);
    if (Request.Depth == FactRequest::ConductOnly) {
      if (IsWritten && Declared->doesThisDeclarationHaveABody() && Declared->getBody() &&
          Request.Names.contains(Target{Declared}.name().Name))
        noteConduct(*Declared, Lib, Into.Found.Conducted);
      return true;
    }
    const bool IsShim = successorOf(*Declared, Lib).has_value();
    // A shim follows its successor, and a call of either counts as a call of the same function.
    if (IsWritten && isWatched(*Declared) && !Ranks.contains(&writtenForm(*Declared)) &&
        !Sources.isInSystemHeader(Declared->getLocation()))
      Ranks[&writtenForm(*Declared)] = nextRankAt(Declared->getLocation(), IsShim);
    understand(Declared->getNameInfo());
    if (mayConvert(*Declared) ||
        (Request.Discovers && Lib.hasShapeInteger() && !Declared->isTemplateInstantiation() &&
         Lib.mayTakeArrayInPieces(*Declared)))
      noteFunction(*Declared, Lib, Into.Found);
    if (Request.Names.empty())
      return true;
    noteLinked(*Declared, Declared->getLocation(),
               Declared->isThisDeclarationADefinition() ? "defined" : "declared");
    if (isWatched(*Declared) && Request.Depth == FactRequest::Everything)
      noteNamesake(*Declared, Lib, Into.Found);
    if (IsWritten && mayConvert(*Declared)) {
      noteDeclaration(*Declared, Lib, Into.Found);
      Touched.push_back(Declared->getLocation());
    }
    if (Declared->doesThisDeclarationHaveABody() && Declared->getBody() && !IsShim)
      readCalls(BodyTree(*Declared), Declared->getLocation());
    return true;
  }

  bool VisitVarDecl(const VarDecl *Variable) {
    const auto *Param = dyn_cast<ParmVarDecl>(Variable);
    if (!Variable->isLocalVarDecl() && !(Param && Param->hasUninstantiatedDefaultArg()))
      readInitialiser(Variable->getInit());
    return true;
  }

  bool VisitFieldDecl(const FieldDecl *Field) {
    readInitialiser(Field->getInClassInitializer());
    return true;
  }

  bool VisitCallExpr(const CallExpr *Call) {
    Callees.insert(Call->getCallee()->IgnoreParenImpCasts());
    return true;
  }

  /// The visitor leaves out a generic lambda's instantiations.
  bool VisitLambdaExpr(const LambdaExpr *Lambda) {
    if (Lambda->isGenericLambda() && shouldVisitTemplateInstantiations())
      for (FunctionDecl *Instance : Lambda->getDependentCallOperator()->specializations())
        if (Instance->getBody())
          noteInstance(*Instance);
    return true;
  }

  bool VisitCXXDependentScopeMemberExpr(const CXXDependentScopeMemberExpr *Ref) {
    leaveOpen(*Ref, Ref->getMember());
    return true;
  }

  bool VisitDependentScopeDeclRefExpr(const DependentScopeDeclRefExpr *Ref) {
    leaveOpen(*Ref, Ref->getDeclName());
    return true;
  }

  bool VisitDecltypeTypeLoc(DecltypeTypeLoc Written) { return probe(Written.getUnderlyingExpr()); }
  bool VisitUnaryExprOrTypeTraitExpr(const UnaryExprOrTypeTraitExpr *Size) { return probe(Size); }
  bool VisitRequiresExpr(const RequiresExpr *Test) {
    for (const concepts::Requirement *Each : Test->getRequirements())
      if (const auto *Simple = dyn_cast<concepts::ExprRequirement>(Each);
          Simple && !Simple->isExprSubstitutionFailure())
        probe(Simple->getExpr());
    return true;
  }

  /// What an error left of an expression says nothing of what its names mean.
  static bool TraverseRecoveryExpr(RecoveryExpr * /*Broken*/) { return true; }

  bool VisitDeclRefExpr(const DeclRefExpr *Ref) {
    understand(Ref->getNameInfo());
    if (const auto *Named = dyn_cast<FunctionDecl>(Ref->getDecl()))
      readMention(*Ref, *Named);
    return true;
  }

  bool VisitMemberExpr(const MemberExpr *Ref) {
    understand(Ref->getMemberNameInfo());
    if (const auto *Named = dyn_cast<FunctionDecl>(Ref->getMemberDecl()))
      readMention(*Ref, *Named);
    return true;
  }

  bool VisitOverloadExpr(const OverloadExpr *Ref) {
    understand(Ref->getNameInfo());
    for (const NamedDecl *Choice : Ref->decls())
      if (const FunctionDecl *Named = Choice->getUnderlyingDecl()->getAsFunction())
        readMention(*Ref, *Named);
    return true;
  }
  // NOLINTEND(readability-identifier-naming)

private:
  bool isWatched(const FunctionDecl &Declared) const {
    return Request.Names.contains(spelledName(Declared));
  }

  /// Each file counts for itself, since an include that the edits add may bring namesakes.
  unsigned nextRankAt(SourceLocation Loc, bool IsShim) {
    const StringRef File = llvm::sys::path::filename(Sources.getFilename(Sources.getFileLoc(Loc)));
    unsigned &Last = LastRanks.try_emplace(File, llvm::djbHash(File)).first->second;
    return IsShim ? Last : ++Last;
  }

  bool probe(const Expr *Operand) {
    if (Request.Depth == FactRequest::Everything && Operand->isInstantiationDependent() &&
        !Sources.isInSystemHeader(Operand->getBeginLoc()))
      noteProbingCalls(Operand, Request.Names, Lib, Into.Found);
    return true;
  }

  void leaveOpen(const Expr &Ref, DeclarationName Name) {
    if (Request.Depth == FactRequest::Everything && Request.Names.contains(Name.getAsString()))
      Into.Found.Open.insert(Locator(Lib.context()).placeOf(nameLocationOf(Ref)));
  }

  /// A call that the lambda's text already tells is described there, with the locals around it.
  void noteInstance(const FunctionDecl &Instance) {
    const BodyTree Tree(Instance);
    const Locator Places(Lib.context(), Instance.getLocation());
    std::optional<UnseenCode> Unseen;
    for (const Stmt *Node : Tree.nodes()) {
      const auto Invoked = Invocation::of(Node);
      if (!Invoked || !Invoked->Callee || !isWatched(*Invoked->Callee))
        continue;
      const auto &Value = cast<Expr>(*Node);
      noteResolution(Value, *Invoked->Callee, Places);
      const Place Where = Places.placeOf(nameLocationOf(Value));
      const bool IsKnown = llvm::any_of(Into.Found.Calls, [&](const Call &Each) {
        return Each.Where == Where && Each.Callee == idOf(*Invoked->Callee);
      });
      if (!IsKnown)
        if (std::optional<Call> Described =
                readCall(Value, *Invoked->Callee, Tree, Places, Unseen)) {
          std::vector<Call> Calls = {std::move(*Described)};
          keepCalls(Calls, Tree, Instance.getLocation());
        }
    }
  }

  bool mayHoldShim(SourceLocation Loc) {
    const auto [Known, IsNew] =
        ShimFiles.try_emplace(Sources.getFileID(Sources.getExpansionLoc(Loc)));
    if (IsNew)
      Known->second = Sources.getBufferData(Known->first).contains(ShimMark);
    return Known->second;
  }

  void understand(const DeclarationNameInfo &Name) {
    if (Request.InSpiteOfErrors && Request.Names.contains(Name.getAsString()))
      Into.Understood.insert(Locator(Lib.context()).placeOf(Sources.getSpellingLoc(Name.getLoc())));
  }

  bool mayConvert(const FunctionDecl &Declared) const {
    return Request.Depth == FactRequest::Everything &&
           Lib.mayTakeArrayInPieces(writtenForm(Declared)) &&
           (Request.Names.empty() || (isWatched(Declared) && Lib.canUseArray()));
  }

  /// The linker knows such a function by its name alone, so no error would tell of a change.
  void noteLinked(const FunctionDecl &Named, SourceLocation Loc, StringRef What) {
    if (Request.Depth != FactRequest::Everything || !Named.isExternC() || !isWatched(Named) ||
        mayConvert(Named))
      return;
    Obstacle Found{Reason::CUse, Locator(Lib.context()).placeOf(Loc),
                   "it is " + What.str() + " in C, which cannot make or read a handle",
                   /*AtCall=*/What != "defined"};
    if (Lib.canUseArray()) {
      Found.Why = Reason::UnsupportedSignature;
      Found.Detail = "it is " + What.str() + " with other parameter types here";
    }
    Into.Found.Linked[idOf(Named)].insert(std::move(Found));
  }

  void refuse(const FunctionDecl &Callee, Reason Why, SourceLocation Loc, StringRef Detail) {
    noteFunction(Callee, Lib, Into.Found)
        .Obstacles.insert({Why, Locator(Lib.context()).placeOf(Loc), Detail.str(),
                           /*AtCall=*/Why != Reason::DeviceCode});
  }

  void readMention(const Expr &Ref, const FunctionDecl &Named) {
    noteLinked(Named, Ref.getExprLoc(), "used");
    if (Request.Names.empty() || !mayConvert(Named))
      return;
    if (!Callees.contains(&Ref))
      refuse(Named, Reason::AddressTaken, Ref.getExprLoc(), "its address is taken");
    else if (!Sources.isInSystemHeader(Ref.getExprLoc()))
      leaveOpen(Ref, Named.getDeclName());
  }

  void readInitialiser(const Expr *Value) {
    if (Value && !Request.Names.empty() && Request.Depth != FactRequest::ConductOnly &&
        Value->getBeginLoc().isValid() && Matters(Value->getBeginLoc()))
      readCalls(BodyTree(*Value), Value->getBeginLoc());
  }

  /// Which function a template calls is known only in its instantiations.
  bool awaitsInstantiation(const Expr &Node) const {
    const auto *Call = dyn_cast<CallExpr>(&Node);
    if (!Call || !Call->isTypeDependent())
      return false;
    const Expr *Callee = Call->getCallee()->IgnoreParenImpCasts();
    const bool IsWatched = Request.Names.contains(dependentNameOf(*Call));
    if (isa<CXXDependentScopeMemberExpr, DependentScopeDeclRefExpr>(Callee))
      return IsWatched;
    // Its argument's namespace may come to offer a converted function.
    if (const auto *Lookup = dyn_cast<UnresolvedLookupExpr>(Callee);
        Lookup && Lookup->requiresADL() && IsWatched)
      return true;
    const FunctionDecl *Likely = likelyCallee(*Call);
    return Likely && mayConvert(*Likely);
  }

  /// The trap that compiles: a storage object that is taken for the array's data.
  bool takesStorageAsData(const Invocation &Call) const {
    return isa<CXXConstructorDecl>(Call.Callee) && !Call.Arguments.empty() &&
           Call.Arguments[0]->getType()->isVoidPointerType() &&
           Lib.classOf(Call.Arguments[0]->IgnoreImpCasts()->getType()->getPointeeType()) ==
               LibraryClass::Storage;
  }

  void readCalls(const BodyTree &Tree, SourceLocation Home) {
    const Locator Places(Lib.context(), Home);
    std::vector<Call> Calls;
    std::optional<UnseenCode> Unseen;
    for (const Stmt *Node : Tree.nodes()) {
      const auto Invoked = Invocation::of(Node);
      if (!Invoked)
        continue;
      const auto &Value = cast<Expr>(*Node);
      Into.NeedsWholeBodies |= awaitsInstantiation(Value);
      if (!Invoked->Callee)
        continue;
      if (takesStorageAsData(*Invoked))
        ++Into.Resolutions[{Places.placeOf(Home).File, qualifiedName(*Invoked->Callee),
                            Resolution::StorageAsData}];
      if (!isWatched(*Invoked->Callee))
        continue;
      noteResolution(Value, *Invoked->Callee, Places);
      if (auto Described = readCall(Value, *Invoked->Callee, Tree, Places, Unseen))
        Calls.push_back(std::move(*Described));
    }
    if (!Calls.empty())
      keepCalls(Calls, Tree, Home);
  }

  void noteResolution(const Expr &Node, const FunctionDecl &Callee, const Locator &Places) {
    const auto *Constructor = dyn_cast<CXXConstructorDecl>(&Callee);
    Into.Resolutions[{Places.placeOf(nameLocationOf(Node)).File, "", Resolution::AnyCall}] = 1;
    // A support class may have a method with a watched name.
    if (!Node.isTypeDependent() && !Sources.isInSystemHeader(Callee.getLocation()) &&
        !Lib.belongsToLibrary(*Callee.getDeclContext()) &&
        !(Constructor && Constructor->isCopyOrMoveConstructor()))
      Resolved.insert({&writtenForm(Callee), Places.placeOf(nameLocationOf(Node))});
  }

  std::optional<Call> readCall(const Expr &Node, const FunctionDecl &Callee, const BodyTree &Tree,
                               const Locator &Places, std::optional<UnseenCode> &Unseen) {
    const SourceLocation Name = nameLocationOf(Node);
    if (!mayConvert(Callee)) {
      // Matters only if another instantiation makes the same call reach a converted function.
      if (Tree.function() && Tree.function()->isTemplateInstantiation() &&
          !Places.isFromMacroBody(Name))
        Into.Found.Calls.insert({.Where = Places.placeOf(Name), .Callee = idOf(Callee)});
      return std::nullopt;
    }
    noteFunction(Callee, Lib, Into.Found);
    if (Tree.function() && isDeviceCode(*Tree.function(), Lib)) {
      refuse(Callee, Reason::DeviceCode, Name, "device code calls it");
      return std::nullopt;
    }
    if (Sources.isInSystemHeader(Name)) {
      refuse(Callee, Reason::UnsupportedCall, Callee.getLocation(),
             "a library template, such as emplace or make_shared, is given its arguments");
      return std::nullopt;
    }
    if (!Unseen)
      Unseen.emplace(Tree, Lib);
    std::variant<Call, Obstacle> Result = describeCall(Node, Name, Tree, *Unseen, Lib, Places);
    if (const auto *Trouble = std::get_if<Obstacle>(&Result)) {
      refuse(Callee, Trouble->Why, Name, Trouble->Detail);
      return std::nullopt;
    }
    std::optional Described = std::get<Call>(std::move(Result));
    Described->Where = Places.placeOf(Name);
    Described->Callee = idOf(Callee);
    return Described;
  }

  void keepCalls(std::vector<Call> &Calls, const BodyTree &Tree, SourceLocation Home) {
    const Locator Places(Lib.context(), Home);
    const Place Where = Places.placeOf(Home);
    if (!Into.Found.Scopes.contains(Where))
      Into.Found.Scopes[Where] = describeScope(Tree, Lib, Places);
    Touched.push_back(Home);
    for (Call &Each : Calls) {
      Each.Scope = Where;
      Each.Caller = Tree.function() ? idOf(*Tree.function()) : "";
      Into.Found.Calls.insert(std::move(Each));
    }
  }

  const Library &Lib;
  const FactRequest &Request;
  llvm::function_ref<bool(SourceLocation)> Matters;
  UnitFacts &Into;
  const SourceManager &Sources;
  llvm::DenseSet<const Expr *> Callees;
  llvm::DenseMap<const FunctionDecl *, unsigned> Ranks;
  llvm::StringMap<unsigned> LastRanks;
  llvm::DenseMap<FileID, bool> ShimFiles;
  std::set<std::pair<const FunctionDecl *, Place>> Resolved;
  std::vector<SourceLocation> Touched;
};

} // namespace

std::vector<SourceLocation> findReferences(const Library &Lib, const FactRequest &Request,
                                           llvm::function_ref<bool(SourceLocation)> Matters,
                                           UnitFacts &Into) {
  return ReferenceFinder(Lib, Request, Matters, Into).run();
}

} // namespace ndmigrate
