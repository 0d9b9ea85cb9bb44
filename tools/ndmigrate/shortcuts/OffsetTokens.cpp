#include "tools/ndmigrate/shortcuts/OffsetTokens.h"

#include "checkers/profile/NameHints.h"
#include "checkers/source/Definitions.h"

#include "llvm/ADT/STLExtras.h"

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
  const std::optional<ClassHead> Head = classHeadAt(Tokens, At);
  if (!Head || Tokens[At].is("union"))
    return std::nullopt;
  ClassTokens Class{Head->Name, Tokens.slice(Head->BasesAt, Head->BodyAt - Head->BasesAt)};
  At = Head->BodyAt;
  for (const size_t End = closerOf(Tokens, At++); At < End; ++At) {
    Class.Outer.push_back(Tokens[At]);
    if (Tokens[At].isOneOf({"(", "[", "{"}))
      At = closerOf(Tokens, At);
  }
  return Class;
}

} // namespace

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

} // namespace ndmigrate
