#include "checkers/profile/Dialect.h"

#include "checkers/profile/Signs.h"

#include "llvm/ADT/StringExtras.h"

namespace ndmigrate {

namespace {

using llvm::StringRef;

constexpr llvm::StringLiteral Unreadable = "?", Otherwise = "otherwise";

std::string quotedIfNeeded(StringRef Value) {
  return Value.empty() || Value.contains('$') ? "\"" + Value.str() + "\"" : Value.str();
}

class DialectReader {
public:
  DialectReader(Draft &Into, const Strings &IncludeFolders, StringRef Version)
      : Into(Into), Keys(Into.slots()), Library(IncludeFolders), Version(Version) {}

  /// The value of an alternative, if all of its signs hold.
  std::optional<std::string> valueIfShown(const Row &Alternative) {
    Library.include(filled("${array.header}"));
    Library.include(filled("${interop.header}"));
    std::optional<std::string> First;
    for (const std::string &Sign : Alternative.Values) {
      const std::optional<std::string> Name = whatShows(filled(Sign), Library, Version);
      if (!Name)
        return std::nullopt;
      First = First.value_or(*Name);
    }
    StringRef Value = Alternative.Keys.back();
    return Value.consume_front("*") ? *First + Value.str() : filled(Value);
  }

  void set(const std::string &Key, StringRef Value) { setText(Keys.at(Key), Value); }

  bool hasArray() {
    return whatShows(filled("declares ${array.class}::${array.shape}"), Library, Version)
        .has_value();
  }

  std::string questionAbout(StringRef Key) {
    const auto Found =
        llvm::find_if(Into.Questions, [&](const Row &Each) { return Each.Keys.front() == Key; });
    return StringRef(filled(Found->Values.front())).rtrim().str();
  }

private:
  /// A fault in a placeholder is told when the profile is finished.
  std::string filled(StringRef Text) {
    return llvm::expectedToOptional(expandedWith(Text, Keys)).value_or(Text.str());
  }

  const Draft &Into;
  const Slots Keys;
  LibraryText Library;
  StringRef Version;
};

} // namespace

std::string Dialect::describe() const {
  Strings Parts;
  for (const auto &[Key, Value] : Departures)
    Parts.push_back(Key + ": " + quotedIfNeeded(Value));
  return Nearest + (Parts.empty() ? "" : ", but with " + llvm::join(Parts, ", "));
}

std::string Dialect::asSettings() const {
  return "extends: " + Nearest + "\n" + asYaml(Departures);
}

llvm::Error readDialect(Draft &Into, const Strings &OwnKeys, const Strings &IncludeFolders,
                        StringRef Version, Dialect &Found) {
  if (Into.Choices.empty() || IncludeFolders.empty())
    return llvm::Error::success();
  Draft Chosen = Into;
  DialectReader Reader(Chosen, IncludeFolders, Version);
  Strings Questions, Settled = OwnKeys;
  for (const Row &Alternative : Into.Choices) {
    const std::string &Key = Alternative.Keys.front();
    const bool IsCautious = Alternative.Keys.back() == Otherwise;
    if (IsCautious)
      Found.Cautious[Key] = Alternative.Values.front();
    if (llvm::is_contained(Settled, Key))
      continue;
    const std::optional<std::string> Value =
        IsCautious ? Found.Cautious[Key] : Reader.valueIfShown(Alternative);
    if (!Value)
      continue;
    Settled.push_back(Key);
    if (*Value == Unreadable)
      Questions.push_back(Reader.questionAbout(Key));
    else
      Reader.set(Key, IsCautious ? *Value : Found.Read[Key] = *Value);
  }
  if (!Reader.hasArray())
    Found = {};
  else if (!Questions.empty())
    return llvm::createStringError(llvm::join(Questions, "\n"));
  else
    Into = std::move(Chosen);
  return llvm::Error::success();
}

ValuesByKey contradictionsOf(const Dialect &Taken, const Dialect &Code) {
  const auto Has = [](const ValuesByKey &Values, const std::string &Key, StringRef Value) {
    return Values.contains(Key) && Values.at(Key) == Value;
  };
  ValuesByKey Wrong;
  for (const auto &[Key, Value] : Taken.InForce) {
    // The terms only shape the added code, which the compiler judges.
    if (!Code.Read.contains(Key) || Has(Code.Read, Key, Value) || Key.starts_with("dialect.") ||
        Has(Code.Cautious, Key, Value))
      continue;
    const std::string Section = Key.substr(0, Key.find('.') + 1);
    const bool MeansAnother = Value.ends_with("()") && llvm::any_of(Code.Read, [&](auto &Other) {
                                return Other.first.starts_with(Section) && Other.second == Value;
                              });
    if (MeansAnother || (!Code.Read.at(Key).empty() && !llvm::is_contained(Taken.OwnKeys, Key)))
      Wrong[Key] = Code.Read.at(Key);
  }
  return Wrong;
}

std::string asYaml(const ValuesByKey &Values) {
  std::string Text;
  std::vector<StringRef> Open;
  for (const auto &[Key, Value] : Values) {
    const auto Names = llvm::split(Key, '.');
    const std::vector<StringRef> Path(Names.begin(), Names.end());
    for (size_t Depth = std::ranges::mismatch(Path, Open).in1 - Path.begin(); Depth < Path.size();
         ++Depth)
      Text += std::string(2 * Depth, ' ') + Path[Depth].str() + ":" +
              (Depth + 1 == Path.size() ? " " + quotedIfNeeded(Value) : "") + "\n";
    Open = Path;
  }
  return Text;
}

} // namespace ndmigrate
