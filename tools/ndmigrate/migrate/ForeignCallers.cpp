#include "tools/ndmigrate/migrate/ForeignCallers.h"

#include "checkers/analysis/facts/ForeignMentions.h"
#include "checkers/analysis/facts/Mentions.h"
#include "checkers/source/TextFile.h"
#include "tools/ndmigrate/system/Escaping.h"
#include "tools/ndmigrate/system/Progress.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"

namespace ndmigrate {
namespace {

using llvm::StringRef;
namespace path = llvm::sys::path;

/// As far as the Java side looks for the mark of a generated source.
constexpr size_t HeadingLength = 2000;

Strings javaKey(const Profile &Config, const std::string &Key) {
  const auto Found = Config.Java.find(Key);
  return Found == Config.Java.end() ? Strings() : Found->second;
}

/// What other sources call this one. A package goes by the name of its folder.
StringRef moduleNameOf(StringRef Path) {
  const StringRef Stem = path::stem(Path);
  return isListed(Stem, "__init__ index mod") ? path::filename(path::parent_path(Path)) : Stem;
}

class ForeignTree {
public:
  explicit ForeignTree(const Workspace &Work)
      : Work(Work), Interfaces(javaKey(Work.Code.Config, "interfaces")),
        GeneratedMarks(javaKey(Work.Code.Config, "generated")) {}

  llvm::Error read() {
    for (const std::string &Path : Work.Code.foreignFiles()) {
      const std::string Trouble = llvm::toString(add(Path)), Name = Work.Code.relative(Path);
      if (!Trouble.empty() && !Work.Code.isExcluded(Path))
        return llvm::createStringError(llvm::Twine(Name) + ": " + Trouble +
                                       "; unless it calls the boundary, pass --exclude " + Name);
    }
    return llvm::Error::success();
  }

  /// Each with the name of its language.
  std::map<Place, StringRef> usesOf(const Function &Declared) {
    std::map<Place, StringRef> Uses;
    for (auto &[Path, Each] : Files)
      if (Each.MayBeLeftBehind && StringRef(Each.Text).contains(Declared.Name))
        for (const ForeignMention &Mention : Each.source().find(Declared))
          if (holds(Mention.Needs, Each, Declared.Name))
            Uses[placeIn(Path, Each.Text, Mention.Offset)] = Each.Language->Name;
    return Uses;
  }

private:
  struct File {
    std::string Text;
    const ForeignLanguage *Language = nullptr;
    bool MayBeLeftBehind = true;
    std::optional<ForeignSource> Lexed;
    std::optional<bool> Binds, ReachesBinding;

    const ForeignSource &source() { return Lexed ? *Lexed : Lexed.emplace(Text, *Language); }
  };

  llvm::Error add(const std::string &Path) {
    if (llvm::Error TooLarge = requireAtMost(SourceLimit, Path))
      return TooLarge;
    const auto OnDisk = llvm::MemoryBuffer::getFile(Path);
    if (!OnDisk)
      return llvm::errorCodeToError(OnDisk.getError());
    const StringRef Bytes = (*OnDisk)->getBuffer();
    File &Added = Files[Path] = {narrowed(Bytes), foreignLanguageOf(Path)};
    const StringRef Heading = StringRef(Added.Text).take_front(HeadingLength);
    const bool IsGenerated =
        llvm::any_of(GeneratedMarks, [&](StringRef Mark) { return Heading.contains(Mark); });
    const bool IsRewritten = Work.JavaOnDisk.contains(Path) && !hasWideCharacters(Bytes);
    Added.MayBeLeftBehind = !IsGenerated && !IsRewritten;
    Modules[moduleNameOf(Path)].push_back(&Added);
    return llvm::Error::success();
  }

  bool binds(File &Subject) {
    if (!Subject.Binds)
      Subject.Binds = Subject.source().binds();
    return *Subject.Binds;
  }

  /// Whether it has a binding, or names a source that does, or one that names such a source.
  bool reachesBinding(File &Subject) {
    if (Subject.ReachesBinding)
      return *Subject.ReachesBinding;
    std::set<File *> Seen = {&Subject};
    for (std::vector<File *> Pending = {&Subject}; !Pending.empty();) {
      File &Next = *Pending.back();
      Pending.pop_back();
      const std::set<StringRef> Words = Next.source().words();
      if (binds(Next) ||
          llvm::any_of(Interfaces, [&](StringRef Name) { return Words.contains(Name); }))
        return *(Subject.ReachesBinding = true);
      for (const StringRef Word : Words)
        for (File *Named : Modules.lookup(Word))
          if (Named->Language->Platform == Next.Language->Platform && Seen.insert(Named).second)
            Pending.push_back(Named);
    }
    for (File *Each : Seen)
      Each->ReachesBinding = false;
    return false;
  }

  bool isDefined(StringRef Name, const ForeignLanguage *Language) {
    return llvm::any_of(llvm::make_second_range(Files), [&](File &Each) {
      return Each.Language == Language && containsWord(Each.Text, Name) &&
             Each.source().defines(Name);
    });
  }

  bool holds(ForeignMention::Condition Needs, File &Subject, StringRef Name) {
    if (Needs == ForeignMention::BindsHere)
      return binds(Subject);
    return reachesBinding(Subject) ||
           (Needs == ForeignMention::Unexplained && !isDefined(Name, Subject.Language));
  }

  const Workspace &Work;
  const Strings Interfaces, GeneratedMarks;
  std::map<std::string, File> Files;
  llvm::StringMap<std::vector<File *>> Modules;
};

bool isCalledInExcludedFile(size_t Index, const Workspace &Work) {
  return llvm::any_of(Work.Found->ExcludedMentions[Index], [&](const Place &At) {
    return foreignLanguageOf(At.File) ||
           MentionFinder(lexFile(Work.Index.text(At.File))).isCall(At.Offset);
  });
}

bool isCalled(size_t Index, const Workspace &Work) {
  const Candidate &Subject = Work.Found->Candidates[Index];
  const auto IsFromOutside = [&](const Call &Site) {
    return llvm::is_contained(Subject.Ids, Site.Callee) &&
           !llvm::is_contained(Subject.Ids, Site.Caller);
  };
  return llvm::any_of(Work.Found->Known.Calls, IsFromOutside) || !Subject.ForeignCalls.empty() ||
         isCalledInExcludedFile(Index, Work);
}

std::string describeUse(const std::string &File, StringRef Language, const Workspace &Work) {
  if (Work.JavaOnDisk.contains(File))
    return "Java uses it in a file in UTF-16 or UTF-32, which --java does not read";
  const std::optional<std::string> Folder = folderToAddFor(File, Work);
  return Language.str() + " calls or binds it here" +
         (Folder ? "; add --java " + quotedForShell(*Folder) : "");
}

} // namespace

std::optional<std::string> folderToAddFor(const std::string &File, const Workspace &Work) {
  if (!File.ends_with(".java") || Work.JavaOnDisk.contains(File))
    return std::nullopt;
  StringRef Folder = path::parent_path(File);
  while (path::parent_path(Folder).size() > Work.Code.Root.size())
    Folder = path::parent_path(Folder);
  const std::string Here = resolvePath(".");
  return Folder == Here ? "." : pathFrom(Here, Folder).str();
}

llvm::Error meetForeignCallers(Workspace &Work) {
  if (llvm::none_of(Work.Found->Candidates, std::mem_fn(&Candidate::OnBoundary)))
    return llvm::Error::success();
  const Progress Stage("looking for callers in other languages");
  ForeignTree Tree(Work);
  if (llvm::Error Failed = Tree.read())
    return Failed;
  for (const auto [Index, Subject] : llvm::enumerate(Work.Found->Candidates)) {
    if (!Subject.OnBoundary)
      continue;
    for (const auto &[Where, Language] : Tree.usesOf(*Subject.Members.front()))
      if (Work.Code.isExcluded(Where.File))
        Work.Found->ExcludedMentions[Index].insert(Where);
      else
        Subject.addObstacle({Reason::ForeignUse, Where, describeUse(Where.File, Language, Work),
                             /*AtCall=*/true});
  }
  return llvm::Error::success();
}

llvm::Expected<std::set<Remark>> foreignUsesOf(llvm::ArrayRef<Function> Functions,
                                               const Workspace &Work) {
  std::set<Remark> Uses;
  if (Functions.empty())
    return Uses;
  ForeignTree Tree(Work);
  if (llvm::Error Failed = Tree.read())
    return Failed;
  for (const Function &Each : Functions)
    for (const auto &[Where, Language] : Tree.usesOf(Each))
      if (!Work.Code.isExcluded(Where.File))
        Uses.insert({Where, "'" + Each.Name + "' would change, and " +
                                describeUse(Where.File, Language, Work)});
  return Uses;
}

std::set<Remark> unreadJavaNaming(const std::string &Key, const Workspace &Work) {
  std::set<Remark> Found;
  for (const std::string &Qualified : javaKey(Work.Code.Config, Key)) {
    const std::string Class = Qualified.substr(Qualified.rfind('.') + 1);
    for (const std::string &Path : Work.Code.foreignFiles()) {
      const std::optional<std::string> Folder = folderToAddFor(Path, Work);
      if (!Folder || Work.Code.isExcluded(Path))
        continue;
      const auto OnDisk = llvm::MemoryBuffer::getFile(Path);
      const std::string Text = OnDisk ? narrowed((*OnDisk)->getBuffer()) : Class;
      if (containsWord(Text, Class))
        Found.insert({placeIn(Path, Text, Text.find(Class)),
                      (llvm::Twine("Java uses ") + Class + " here too; add --java " +
                       quotedForShell(*Folder))
                          .str()});
    }
  }
  return Found;
}

void meetUnseenCallers(Workspace &Work) {
  for (const auto [Index, Subject] : llvm::enumerate(Work.Found->Candidates))
    if (Subject.OnBoundary && !Subject.InBoundaryHeader && Subject.converts() &&
        Subject.OldForm == Candidate::Shim::None && !isCalled(Index, Work))
      Subject.addObstacle(
          {Reason::NoCaller, Subject.Where,
           "it has C linkage and no caller in this tree, so it is called from elsewhere"});
}

} // namespace ndmigrate
