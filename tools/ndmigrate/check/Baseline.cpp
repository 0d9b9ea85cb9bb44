#include "tools/ndmigrate/check/Baseline.h"

#include "checkers/source/PathSet.h"
#include "checkers/source/TextFile.h"
#include "tools/ndmigrate/system/Escaping.h"
#include "tools/ndmigrate/system/ReplaceFile.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FormatVariadic.h"

#include <map>

namespace ndmigrate {
namespace {

using llvm::StringRef;

constexpr llvm::StringLiteral Title = "ndmigrate baseline, version ", Version = "1";

std::string asField(StringRef Bytes) {
  return percentEncoded(Bytes, [](char Byte) { return !llvm::isPrint(Byte); });
}

} // namespace

BaselineEntry entryFor(const Finding &Found, StringRef Root) {
  llvm::SmallVector<StringRef> Words;
  llvm::SplitString(StringRef(Found.SourceLine).split("//").first, Words);
  return {pathFrom(Root, Found.Warning.File).str(), Found.Check, llvm::join(Words, " ")};
}

bool isOrphan(const BaselineEntry &Entry, StringRef Root) {
  return !llvm::sys::fs::exists(Root + "/" + Entry.File);
}

llvm::Expected<Baseline> readBaseline(StringRef Path) {
  llvm::Expected<std::string> Text = readTextFile(Path, BaselineLimit);
  if (!Text)
    return llvm::createStringError(
        "cannot read the baseline " + Path + ": " + llvm::toString(Text.takeError()) +
        (llvm::sys::fs::exists(Path) ? "" : "; --update-baseline makes one"));
  auto [First, Rest] = StringRef(*Text).split('\n');
  if (!First.consume_front(Title))
    return llvm::createStringError(Path + ":1: not a baseline, which starts with '" + Title +
                                   Version + "'");
  if (First.trim() != Version)
    return llvm::createStringError(Path + ":1: the baseline has version " +
                                   printable(First.trim()) + ", and this ndmigrate reads version " +
                                   Version);
  Baseline Entries;
  unsigned Number = 1;
  for (const StringRef Line : llvm::split(Rest, '\n')) {
    ++Number;
    if (Line.trim().empty())
      continue;
    llvm::SmallVector<StringRef, 3> Fields;
    Line.rtrim('\r').split(Fields, '\t');
    if (Fields.size() != 3 || Fields[0].empty() || Fields[1].empty())
      return llvm::createStringError(llvm::formatv(
          "{0}:{1}: expected a file, a check and a line of code, between tabs", Path, Number));
    Entries.push_back({percentDecoded(Fields[0]), Fields[1].str(), percentDecoded(Fields[2])});
  }
  return Entries;
}

llvm::Error writeBaseline(Baseline Entries, StringRef Path) {
  llvm::sort(Entries);
  return replaceFile(resolvePath(Path), [&](llvm::raw_ostream &Out) {
    Out << Title << Version << '\n';
    for (const BaselineEntry &Each : Entries)
      Out << asField(Each.File) << '\t' << Each.Check << '\t' << asField(Each.Code) << '\n';
  });
}

Comparison compare(std::vector<Finding> Findings, const Baseline &Accepted, StringRef Root) {
  // An entry whose file is gone is filed under no file, and accepts its finding in any.
  std::multimap<BaselineEntry, const BaselineEntry *> Open;
  for (const BaselineEntry &Each : Accepted)
    Open.insert({{isOrphan(Each, Root) ? "" : Each.File, Each.Check, essenceOf(Each.Code)}, &Each});

  Comparison Result;
  for (Finding &Each : Findings) {
    const std::string Code = essenceOf(Each.SourceLine);
    auto Match = Open.find({pathFrom(Root, Each.Warning.File).str(), Each.Check, Code});
    if (Match == Open.end())
      Match = Open.find({"", Each.Check, Code});
    if (Match == Open.end())
      Result.New.push_back(std::move(Each));
    else
      Open.erase(Match);
  }
  for (const auto &[Key, Entry] : Open)
    Result.Unused.push_back(*Entry);
  llvm::sort(Result.Unused);
  return Result;
}

} // namespace ndmigrate
