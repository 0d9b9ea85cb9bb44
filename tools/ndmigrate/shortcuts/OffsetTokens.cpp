#include "tools/ndmigrate/shortcuts/OffsetTokens.h"

#include "checkers/profile/NameHints.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

namespace ndmigrate {

using llvm::ArrayRef;
using llvm::StringRef;

namespace {

struct ClassTokens {
  StringRef Name;
  /// Its bases and its body, without what stands in brackets.
  std::vector<RawToken> Outer;
};

std::optional<ClassTokens> classAt(ArrayRef<RawToken> Tokens, size_t At) {
  if (!Tokens[At].isOneOf({"class", "struct"}) || (At > 0 && Tokens[At - 1].is("enum")))
    return std::nullopt;
  ClassTokens Class;
  for (++At; At < Tokens.size() && !Tokens[At].isOneOf({":", "{"}); ++At)
    if (Tokens[At].isOneOf({"(", "["}))
      At = closerOf(Tokens, At);
    else if (!Tokens[At].isWord() && !Tokens[At].is("::"))
      return std::nullopt;
    else if (!Tokens[At].is("final"))
      Class.Name = Tokens[At].Text;
  for (; At < Tokens.size() && !Tokens[At].is("{"); ++At)
    Class.Outer.push_back(Tokens[At]);
  for (const size_t End = closerOf(Tokens, At++); At < End; ++At) {
    Class.Outer.push_back(Tokens[At]);
    if (Tokens[At].isOneOf({"(", "[", "{"}))
      At = closerOf(Tokens, At);
  }
  return Class;
}

bool silences(StringRef Comment, StringRef Directive, StringRef Check) {
  for (size_t At = Comment.find(Directive); At != StringRef::npos;
       At = Comment.find(Directive, At + 1)) {
    StringRef Rest = Comment.substr(At + Directive.size());
    if (!Rest.empty() && llvm::isAlnum(Rest.front()))
      continue;
    if (!Rest.consume_front("("))
      return true;
    for (const StringRef Glob : llvm::split(Rest.split(')').first, ','))
      if (matchesAny({Glob.trim().str()}, Check))
        return true;
  }
  return false;
}

} // namespace

StringRef withoutScope(StringRef QualifiedName) {
  return QualifiedName.substr(QualifiedName.rfind(':') + 1);
}

std::vector<BufferOutline> outlineBuffers(ArrayRef<RawToken> Tokens,
                                          const llvm::StringSet<> &LibraryBuffers,
                                          const NameWords &Words) {
  std::vector<BufferOutline> Found;
  for (size_t Start = 0; Start < Tokens.size(); ++Start) {
    const std::optional<ClassTokens> Class = classAt(Tokens, Start);
    if (!Class || Class->Name.empty())
      continue;
    BufferOutline Outline{Class->Name.str()};
    bool HoldsStorage = LibraryBuffers.contains(Class->Name), HoldsPointer = false,
         HasShape = false;
    const std::vector<RawToken> &Outer = Class->Outer;
    for (size_t At = 0; At + 1 < Outer.size(); ++At) {
      HoldsStorage |= LibraryBuffers.contains(Outer[At].Text);
      if (At == 0 || !Outer[At].isWord() || isKeyword(Outer[At].Text) ||
          !Outer[At + 1].isOneOf({";", "=", ",", "{"}))
        continue;
      const NameHints Hints = hintsOf(Outer[At].Text, Words);
      HasShape |= Hints.Shape;
      if (Outer[At - 1].isOneOf({"*", "const"}))
        HoldsPointer = true;
      else if (!Hints.Position && !Outer[At - 1].isOneOf({"bool", "=", ">"}))
        Outline.Fields.push_back(Outer[At].Text.str());
    }
    const bool MayHoldPointer = HoldsPointer || Outline.Fields.size() > 1;
    if (!HasShape && !Outline.Fields.empty() &&
        (HoldsStorage || (MayHoldPointer && hintsOf(Class->Name, Words).Data)))
      Found.push_back(std::move(Outline));
  }
  return Found;
}

bool mayUseOffset(ArrayRef<RawToken> Tokens, const BufferOutline &Buffer, const NameWords &Words) {
  for (size_t At = 4; At + 1 < Tokens.size(); ++At) {
    if (!Tokens[At].isWord() || !llvm::is_contained(Buffer.Fields, Tokens[At].Text))
      continue;
    const size_t Start = Tokens[At - 1].is("->") && Tokens[At - 2].is("this") ? At - 2 : At;
    const bool IsCast =
        Tokens[Start - 1].is(")") || (Tokens[Start - 1].is("(") && Tokens[Start - 2].is(">"));
    const bool StartsLocal = Start > 2 && Tokens[Start - 1].is("=") && Tokens[Start - 3].isWord();
    if (hintsOf(Tokens[At].Text, Words).Offset ||
        Tokens[Start - 1].isOneOf({"+", "+=", "[", "*"}) ||
        Tokens[At + 1].isOneOf({"+", "*", "/"}) ||
        ((IsCast || StartsLocal) && Tokens[At + 1].isOneOf({")", ";", "]"})))
      return true;
  }
  return false;
}

bool containsAny(StringRef Text, const llvm::StringSet<> &Words) {
  return llvm::any_of(Words.keys(), [&](StringRef Word) { return containsWord(Text, Word); });
}

bool isSilenced(StringRef Text, unsigned Line, StringRef Check) {
  bool InSilentBlock = false;
  for (const RawToken &Next : lexFile(Text, Comments::Keep)) {
    if (Next.What != RawToken::Comment || !Next.Text.contains("NOLINT"))
      continue;
    const unsigned Own = placeIn("", Text, Next.Offset).Line;
    if ((Own == Line && silences(Next.Text, "NOLINT", Check)) ||
        (Own + 1 == Line && silences(Next.Text, "NOLINTNEXTLINE", Check)))
      return true;
    if (Own < Line && silences(Next.Text, InSilentBlock ? "NOLINTEND" : "NOLINTBEGIN", Check))
      InSilentBlock = !InSilentBlock;
  }
  return InSilentBlock;
}

} // namespace ndmigrate
