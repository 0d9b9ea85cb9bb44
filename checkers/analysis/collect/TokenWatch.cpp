#include "checkers/analysis/collect/TokenWatch.h"

#include "checkers/analysis/ast/Locator.h"

#include "clang/Basic/IdentifierTable.h"

namespace ndmigrate {

using namespace clang;

namespace {

int nestingOf(const Token &Next) {
  if (Next.isOneOf(tok::l_paren, tok::l_square, tok::less))
    return 1;
  if (Next.is(tok::greatergreater))
    return -2;
  return Next.isOneOf(tok::r_paren, tok::r_square, tok::greater) ? -1 : 0;
}

} // namespace

std::optional<Declaration> ExplicitInstantiation::describe(const ASTContext &Context) const {
  const Locator Places(Context, Name.getLocation());
  Declaration Result{Places.placeOf(Name.getLocation())};
  for (const std::vector<Token> &Param : Params) {
    const auto Whole =
        Places.writtenRangeOf({Param.front().getLocation(), Param.back().getLocation()});
    if (!Whole)
      return std::nullopt;
    const bool IsNamed = Param.size() > 1 && Param.back().is(tok::identifier) &&
                         Param[Param.size() - 2].isOneOf(tok::star, tok::identifier);
    Result.Params.push_back(
        {*Whole, IsNamed ? Param.back().getIdentifierInfo()->getName().str() : ""});
  }
  return Result;
}

bool TokenWatch::isWatched(const Token &Word) const {
  return Word.is(tok::identifier) &&
         Names.contains(std::string_view(Word.getIdentifierInfo()->getName()));
}

void TokenWatch::take(const Token &Next) {
  if (Next.isAnnotation())
    return;
  if (isWatched(Next))
    Seen.push_back(Next.getLocation());
  const tok::TokenKind Before = std::exchange(Previous, Next.getKind());
  if (Next.is(tok::kw_template) && Before != tok::period && Before != tok::arrow &&
      Before != tok::coloncolon) {
    Pending = {Next};
  } else if (Before == tok::kw_template && Next.is(tok::less)) {
    Pending.clear();
  } else if (!Pending.empty() && Next.is(tok::semi)) {
    readInstantiation();
    Pending.clear();
  } else if (!Pending.empty()) {
    Pending.push_back(Next);
  }
}

void TokenWatch::readInstantiation() {
  ExplicitInstantiation Found;
  Found.Name.startToken();
  bool InParams = false;
  int Depth = 0;
  for (const Token &Next : Pending) {
    const int Outer = std::exchange(Depth, Depth + nestingOf(Next));
    if (InParams && Depth == 0)
      return Instantiations.push_back(Found);
    if (InParams && Depth == 1 && Next.is(tok::comma)) {
      Found.Params.emplace_back();
    } else if (InParams) {
      Found.Params.back().push_back(Next);
    } else if (Outer == 0 && Next.is(tok::identifier)) {
      Found.Name = Next;
    } else if (Outer == 0 && Next.is(tok::l_paren) && isWatched(Found.Name)) {
      InParams = true;
      Found.Params.emplace_back();
    }
  }
}

} // namespace ndmigrate
