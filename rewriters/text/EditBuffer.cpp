#include "rewriters/text/EditBuffer.h"
#include "llvm/ADT/iterator_range.h"
#include <climits>
#include <utility>

namespace ndmigrate {

using llvm::StringRef;

namespace {

/// An insertion at the edge of a range is beside it, and not in it.
bool isInside(Range Edit, Range Outer) {
  return Outer.contains(Edit) &&
         (Edit.size() > 0 || (Edit.Begin != Outer.Begin && Edit.Begin != Outer.End));
}

} // namespace

EditBuffer::EditMap::const_iterator EditBuffer::firstThatMayReach(unsigned Offset) const {
  auto First = Edits.lower_bound({Offset, 0});
  while (First != Edits.begin())
    if ((--First)->first.size() > 0)
      break;
  return First;
}

std::string EditBuffer::withOwnLineEnds(StringRef Text) {
  if (Ending.empty() && Text.contains('\n'))
    Ending = Original.detectEOL();
  std::string Converted;
  for (size_t At = 0; At < Text.size(); ++At)
    if (Text[At] == '\n' && (At == 0 || Text[At - 1] != '\r'))
      Converted += Ending;
    else
      Converted += Text[At];
  return Converted;
}

void EditBuffer::replace(Range Bytes, StringRef Text) {
  if (Bytes.size() == 0)
    return insert(Bytes.Begin, Text);
  for (auto Other = firstThatMayReach(Bytes.Begin);
       Other != Edits.end() && Other->first.Begin <= Bytes.End;) {
    const Range Earlier = Other->first;
    if (isInside(Earlier, Bytes)) {
      Other = Edits.erase(Other);
      continue;
    }
    if (Earlier.contains(Bytes))
      return;
    Conflict |= Earlier.Begin < Bytes.End && Bytes.Begin < Earlier.End;
    ++Other;
  }
  Edits[Bytes] = withOwnLineEnds(Text);
  if (Editor)
    claim({Editor->What, Editor->Author, Bytes});
}

void EditBuffer::eraseWithLine(Range Bytes) {
  const unsigned Next = std::min(Original.find_first_not_of(" \t", Bytes.End), Original.size());
  if (startsLine(Bytes.Begin) && Next == lineEnd(Bytes.End) && Next < Original.size())
    erase({lineStart(Bytes.Begin), static_cast<unsigned>(Original.find('\n', Next) + 1)});
  else
    erase({Bytes.Begin, Next});
}

void EditBuffer::insert(unsigned Offset, StringRef Text) {
  if (Text.empty())
    return;
  std::string &Inserted = Edits[{Offset, Offset}];
  const auto Start = static_cast<unsigned>(Inserted.size());
  Inserted += withOwnLineEnds(Text);
  if (Editor)
    Claims.push_back({{Editor->What, Editor->Author, {Offset, Offset}},
                      Range{Start, static_cast<unsigned>(Inserted.size())}});
}

void EditBuffer::insertStatement(unsigned Offset, const std::string &Text) {
  insert(Offset, Text + (startsLine(Offset) ? "\n" + indentAt(Offset).str() : " "));
}

unsigned EditBuffer::lineStart(unsigned Offset) const {
  return Original.take_front(Offset).rfind('\n') + 1;
}

unsigned EditBuffer::lineEnd(unsigned Offset) const {
  return std::min(Original.find_first_of("\r\n", Offset), Original.size());
}

StringRef EditBuffer::indentAt(unsigned Offset) const {
  return Original.substr(lineStart(Offset)).take_while([](char C) {
    return C == ' ' || C == '\t';
  });
}

bool EditBuffer::startsLine(unsigned Offset) const {
  return lineStart(Offset) + indentAt(Offset).size() >= Offset;
}

EditBuffer::Result EditBuffer::apply(Range Bytes, bool TakesEdges) const {
  Result Applied;
  unsigned Done = Bytes.Begin;
  for (const auto &[Edit, Text] : llvm::make_range(Edits.lower_bound({Bytes.Begin, 0}),
                                                   Edits.upper_bound({Bytes.End, UINT_MAX}))) {
    if (!TakesEdges && !isInside(Edit, Bytes))
      continue;
    Applied.Text += Original.slice(Done, Edit.Begin);
    const auto Start = static_cast<unsigned>(Applied.Text.size());
    Applied.Text += Text;
    Done = std::max(Done, Edit.End);
    const bool ErasesLines =
        Text.empty() && lineStart(Edit.Begin) == Edit.Begin && lineStart(Edit.End) == Edit.End;
    if (!ErasesLines)
      Applied.Changed.push_back({Start, static_cast<unsigned>(Applied.Text.size())});
  }
  Applied.Text += Original.slice(Done, Bytes.End);
  return Applied;
}

std::string EditBuffer::text(Range Bytes) const { return apply(Bytes, false).Text; }

/// Text that an edit has taken the place of may have moved anywhere in it.
Range EditBuffer::placeAfterEdits(const PendingClaim &Pending, const Growths &Before) const {
  const auto EditAround = [&](unsigned Offset) {
    const auto Found = firstThatMayReach(Offset);
    return Found != Edits.end() && Found->first.Begin < Offset && Offset < Found->first.End
               ? Found->first
               : Range{Offset, Offset};
  };
  const Range Bytes{EditAround(Pending.Made.Bytes.Begin).Begin,
                    EditAround(Pending.Made.Bytes.End).End};
  const bool IsInsertion = Pending.Inserted && Bytes.size() == 0;
  const Range Moved{Bytes.Begin +
                        Before.lower_bound({Bytes.Begin, Bytes.Begin + !IsInsertion})->second,
                    Bytes.End + Before.lower_bound({Bytes.End, 0})->second};
  return IsInsertion
             ? Range{Moved.Begin + Pending.Inserted->Begin, Moved.Begin + Pending.Inserted->End}
             : Range{Moved.Begin, std::max(Moved.Begin, Moved.End)};
}

EditBuffer::Result EditBuffer::apply() const {
  Result Applied = apply({0, static_cast<unsigned>(Original.size())}, true);
  Growths Before;
  unsigned Growth = 0;
  for (const auto &[Edit, Text] : Edits)
    Before.emplace_hint(Before.end(), Edit,
                        std::exchange(Growth, Growth + Text.size() - Edit.size()));
  Before[{UINT_MAX, UINT_MAX}] = Growth;
  for (const PendingClaim &Each : Claims)
    Applied.Claims.push_back({Each.Made.What, Each.Made.Author, placeAfterEdits(Each, Before)});
  return Applied;
}

} // namespace ndmigrate
