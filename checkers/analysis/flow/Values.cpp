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
    return std::tie(Each.What, Each.Of, Each.Applied, Each.IsShifted, Each.OnDevice, Each.Terms,
                    Each.HasParentsOffset, Each.InBits, Each.HasUnslicedBytes, Each.Unit);
  };
  if (Essence(A) == Essence(B)) {
    Value Both = A;
    Both.Counter = A.Counter == B.Counter ? A.Counter : nullptr;
    return Both;
  }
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

/// Whether it is known to hold no offset but its terms.
static bool isPlain(const Value &Number) {
  return llvm::is_contained({Value::Null, Value::Number, Value::Extent, Value::ElementSize},
                            Number.What);
}

Value sum(const Value &A, const Value &B, bool Subtracts) {
  Value Result{.What = Value::Number, .Terms = A.Terms};
  for (Term Each : B.Terms) {
    Each.IsNegative ^= Subtracts;
    Result.addTerm(Each);
  }
  Result.Counter = A.Counter ? A.Counter : B.Counter;
  Result.IsScaled = A.IsScaled || B.IsScaled;
  Result.Wraps = A.Wraps ? A.Wraps : B.Wraps;
  Result.IsMoved = A.IsMoved || B.IsMoved;
  Result.StepsBySizeOf = A.StepsBySizeOf.empty() ? B.StepsBySizeOf : A.StepsBySizeOf;
  if (Subtracts && !A.LoadedFrom.empty() && A.LoadedFrom == B.LoadedFrom)
    std::tie(Result.LoadedFrom, Result.IsDistance) = std::tuple(A.LoadedFrom, true);
  if (Result.Terms.empty() && !(isPlain(A) && isPlain(B)))
    Result.What = Value::Unknown;
  for (const Value::Kind Kept : {Value::Extent, Value::Index})
    for (const Value *Operand : {&A, &B})
      if (Operand->is(Kept) &&
          (Kept == Value::Index
               ? !Subtracts
               : Result.is(Value::Number) && Result.Terms.empty() && !Result.Counter)) {
        Result.What = Kept;
        Result.Of = Operand->Of;
        Result.From = Operand->From;
        Result.Unit = Operand->Unit;
      }
  return Result;
}

Value product(const Value &A, const Value &B, bool Multiplies) {
  for (const auto &[One, Other] : {std::tie(A, B), std::tie(B, A)})
    if (One.is(Value::Stride) && Multiplies)
      return {.What = Value::Index,
              .Of = One.Of,
              .From = One.From,
              .Unit = Other.Counter ? One.Unit : std::nullopt,
              .IsScaled = true};
  Value Result{isPlain(A) && isPlain(B) ? Value::Number : Value::Unknown};
  const Value &Counted = A.Counter && !(B.Counter && B.is(Value::Number)) ? A : B;
  Result.Counter = Counted.Counter;
  Result.IsMoved = Multiplies && Result.Counter;
  Result.IsScaled = Counted.IsScaled || !isPlain(&Counted == &A ? B : A);
  const Value &Extent = A.is(Value::Extent) ? A : B, &Factor = &Extent == &A ? B : A;
  if (Multiplies && Extent.is(Value::Extent) && Factor.Counter)
    Result.StepsBySizeOf = Extent.Of.Id;
  else if (Multiplies)
    Result.StepsBySizeOf = A.StepsBySizeOf.empty() ? B.StepsBySizeOf : A.StepsBySizeOf;
  if (!Extent.is(Value::Extent) || (Factor.Counter && isPlain(Factor)))
    return Result;
  Result.StepsBySizeOf = std::exchange(Result, Extent).StepsBySizeOf;
  Result.IsScaled |= !Factor.is(Value::Extent);
  if (Factor.is(Value::Extent))
    Result.Axis.reset();
  if (!Multiplies || !Factor.is(Value::Extent) || Factor.Unit != Extent.Unit)
    Result.Unit.reset();
  return Result;
}

Value shifted(Value Pointer, const Value &Amount, bool Subtracts) {
  Pointer.IsMoved |= !Amount.is(Value::Null);
  Pointer.IsEnd = !Subtracts && Amount.measures(Pointer.Of.Id);
  if (Amount.Counter)
    Pointer.Counter = Amount.Counter;
  if (!Amount.StepsBySizeOf.empty())
    Pointer.StepsBySizeOf = Amount.StepsBySizeOf;
  for (const Term &Each : Amount.Terms) {
    if (Each.Of == Pointer.Of)
      Pointer.Applied += Each.IsNegative == Subtracts ? 1 : -1;
    else if (Pointer.Of.IsChild && Each.Of.Id == Pointer.Of.Parent)
      Pointer.HasParentsOffset = true;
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
  else if (!llvm::is_contained({Value::Index, Value::Extent, Value::Stride}, Number.What))
    Number.What = Value::Number;
  if (Number.Unit)
    Number.Unit = Divides ? OffsetUnit::Elements : OffsetUnit::Bytes;
  Number.IsScaled |= Number.is(Value::Extent);
  Number.IsMoved |= Number.Counter && !Divides && Size.Width != 1;
  for (Term &Each : Number.Terms) {
    Each.IsScaled = true;
    Each.ScaledByWidth = Divides ? 0 : Size.Width;
    if (Each.Unit)
      Each.Unit = Divides ? OffsetUnit::Elements : OffsetUnit::Bytes;
  }
  return Number;
}

} // namespace ndmigrate
