#include "tools/ndmigrate/parse/FactsFile.h"

#include "tools/ndmigrate/parse/Cache.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Base64.h"
#include "llvm/Support/LineIterator.h"
#include "llvm/Support/MemoryBuffer.h"

namespace ndmigrate {
namespace {

using llvm::StringRef;

constexpr llvm::StringLiteral Heading = "ndmigrate-facts", Version = "1";

llvm::Error readLine(StringRef Line, ResultsByKey &Into) {
  Line.consume_front("\xEF\xBB\xBF");
  const auto [Key, Rest] = Line.trim().split(' ');
  if (Key == Heading && Rest != Version)
    return llvm::createStringError("these facts have version " + Rest +
                                   ", and this release reads " + Version);
  if (Key == Heading || Key.empty())
    return llvm::Error::success();
  std::vector<char> Entry;
  llvm::consumeError(llvm::decodeBase64(Rest, Entry));
  const std::optional<StringRef> Value = unsealed(Key, {Entry.data(), Entry.size()});
  if (!Value)
    return llvm::createStringError("this is not what --shard printed, or it was cut short");
  Into[Key.str()] = *Value;
  return llvm::Error::success();
}

} // namespace

void printFacts(const ResultsByKey &Results, llvm::raw_ostream &Out) {
  Out << Heading << ' ' << Version << '\n';
  for (const auto &[Key, Value] : Results)
    Out << Key << ' ' << llvm::encodeBase64(sealed(Key, Value)) << '\n';
}

llvm::Expected<ResultsByKey> readFacts(const Strings &Paths) {
  ResultsByKey Results;
  for (const std::string &Path : Paths) {
    const auto File = llvm::MemoryBuffer::getFileOrSTDIN(Path);
    if (!File)
      return llvm::createFileError(Path, File.getError());
    for (llvm::line_iterator Line(**File); !Line.is_at_end(); ++Line)
      if (llvm::Error Bad = readLine(*Line, Results))
        return llvm::createStringError(Path + ":" + llvm::Twine(Line.line_number()) + ": " +
                                       llvm::toString(std::move(Bad)));
  }
  return Results;
}

} // namespace ndmigrate
