#include "checkers/source/Tokens.h"

#include "clang/Basic/CharInfo.h"
#include "clang/Basic/IdentifierTable.h"
#include "clang/Basic/LangOptions.h"
#include "clang/Lex/Lexer.h"

namespace ndmigrate {

using namespace clang;

namespace {

const LangOptions &modernCxx() {
  static const LangOptions Language = [] {
    LangOptions Options;
    std::vector<std::string> Includes;
    LangOptions::setLangDefaults(Options, Language::CXX, llvm::Triple(), Includes,
                                 LangStandard::lang_gnucxx17);
    return Options;
  }();
  return Language;
}

RawToken::Kind kindOf(const Token &Lexed) {
  if (Lexed.is(tok::raw_identifier))
    return RawToken::Word;
  if (Lexed.is(tok::comment))
    return RawToken::Comment;
  return Lexed.isLiteral() ? RawToken::Literal : RawToken::Punctuation;
}

/// Calls Take with each token from Begin on, until it returns false.
template <typename Taker> void lexFrom(StringRef Text, unsigned Begin, Comments Mode, Taker Take) {
  Lexer Raw(SourceLocation(), modernCxx(), Text.begin(), Text.begin() + Begin, Text.end());
  Raw.SetCommentRetentionState(Mode == Comments::Keep);
  bool InDirective = false;
  for (Token Lexed; Raw.LexFromRawLexer(Lexed), Lexed.isNot(tok::eof);) {
    if (Lexed.isAtStartOfLine())
      InDirective = Lexed.is(tok::hash);
    const unsigned Offset = Raw.getCurrentBufferOffset() - Lexed.getLength();
    if (!Take(RawToken{Text.substr(Offset, Lexed.getLength()), Offset, kindOf(Lexed), InDirective,
                       InDirective && Lexed.isAtStartOfLine()}))
      return;
  }
}

bool fitsTable(const RawToken &Next) {
  return !Next.StartsDirective &&
         (Next.What == RawToken::Literal ? !Next.Text.contains('"')
                                         : Next.isOneOf({",", "-", "+", "{", "}"}));
}

unsigned nextLineStart(StringRef Text, unsigned Offset) {
  return std::min(Text.find('\n', Offset), Text.size() - 1) + 1;
}

struct Directive {
  StringRef Name, Subject;
  unsigned NextLine = 0;
};

bool opensGuard(ArrayRef<Directive> Directives, size_t At) {
  return Directives[At].Name.starts_with("if") && At + 1 < Directives.size() &&
         Directives[At + 1].Name == "define" &&
         Directives[At].Subject == Directives[At + 1].Subject;
}

} // namespace

bool RawToken::isOneOf(std::initializer_list<StringRef> Spellings) const {
  return llvm::is_contained(Spellings, Text);
}

std::vector<RawToken> lexRange(StringRef Text, Range Bytes, Comments Mode) {
  std::vector<RawToken> Tokens;
  lexFrom(Text, Bytes.Begin, Mode, [&](const RawToken &Next) {
    if (Next.Offset < Bytes.End)
      Tokens.push_back(Next);
    return Next.Offset < Bytes.End;
  });
  return Tokens;
}

std::vector<RawToken> lexFile(StringRef Text, Comments Mode) {
  constexpr size_t LongestTable = 4096;
  std::vector<RawToken> Tokens;
  size_t Length = 0, Start = 0;
  lexFrom(Text, 0, Mode, [&](const RawToken &Next) {
    if (Next.What != RawToken::Comment)
      Length = fitsTable(Next) ? Length + 1 : 0;
    if (Length <= LongestTable) {
      Tokens.push_back(Next);
      Start = Tokens.size();
    } else if (Next.is("}") && Tokens.size() > Start && Tokens.back().is("{")) {
      Tokens.pop_back();
    } else if (Next.isOneOf({"{", "}"})) {
      Tokens.push_back(Next);
    }
    return true;
  });
  return Tokens;
}

std::vector<std::vector<RawToken>> directivesOf(StringRef Text) {
  std::vector<std::vector<RawToken>> Lines;
  lexFrom(Text, 0, Comments::Drop, [&](const RawToken &Next) {
    if (Next.StartsDirective)
      Lines.emplace_back();
    if (Next.InDirective)
      Lines.back().push_back(Next);
    return true;
  });
  return Lines;
}

bool isFreeName(ArrayRef<RawToken> Tokens, size_t At) {
  return Tokens[At].isWord() && (At == 0 || !Tokens[At - 1].isOneOf({".", "->", "::"})) &&
         (At + 1 == Tokens.size() || !Tokens[At + 1].is("::"));
}

size_t closerOf(ArrayRef<RawToken> Tokens, size_t Open) {
  int Depth = 0;
  for (size_t At = Open; At < Tokens.size(); ++At) {
    Depth += Tokens[At].isOneOf({"(", "[", "{"}) - Tokens[At].isOneOf({")", "]", "}"});
    if (Depth == 0)
      return At;
  }
  return Tokens.size();
}

size_t skipTemplateArguments(ArrayRef<RawToken> Tokens, size_t At) {
  if (At >= Tokens.size() || !Tokens[At].isOneOf({"<", "<<", "<<<"}))
    return At;
  int Depth = 0;
  for (size_t Next = At; Next < Tokens.size(); ++Next) {
    const StringRef Text = Tokens[Next].Text;
    if (Tokens[Next].isOneOf({";", "{", "}", ")", "]"}))
      break;
    if (Tokens[Next].isOneOf({"(", "["}))
      Next = closerOf(Tokens, Next);
    else if (Text.find_first_not_of("<>") == StringRef::npos)
      Depth += static_cast<int>(Text.count('<')) - static_cast<int>(Text.count('>'));
    if (Depth <= 0)
      return Next + 1;
  }
  return At;
}

std::vector<ArrayRef<RawToken>> itemsOf(ArrayRef<RawToken> Tokens, size_t Open) {
  std::vector<ArrayRef<RawToken>> Items;
  const size_t Close = closerOf(Tokens, Open);
  size_t Start = Open + 1;
  for (size_t At = Start; At < Close; ++At) {
    if (Tokens[At].isOneOf({"(", "[", "{"}))
      At = closerOf(Tokens, At);
    else if (Tokens[At].is(","))
      Items.push_back(
          Tokens.slice(std::exchange(Start, At + 1)).take_until([&](const RawToken &Next) {
            return &Next == &Tokens[At];
          }));
  }
  if (Start < Close || !Items.empty())
    Items.push_back(Tokens.slice(Start, Close - Start));
  return Items;
}

size_t commasInAngles(ArrayRef<RawToken> Tokens, size_t Open) {
  const ArrayRef<RawToken> Inside = Tokens.slice(Open + 1, closerOf(Tokens, Open) - Open - 1);
  size_t Commas = 0;
  for (size_t At = 0; At < Inside.size(); ++At)
    if (Inside[At].isOneOf({"(", "[", "{"}))
      At = closerOf(Inside, At);
    else
      Commas += llvm::count_if(Inside.slice(At, skipTemplateArguments(Inside, At) - At),
                               [](const RawToken &Next) { return Next.is(","); });
  return Commas;
}

bool isKeyword(StringRef Word) {
  static const IdentifierTable Keywords(modernCxx());
  return Keywords.find(Word) != Keywords.end();
}

bool containsWord(StringRef Text, StringRef Word) {
  for (size_t At = Text.find(Word); At != StringRef::npos; At = Text.find(Word, At + 1)) {
    const size_t End = At + Word.size();
    if ((At == 0 || !isAsciiIdentifierContinue(Text[At - 1])) &&
        (End == Text.size() || !isAsciiIdentifierContinue(Text[End])))
      return true;
  }
  return false;
}

bool isHeader(StringRef Path) {
  constexpr StringRef OfUnits[] = {"c", "cc", "cp", "cpp", "cxx", "c++", "cppm", "ixx", "cu"};
  return !llvm::is_contained(OfUnits, Path.rsplit('.').second.lower());
}

IncludeBlock includeBlockOf(StringRef Text) {
  IncludeBlock Result{.InsertAt = Text.starts_with("\xEF\xBB\xBF") ? 3U : 0U,
                      .End = static_cast<unsigned>(Text.size())};
  std::vector<Directive> Directives;
  lexFrom(Text, 0, Comments::Keep, [&](const RawToken &Next) {
    if (Next.StartsDirective)
      Directives.emplace_back();
    else if (Next.InDirective && Directives.back().Name.empty())
      Directives.back().Name = Next.Text;
    else if (Next.InDirective && Next.isWord() && Directives.back().Subject.empty() &&
             !Next.is("defined"))
      Directives.back().Subject = Next.Text;

    const unsigned NextLine = nextLineStart(Text, Next.end());
    if (Next.InDirective)
      Directives.back().NextLine = NextLine;
    else if (Next.What != RawToken::Comment)
      Result.End = Next.Offset;
    else if (Directives.empty() && Text.substr(NextLine).ltrim(" \t\r").starts_with("\n"))
      Result.InsertAt = NextLine; // after a file's heading, but not after a doc comment
    return Next.InDirective || Next.What == RawToken::Comment;
  });

  int Depth = 0;
  bool SawInclude = false, HasGuard = false;
  for (size_t At = 0; At < Directives.size(); ++At) {
    const bool IsGuard = Depth == 0 && !HasGuard && opensGuard(Directives, At);
    if (IsGuard) {
      HasGuard = true;
      ++At;
    }
    const Directive &Line = Directives[At];
    Depth += static_cast<int>(Line.Name.starts_with("if")) - static_cast<int>(Line.Name == "endif");
    SawInclude |= Line.Name == "include";
    const bool WasNoGuard = Depth < 0;
    if (WasNoGuard) {
      Depth = 0;
      HasGuard = false;
    }
    if (Depth == 0 && (SawInclude || IsGuard || WasNoGuard || Line.Subject == "once")) {
      Result.InsertAt = Line.NextLine;
      Result.EndsWithInclude = std::exchange(SawInclude, false);
    }
  }
  return Result;
}

Place placeIn(StringRef File, StringRef Text, unsigned Offset) {
  const StringRef Before = Text.take_front(Offset);
  return {File.str(), Offset, static_cast<unsigned>(Before.count('\n') + 1),
          static_cast<unsigned>(Offset - Before.rfind('\n'))};
}

StringRef withoutScope(StringRef QualifiedName) {
  return QualifiedName.substr(QualifiedName.rfind(':') + 1);
}

} // namespace ndmigrate
