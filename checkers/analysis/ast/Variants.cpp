#include "checkers/analysis/ast/Variants.h"

#include "clang/AST/ASTContext.h"
#include "clang/Basic/SourceManager.h"
#include "llvm/ADT/Sequence.h"

namespace ndmigrate {

using namespace clang;

Variants::Variants(const ASTContext &Context) : Sources(Context.getSourceManager()) {
  for (const unsigned Index : llvm::seq(Sources.local_sloc_entry_size())) {
    const SrcMgr::SLocEntry &Entry = Sources.getLocalSLocEntry(Index);
    if (!Entry.isFile() || SrcMgr::isSystem(Entry.getFile().getFileCharacteristic()))
      continue;
    const SrcMgr::ContentCache &File = Entry.getFile().getContentCache();
    if (const auto Text = File.getBufferDataIfLoaded();
        Text && File.OrigEntry && Choices.try_emplace(Text->data()).second)
      readDirectives(*Text);
  }
}

void Variants::readDirectives(StringRef Text) {
  struct OpenIf {
    unsigned Begin;
    bool HasElse;
  };
  std::vector<OpenIf> Open;
  for (const std::vector<RawToken> &Line : directivesOf(Text)) {
    const StringRef Name = Line.size() > 1 ? Line[1].Text : "";
    if (Name == "define" && Line.size() > 2) {
      define(ArrayRef(Line).drop_front(2));
    } else if (Name.starts_with("if")) {
      Open.push_back({Line[0].Offset, false});
    } else if (Name.starts_with("el") && !Open.empty()) {
      Open.back().HasElse = true;
    } else if (Name == "endif" && !Open.empty()) {
      if (Open.back().HasElse)
        Choices[Text.data()].push_back({Open.back().Begin, Line[0].Offset});
      Open.pop_back();
    }
  }
}

void Variants::define(ArrayRef<RawToken> Line) {
  Definition Macro;
  size_t BodyAt = 1;
  if (Line.size() > 1 && Line[1].is("(") && Line[1].Offset == Line[0].end()) {
    BodyAt = std::min(closerOf(Line, 1) + 1, Line.size());
    for (const RawToken &Parameter : Line.slice(1, BodyAt - 1))
      Macro.Parameters.push_back(Parameter.Text);
  }
  Macro.Body = Line.drop_front(BodyAt);
  Macros[Line[0].Text].push_back(std::move(Macro));
}

/// Names, types, numbers and attributes have none.
bool Variants::mayHaveEffects(ArrayRef<RawToken> Body) const {
  for (size_t At = 0; At < Body.size(); ++At) {
    const RawToken &Next = Body[At];
    const bool IsApplied = Next.isWord() && At + 1 < Body.size() && Body[At + 1].is("(");
    if (IsApplied && Next.isOneOf({"_Pragma", "__pragma", "__attribute__", "__declspec"}))
      At = closerOf(Body, At + 1);
    else if ((IsApplied && !Macros.contains(Next.Text)) ||
             Next.isOneOf({"return", "goto", "break", "continue", "throw", "delete", "new"}) ||
             (Next.What == RawToken::Punctuation &&
              !Next.isOneOf({"(", ")", ",", ";", "::", "*", "/", "+", "-", "<", ">", "#"})))
      return true;
  }
  return false;
}

void Variants::expand(StringRef Word, bool IsUnseen, std::set<std::pair<StringRef, bool>> &Done,
                      OtherExpansion &Into) const {
  const auto Found = Macros.find(Word);
  if (Found == Macros.end() || !Done.insert({Word, IsUnseen}).second)
    return;
  IsUnseen |= Found->second.size() > 1;
  for (const Definition &Macro : Found->second) {
    Into.MayHaveEffects |= IsUnseen && mayHaveEffects(Macro.Body);
    for (const auto [At, Next] : llvm::enumerate(Macro.Body)) {
      if (!Next.isWord() || llvm::is_contained(Macro.Parameters, Next.Text))
        continue;
      if (IsUnseen && isFreeName(Macro.Body, At))
        Into.Names.insert(Next.Text.str());
      expand(Next.Text, IsUnseen, Done, Into);
    }
  }
}

OtherExpansion Variants::expansionOf(StringRef Word, bool WasParsed) const {
  OtherExpansion Result;
  std::set<std::pair<StringRef, bool>> Done;
  expand(Word, !WasParsed, Done, Result);
  return Result;
}

bool Variants::mayDiffer(TypeLoc Written) const {
  Written = Written.getUnqualifiedLoc();
  if (const auto Pointer = Written.getAs<PointerTypeLoc>())
    return mayDiffer(Pointer.getPointeeLoc());
  const SourceLocation Name = Written.getEndLoc();
  return (Name.isMacroID() && !Sources.isInSystemMacro(Name) && !Sources.isInSystemHeader(Name) &&
          !Written.getType()->isDependentType()) ||
         mayDiffer(Written.getType());
}

bool Variants::mayDiffer(QualType Type) const {
  const auto *Alias = Type->getAs<TypedefType>();
  if (!Alias)
    return Type->isPointerType() && mayDiffer(Type->getPointeeType());
  const TypedefNameDecl &Declared = *Alias->getDecl();
  const auto [File, Offset] = Sources.getDecomposedExpansionLoc(Declared.getLocation());
  const auto Text = Sources.getBufferDataIfLoaded(File);
  const auto Found = Choices.find(Text ? Text->data() : nullptr);
  if (Found != Choices.end() &&
      llvm::any_of(Found->second, [&](Range Choice) { return Choice.contains(Offset); }))
    return true;
  return Declared.getTypeSourceInfo() && mayDiffer(Declared.getTypeSourceInfo()->getTypeLoc());
}

} // namespace ndmigrate
