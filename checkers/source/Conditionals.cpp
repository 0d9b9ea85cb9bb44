#include "checkers/source/Conditionals.h"

#include "checkers/source/Tokens.h"

#include "llvm/ADT/STLExtras.h"

namespace ndmigrate {
namespace {

using Tokens = llvm::ArrayRef<RawToken>;

Tokens withoutParentheses(Tokens Term) {
  while (Term.size() > 2 && Term.front().is("(") && closerOf(Term, 0) + 1 == Term.size())
    Term = Term.drop_front().drop_back();
  return Term;
}

/// The operands of a chain of that operator; the whole, if a looser one or none parts it.
std::vector<Tokens> operandsOf(Tokens Condition, llvm::StringRef Operator) {
  std::vector<Tokens> Operands;
  size_t Start = 0;
  for (size_t At = 0; At < Condition.size(); ++At)
    if (Condition[At].is("(")) {
      At = closerOf(Condition, At);
    } else if (Condition[At].is(Operator)) {
      Operands.push_back(Condition.slice(Start, At - Start));
      Start = At + 1;
    } else if (Condition[At].isOneOf({"||", "?", ",", "or"})) {
      return {Condition};
    }
  Operands.push_back(Condition.drop_front(Start));
  return Operands;
}

/// The macros without which the condition cannot have that value.
Strings macrosNeededFor(Tokens Condition, bool Value) {
  Condition = withoutParentheses(Condition);
  if (const std::vector<Tokens> Operands = operandsOf(Condition, Value ? "&&" : "||");
      Operands.size() > 1) {
    Strings Needed;
    for (const Tokens Each : Operands)
      llvm::append_range(Needed, macrosNeededFor(Each, Value));
    return Needed;
  }
  const bool IsNegated = !Condition.empty() && Condition.front().is("!");
  Condition = withoutParentheses(Condition.drop_front(IsNegated ? 1 : 0));
  if (!Condition.empty() && Condition.front().is("defined"))
    Condition = withoutParentheses(Condition.drop_front());
  if (IsNegated == Value || Condition.size() != 1 || !Condition.front().isWord())
    return {};
  return {Condition.front().Text.str()};
}

Strings macrosNeededFor(llvm::StringRef Directive, Tokens Condition, bool Value) {
  return macrosNeededFor(Condition, Directive.ends_with("ndef") != Value);
}

} // namespace

Conditionals::Conditionals(llvm::StringRef Text) {
  struct Open {
    unsigned Start = 0;
    Strings ForThisBranch, ForLaterBranches;
  };
  std::vector<Open> Nest;
  for (const std::vector<RawToken> &Line : directivesOf(Text)) {
    const llvm::StringRef Name = Line.size() > 1 ? Line[1].Text : "";
    const bool Starts = Name.starts_with("if");
    const bool Ends = !Nest.empty() && (Name.starts_with("el") || Name == "endif");
    if (Starts)
      Nest.emplace_back();
    else if (!Ends)
      continue;
    Open &Inner = Nest.back();
    for (std::string &Macro : Inner.ForThisBranch)
      Guarded.emplace_back(Range{Inner.Start, Line.front().Offset}, std::move(Macro));
    const Tokens Condition = Tokens(Line).drop_front(2);
    Inner.Start = Line.back().end();
    Inner.ForThisBranch = macrosNeededFor(Name, Condition, true);
    llvm::append_range(Inner.ForThisBranch, Inner.ForLaterBranches);
    llvm::append_range(Inner.ForLaterBranches, macrosNeededFor(Name, Condition, false));
    if (Name == "endif")
      Nest.pop_back();
  }
}

Strings Conditionals::macrosNeededAt(unsigned Offset) const {
  Strings Macros;
  for (const auto &[Bytes, Macro] : Guarded)
    if (Bytes.contains(Offset))
      Macros.push_back(Macro);
  return Macros;
}

bool Conditionals::needsOneOf(const Strings &Macros, unsigned Offset) const {
  return llvm::any_of(macrosNeededAt(Offset),
                      [&](const std::string &Each) { return llvm::is_contained(Macros, Each); });
}

std::string Conditionals::adviceAt(unsigned Offset) const {
  const Strings Macros = macrosNeededAt(Offset);
  return Macros.empty() ? ""
                        : "; if no build of yours defines that macro, add 'neverDefined: [" +
                              Macros.front() + "]' to the settings";
}

} // namespace ndmigrate
