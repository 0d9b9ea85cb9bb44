#include "checkers/analysis/facts/OffsetNode.h"

#include "llvm/ADT/STLExtras.h"

namespace ndmigrate {

bool ValueType::fitsIn(const ValueType &Other) const {
  constexpr unsigned AddressBits = 64;
  if (Bits == 0 || Other.Bits == 0)
    return false;
  return Other.Bits >= AddressBits || (Other.Bits == Bits && Other.IsSigned == IsSigned) ||
         (Other.Bits > Bits && (Other.IsSigned || !IsSigned));
}

bool Node::isStatement() const {
  if (!Parent)
    return false;
  return Parent->What == Block || (Parent->What == If && !isFirst()) ||
         (Parent->What == Loop && this == &Parent->Children.back());
}

bool Node::isPrimary() const {
  return llvm::is_contained({Literal, Size, This, Variable, Field, Parens, Subscript}, What) ||
         (What == Call && !llvm::StringRef(Name).starts_with("operator")) || is(Cast, "named");
}

bool Node::isWithin(const Node &Ancestor) const {
  return this == &Ancestor || (Parent && Parent->isWithin(Ancestor));
}

const Node *Node::enclosing(Kind Wanted) const {
  return !Parent || Parent->What == Wanted ? Parent : Parent->enclosing(Wanted);
}

const Node &Node::root() const { return Parent ? Parent->root() : *this; }

const Node &Node::bare() const {
  if (What != Parens && What != Cast)
    return *this;
  const ValueType &From = Children.front().Type;
  const bool KeepsValue = What == Parens || (Type.isPointer() && From.isPointer()) ||
                          (Type.What == ValueType::Integer && From.What == ValueType::Integer);
  return KeepsValue ? Children.front().bare() : *this;
}

const Node &Node::outer() const {
  return Parent && Parent->What == Parens ? Parent->outer() : *this;
}

std::vector<const Node *> Node::all() const {
  std::vector<const Node *> Found, Pending = {this};
  while (!Pending.empty()) {
    Found.push_back(Pending.back());
    Pending.pop_back();
    for (const Node &Child : llvm::reverse(Found.back()->Children))
      Pending.push_back(&Child);
  }
  return Found;
}

std::vector<const Node *> Node::usesOf(int VariableNumber) const {
  std::vector<const Node *> Uses = root().all();
  llvm::erase_if(Uses, [&](const Node *Each) {
    return Each->What != Variable || Each->Number != VariableNumber;
  });
  return Uses;
}

const Node *Node::declaration() const {
  if (What == Variable && Number != NotLocal)
    for (const Node *Each : root().all())
      if (Each->What == Local && Each->Number == Number)
        return Each;
  return nullptr;
}

const Node *Node::guard() const {
  if (!Parent || Parent->What != Choice || isFirst())
    return nullptr;
  bool IsForNonNull = this == &Parent->Children[1];
  if (!Parent->Children[IsForNonNull ? 2 : 1].IsZero)
    return nullptr;
  const Node *Test = &Parent->Children.front().bare();
  if (Test->is(Unary, "!")) {
    IsForNonNull = !IsForNonNull;
    Test = &Test->Children.front();
  } else if (Test->is(Binary, "!=") || Test->is(Binary, "==")) {
    const Node &Null = Test->Children[Test->Children[0].IsZero ? 0 : 1];
    IsForNonNull = Null.IsZero && IsForNonNull == (Test->Name == "!=");
    Test = &Null.sibling();
  }
  return IsForNonNull && Test->Type.isPointer() ? &Test->bare() : nullptr;
}

} // namespace ndmigrate
