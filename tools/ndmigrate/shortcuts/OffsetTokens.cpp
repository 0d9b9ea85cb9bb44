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

/// Whether the tokens may let an object of the types be had or made through what they declare.
static bool givesObject(llvm::ArrayRef<RawToken> Declaration, const llvm::StringSet<> &Types) {
  int Depth = 0;
  for (size_t At = 0; At < Declaration.size(); ++At) {
    Depth += static_cast<int>(Declaration[At].is("(")) - static_cast<int>(Declaration[At].is(")"));
    const bool IsPointee = At + 1 < Declaration.size() && Declaration[At + 1].is("*");
    if (Types.contains(Declaration[At].Text) &&
        (Depth == 0 || !IsPointee || Declaration[At].InDirective))
      return true;
  }
  return false;
}

llvm::StringSet<> namesDeclaredWith(llvm::ArrayRef<RawToken> Tokens,
                                    const llvm::StringSet<> &Types) {
  llvm::StringSet<> Names;
  std::vector<llvm::StringRef> Classes; // For each open brace; empty if it opens none.
  size_t Start = 0;
  for (size_t End = 1; End <= Tokens.size(); ++End) {
    const RawToken &Last = Tokens[End - 1];
    const bool MeetsDirective = End == Tokens.size() || Tokens[End].StartsDirective ||
                                Last.InDirective != Tokens[End].InDirective;
    if (!MeetsDirective && (Last.InDirective || !Last.isOneOf({";", "{", "}"})))
      continue;
    const llvm::ArrayRef<RawToken> Part = Tokens.slice(Start, End - Start);
    Start = End;
    if (Last.InDirective) {
      if (Part.size() > 2 && Part[1].is("define") && givesObject(Part, Types))
        Names.insert(Part[2].Text);
      continue;
    }
    const auto Has = [&](std::initializer_list<llvm::StringRef> Words) {
      return llvm::any_of(Part, [&](const RawToken &Each) { return Each.isOneOf(Words); });
    };
    const bool DeducesResult = Last.is("{") && Has({"auto"}) && !Has({"=", "for", "if"});
    const bool Gives = DeducesResult || givesObject(Part, Types);
    llvm::StringRef Named;
    for (size_t At = 0; At + 1 < Part.size(); ++At)
      if (Part[At].is("(")) {
        At = closerOf(Part, At);
      } else if (Part[At].isWord() && !isKeyword(Part[At].Text) && !Part[At].is("final") &&
                 Part[At + 1].isOneOf({"(", ";", "=", "[", ",", "{", ":", "final"})) {
        Named = Named.empty() ? Part[At].Text : Named;
        if (Gives)
          Names.insert(Part[At].Text);
      }
    if (Gives && !Has({"("}) && !Classes.empty() && !Classes.back().empty())
      Names.insert(Classes.back());
    if (Last.is("{"))
      Classes.push_back(Has({"class", "struct", "union"}) && !Has({"("}) ? Named : "");
    else if (Last.is("}") && !Classes.empty())
      Classes.pop_back();
  }
  return Names;
}

} // namespace ndmigrate
