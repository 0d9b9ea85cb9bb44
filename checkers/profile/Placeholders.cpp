#include "checkers/profile/Placeholders.h"

#include "llvm/ADT/StringExtras.h"

namespace ndmigrate {

namespace {

using llvm::StringRef;

/// Far above real use; a name that stands for itself gets there.
constexpr unsigned DepthLimit = 16;
constexpr size_t LengthLimit = 1U << 20U;

/// The length of the placeholder that Text starts with; 0 if it never ends.
size_t lengthOfPlaceholder(StringRef Text) {
  int Depth = 0;
  for (size_t At = 1; At < Text.size(); ++At) {
    Depth += (Text[At] == '{') - (Text[At] == '}');
    if (Depth == 0)
      return At + 1;
  }
  return 0;
}

class Expander {
public:
  explicit Expander(Meanings MeaningOf) : MeaningOf(MeaningOf) {}

  llvm::Expected<std::string> unlessFailed(std::string Result) const {
    if (!Failure.empty())
      return llvm::createStringError(Failure);
    return Result;
  }

  std::string fillNames(StringRef Text, unsigned Depth) {
    std::string Result;
    for (size_t At = Text.find("${"); At != StringRef::npos; At = Text.find("${")) {
      const StringRef Whole = Text.substr(At, lengthOfPlaceholder(Text.substr(At)));
      if (Whole.empty())
        break;
      Result += Text.take_front(At);
      const StringRef Before = StringRef(Result).substr(Result.rfind('\n') + 1);
      const std::string Break = "\n" + Before.take_while(llvm::isSpace).str();
      Result += llvm::join(llvm::split(fillOne(Whole, Depth), '\n'), Break);
      Text = Text.substr(At + Whole.size());
    }
    return Result + Text.str();
  }

  std::string keepLines(StringRef Text, unsigned Depth) {
    Strings Kept;
    std::vector<bool> Blocks;
    for (StringRef Line : llvm::split(Text, '\n')) {
      const StringRef Alone = Line.trim();
      if (!Blocks.empty() && Alone == "${else}")
        Blocks.back().flip();
      else if (!Blocks.empty() && Alone == "${end}")
        Blocks.pop_back();
      else if (const bool Holds = takeConditions(Line, Depth); Line.empty() && !Alone.empty())
        Blocks.push_back(Holds);
      else if (Holds && !llvm::is_contained(Blocks, false))
        Kept.push_back(Line.str());
    }
    if (!Blocks.empty())
      Failure = "a condition on a line of its own lacks its ${end}";
    return llvm::join(Kept, "\n");
  }

private:
  std::optional<std::string> valueOf(StringRef Name, unsigned Depth) {
    const std::optional<std::string> Written = MeaningOf(Name);
    if (!Written || !Failure.empty())
      return std::nullopt;
    const std::string Value =
        Depth < DepthLimit ? fillNames(keepLines(*Written, Depth + 1), Depth + 1) : "";
    if (Failure.empty() && (Depth == DepthLimit || Value.size() > LengthLimit))
      Failure = "${" + Name.str() + "} has no end, as when a name stands for itself";
    return StringRef(Value).trim().str();
  }

  std::string fillOne(StringRef Whole, unsigned Depth) {
    const auto [Name, Argument] = Whole.drop_front(2).drop_back().split(' ');
    const std::optional<std::string> Value = valueOf(Name, Depth);
    if (!Value)
      return Whole.str();
    return llvm::join(llvm::split(*Value, "${_}"), fillNames(Argument, Depth + 1));
  }

  /// Takes the conditions off the end of Line, and tells whether all hold.
  bool takeConditions(StringRef &Line, unsigned Depth) {
    bool Holds = true;
    while (Line.ends_with('}') && Line.contains("${")) {
      const size_t At = Line.rfind("${");
      const auto [Verb, Name] = Line.substr(At + 2).drop_back().split(' ');
      if (Verb != "if" && Verb != "unless")
        break;
      const std::optional<std::string> Value = valueOf(Name, Depth);
      if (!Value && Failure.empty())
        Failure = "the condition '" + Name.str() + "' is no key";
      Holds &= (Value && !Value->empty() && *Value != "false") == (Verb == "if");
      Line = Line.take_front(At).rtrim();
    }
    return Holds;
  }

  Meanings MeaningOf;
  std::string Failure;
};

} // namespace

llvm::Expected<std::string> withNamesFilled(StringRef Text, Meanings MeaningOf) {
  Expander Work(MeaningOf);
  return Work.unlessFailed(Work.fillNames(Text, 0));
}

llvm::Expected<std::string> expanded(StringRef Text, Meanings MeaningOf) {
  if (!Text.contains("${"))
    return Text.str();
  Expander Work(MeaningOf);
  return Work.unlessFailed(Work.fillNames(Work.keepLines(Text, 0), 0));
}

} // namespace ndmigrate
