#include "checkers/source/Definitions.h"

#include "llvm/ADT/STLExtras.h"

#include <climits>

namespace ndmigrate {
namespace {

using llvm::StringRef;
using Tokens = llvm::ArrayRef<RawToken>;
using Visitor = llvm::function_ref<void(const Definition &)>;

bool has(Tokens Code, std::initializer_list<StringRef> Spellings) {
  return llvm::any_of(Code, [&](const RawToken &Each) { return Each.isOneOf(Spellings); });
}

/// From its "#" on.
Tokens directiveAt(Tokens From) {
  return From.take_front(1 + From.drop_front()
                                 .take_while([](const RawToken &Next) {
                                   return Next.InDirective && !Next.StartsDirective;
                                 })
                                 .size());
}

void visitMacro(Tokens Line, Visitor Visit) {
  const Tokens Rest = Line.drop_front(3);
  const bool HasParams = !Rest.empty() && Rest[0].is("(") && Rest[0].Offset == Line[2].end();
  const size_t HeadSize = HasParams ? std::min(closerOf(Rest, 0) + 1, Rest.size()) : 0;
  Visit({Definition::Macro,
         {Line[2].Text},
         "",
         Rest.take_front(HeadSize),
         Rest.drop_front(HeadSize)});
}

/// Whether a brace after these tokens opens a namespace or a linkage.
bool opensNamespace(Tokens Before) {
  if (Before.size() > 1 && Before.end()[-2].is("extern") && Before.back().Text.starts_with("\""))
    return true;
  while (!Before.empty() && !Before.back().is("namespace") &&
         (Before.back().isWord() || Before.back().is("::")))
    Before = Before.drop_back();
  return !Before.empty() && Before.back().is("namespace");
}

/// Visits the macros, and gives the code between the directives.
std::vector<RawToken> readDirectives(Tokens All, Visitor Visit, FileLayout &Layout) {
  std::vector<RawToken> Code;
  int Depth = 0, InNamespaces = 0;
  while (!All.empty()) {
    const Tokens Line = All[0].StartsDirective ? directiveAt(All) : All.take_front();
    All = All.drop_front(Line.size());
    const StringRef Verb = Line.size() > 1 ? Line[1].Text : "";
    if (!Line[0].StartsDirective) {
      InNamespaces += Depth == InNamespaces && Line[0].is("{") && opensNamespace(Code);
      Code.push_back(Line[0]);
      Depth += Line[0].isOneOf({"(", "{"}) - Line[0].isOneOf({")", "}"});
      InNamespaces = std::clamp(Depth, 0, InNamespaces);
    } else if ((Verb == "define" || Verb == "undef") && Line.size() > 2) {
      visitMacro(Line, Visit);
    }
    if (Verb.starts_with("include") && Depth != 0)
      Layout.NestedIncludes[Line[0].Offset] = Depth == InNamespaces;
  }
  Layout.CodeStart = Code.empty() ? UINT_MAX : Code.front().Offset;
  Layout.BracketsMatch = Depth == 0;
  return Code;
}

/// Without template arguments and parameters, and with only the first token of what is in brackets.
std::vector<RawToken> outerTokensOf(Tokens Head) {
  std::vector<RawToken> Outer;
  for (size_t At = 0; At < Head.size();) {
    Outer.push_back(Head[At]);
    if (Head[At].isOneOf({"(", "[", "{"}))
      At = closerOf(Head, At) + 1;
    else
      At = Head[At].is("operator") ? At + 1 : skipTemplateArguments(Head, At + 1);
  }
  return Outer;
}

/// Empty if Outer is not the head of a class, or the class has no name.
StringRef classNamedBy(Tokens Outer) {
  const Tokens Named =
      Outer.drop_until([](auto &Each) { return Each.isOneOf({"class", "struct", "union"}); })
          .take_until([](auto &Each) { return Each.isOneOf({":", "final"}); });
  return Named.size() > 1 && Named.back().isWord() && !has(Named, {"(", "="}) ? Named.back().Text
         : Named.size() > 3 && Named[2].is("(") && Named.back().isWord()      ? Named.back().Text
                                                                              : "";
}

void nameDeclarators(Tokens Outer, Definition &Into) {
  for (size_t At = 0; At < Outer.size(); ++At) {
    const bool IsCalled = At + 1 < Outer.size() && Outer[At + 1].is("(");
    const bool EndsDeclarator =
        At + 1 == Outer.size() || Outer[At + 1].isOneOf({"=", ",", "[", "{"});
    if (Outer[At].is(":") && !Into.Names.empty())
      return;
    if (!Outer[At].isWord() || isKeyword(Outer[At].Text) ||
        !(IsCalled || (EndsDeclarator && Into.What != Definition::Function)))
      continue;
    Into.Names.push_back(Outer[At].Text);
    if (At > 1 && Outer[At - 1].is("::"))
      Into.Owner = Outer[At - 2].Text;
  }
}

class ScopeReader {
public:
  ScopeReader(Visitor Visit, StringRef Owner, bool IsGeneric)
      : Visit(Visit), Owner(Owner), IsGeneric(IsGeneric) {}

  void read(Tokens Code) const {
    while (!Code.empty())
      Code = Code.drop_front(std::min(readStatement(Code), Code.size()));
  }

private:
  /// Where the body starts, or else the statement ends.
  static size_t endOfHead(Tokens Code) {
    size_t At = 0;
    for (; At < Code.size() && !Code[At].is(";"); ++At) {
      if (!Code[At].isOneOf({"(", "[", "{"}))
        continue;
      const size_t Close = closerOf(Code, At);
      // A member's initialiser, as in "A() : first{1}, second{2} {}".
      const bool GoesOn = Close + 1 < Code.size() && Code[Close + 1].isOneOf({",", "{"});
      if (Code[At].is("{") && !GoesOn)
        return At;
      At = Close;
    }
    return std::min(At, Code.size());
  }

  size_t readStatement(Tokens Code) const {
    if (Code.size() > 1 && Code[0].isOneOf({"public", "protected", "private"}) && Code[1].is(":"))
      return 2;
    const Tokens Head = Code.take_front(endOfHead(Code));
    const bool HasBody = Head.size() < Code.size() && Code[Head.size()].is("{");
    const size_t Close = HasBody ? closerOf(Code, Head.size()) : Head.size();
    const Tokens Body = HasBody ? Code.take_front(Close).drop_front(Head.size() + 1) : Tokens();
    const std::vector<RawToken> Outer = outerTokensOf(Head);
    const bool MayBeLambda = HasBody && has(Outer, {"="}) && has(Outer, {"["});
    Definition Found{Definition::Declaration,
                     {},
                     Owner,
                     Head,
                     Body,
                     IsGeneric || has(Head, {"template", "auto"}),
                     MayBeLambda || has(Outer, {"operator"})};
    const StringRef Class = HasBody && !has(Outer, {"enum"}) ? classNamedBy(Outer) : "";
    const bool IsOpenScope = HasBody && !Head.empty() &&
                             (has(Outer, {"namespace"}) || Head.back().What == RawToken::Literal);
    if (IsOpenScope || !Class.empty()) {
      // Macros without a ";" may have been run into the head.
      Found.What = IsOpenScope ? Definition::Declaration : Definition::Type;
      Found.Names = {Class};
      Found.Body = {};
      Visit(Found);
      ScopeReader(Visit, Class, Found.IsGeneric).read(Body);
    } else if (!Head.empty() || HasBody) {
      if (has(Outer, {"typedef", "using", "enum"}))
        Found.What = Definition::Type;
      else if (HasBody)
        Found.What = Definition::Function;
      if (!has(Outer, {"namespace"}) || has(Outer, {"="}))
        nameDeclarators(Outer, Found);
      Visit(Found);
    }
    return Close + 1;
  }

  Visitor Visit;
  StringRef Owner;
  bool IsGeneric;
};

} // namespace

FileLayout forEachDefinition(Tokens All, Visitor Visit) {
  FileLayout Layout;
  ScopeReader(Visit, "", false).read(readDirectives(All, Visit, Layout));
  return Layout;
}

std::optional<ClassHead> classHeadAt(Tokens Code, size_t At) {
  if (!Code[At].isOneOf({"class", "struct", "union"}) || (At > 0 && Code[At - 1].is("enum")))
    return std::nullopt;
  ClassHead Head;
  // Attributes come before the name. Brackets after it are a function's, which returns a class.
  bool EndsInBrackets = false;
  unsigned Names = 0;
  for (++At; At < Code.size() && !Code[At].isOneOf({":", "{"});) {
    const RawToken &Next = Code[At];
    if (Next.isOneOf({"(", "["})) {
      if (Names > 1 && Next.is("(") && Code[At - 1].is(Head.Name))
        return std::nullopt;
      EndsInBrackets = true;
      At = closerOf(Code, At) + 1;
      continue;
    }
    if (!Next.isWord() && !Next.is("::"))
      return std::nullopt;
    if (Next.isWord() && !isKeyword(Next.Text) &&
        !Next.isOneOf({"final", "override", "__attribute__", "__declspec"})) {
      ++Names;
      Head.Name = Next.Text;
      EndsInBrackets = false;
    }
    At = skipTemplateArguments(Code, At + 1);
  }
  Head.BasesAt = At;
  while (At < Code.size() && !Code[At].isOneOf({"{", ";"}))
    ++At;
  Head.BodyAt = At;
  if (At >= Code.size() || Code[At].is(";") || (EndsInBrackets && !Head.Name.empty()))
    return std::nullopt;
  return Head;
}

} // namespace ndmigrate
