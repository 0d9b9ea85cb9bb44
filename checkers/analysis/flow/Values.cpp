#include "checkers/analysis/flow/Values.h"

#include "llvm/ADT/STLExtras.h"

namespace ndmigrate {

const Term *Value::termOf(const Owner &Whose, bool Negative) const {
  const auto Found = llvm::find_if(Terms, [&](const Term &Each) {
    return Each.IsNegative == Negative &&
           (Each.Of == Whose || (Each.Of.HoldsParentsOffset && Each.Of.Parent == Whose.Id));
  });
  return Found == Terms.end() ? nullptr : &*Found;
}

const Term *Value::knownOffset() const {
  const auto Found = llvm::find_if(Terms, [](const Term &Each) { return Each.Unit.has_value(); });
  return Found == Terms.end() ? nullptr : &*Found;
}

Value join(const Value &A, const Value &B) {
  if (A.is(Value::Null) || B.is(Value::Null))
    return A.is(Value::Null) ? B : A;
  const auto Essence = [](const Value &Each) {
    return std::tie(Each.What, Each.Of, Each.Applied, Each.IsShifted, Each.OnDevice, Each.Terms);
  };
  if (Essence(A) == Essence(B))
    return A;
  // On one path the sum has an offset, so it is never safe to say that it has none.
  if (!A.Terms.empty() || !B.Terms.empty())
    return {.What = Value::Number, .Terms = {Term{}}};
  return {};
}

void Value::addTerm(const Term &Next) {
  // More copies tell no check anything new, and each "h += h" would double them.
  constexpr int MostCopies = 8;
  if (llvm::count(Terms, Next) < MostCopies)
    Terms.push_back(Next);
}

Value sum(const Value &A, const Value &B, bool Subtracts) {
  Value Result{.What = Value::Number, .Terms = A.Terms};
  for (Term Each : B.Terms) {
    Each.IsNegative ^= Subtracts;
    Result.addTerm(Each);
  }
  for (const Value *Operand : {&A, &B})
    if (Operand->is(Value::Index) && !Subtracts) {
      Result.What = Value::Index;
      Result.Of = Operand->Of;
      Result.From = Operand->From;
    }
  return Result;
}

Value shifted(Value Pointer, const Value &Amount, bool Subtracts) {
  for (const Term &Each : Amount.Terms) {
    if (Each.Of == Pointer.Of)
      Pointer.Applied += Each.IsNegative == Subtracts ? 1 : -1;
    else
      Pointer.IsShifted = true;
    if (Each.ScaledByWidth != 0 && Each.Of == Pointer.Of) {
      Pointer.Width = Each.ScaledByWidth;
      Pointer.WidthIsFromOffset = true;
    }
  }
  return Pointer;
}

Value scaled(Value Number, const Value &Size, bool Divides) {
  if (Number.is(Value::StorageBytes) && Divides)
    Number.What = Value::StorageLength;
  else if (Number.is(Value::StorageLength) && !Divides)
    Number.What = Value::StorageBytes;
  else if (!Number.is(Value::Index))
    Number.What = Value::Number;
  for (Term &Each : Number.Terms) {
    Each.IsScaled = true;
    Each.ScaledByWidth = Divides ? 0 : Size.Width;
    if (Each.Unit)
      Each.Unit = Divides ? OffsetUnit::Elements : OffsetUnit::Bytes;
  }
  return Number;
}

} // namespace ndmigrate
