#include "rewriters/render/SupportHeader.h"

#include "rewriters/plan/Safety.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

namespace ndmigrate {

using llvm::StringRef;

namespace {

/// In the order in which the header holds them.
Strings classesOf(const Profile &Config) {
  Strings Classes;
  for (const SupportClass &Each : Config.Supports)
    Classes.push_back(Each.Class);
  for (const std::string &Each : {Config.Borrowing.HandleClass, Config.Api.HandleClass})
    if (!Each.empty())
      Classes.push_back(Config.SupportHeader.Namespace + "::" + Each);
  std::erase(Classes, "");
  return Classes;
}

bool names(const std::string &Code, StringRef Name) {
  return llvm::any_of(lexFile(Code), [&](const RawToken &Word) { return Word.is(Name); });
}

bool haveSameCode(const std::string &A, const std::string &B) {
  return std::ranges::equal(lexFile(A), lexFile(B), {}, &RawToken::Text, &RawToken::Text);
}

/// With what the files that use it would otherwise have to declare first.
IncludingCode selfContained(StringRef Definition, const Profile &Config) {
  IncludingCode Code = withIncludesApart(Definition);
  const auto &[Array, Interop] = std::tie(Config.Array, Config.Interop);
  const auto Alias = [&](const std::string &Name, const std::string &Type) {
    if (Name != withoutScope(Type) && names(Code.Rest, Name))
      Code.Rest.insert(0, "typedef " + Type + " " + Name + ";\n\n");
  };
  Alias(Interop.Alias, Interop.Class);
  Alias(Array.Handle, Array.Class + "*");
  Code.Includes.push_back("#include " + Array.Header);
  if (!Interop.Header.empty() && names(Code.Rest, withoutScope(Interop.Class)))
    Code.Includes.push_back("#include " + Interop.Header);
  return Code;
}

/// Keeps what a maintainer has written around the classes.
class HeaderText {
public:
  HeaderText(StringRef Existing, const Profile &Config) : Text(Existing), Config(Config) {
    std::erase(Text, '\r');
    if (Text.empty())
      Text = "// For code that has an array in pieces and needs a handle, or the other way "
             "round.\n// " +
             SupportHeaderMark.str() + ", one guarded part at a time.\n";
  }

  const std::string &text() const { return Text; }

  /// Whole lines, from its "#ifndef" to its "#endif".
  std::optional<Range> partOf(StringRef Class) const {
    const EditBuffer Lines(Text);
    unsigned Begin = 0, Depth = 0;
    for (const std::vector<RawToken> &Line : directivesOf(Text)) {
      if (Line.size() < 2)
        continue;
      if (Depth == 0 && Line[1].is("ifndef") && Line.back().is(guardOf(Class)))
        Begin = Lines.lineStart(Line[0].Offset);
      else if (Depth == 0)
        continue;
      Depth += Line[1].Text.starts_with("if");
      if (Line[1].is("endif") && --Depth == 0)
        return Range{Begin, nextLine(Line[1].Offset)};
    }
    return std::nullopt;
  }

  void put(const SupportClass &Added) {
    const IncludingCode Code = selfContained(Added.Definition, Config);
    const std::string Guard = guardOf(Added.Class);
    const std::string Part =
        "#ifndef " + Guard + "\n#define " + Guard + "\n" + Code.Rest + "#endif\n";
    for (const std::string &Line : Code.Includes)
      include(Line);
    if (const std::optional<Range> Old = partOf(Added.Class)) {
      if (!haveSameCode(Text.substr(Old->Begin, Old->size()), Part))
        Text.replace(Old->Begin, Old->size(), Part);
    } else if (const std::optional<unsigned> At = placeFor(Added.Class)) {
      Text.insert(*At, Part + "\n");
    } else {
      Text += "\n" + (isInSupportNamespace(Added.Class, Config) ? inNamespace(Part) : Part);
    }
  }

  void eraseParagraph(Range Lines) {
    Text.erase(Lines.Begin, Lines.size() + StringRef(Text).substr(Lines.End).starts_with("\n"));
  }

  void eraseInclude(const std::string &Line) {
    if (const size_t At = Text.find("\n" + Line + "\n"); At != std::string::npos)
      Text.erase(At, Line.size() + 1);
  }

  bool hasOnlyNamespaces() const {
    const std::vector<RawToken> Tokens = lexFile(Text);
    return llvm::all_of(Tokens, [&](const RawToken &Next) {
      return Next.InDirective ? !Next.is("define")
                              : Next.isOneOf({"namespace", "{", "}"}) ||
                                    containsWord(Config.SupportHeader.Namespace, Next.Text);
    });
  }

private:
  unsigned nextLine(unsigned Offset) const {
    return std::min(Text.find('\n', Offset), Text.size() - 1) + 1;
  }

  /// Sorted, so that the order of the runs does not matter.
  void include(const std::string &Wanted) {
    std::optional<unsigned> At;
    for (const std::vector<RawToken> &Line : directivesOf(Text)) {
      if (Line.size() < 2 || !Line[1].is("include"))
        continue;
      const StringRef Written = StringRef(Text).slice(Line.front().Offset, Line.back().end());
      if (Written == Wanted)
        return;
      if (Written < Wanted)
        At = nextLine(Line.front().Offset);
      else if (!At)
        At = Line.front().Offset;
    }
    if (At)
      Text.insert(*At, Wanted + "\n");
    else
      Text.insert(nextLine(Text.find(SupportHeaderMark)), "\n" + Wanted + "\n");
  }

  /// A class that the profile puts in a scope of its own comes before the header's namespace.
  std::optional<unsigned> placeFor(const std::string &Class) const {
    const bool IsInside = isInSupportNamespace(Class, Config);
    const Strings All = classesOf(Config);
    for (const std::string &Later : llvm::make_range(llvm::find(All, Class), All.end()))
      if (const auto Part = partOf(Later); Part && isInSupportNamespace(Later, Config) == IsInside)
        return Part->Begin;
    const StringRef Namespace = Config.SupportHeader.Namespace;
    const StringRef Sought = IsInside ? withoutScope(Namespace) : Namespace.split("::").first;
    const std::vector<RawToken> Tokens = lexFile(Text);
    const EditBuffer Lines(Text);
    for (size_t At = 0; At + 2 < Tokens.size(); ++At)
      if (Tokens[At].is("namespace") && Tokens[At + 1].is(Sought) &&
          closerOf(Tokens, At + 2) < Tokens.size())
        return Lines.lineStart(Tokens[IsInside ? closerOf(Tokens, At + 2) : At].Offset);
    return std::nullopt;
  }

  std::string inNamespace(const std::string &Part) const {
    std::string Opening, Closing;
    for (const StringRef Name : llvm::split(Config.SupportHeader.Namespace, "::")) {
      Opening += "namespace " + Name.str() + " {\n";
      Closing.insert(0, "}  // namespace " + Name.str() + "\n");
    }
    return Opening + "\n" + Part + "\n" + Closing;
  }

  std::string Text;
  const Profile &Config;
};

std::set<Support> withWhatTheyUse(std::set<Support> Classes, const Facts &Known,
                                  const Profile &Config) {
  for (const Support User : llvm::reverse(AllSupport))
    for (const Support Used : AllSupport)
      if (Used < User && Classes.contains(User) && !definitionOf(Used, Known, Config).empty() &&
          names(definitionOf(User, Known, Config), withoutScope(Config.Supports[Used].Class)))
        Classes.insert(Used);
  return Classes;
}

/// What the profile's texts of the class include, whichever of them was used.
std::set<std::string> includesOf(StringRef Class, const Profile &Config) {
  Strings Texts;
  for (const Support Each : AllSupport)
    if (Config.Supports[Each].Class == Class)
      Texts = {Config.Supports[Each].Definition, Config.Borrowing.Definitions[Each]};
  if (Texts.empty())
    Texts = {Config.Api.Definitions, Config.Borrowing.Api};
  std::set<std::string> Lines;
  for (const std::string &Text : Texts)
    for (const std::string &Line : selfContained(Text, Config).Includes)
      Lines.insert(Line);
  return Lines;
}

} // namespace

void addToSupportHeader(const std::set<Support> &Wanted, const SupportClass &HandleClass,
                        const Facts &Known, const Profile &Config, EditBuffer &File) {
  HeaderText Header(File.original(), Config);
  const std::string Before = Header.text();
  for (const Support Each : withWhatTheyUse(Wanted, Known, Config))
    Header.put({Config.Supports[Each].Class,
                fittedToInterop(definitionOf(Each, Known, Config), Known, Config)});
  Range OfApi{0, 0};
  if (!HandleClass.Class.empty()) {
    Header.put(HandleClass);
    OfApi = Header.partOf(HandleClass.Class).value_or(OfApi);
  }
  const StringRef Text = Header.text();
  if (Text == Before)
    return;
  // It is laid out as a whole, so that batches end as one run would.
  File.editAs(std::nullopt);
  File.erase({0, static_cast<unsigned>(File.original().size())});
  for (const auto &[What, Piece] : {std::pair(Claim::SupportCode, Text.take_front(OfApi.Begin)),
                                    std::pair(Claim::Api, Text.slice(OfApi.Begin, OfApi.End)),
                                    std::pair(Claim::SupportCode, Text.substr(OfApi.End))}) {
    File.editAs(Claim{What});
    File.insert(0, Piece);
  }
}

std::string withOnlyUsedSupport(StringRef Text, const Profile &Config,
                                llvm::function_ref<bool(StringRef)> IsUsed) {
  HeaderText Header(Text, Config);
  std::set<std::string> Kept, Freed;
  const Strings Classes = classesOf(Config);
  for (const std::string &Class : llvm::reverse(Classes)) {
    const std::optional<Range> Part = Header.partOf(Class);
    if (!Part)
      continue;
    const StringRef Name = withoutScope(Class);
    const bool Stays =
        IsUsed(Name) || names(std::string(Header.text()).erase(Part->Begin, Part->size()), Name);
    (Stays ? Kept : Freed).merge(includesOf(Class, Config));
    if (!Stays)
      Header.eraseParagraph(*Part);
  }
  if (Freed.empty())
    return Text.str();
  if (Header.hasOnlyNamespaces())
    return "";
  for (const std::string &Line : Freed)
    if (!Kept.empty() && !Kept.contains(Line))
      Header.eraseInclude(Line);
  EditBuffer WithOwnLineEnds(Text);
  WithOwnLineEnds.replace({0, static_cast<unsigned>(Text.size())}, Header.text());
  return WithOwnLineEnds.apply().Text;
}

llvm::StringSet<> supportNamesOf(const Profile &Config) {
  llvm::StringSet<> Names;
  for (const std::string &Class : classesOf(Config))
    Names.insert(withoutScope(Class));
  return Names;
}

const std::string &definitionOf(Support Class, const Facts &Known, const Profile &Config) {
  return viewsBorrow(Class, Known, Config) ? Config.Borrowing.Definitions[Class]
                                           : Config.Supports[Class].Definition;
}

bool isUpToDate(Support Class, StringRef Text, const Facts &Known, const Profile &Config) {
  const std::string Wanted = fittedToInterop(definitionOf(Class, Known, Config), Known, Config);
  const StringRef Name = withoutScope(Config.Supports[Class].Class);
  const std::vector<RawToken> Theirs = lexFile(Text), Ours = lexFile(Wanted);
  // A profile may name a class that the library itself has.
  return findClass(Name, Ours).empty() ||
         std::ranges::equal(findClass(Name, Theirs), findClass(Name, Ours), {}, &RawToken::Text,
                            &RawToken::Text);
}

bool isInSupportNamespace(StringRef Class, const Profile &Config) {
  return Class.contains("::") && Class.rsplit("::").first == Config.SupportHeader.Namespace;
}

llvm::ArrayRef<RawToken> findClass(StringRef Name, llvm::ArrayRef<RawToken> Tokens) {
  for (size_t At = 0; At + 2 < Tokens.size(); ++At) {
    if (!Tokens[At].isOneOf({"class", "struct"}) || !Tokens[At + 1].is(Name) ||
        !Tokens[At + 2].isOneOf({"{", ":", "final"}))
      continue;
    size_t Open = At + 2;
    while (Open + 1 < Tokens.size() && !Tokens[Open].is("{"))
      ++Open;
    const size_t End = std::min(closerOf(Tokens, Open) + 2, Tokens.size());
    const auto IsRightAbove = [](const RawToken &Comment, const RawToken &Next) {
      return Comment.What == RawToken::Comment && !Comment.InDirective &&
             StringRef(Comment.Text.end(), Next.Offset - Comment.end()).count('\n') == 1;
    };
    while (At > 0 && IsRightAbove(Tokens[At - 1], Tokens[At]))
      --At;
    return Tokens.slice(At, End - At);
  }
  return {};
}

std::string guardOf(StringRef Class) {
  std::string Guard;
  for (const StringRef Name : llvm::split(Class, "::"))
    Guard += StringRef(llvm::convertToSnakeFromCamelCase(Name)).upper() + "_";
  return Guard + "DEFINED";
}

std::string fittedToInterop(StringRef Code, const Facts &Known, const Profile &Config) {
  if (llvm::all_of(llvm::make_second_range(Known.Files), std::mem_fn(&FileView::InteropHasOffset)))
    return Code.str();
  llvm::SmallVector<StringRef> Lines;
  Code.split(Lines, '\n');
  llvm::erase_if(Lines, [&](StringRef Line) {
    return llvm::is_contained(Config.Interop.OffsetLines, Line.trim());
  });
  return llvm::join(Lines, "\n");
}

IncludingCode withIncludesApart(StringRef Code) {
  IncludingCode Parted;
  bool IsConditional = false;
  for (const StringRef Line : llvm::split(Code.trim(), '\n')) {
    IsConditional |= Line.starts_with("#if");
    if (Line.starts_with("#include") && !IsConditional)
      Parted.Includes.push_back(Line.rtrim().str());
    else if (!Line.empty() || !Parted.Rest.empty())
      Parted.Rest += Line.str() + "\n";
  }
  return Parted;
}

} // namespace ndmigrate
