#include "tools/ndmigrate/parse/IncludeScan.h"

#include "checkers/source/Tokens.h"
#include "tools/ndmigrate/parse/Snapshot.h"
#include "tools/ndmigrate/parse/UnitParser.h"

#include "clang/Frontend/CompilerInstance.h"
#include "clang/Frontend/FrontendActions.h"
#include "clang/Lex/DependencyDirectivesScanner.h"
#include "clang/Lex/Preprocessor.h"
#include "clang/Lex/PreprocessorOptions.h"
#include "llvm/Support/CRC.h"

#include <list>
#include <set>

namespace ndmigrate {

using namespace clang;

class IncludeScanner::Tracer : public PPCallbacks {
public:
  Tracer(const SourceManager &Sources, Snapshot &Disk, IncludeScanner &Scanner, Trace &Read,
         bool &NeedsAllText)
      : Sources(Sources), Disk(Disk), Scanner(Scanner), Read(Read), NeedsAllText(NeedsAllText),
        Into(Read.Inclusions) {}

  void MacroExpands(const Token &Name, const MacroDefinition &Macro, SourceRange /*Range*/,
                    const MacroArgs * /*Arguments*/) override {
    if (!Macro.getMacroInfo()->isBuiltinMacro())
      return;
    const StringRef Spelled = Name.getIdentifierInfo()->getName();
    Read.DependsOnOwnText |= Open.size() == 1 || Spelled == "__BASE_FILE__";
    NeedsAllText |= Spelled == "__LINE__" || Spelled == "__COUNTER__";
  }

  void EndOfMainFile() override { leave(); }

  void InclusionDirective(SourceLocation Hash, const Token & /*Keyword*/, StringRef Spelling,
                          bool IsAngled, CharSourceRange /*SpellingRange*/,
                          OptionalFileEntryRef File, StringRef /*SearchPath*/,
                          StringRef /*RelativePath*/, const Module * /*Suggested*/,
                          bool /*IsImported*/, SrcMgr::CharacteristicKind /*Kind*/) override {
    const bool IsByFlag = !Sources.getFileEntryRefForID(Sources.getFileID(Hash));
    NextOffset = IsByFlag ? 0 : Sources.getFileOffset(Hash);
    if (!File || IsByFlag)
      NextSpelling.clear();
    else
      NextSpelling = IsAngled ? "<" + Spelling.str() + ">" : '"' + absolutePathOf(*File) + '"';
  }

  void LexedFileChanged(FileID File, LexedFileChangeReason Reason, SrcMgr::CharacteristicKind Kind,
                        FileID Previous, SourceLocation /*Loc*/) override {
    if (Reason == LexedFileChangeReason::ExitFile) {
      if (Sources.getFileEntryRefForID(Previous))
        leave();
    } else if (const OptionalFileEntryRef Entered = Sources.getFileEntryRefForID(File)) {
      Into.push_back({.File = Scanner.indexOf(Disk.realPathOf(absolutePathOf(*Entered))),
                      .Spelling = Scanner.indexOf(NextSpelling),
                      .Offset = NextOffset,
                      .Depth = static_cast<uint16_t>(Open.size()),
                      .IsSystem = SrcMgr::isSystem(Kind)});
      Open.push_back({Into.size() - 1});
      IsRepeat = !Seen.insert(Into.back().File).second;
    }
  }

  void SourceRangeSkipped(SourceRange Skipped, SourceLocation Endif) override {
    if (isGuardedRepeat(Skipped.getBegin(), Endif)) {
      Into.pop_back();
      return;
    }
    Open.back().LeftOut.push_back(
        {Sources.getFileOffset(Skipped.getBegin()), Sources.getFileOffset(Endif)});
  }

private:
  struct OpenFile {
    size_t At;
    Skips LeftOut;
  };

  void leave() {
    if (Open.empty())
      return;
    if (!Open.back().LeftOut.empty()) {
      Inclusion &Left = Into[Open.back().At];
      Left.Branches = branchesOf(Open.back().LeftOut);
      const std::scoped_lock Guard(Scanner.Mutex);
      if (!Left.IsSystem)
        Scanner.SkipsByBranches.try_emplace({Left.File, Left.Branches},
                                            std::move(Open.back().LeftOut));
    }
    Open.pop_back();
  }

  /// Clang enters a header again if it has not noticed the guard, or is still inside it.
  bool isGuardedRepeat(SourceLocation If, SourceLocation Endif) const {
    if (Open.back().At + 1 != Into.size() || !Open.back().LeftOut.empty() || !IsRepeat)
      return false;
    const StringRef Text = Sources.getBufferData(Sources.getFileID(If));
    return lexRange(Text, {0, Sources.getFileOffset(If)}).empty() &&
           lexRange(Text, {Sources.getFileOffset(Endif), static_cast<unsigned>(Text.size())})
                   .size() == 1;
  }

  std::string absolutePathOf(FileEntryRef File) const {
    SmallString<256> Path = File.getName();
    Sources.getFileManager().makeAbsolutePath(Path);
    return Path.str().str();
  }

  const SourceManager &Sources;
  Snapshot &Disk;
  IncludeScanner &Scanner;
  Trace &Read;
  bool &NeedsAllText;
  std::vector<Inclusion> &Into;
  std::vector<OpenFile> Open;
  std::string NextSpelling;
  uint32_t NextOffset = 0;
  llvm::DenseSet<uint32_t> Seen;
  bool IsRepeat = false;
};

namespace {

using DirectiveLines = std::optional<ArrayRef<dependency_directives_scan::Directive>>;
using DirectiveSource = std::function<DirectiveLines(FileEntryRef)>;

void supplyDirectives(CompilerInstance &Compiler, DirectiveSource Source) {
#if LLVM_VERSION_MAJOR >= 22
  struct Getter : DependencyDirectivesGetter {
    DirectiveSource Source;

    explicit Getter(DirectiveSource Source) : Source(std::move(Source)) {}
    std::unique_ptr<DependencyDirectivesGetter> cloneFor(FileManager & /*Files*/) override {
      return std::make_unique<Getter>(Source);
    }
    DirectiveLines operator()(FileEntryRef File) override { return Source(File); }
  };
  Compiler.setDependencyDirectivesGetter(std::make_unique<Getter>(std::move(Source)));
#else
  Compiler.getPreprocessorOpts().DependencyDirectivesForFile = std::move(Source);
#endif
}

} // namespace

struct IncludeScanner::Directives {
  SmallVector<dependency_directives_scan::Token, 0> Tokens;
  SmallVector<dependency_directives_scan::Directive, 0> Lines;
  bool HasFailed = false, HidesSome;

  /// Clang drops a conditional that holds only code, but we need its outcome. So each "endif" is
  /// scanned as an "undef"; the tokens are only ranges, and still lead to the real text.
  explicit Directives(StringRef Text) : HidesSome(hidesDirectives(Text)) {
    std::string Disguised = Text.str();
    for (size_t At = Text.find("endif"); At != StringRef::npos; At = Text.find("endif", At + 1))
      Disguised.replace(At, 5, "undef");
    HasFailed = scanSourceForDependencyDirectives(Disguised, Tokens, Lines);
    for (dependency_directives_scan::Directive &Line : Lines)
      if (Line.Kind == dependency_directives_scan::pp_undef &&
          Text.substr(Line.Tokens[1].Offset).starts_with("e"))
        Line.Kind = dependency_directives_scan::pp_endif;
  }
};

class IncludeScanner::Action : public PreprocessOnlyAction {
public:
  Action(IncludeScanner &Scanner, const FileTexts &Overlay, Trace &Into, bool &NeedsAllText)
      : Scanner(Scanner), Overlay(Overlay), Into(Into), NeedsAllText(NeedsAllText) {}

private:
  bool BeginInvocation(CompilerInstance &Compiler) override {
    // A scan shares its process, so a crash is left to the parse.
    Compiler.getPreprocessorOpts().DisablePragmaDebugCrash = true;
    if (NeedsAllText)
      return true;
    supplyDirectives(Compiler, [&](FileEntryRef File) {
      SmallString<256> Path = File.getName();
      Compiler.getFileManager().makeAbsolutePath(Path);
      const auto Edited =
          Overlay.empty() ? Overlay.end() : Overlay.find(Scanner.Disk.realPathOf(Path));
      const Directives &Found = Edited == Overlay.end()
                                    ? Scanner.directivesOf(Scanner.Disk.textOf(Path))
                                    : OfEdited.emplace_back(Edited->second);
      NeedsAllText |= Found.HidesSome;
      return Found.HasFailed ? DirectiveLines() : Found.Lines;
    });
    return true;
  }

  bool BeginSourceFileAction(CompilerInstance &Compiler) override {
    Compiler.getPreprocessor().addPPCallbacks(std::make_unique<Tracer>(
        Compiler.getSourceManager(), Scanner.Disk, Scanner, Into, NeedsAllText));
    return true;
  }

  IncludeScanner &Scanner;
  const FileTexts &Overlay;
  std::list<Directives> OfEdited;
  Trace &Into;
  /// Set beforehand, the code is preprocessed too. Set afterwards, it should have been.
  bool &NeedsAllText;
};

IncludeScanner::IncludeScanner(Snapshot &Disk) : Disk(Disk) {}
IncludeScanner::~IncludeScanner() = default;

const IncludeScanner::Directives &IncludeScanner::directivesOf(StringRef Text) {
  const std::scoped_lock Guard(Mutex);
  std::unique_ptr<Directives> &Found = Scanned[Text.data()];
  if (!Found)
    Found = std::make_unique<Directives>(Text);
  return *Found;
}

const Skips *IncludeScanner::skipsOf(const Inclusion &Read) {
  static const Skips None;
  const std::scoped_lock Guard(Mutex);
  const auto Found = SkipsByBranches.find({Read.File, Read.Branches});
  return Read.Branches == 0 ? &None : Found == SkipsByBranches.end() ? nullptr : &Found->second;
}

bool hidesDirectives(StringRef Text) {
  for (size_t At = Text.find("%:"); At != StringRef::npos; At = Text.find("%:", At + 1))
    if (const StringRef Before = Text.take_front(At).rtrim(" \t");
        Before.empty() || Before.ends_with("\n"))
      return true;
  // A comment's delimiter that a line's end splits, and the pragmas that a macro may hold.
  constexpr StringRef Signs[] = {"/\\\n*",   "/\\\n/",       "*\\\n/",      "/\\\r\n*",  "/\\\r\n/",
                                 "*\\\r\n/", "\"push_macro", "\"pop_macro", "(\"once\")"};
  return llvm::any_of(Signs, [&](StringRef Sign) { return Text.contains(Sign); });
}

uint32_t branchesOf(const Skips &LeftOut) {
  return llvm::crc32(
      {reinterpret_cast<const uint8_t *>(LeftOut.data()), LeftOut.size() * sizeof(Range)});
}

uint32_t IncludeScanner::indexOf(StringRef Name) {
  const std::scoped_lock Guard(Mutex);
  const auto [Known, IsNew] = Indices.try_emplace(Name, Names.size());
  if (IsNew)
    Names.push_back(Name.str());
  return Known->second;
}

Trace IncludeScanner::scan(const CompileUnit &Source, const FileTexts &Overlay) {
  Trace Read;
  bool NeedsAllText = false;
  const auto Run = [&] {
    return parseUnit(Source, Overlay, std::make_unique<Action>(*this, Overlay, Read, NeedsAllText),
                     &Disk);
  };
  std::vector<ParseError> Errors = Run();
  if (NeedsAllText) {
    Read = {.DependsOnOwnText = true};
    Errors = Run();
  }
  if (!Errors.empty())
    return {.Failure = describe(Errors.front(), Project())};
  Read.Inclusions.shrink_to_fit();
  return Read;
}

Strings IncludeScanner::filesIn(const Trace &Read) const {
  std::set<StringRef> Paths;
  for (const Inclusion &Each : Read.Inclusions)
    Paths.insert(Names[Each.File]);
  return {Paths.begin(), Paths.end()};
}

llvm::Error failureOf(const Trace &Read, const CompileUnit &Source, const Project &Code) {
  if (!Read.Inclusions.empty())
    return llvm::Error::success();
  const std::string Name = Code.relative(Source.File);
  return llvm::createStringError(Name + " does not parse; fix it, or pass --exclude " + Name +
                                 "\n" + Read.Failure);
}

} // namespace ndmigrate
