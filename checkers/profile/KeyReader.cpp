#include "checkers/profile/KeyReader.h"

#include "llvm/ADT/SmallString.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/GlobPattern.h"
#include "llvm/Support/LineIterator.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/SourceMgr.h"
#include "llvm/Support/YAMLParser.h"

#include <set>

namespace ndmigrate {

namespace {

using llvm::StringRef;
namespace yaml = llvm::yaml;

/// The parser trips over these a line or more later, and they are hard to see.
std::string invisibleCause(const llvm::SMDiagnostic &Error) {
  const llvm::SourceMgr &Sources = *Error.getSourceMgr();
  for (llvm::line_iterator Line(*Sources.getMemoryBuffer(Sources.getMainFileID()));
       !Line.is_at_end() && Line.line_number() <= Error.getLineNo(); ++Line) {
    const StringRef Setting = Line->split('#').first.rtrim();
    const std::string Place = "; line " + std::to_string(Line.line_number());
    if (Setting.ltrim(' ').starts_with("\t"))
      return Place + " is indented with a tab, and YAML takes only spaces";
    if (Setting.contains("\u00A0"))
      return Place + " has a no-break space, which YAML does not take for a space";
    if (Setting.contains("[!") || Setting.contains(", !"))
      return Place + " has a '!' at the start of a value, which then needs quotes";
  }
  return "";
}

bool startsWithCurlyQuote(StringRef Value) {
  return llvm::any_of(
      std::array{"\u2018", "\u2019", "\u201A", "\u201C", "\u201D", "\u201E", "\u00AB", "\u00BB"},
      [&](StringRef Quote) { return Value.starts_with(Quote); });
}

class KeyReader {
public:
  KeyReader(llvm::MemoryBufferRef Text, const Slots &Keys, OtherKeys Others)
      : Keys(Keys), Others(Others), Stream(Text, Sources) {
    Sources.setDiagHandler(keepFirstError, this);
  }

  llvm::Error read(Strings *Given) {
    for (yaml::Document &Document : Stream)
      if (yaml::Node *Root = Document.getRoot())
        readSection(*Root, "");
    if (Given)
      llvm::append_range(*Given, Seen);
    return FirstError.empty() ? llvm::Error::success() : llvm::createStringError(FirstError);
  }

private:
  static void keepFirstError(const llvm::SMDiagnostic &Error, void *Reader) {
    std::string &First = static_cast<KeyReader *>(Reader)->FirstError;
    if (First.empty())
      First = (Error.getFilename() + ":" + llvm::Twine(Error.getLineNo()) + ": " +
               Error.getMessage() + invisibleCause(Error))
                  .str();
  }

  void readSection(yaml::Node &Node, const std::string &Prefix) {
    if (llvm::isa<yaml::NullNode>(Node))
      return;
    auto *Section = llvm::dyn_cast<yaml::MappingNode>(&Node);
    if (!Section)
      return Stream.printError(&Node, "expected lines of the form 'key: value'");
    for (yaml::KeyValueNode &Entry : *Section) {
      yaml::Node *Key = Entry.getKey();
      const std::string Name = Key ? Prefix + scalar(*Key) : "";
      if (Key && Entry.getValue())
        readEntry(*Key, Name, *Entry.getValue());
    }
  }

  void readEntry(yaml::Node &Key, const std::string &Name, yaml::Node &Value) {
    if ((Others == OtherKeys::Refuse || Keys.contains(Name)) && !Seen.insert(Name).second)
      return Stream.printError(&Key, "'" + Name + "' is set twice");
    if (auto Known = Keys.find(Name); Known != Keys.end())
      return std::visit([&](const auto &Into) { readValue(Value, Into); }, Known->second);
    if (auto Next = Keys.lower_bound(Name + ".");
        Next != Keys.end() && Next->first.starts_with(Name + "."))
      return readSection(Value, Name + ".");
    if (Others == OtherKeys::Skip)
      return;
    const std::string Nearest = nearestKey(Name);
    if (Others == OtherKeys::Refuse || StringRef(Name).edit_distance_insensitive(Nearest) <= 2)
      Stream.printError(&Key, "unknown key '" + Name + "'; the nearest is '" + Nearest + "'");
  }

  std::string nearestKey(StringRef Name) const {
    StringRef Best = Keys.begin()->first;
    for (const auto &Key : Keys)
      for (StringRef Known : {StringRef(Key.first).split('.').first, StringRef(Key.first)})
        if (Name.edit_distance_insensitive(Known) < Name.edit_distance_insensitive(Best))
          Best = Known;
    return Best.str();
  }

  std::string scalar(yaml::Node &Node) {
    llvm::SmallString<64> Storage;
    if (auto *Plain = llvm::dyn_cast<yaml::ScalarNode>(&Node))
      return Plain->getValue(Storage).str();
    if (auto *Block = llvm::dyn_cast<yaml::BlockScalarNode>(&Node))
      return Block->getValue().str();
    if (const auto *Alias = llvm::dyn_cast<yaml::AliasNode>(&Node)) {
      // The node's own place is that of the next token.
      const llvm::SMLoc At = llvm::SMLoc::getFromPointer(Alias->getName().begin());
      Stream.printError(
          {At, At},
          "YAML takes a '*' at the start for a reference; put the value in quotes, as in \"*" +
              Alias->getName() + "\"");
    } else {
      Stream.printError(&Node, "expected one value");
    }
    return "";
  }

  void readValue(yaml::Node &Node, std::string *Into) { *Into = scalar(Node); }

  void readValue(yaml::Node &Node, Accessor *Into) {
    Into->Spelling = scalar(Node);
    if (Into->Spelling.starts_with('.'))
      Into->Spelling.erase(0, 1);
    else if (Into->isField())
      Stream.printError(&Node, "expected a method, such as '" + Into->name() +
                                   "()', or a field, such as '." + Into->name() + "'");
  }

  void readValue(yaml::Node &Node, bool *Into) {
    if (std::optional<bool> Value = yaml::parseBool(scalar(Node)))
      *Into = *Value;
    else
      Stream.printError(&Node, "expected true or false");
  }

  void readValue(yaml::Node &Node, Strings *Into) {
    Into->clear();
    if (auto *List = llvm::dyn_cast<yaml::SequenceNode>(&Node))
      for (yaml::Node &Item : *List)
        Into->push_back(scalar(Item));
    else if (!llvm::isa<yaml::NullNode>(Node))
      Into->push_back(scalar(Node));
  }

  void readValue(yaml::Node &Node, GlobList Into) {
    readValue(Node, Into.Globs);
    for (const std::string &Glob : *Into.Globs)
      if (startsWithCurlyQuote(Glob))
        Stream.printError(&Node, Glob +
                                     " would match nothing: YAML takes curly quotes for a part of "
                                     "the value; type straight ones");
      else if (llvm::Error Bad = llvm::GlobPattern::create(Glob).takeError())
        Stream.printError(&Node, "'" + Glob + "': " + llvm::toString(std::move(Bad)));
  }

  void readValue(yaml::Node &Node, const Choice &Value) {
    *Value.Into = scalar(Node);
    if (!llvm::is_contained(Value.Allowed, *Value.Into))
      Stream.printError(&Node, "'" + *Value.Into + "' is unknown here; this release has " +
                                   llvm::join(Value.Allowed, ", "));
  }

  void readValue(yaml::Node &Node, Rows *Into, const Strings &Path = {}) {
    auto *Section = llvm::dyn_cast<yaml::MappingNode>(&Node);
    if (!Section)
      return readValue(Node, &Into->emplace_back(Row{Path, {}}).Values);
    for (yaml::KeyValueNode &Entry : *Section) {
      Strings Longer = Path;
      Longer.push_back(scalar(*Entry.getKey()));
      readValue(*Entry.getValue(), Into, Longer);
    }
  }

  const Slots &Keys;
  const OtherKeys Others;
  std::set<std::string> Seen;
  std::string FirstError;
  llvm::SourceMgr Sources;
  yaml::Stream Stream;
};

} // namespace

llvm::Error readKeys(llvm::MemoryBufferRef Text, const Slots &Keys, OtherKeys Others,
                     Strings *Given) {
  return KeyReader(Text, Keys, Others).read(Given);
}

} // namespace ndmigrate
