#include "tools/ndmigrate/project/IncludeFolders.h"

#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Process.h"

#include <set>

namespace ndmigrate {

namespace {

using llvm::StringRef;
using Folders = llvm::SetVector<std::string, Strings, std::set<std::string>>;

/// A folder in a command line, which stands in that word from that byte on.
struct Mention {
  size_t Word, Start;
};

/// In the order of the search.
std::vector<Mention> includeFlagsOf(const Strings &Words) {
  const std::vector<StringRef> Kinds[] = {
      {"-iquote"},
      {"-I", "/I", "--include-directory"},
      {"-isystem", "-imsvc", "/imsvc", "/external:I", "-idirafter"}};
  std::vector<Mention> Found;
  for (const std::vector<StringRef> &Flags : Kinds)
    for (size_t At = 1; At < Words.size(); ++At)
      for (const StringRef Flag : Flags) {
        StringRef Folder = Words[At];
        if (!Folder.consume_front(Flag))
          continue;
        Folder.consume_front("=");
        Found.push_back(Folder.empty() && At + 1 < Words.size()
                            ? Mention{At + 1, 0}
                            : Mention{At, Words[At].size() - Folder.size()});
      }
  return Found;
}

std::string folderAt(Mention Flag, const CompileUnit &Source) {
  const std::string Folder = Source.CommandLine[Flag.Word].substr(Flag.Start);
  return llvm::sys::path::is_absolute(Folder) ? Folder : Source.Directory + "/" + Folder;
}

} // namespace

void moveIncludeFolders(CompileUnit &Source, const std::map<std::string, std::string> &Moved) {
  if (Moved.empty())
    return;
  Source.HasOtherHeaders = true;
  for (const Mention Flag : includeFlagsOf(Source.CommandLine)) {
    const std::string Folder = resolvePath(folderAt(Flag, Source));
    for (const auto &[Old, New] : Moved)
      if (isWithin(Folder, Old))
        Source.CommandLine[Flag.Word].replace(Flag.Start, std::string::npos,
                                              New + Folder.substr(Old.size()));
  }
}

Strings includeFoldersOf(llvm::ArrayRef<CompileUnit> Units) {
  Folders All;
  for (const CompileUnit &Source : Units)
    for (const Mention Flag : includeFlagsOf(Source.CommandLine))
      All.insert(folderAt(Flag, Source));
  for (const StringRef Variable : {"CPATH", "CPLUS_INCLUDE_PATH"})
    if (const std::optional<std::string> List = llvm::sys::Process::GetEnv(Variable))
      for (const StringRef Folder : llvm::split(*List, ':'))
        All.insert(resolvePath(Folder));
  All.insert("/usr/local/include");
  All.insert("/usr/include");
  return All.takeVector();
}

} // namespace ndmigrate
