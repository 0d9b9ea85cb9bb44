#include "checkers/source/ForeignTokens.h"

#include "clang/Basic/CharInfo.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

namespace ndmigrate {

using llvm::StringRef;

namespace {

constexpr ForeignLanguage Languages[] = {
    {.Name = "Python",
     .Extensions = "py pyw pyx pxd pxi",
     .LineComment = "#",
     .CommentOpener = "",
     .Definers = "def class",
     .BindingWords = "ctypes ctypeslib cffi _cffi_backend ffi cppyy CDLL cdll cimport cdef jnius",
     .HasSingleQuotedStrings = true,
     .DeclaresOnlyWithBody = true},
    {.Name = "Java",
     .Extensions = "java",
     .Platform = "JVM",
     .BindingWords = "native jna jnr SymbolLookup",
     .HasFunctionMembers = false},
    {.Name = "Kotlin",
     .Extensions = "kt kts",
     .Platform = "JVM",
     .Definers = "fun",
     .BindingWords = "external cinterop jna jnr SymbolLookup",
     .HasFunctionMembers = false},
    {.Name = "Scala",
     .Extensions = "scala sc",
     .Platform = "JVM",
     .Definers = "def",
     .BindingWords = "native extern jna jnr SymbolLookup"},
    {.Name = "Groovy",
     .Extensions = "groovy",
     .Platform = "JVM",
     .BindingWords = "native jna jnr SymbolLookup",
     .HasSingleQuotedStrings = true},
    {.Name = "Clojure",
     .Extensions = "clj cljc",
     .Platform = "JVM",
     .LineComment = ";",
     .CommentOpener = "",
     .Definers = "defn",
     .BindingWords = "ffi jna jnr SymbolLookup",
     .DeclaresOnlyWithBody = true,
     .UsesBareNames = true},
    {.Name = "C#",
     .Extensions = "cs csx",
     .Platform = ".NET",
     .BindingWords = "extern DllImport LibraryImport NativeLibrary InteropServices",
     .HasFunctionMembers = false},
    {.Name = "F#",
     .Extensions = "fs fsx",
     .Platform = ".NET",
     .CommentOpener = "",
     .Definers = "let",
     .BindingWords = "extern DllImport NativeLibrary",
     .DeclaresOnlyWithBody = true},
    {.Name = "Go", .Extensions = "go", .Definers = "func", .BindingWords = "C purego syscall"},
    {.Name = "Rust",
     .Extensions = "rs",
     .Definers = "fn",
     .BindingWords = "extern unsafe libloading",
     .UsesBareNames = true},
    {.Name = "Swift",
     .Extensions = "swift",
     .Platform = "Objective-C",
     .Definers = "func",
     .BindingWords = "_silgen_name _extern UnsafePointer UnsafeRawPointer UnsafeMutableRawPointer",
     .UsesBareNames = true},
    {.Name = "Objective-C",
     .Extensions = "m mm",
     .BindingWords = "import include extern calllib",
     .HasSingleQuotedStrings = true,
     .UsesBareNames = true},
    {.Name = "Zig", .Extensions = "zig", .Definers = "fn", .BindingWords = "extern cImport DynLib"},
    {.Name = "D", .Extensions = "d di", .BindingWords = "extern"},
    {.Name = "Dart",
     .Extensions = "dart",
     .BindingWords = "external ffi DynamicLibrary",
     .HasSingleQuotedStrings = true},
    {.Name = "JavaScript",
     .Extensions = "js mjs cjs jsx ts mts cts tsx",
     .Definers = "function",
     .BindingWords = "ffi koffi ccall cwrap WebAssembly",
     .HasSingleQuotedStrings = true,
     .UsesBareNames = true},
    {.Name = "Julia",
     .Extensions = "jl",
     .LineComment = "#",
     .CommentOpener = "#=",
     .CommentCloser = "=#",
     .Definers = "function",
     .BindingWords = "ccall cglobal Libdl",
     .DeclaresOnlyWithBody = true,
     .UsesBareNames = true},
    {.Name = "Ruby",
     .Extensions = "rb",
     .LineComment = "#",
     .CommentOpener = "\n=begin",
     .CommentCloser = "\n=end",
     .Definers = "def",
     .BindingWords = "FFI Fiddle attach_function",
     .HasSingleQuotedStrings = true,
     .DeclaresOnlyWithBody = true,
     .UsesBareNames = true},
    {.Name = "Lua",
     .Extensions = "lua",
     .LineComment = "--",
     .CommentOpener = "--[[",
     .CommentCloser = "]]",
     .Definers = "function",
     .BindingWords = "ffi",
     .HasSingleQuotedStrings = true,
     .DeclaresOnlyWithBody = true},
    {.Name = "R",
     .Extensions = "r",
     .LineComment = "#",
     .CommentOpener = "",
     .BindingWords = "dyn getNativeSymbolInfo C Call",
     .HasSingleQuotedStrings = true},
    {.Name = "Perl",
     .Extensions = "pl pm",
     .LineComment = "#",
     .CommentOpener = "",
     .Definers = "sub",
     .BindingWords = "FFI",
     .HasSingleQuotedStrings = true,
     .DeclaresOnlyWithBody = true,
     .UsesBareNames = true},
    {.Name = "PHP",
     .Extensions = "php",
     .Definers = "function",
     .BindingWords = "FFI",
     .HasSingleQuotedStrings = true},
    {.Name = "Nim",
     .Extensions = "nim",
     .LineComment = "#",
     .CommentOpener = "#[",
     .CommentCloser = "]#",
     .BindingWords = "importc importcpp dynlib",
     .UsesBareNames = true},
    {.Name = "Haskell",
     .Extensions = "hs hsc",
     .LineComment = "--",
     .CommentOpener = "{-",
     .CommentCloser = "-}",
     .BindingWords = "foreign",
     .UsesBareNames = true},
    {.Name = "OCaml",
     .Extensions = "ml mli",
     .LineComment = "",
     .CommentOpener = "(*",
     .CommentCloser = "*)",
     .BindingWords = "external foreign"},
    {.Name = "Fortran",
     .Extensions = "f f90 f95 f03 f08",
     .LineComment = "!",
     .CommentOpener = "",
     .BindingWords = "bind BIND",
     .HasSingleQuotedStrings = true},
};

constexpr ForeignLanguage QuotedCode{};

struct Encoding {
  size_t Width = 1;
  /// Which byte of a unit is the lowest.
  size_t Lowest = 0;
};

/// A source starts with a byte order mark or with ASCII, and no narrow one holds a null byte.
Encoding encodingOf(StringRef Bytes) {
  const auto IsNull = [&](size_t At) { return At < Bytes.size() && Bytes[At] == '\0'; };
  if (IsNull(0) && IsNull(1))
    return {4, 3};
  if (IsNull(2) && IsNull(3))
    return {4, 0};
  if (IsNull(0) || Bytes.starts_with("\xFE\xFF"))
    return {2, 1};
  return {IsNull(1) || Bytes.starts_with("\xFF\xFE") ? 2U : 1U, 0};
}

class ForeignLexer {
public:
  ForeignLexer(StringRef Text, unsigned Start, const ForeignLanguage &Language)
      : Text(Text), Start(Start), Language(Language) {}

  std::vector<RawToken> run() {
    while (At < Text.size())
      if (!takeComment() && !takeString())
        takeWordOrPunctuation();
    return std::move(Tokens);
  }

private:
  RawToken tokenOf(size_t Begin, size_t End, RawToken::Kind What) const {
    return {Text.slice(Begin, End), Start + static_cast<unsigned>(Begin), What};
  }

  bool isAt(StringRef Mark) const { return !Mark.empty() && Text.substr(At).starts_with(Mark); }

  bool takeComment() {
    const bool IsBlock = isAt(Language.CommentOpener);
    if (!IsBlock && !isAt(Language.LineComment))
      return false;
    const StringRef Closer = IsBlock ? Language.CommentCloser : "\n";
    const size_t Begin = At + (IsBlock ? Language.CommentOpener : Language.LineComment).size();
    const size_t End = std::min(Text.find(Closer, Begin), Text.size());
    LatestComments.push_back(tokenOf(Begin, End, RawToken::Comment));
    At = IsBlock ? End + Closer.size() : End;
    return true;
  }

  /// Where the closing quote stands; npos if there is none, and so no string.
  size_t endOfString(size_t Begin, StringRef Quote) const {
    const bool SpansLines = Quote.size() > 1 || Quote == "`";
    for (size_t Next = Begin; Next < Text.size() && (SpansLines || Text[Next] != '\n'); ++Next)
      if (Text[Next] == '\\')
        ++Next;
      else if (Text.substr(Next).starts_with(Quote))
        return Next;
    return StringRef::npos;
  }

  /// A string that is a statement of its own does nothing.
  bool isDocString(StringRef Quote) const {
    return Quote.size() > 1 && Depth == 0 && Text.take_front(At).rtrim("rRuU \t").ends_with("\n");
  }

  bool takeString() {
    if (!StringRef("\"'`").contains(Text[At]))
      return false;
    const StringRef Quote = Text.substr(At, isAt(R"(""")") || isAt("'''") ? 3 : 1);
    const size_t Begin = At + Quote.size(), End = endOfString(Begin, Quote);
    if (End == StringRef::npos || (Quote == "'" && !Language.HasSingleQuotedStrings &&
                                   End > Begin + 1 + (Text[Begin] == '\\')))
      return false;
    if (!(Quote.size() > 1 && Tokens.empty()) && !isDocString(Quote))
      Tokens.push_back(tokenOf(Begin, End, RawToken::Literal));
    At = End + Quote.size();
    return true;
  }

  void takeWordOrPunctuation() {
    if (clang::isWhitespace(Text[At])) {
      ++At;
      return;
    }
    if (isAt(R"(import "C")"))
      for (const RawToken &Each : LatestComments)
        llvm::append_range(Tokens, lexWithin(Each));
    LatestComments.clear();
    const auto IsInWord = [](char Next) { return clang::isAsciiIdentifierContinue(Next); };
    size_t Length = Text.substr(At).take_while(IsInWord).size();
    const RawToken::Kind What = Length > 0 ? RawToken::Word : RawToken::Punctuation;
    if (Length == 0)
      Length = isAt("...") ? 3 : isAt("::") || isAt("->") || isAt("=>") || isAt("==") ? 2 : 1;
    const RawToken &Next = Tokens.emplace_back(tokenOf(At, At + Length, What));
    Depth = std::max(0, Depth + Next.isOneOf({"(", "[", "{"}) - Next.isOneOf({")", "]", "}"}));
    At += Length;
  }

  StringRef Text;
  unsigned Start;
  const ForeignLanguage &Language;
  size_t At = 0;
  int Depth = 0;
  std::vector<RawToken> Tokens, LatestComments;
};

} // namespace

bool isListed(StringRef Word, StringRef List) {
  return !Word.empty() && llvm::is_contained(llvm::split(List, ' '), Word);
}

const ForeignLanguage *foreignLanguageOf(StringRef Path) {
  const std::string Extension = Path.rsplit('.').second.lower();
  const auto *Found = llvm::find_if(
      Languages, [&](const ForeignLanguage &Each) { return isListed(Extension, Each.Extensions); });
  return Found == std::end(Languages) ? nullptr : Found;
}

bool hasWideCharacters(StringRef Bytes) { return encodingOf(Bytes).Width > 1; }

std::string narrowed(StringRef Bytes) {
  const auto [Width, Lowest] = encodingOf(Bytes);
  if (Width == 1)
    return Bytes.str();
  std::string Text;
  for (; Bytes.size() >= Width; Bytes = Bytes.drop_front(Width)) {
    const bool IsAscii = Bytes.take_front(Width).count('\0') == Width - 1;
    Text += IsAscii && llvm::isASCII(Bytes[Lowest]) && Bytes[Lowest] != '\0' ? Bytes[Lowest] : ' ';
  }
  return Text;
}

std::vector<RawToken> lexForeign(StringRef Text, const ForeignLanguage &Language) {
  return ForeignLexer(Text, 0, Language).run();
}

std::vector<RawToken> lexWithin(const RawToken &Outer) {
  return ForeignLexer(Outer.Text, Outer.Offset, QuotedCode).run();
}

} // namespace ndmigrate
