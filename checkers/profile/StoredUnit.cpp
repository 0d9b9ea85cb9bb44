#include "checkers/profile/StoredUnit.h"

#include "llvm/ADT/STLExtras.h"

namespace ndmigrate {

namespace {

using llvm::StringRef;
using Tokens = llvm::ArrayRef<RawToken>;

bool isCastKeyword(const RawToken &Word) {
  return Word.isOneOf({"static_cast", "reinterpret_cast", "const_cast"});
}

/// The length of a cast such as "(size_t)" at the start of Code, or 0.
size_t lengthOfCCast(Tokens Code) {
  const size_t Close = Code[0].is("(") ? closerOf(Code, 0) : 0;
  if (Close < 2 || Close + 1 >= Code.size() ||
      !(Code[Close + 1].isWord() || Code[Close + 1].is("(")))
    return 0;
  return llvm::all_of(Code.slice(1, Close - 1),
                      [](auto &Each) { return Each.isWord() || Each.isOneOf({"::", "*"}); })
             ? Close + 1
             : 0;
}

/// Without casts, "this->", and the brackets around one token.
TokenList simplified(Tokens Code) {
  TokenList Plain;
  for (size_t At = 0; At < Code.size();) {
    const bool FollowsName = !Plain.empty() && Plain.back().isWord() && !Plain.back().is("return");
    if (isCastKeyword(Code[At]))
      At = skipTemplateArguments(Code, At + 1);
    else if (Code[At].is("this") && At + 1 < Code.size() && Code[At + 1].is("->"))
      At += 2;
    else if (const size_t Cast = FollowsName ? 0 : lengthOfCCast(Code.drop_front(At)))
      At += Cast;
    else
      Plain.push_back(Code[At++]);
    if (const size_t Size = Plain.size();
        Size > 3 && Plain[Size - 1].is(")") && Plain[Size - 3].is("(") &&
        (!Plain[Size - 4].isWord() || Plain[Size - 4].is("return"))) {
      Plain[Size - 3] = Plain[Size - 2];
      Plain.resize(Size - 2);
    }
  }
  return Plain;
}

bool spells(Tokens Code, std::initializer_list<StringRef> Words) {
  return std::ranges::equal(Code, Words, {}, &RawToken::Text);
}

bool isNamedLikeSize(StringRef Name) {
  return Name.contains_insensitive("size") || Name.contains_insensitive("width");
}

/// The operand at the start of Code, if it is named like the size of an element; else empty.
Tokens sizeAtStart(Tokens Code) {
  size_t End = 0;
  while (End < Code.size() && (Code[End].isWord() || Code[End].isOneOf({"::", ".", "->", "("})))
    End = Code[End].is("(") ? std::min(closerOf(Code, End) + 1, Code.size()) : End + 1;
  const Tokens Operand = Code.take_front(End);
  const bool IsSize =
      llvm::any_of(Operand, [](const RawToken &Each) { return isNamedLikeSize(Each.Text); });
  const bool IsPlain = llvm::none_of(Operand, [](const RawToken &Each) {
    return Each.What == RawToken::Literal || Each.isOneOf({"sizeof", "*", "/", "+", "-"});
  });
  return IsSize && IsPlain ? Operand : Tokens();
}

/// Where the operand that ends before At starts.
size_t startOfOperand(Tokens Code, size_t At) {
  for (int Depth = 0; At > 0; --At) {
    const RawToken &Each = Code[At - 1];
    Depth += Each.is(")") - Each.is("(");
    if (Depth < 0 || (Depth == 0 && (Each.is("return") ||
                                     !(Each.isWord() || Each.isOneOf({"::", ".", "->", "("})))))
      break;
  }
  return At;
}

/// A mention of a field, with any size that it is multiplied or divided by.
struct Term {
  enum Kind : std::uint8_t { Alone, Multiplied, Divided, Compared, Other };
  Kind What = Other;
  bool IsAdded = false;
};

Term termAt(Tokens Code, size_t At) {
  size_t Begin = At, End = At + 1;
  Term::Kind What = Term::Alone;
  if (End < Code.size() && Code[End].isOneOf({"*", "/"})) {
    What = Code[End].is("*") ? Term::Multiplied : Term::Divided;
    const size_t Length = sizeAtStart(Code.drop_front(End + 1)).size();
    End += Length == 0 ? 0 : Length + 1;
  } else if (At > 0 && Code[At - 1].is("*")) {
    What = Term::Multiplied;
    const size_t Start = startOfOperand(Code, At - 1);
    Begin = sizeAtStart(Code.drop_front(Start)).empty() ? At : Start;
  }
  while (Begin > 1 && End < Code.size() && Code[Begin - 1].is("(") && Code[End].is(")") &&
         !isCallAt(Code, Begin - 2) && !Code[Begin - 2].is("if"))
    --Begin, ++End;
  if (Begin == 0 || End == Code.size())
    return {};
  if (Code[End].isOneOf({"==", "!=", "<", ">", "<=", ">="}))
    return {Term::Compared};
  if (!Code[Begin - 1].isOneOf({"+", "=", "return", "?", ":"}) ||
      !Code[End].isOneOf({";", ":", ")"}))
    return {};
  return {What, Code[Begin - 1].is("+")};
}

std::vector<Term> termsOf(StringRef Field, Tokens Code) {
  std::vector<Term> Terms;
  for (size_t At = 0; At < Code.size(); ++At)
    if (Code[At].is(Field) && isOwnNameAt(Code, At))
      if (const Term Found = termAt(Code, At); Found.What != Term::Compared)
        Terms.push_back(Found);
  return Terms;
}

std::vector<Tokens> parametersOf(const Declared &Method) {
  const StringRef Name = Method.Name;
  for (size_t At = 0; At + 1 < Method.Head.size(); ++At)
    if (Method.Head[At].is(Name) && Method.Head[At + 1].is("(")) {
      std::vector<Tokens> Items = itemsOf(Method.Head, At + 1);
      std::erase_if(Items, [](Tokens Each) { return Each.empty() || spells(Each, {"void"}); });
      return Items;
    }
  return {};
}

/// Whether Method only hands its one argument back, whatever else it does.
bool returnsItsArgument(const Declared &Method) {
  const std::vector<Tokens> Parameters = parametersOf(Method);
  if (Parameters.size() != 1 || Method.Body.size() < 3)
    return false;
  const StringRef Name = Parameters.front().back().Text;
  const auto Count = [&](StringRef Word) {
    return llvm::count_if(Method.Body, [&](const RawToken &Each) { return Each.is(Word); });
  };
  return spells(Tokens(Method.Body).take_back(3), {"return", Name, ";"}) && Count(Name) == 1 &&
         Count("return") == 1;
}

bool returnsAsItIs(const Declared &Getter, StringRef Field, const ClassText &Class) {
  constexpr size_t MostTokens = 32;
  if (Getter.Body.size() > MostTokens)
    return false;
  const TokenList Code = simplified(Getter.Body);
  if (Code.size() < 2 || !spells(Code, {"return", Code[1].Text, "(", Field, ")", ";"}))
    return spells(Code, {"return", Field, ";"});
  auto Called = llvm::make_filter_range(
      Class.Members, [&](const Declared &Each) { return Code[1].is(Each.Name); });
  return !Called.empty() && llvm::all_of(Called, returnsItsArgument);
}

/// What each "*" in Code follows; with OnlyCasts, each that ends a type in brackets.
std::vector<RawToken> pointeesIn(Tokens Code, bool OnlyCasts) {
  std::vector<RawToken> Pointees;
  for (size_t At = 1; At + 1 < Code.size(); ++At)
    if (Code[At].is("*") && (!OnlyCasts || Code[At + 1].isOneOf({">", ")"})))
      Pointees.push_back(Code[At > 1 && Code[At - 1].is("const") ? At - 2 : At - 1]);
  return Pointees;
}

bool isByte(const RawToken &Type) { return Type.isOneOf({"char", "int8_t", "uint8_t", "byte"}); }

bool hasBytePointer(Tokens Code) {
  return llvm::any_of(pointeesIn(Code, /*OnlyCasts=*/false), isByte);
}

/// Whether Code has a pointer to bytes, and casts to no wider one.
bool countsBytes(Tokens Code) {
  return hasBytePointer(Code) &&
         llvm::all_of(pointeesIn(Code, /*OnlyCasts=*/true),
                      [](const RawToken &Type) { return isByte(Type) || Type.is("void"); });
}

/// The bodies that Accessor runs, but for sizes. Field stands for each getter that only returns it.
std::vector<TokenList> codeBehind(StringRef Accessor, const RawToken &Field,
                                  const ClassText &Class) {
  Strings Getters, Ends;
  for (const Declared &Each : Class.Members)
    if (returnsAsItIs(Each, Field.Text, Class))
      Getters.push_back(Each.Name);
    else if (isNamedLikeSize(Each.Name))
      Ends.push_back(Each.Name);
  llvm::append_range(Ends, Getters);
  std::vector<TokenList> Bodies;
  for (const Tokens Body : Class.bodiesBehind(Accessor, Ends)) {
    TokenList &Code = Bodies.emplace_back();
    for (size_t At = 0; At < Body.size(); ++At) {
      const bool IsGetter = llvm::is_contained(Getters, Body[At].Text) && isOwnNameAt(Body, At) &&
                            spells(Body.drop_front(At + 1).take_front(2), {"(", ")"});
      Code.push_back(IsGetter ? Field : Body[At]);
      At += IsGetter ? 2 : 0;
    }
  }
  return Bodies;
}

std::optional<AddedOffset> asOffset(const Declared &Field, StringRef Accessor,
                                    const ClassText &Class) {
  std::vector<Term> Terms;
  TokenList Written;
  size_t Sums = 0;
  for (const TokenList &Body :
       codeBehind(Accessor, {.Text = Field.Name, .What = RawToken::Word}, Class)) {
    const TokenList Code = simplified(Body);
    llvm::append_range(Terms, termsOf(Field.Name, Code));
    if (hasBytePointer(Body) || !termsOf(Field.Name, Code).empty()) {
      llvm::append_range(Written, Body);
      Sums += llvm::count_if(Code, [](auto &Each) { return Each.isOneOf({"+", "+=", "-"}); });
    }
  }
  if (Terms.empty() || Sums != Terms.size() || !countsBytes(Written) ||
      llvm::any_of(Written, [](auto &Each) { return Each.isOneOf({"for", "while"}); }))
    return std::nullopt;
  if (llvm::all_of(Terms, [](Term Each) { return Each.What == Term::Alone && Each.IsAdded; }))
    return AddedOffset{Field.Name, true};
  if (llvm::all_of(Terms, [](Term Each) { return Each.What == Term::Multiplied; }))
    return AddedOffset{Field.Name, false};
  return std::nullopt;
}

} // namespace

std::optional<AddedOffset> offsetAddedBy(StringRef Accessor, const ClassText &Class) {
  std::vector<AddedOffset> Found;
  for (const Declared &Each : Class.Members)
    if (!Each.isFunction() && (Found.empty() || Found.back().Field != Each.Name))
      if (std::optional<AddedOffset> Offset = asOffset(Each, Accessor, Class))
        Found.push_back(std::move(*Offset));
  return Found.size() == 1 ? std::optional(Found.front()) : std::nullopt;
}

bool givesOffset(const Declared &Member, const AddedOffset &Stored, bool InBytes,
                 const ClassText &Class) {
  if (!Member.isFunction())
    return Member.Name == Stored.Field && InBytes == Stored.IsInBytes;
  if (!parametersOf(Member).empty())
    return false;
  if (InBytes == Stored.IsInBytes)
    return returnsAsItIs(Member, Stored.Field, Class);
  const TokenList Code = simplified(Member.Body);
  const std::vector<Term> Terms = termsOf(Stored.Field, Code);
  return Terms.size() == 1 && Terms.front().What == (InBytes ? Term::Multiplied : Term::Divided) &&
         llvm::none_of(Code, [](auto &Each) { return Each.isOneOf({"+", "-", "=", "+="}); });
}

bool setsOffset(const Declared &Member, const AddedOffset &Stored) {
  const std::vector<Tokens> Parameters = parametersOf(Member);
  return Parameters.size() == 1 &&
         spells(simplified(Member.Body), {Stored.Field, "=", Parameters.front().back().Text, ";"});
}

bool startsAtOffset(const Declared &Constructor, const AddedOffset &Stored,
                    const ClassText &Class) {
  const auto IsAlike = [&](const Declared &Each) {
    return Each.Name == Constructor.Name && parametersOf(Each).size() == 4;
  };
  if (!IsAlike(Constructor))
    return false;
  const StringRef Last = parametersOf(Constructor)
                             .back()
                             .take_until([](auto &Each) { return Each.is("="); })
                             .back()
                             .Text;
  if (llvm::none_of(Class.Members, [&](auto &Each) { return Each.IsDefined && IsAlike(Each); }))
    return Last == "offset";
  const auto Has = [](Tokens Code, std::initializer_list<StringRef> Words) {
    return !std::ranges::search(Code, Words, {}, &RawToken::Text).empty();
  };
  return Has(Constructor.Head, {Stored.Field, "(", Last, ")"}) ||
         Has(Constructor.Head, {Stored.Field, "{", Last, "}"}) ||
         Has(simplified(Constructor.Body), {Stored.Field, "=", Last, ";"});
}

} // namespace ndmigrate
