#include "rewriters/render/ShimEdits.h"

#include "checkers/analysis/facts/ShimMessage.h"
#include "checkers/source/Tokens.h"
#include "rewriters/render/CallEdits.h"
#include "rewriters/render/Spelling.h"
#include "rewriters/render/SupportHeader.h"
#include "rewriters/text/DeclarationExtent.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

namespace ndmigrate {
namespace {

std::string attributeFor(const Candidate &Subject, bool IsReadByC) {
  Successor Next{Subject.NewName};
  for (const Handle &Array : Subject.Handles) {
    Next.Arrays.push_back(Array.Parts);
    Next.Arrays.back().Scale = passingOfShim(Subject, Array).Step.Bytes;
  }
  const std::string Mark = "deprecated(\"" + shimMessage(Next) + "\")";
  // Plain [[deprecated]] is C++14, and C has no such brackets before C23.
  return IsReadByC ? "__attribute__((" + Mark + "))" : "[[gnu::" + Mark + "]]";
}

/// Writes the body of a shim, and fits the names of its parameters to it.
class Forwarder {
public:
  Forwarder(const Candidate &Subject, const Declaration &Defined, const Profile &Config,
            EditBuffer &Head)
      : Subject(Subject), Defined(Defined), Config(Config), Head(Head) {}

  std::string arguments() {
    Strings Arguments;
    for (const auto [Index, Param] : llvm::enumerate(Defined.Params)) {
      const int Number = static_cast<int>(Index);
      if (const std::optional<size_t> Which = Subject.handleOf(Number); !Which)
        Arguments.push_back(forwarded(Number));
      else if (Subject.Handles[*Which].Parts.Data == Number)
        Arguments.push_back(handleFor(Subject.Handles[*Which]));
    }
    return "(" + llvm::join(Arguments, ", ") + ")";
  }

private:
  std::vector<RawToken> declaratorOf(int Param) const {
    std::vector<RawToken> Tokens = lexRange(Head.original(), Defined.Params[Param].Whole);
    Tokens.erase(llvm::find_if(Tokens, [](const RawToken &Next) { return Next.is("="); }),
                 Tokens.end());
    return Tokens;
  }

  std::string nameOf(int Param) {
    if (!Defined.Params[Param].Name.empty())
      return Defined.Params[Param].Name;
    const auto [Given, IsNew] = NewNames.try_emplace(Param, "argument" + std::to_string(Param + 1));
    if (IsNew)
      Head.insert(declaratorOf(Param).back().end(), " " + Given->second);
    return Given->second;
  }

  /// Or the compiler would warn that it is unused.
  void commentOutName(int Param) {
    for (const RawToken &Word : declaratorOf(Param))
      if (Word.is(Defined.Params[Param].Name))
        Head.replace({Word.Offset, Word.end()},
                     (Head.original()[Word.Offset - 1] == '*' ? " /*" : "/*") + Word.Text.str() +
                         "*/");
  }

  std::string forwarded(int Param) {
    const std::string Name = nameOf(Param);
    return Defined.Params[Param].MayMove ? "std::forward<decltype(" + Name + ")>(" + Name + ")"
                                         : Name;
  }

  std::string handleFor(const Handle &Array) {
    const Passing Passed = passingOfShim(Subject, Array);
    for (const int Param : Passed.Dropped)
      commentOutName(Param);
    return viewOf(Array.Parts, Passed, Config, /*InBraces=*/false,
                  [&](int Param) { return PartText(nameOf(Param), false); });
  }

  const Candidate &Subject;
  const Declaration &Defined;
  const Profile &Config;
  EditBuffer &Head;
  std::map<int, std::string> NewNames;
};

std::string bodyOf(const Candidate &Subject, const Declaration &Defined,
                   const DeclarationExtent &Parts, const Profile &Config, EditBuffer &Head) {
  const std::string Arguments = Forwarder(Subject, Defined, Config, Head).arguments();
  if (Subject.Members.front()->IsConstructor)
    return " : " + Subject.NewName + Arguments + " {}";
  const std::string Indent = Head.indentAt(Parts.Whole.Begin).str();
  return " {\n" + Indent + "  " + (Defined.ReturnsValue ? "return " : "") + Subject.NewName +
         Defined.TemplateArguments + Parts.WrittenArguments + Arguments + ";\n" + Indent + "}";
}

/// The end of the line, if only comments follow on it.
unsigned pastComments(unsigned Offset, const EditBuffer &File) {
  const unsigned LineEnd = File.lineEnd(Offset);
  return llvm::all_of(lexRange(File.original(), {Offset, LineEnd}, Comments::Keep),
                      [&](const RawToken &Next) {
                        return Next.What == RawToken::Comment && Next.end() <= LineEnd;
                      })
             ? LineEnd
             : Offset;
}

/// Takes the space before Bytes along, so that what came after it keeps its own.
void eraseParagraph(Range Bytes, EditBuffer &File) {
  File.erase(
      {static_cast<unsigned>(File.original().take_front(Bytes.Begin).rtrim().size()), Bytes.End});
}

} // namespace

void addShim(const Candidate &Subject, llvm::ArrayRef<const Declaration *> Readings,
             const Profile &Config, EditBuffer &File, RequiredDeclarations &Needed,
             bool IsReadByC) {
  const Declaration &Written = *Readings.front();
  const DeclarationExtent Parts = extentOf(Written, File.original());
  const std::string NewLine = "\n" + File.indentAt(Parts.Whole.Begin).str();
  EditBuffer Head(File.original());
  const std::string Body = Written.Definition ? bodyOf(Subject, Written, Parts, Config, Head) : ";";
  std::string Text = File.original().slice(Parts.Whole.Begin, Parts.SpecifiersAt).str();
  if (!Parts.IsInstantiation && llvm::any_of(Readings, std::mem_fn(&Declaration::IsFirst)))
    Text += attributeFor(Subject, IsReadByC) + NewLine;
  Text += Head.text({Parts.SpecifiersAt, Parts.HeadEnd}) + Body;
  File.insert(pastComments(Parts.Whole.End, File),
              (Written.Definition ? "\n" : "") + NewLine + Text);
  if (Written.Definition)
    for (const Handle &Array : Subject.Handles)
      Needed.Supports.merge(supportsOfView(Array.Parts));
}

void eraseShim(const Declaration &Written, EditBuffer &File) {
  eraseParagraph(extentOf(Written, File.original()).Whole, File);
}

bool eraseSupport(const SupportClass &Unused, EditBuffer &File) {
  const std::vector<RawToken> All = lexFile(File.original(), Comments::Keep);
  const llvm::StringRef Name = withoutScope(Unused.Class);
  const llvm::ArrayRef<RawToken> Class = findClass(Name, All);
  if (Class.empty())
    return false;
  size_t First = Class.begin() - All.data(), Last = First + Class.size() - 1;
  // "#ifndef GUARD", "#define GUARD" and "#endif".
  if (First >= 6 && Last + 2 < All.size() && All[First - 4].is(guardOf(Name)) &&
      All[Last + 2].is("endif")) {
    First -= 6;
    Last += 2;
  }
  eraseParagraph({All[First].Offset, All[Last].end()}, File);
  return true;
}

} // namespace ndmigrate
