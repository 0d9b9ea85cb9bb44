#include "checkers/analysis/collect/Calls.h"

#include "checkers/analysis/collect/Arguments.h"
#include "checkers/source/Tokens.h"

#include "clang/AST/Attr.h"
#include "clang/AST/DeclTemplate.h"
#include "clang/AST/ExprCXX.h"
#include "llvm/ADT/StringExtras.h"

namespace ndmigrate {

using namespace clang;

namespace {

bool isWrittenAsOneList(ArrayRef<const Expr *> Arguments, const Call &Described,
                        const Locator &Places) {
  Arguments = Arguments.take_until([](const Expr *Value) { return isa<CXXDefaultArgExpr>(Value); });
  unsigned End = 0;
  for (const auto [Value, Written] : llvm::zip(Arguments, Described.Arguments)) {
    if (!Written.Text || Written.Text->Begin < End || isa<PackExpansionExpr>(Value))
      return false;
    End = Written.Text->End;
  }
  return Arguments.empty() ||
         Places.rangeOf({Arguments.front()->getBeginLoc(), Arguments.back()->getEndLoc()});
}

bool hasDirective(const Expr &Node, SourceLocation Name, const Locator &Places) {
  const Range Text{Places.offsetOf(Name), Places.offsetOf(Node.getEndLoc())};
  return llvm::any_of(lexRange(Places.text(), Text), std::mem_fn(&RawToken::StartsDirective));
}

bool isAskedWhetherItThrows(const Stmt *Node, const BodyTree &Tree) {
  while (Node && !isa<CXXNoexceptExpr>(Node))
    Node = Tree.parentOf(Node);
  return Node != nullptr;
}

unsigned countWrittenTemplateArguments(const Expr &Node) {
  const auto *Call = dyn_cast<CallExpr>(&Node);
  const Expr *Callee = Call ? Call->getCallee()->IgnoreParenImpCasts() : nullptr;
  if (const auto *Ref = dyn_cast_or_null<DeclRefExpr>(Callee))
    return Ref->getNumTemplateArgs();
  if (const auto *Member = dyn_cast_or_null<MemberExpr>(Callee))
    return Member->getNumTemplateArgs();
  const auto *Overloads = dyn_cast_or_null<OverloadExpr>(Callee);
  return Overloads ? Overloads->getNumTemplateArgs() : 0;
}

/// A handle tells nothing of a typed pointer's element, so the call must then name it.
void noteDeductions(const Expr &Node, const FunctionDecl &Callee, Call &Into) {
  const FunctionDecl &Written = writtenForm(Callee);
  const FunctionTemplateDecl *Template = Written.getDescribedFunctionTemplate();
  if (!Template)
    return;
  const unsigned Given = countWrittenTemplateArguments(Node);
  unsigned Needed = 0;
  for (const auto [Param, Value] : llvm::zip(Written.parameters(), Into.Arguments))
    if (const QualType Pointee = Param->getType()->getPointeeType(); !Pointee.isNull())
      if (const auto *Element = Pointee->getAs<TemplateTypeParmType>();
          Element && Element->getDepth() == Template->getTemplateParameters()->getDepth() &&
          Element->getIndex() >= Given) {
        Value.IsDeducedFrom = true;
        Needed = std::max(Needed, Element->getIndex() + 1);
      }
  const TemplateArgumentList *Deduced = Callee.getTemplateSpecializationArgs();
  if (Given > 0 || !Deduced || !isa<CallExpr>(Node))
    return;
  Strings Names;
  for (const TemplateArgument &Each : Deduced->asArray().take_front(Needed)) {
    if (Each.getKind() != TemplateArgument::Type || !Each.getAsType()->isBuiltinType())
      return;
    Names.push_back(Each.getAsType().getAsString(Callee.getASTContext().getPrintingPolicy()));
  }
  Into.DeducedArguments = "<" + llvm::join(Names, ", ") + ">";
}

/// A view keeps the order of its arguments with braces, where its signed offset takes no size_t.
void avoidNarrowing(ArrayRef<const Expr *> Arguments, const Library &Lib, Call &Into) {
  if (llvm::all_of(Into.Arguments, std::mem_fn(&Argument::IsPure)))
    return;
  for (const auto [Value, Described] : llvm::zip(Arguments, Into.Arguments))
    if (Value->getType()->isUnsignedIntegerType() &&
        Lib.context().getTypeSize(Value->getType()) >= 64)
      Described.ConvertedTo = Lib.profile().Shape.Integer;
}

void noteRepeats(ArrayRef<const Expr *> Arguments, const ASTContext &Context, Call &Into) {
  std::vector<llvm::FoldingSetNodeID> Shapes(Arguments.size());
  for (const auto [Value, Shape, Described] : llvm::zip(Arguments, Shapes, Into.Arguments)) {
    Value->IgnoreParenImpCasts()->Profile(Shape, Context, /*Canonical=*/true);
    if (Described.IsPure)
      Described.SameAs = static_cast<int>(llvm::find(Shapes, Shape) - Shapes.begin());
  }
}

} // namespace

std::variant<Call, Obstacle> describeCall(const Expr &Node, SourceLocation Name,
                                          const BodyTree &Tree, const UnseenCode &Unseen,
                                          const Library &Lib, const Locator &Places) {
  const Invocation Invoked = *Invocation::of(&Node);
  Obstacle NotWritten{Reason::MadeByMacro, {}, "a macro or a parameter pack makes a call to it"};
  // Tested first, since one macro may make thousands of calls.
  if (Places.isFromMacroBody(Name))
    return NotWritten;
  Call Result{.Arguments = describeArguments(Node, Tree, Unseen, Lib, Places)};
  if (!isWrittenAsOneList(Invoked.Arguments, Result, Places))
    return NotWritten;
  if (hasDirective(Node, Name, Places))
    return Obstacle{Reason::UnsupportedCall, {}, "a directive stands among the arguments"};
  if (isAskedWhetherItThrows(&Node, Tree))
    return Obstacle{Reason::UnsupportedCall, {}, "noexcept asks whether this call throws"};
  noteDeductions(Node, *Invoked.Callee, Result);
  noteRepeats(Invoked.Arguments, Lib.context(), Result);
  const auto *Made = dyn_cast<CXXConstructExpr>(&Node);
  Result.IsBraced = Made && Made->isListInitialization();
  if (Result.IsBraced)
    avoidNarrowing(Invoked.Arguments, Lib, Result);
  Result.MayBeJumpedOut = llvm::any_of(Tree.nodes(), [](const Stmt *Each) {
    const auto *Other = dyn_cast<CallExpr>(Each);
    return Other && Other->getDirectCallee() &&
           Other->getDirectCallee()->hasAttr<ReturnsTwiceAttr>();
  });
  Result.IsUnresolved = Node.isTypeDependent();
  Result.IsRepeated = Tree.repeaterOf(&Node) != nullptr;
  return Result;
}

} // namespace ndmigrate
