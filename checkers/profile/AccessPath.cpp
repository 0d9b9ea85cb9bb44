#include "checkers/profile/AccessPath.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

namespace ndmigrate {
namespace {

using llvm::StringRef;

constexpr std::pair<StringRef, Member> Meanings[] = {{"base", Member::Base},
                                                     {"data", Member::Data},
                                                     {"offset", Member::ElementOffset},
                                                     {"storage", Member::Storage},
                                                     {"length", Member::Length},
                                                     {"byte length", Member::ByteLength},
                                                     {"element size", Member::ElementSize},
                                                     {"strides", Member::Strides},
                                                     {"stride", Member::Stride},
                                                     {"layout", Member::Layout},
                                                     {"same", Member::Same},
                                                     {"child", Member::Child},
                                                     {"sliced child", Member::SlicedChild},
                                                     {"element", Member::Element},
                                                     {"output", Member::Output},
                                                     {"slice", Member::Slice},
                                                     {"view", Member::View},
                                                     {"strided view", Member::StridedView},
                                                     {"maybe copy", Member::MaybeCopy},
                                                     {"fresh", Member::Fresh},
                                                     {"table", Member::Table},
                                                     {"record", Member::Record},
                                                     {"copy", Member::Copy}};

constexpr std::pair<StringRef, bool AccessPath::*> Traits[] = {
    {"bits", &AccessPath::InBits},
    {"bytes", &AccessPath::InBytes},
    {"unsliced bytes", &AccessPath::HasUnslicedBytes},
    {"unsliced chars", &AccessPath::HasUnslicedChars},
    {"by rows", &AccessPath::HasParentsRows},
    {"keeps strides", &AccessPath::KeepsStrides},
    {"typed steps", &AccessPath::StepsByItsType}};

/// At the commas outside parentheses.
std::vector<StringRef> itemsIn(StringRef List) {
  std::vector<StringRef> Items;
  size_t Begin = 0;
  bool IsInside = false;
  for (size_t At = 0; At <= List.size(); ++At)
    if (At == List.size() || (List[At] == ',' && !IsInside)) {
      Items.push_back(List.slice(Begin, At).trim());
      Begin = At + 1;
    } else if (List[At] == '(' || List[At] == ')') {
      IsInside = List[At] == '(';
    }
  return Items;
}

llvm::Error readArguments(StringRef List, AccessPath &Into) {
  const std::vector<StringRef> Items =
      List.trim().empty() ? std::vector<StringRef>() : itemsIn(List);
  for (const StringRef Item : Items) {
    if (Item == "...") {
      Into.TakesMore = true;
      break;
    }
    PathArgument &Made = Into.Arguments.emplace_back();
    const auto [Owner, Word] = Item.contains('.') ? Item.split('.') : std::pair(StringRef(), Item);
    if (!Owner.empty())
      Made.Of = llvm::find(Items, Owner) - Items.begin();
    if (Word == "index" || Word == "start")
      Made.What = Word == "index" ? PathArgument::Index : PathArgument::Start;
    else if (llvm::to_integer(Word, Made.Number))
      Made.What = PathArgument::Constant;
    else if (Word != "_")
      Made.What = PathArgument::Subject;
    if (Made.Of && (Made.Of == Items.size() || Made.What < PathArgument::Index))
      return llvm::createStringError("'" + Item +
                                     "' is not the '.index' or '.start' of another argument");
  }
  return llvm::Error::success();
}

llvm::Expected<AccessPath> readPath(StringRef Text) {
  AccessPath Made{.Spelling = Text.str()};
  Made.IsField = Text.consume_front(".");
  const auto [Name, Rest] = Text.split(Made.IsField ? '[' : '(');
  Made.Name = Name;
  Made.IsList = Made.IsField && Text.contains('[');
  if (Name.empty() || ((Made.IsList || !Made.IsField) && !Rest.ends_with(Made.IsList ? "]" : ")")))
    return llvm::createStringError("it is none of '.field', '.field[0]' and 'function(arguments)'");
  if (!Made.IsField)
    if (llvm::Error Bad = readArguments(Rest.drop_back(), Made))
      return Bad;
  if (Made.IsList && Rest != "]" &&
      (!llvm::to_integer(Rest.drop_back(), Made.Item.emplace()) || *Made.Item < 0))
    return llvm::createStringError("its brackets hold no index");
  return Made;
}

llvm::Error readMeaning(const Strings &Words, AccessPath &Into) {
  for (const StringRef Word : Words) {
    const auto *Known = std::ranges::find(Meanings, Word, &std::pair<StringRef, Member>::first);
    const auto *Trait =
        std::ranges::find(Traits, Word, &std::pair<StringRef, bool AccessPath::*>::first);
    if (Known != std::end(Meanings) && Into.Gives != Member::Other)
      return llvm::createStringError("it gives two things");
    if (Known != std::end(Meanings))
      Into.Gives = Known->second;
    else if (Trait != std::end(Traits))
      Into.*Trait->second = true;
    else
      return llvm::createStringError("'" + Word + "' is none of " +
                                     llvm::join(llvm::make_first_range(Meanings), ", ") + ", " +
                                     llvm::join(llvm::make_first_range(Traits), ", "));
  }
  if (Into.Gives == Member::ElementOffset && Into.InBytes)
    Into.Gives = Member::ByteOffset;
  return Into.Gives == Member::Other ? llvm::createStringError("it does not say what it gives")
                                     : llvm::Error::success();
}

} // namespace

llvm::Error AccessTable::add(llvm::ArrayRef<Row> Written, LibraryClass Role) {
  const bool AreFunctions = Role == LibraryClass::None;
  for (const Row &Each : Written) {
    if (Each.Keys.empty() && Each.Values.empty())
      continue;
    if (Each.Keys.size() != (AreFunctions ? 1 : 2))
      return llvm::createStringError(AreFunctions
                                         ? "'functions' takes lines such as 'name(array): length'"
                                         : "'arrays' and 'storages' take classes, and under each "
                                           "lines such as '.offset: offset'");
    for (const StringRef Class : itemsIn(AreFunctions ? "" : StringRef(Each.Keys.front()))) {
      if (!AreFunctions &&
          !llvm::is_contained(llvm::map_range(Classes, std::mem_fn(&ListedClass::Name)), Class))
        Classes.push_back({Class.str(), Role});
      for (const StringRef Text : itemsIn(Each.Keys.back())) {
        llvm::Expected<AccessPath> Path = readPath(Text);
        if (llvm::Error Bad = Path ? readMeaning(Each.Values, *Path) : Path.takeError())
          return llvm::createStringError("in the path '" + Text + "', " +
                                         llvm::toString(std::move(Bad)));
        Path->Class = Class;
        Paths.push_back(std::move(*Path));
      }
    }
  }
  return llvm::Error::success();
}

} // namespace ndmigrate
