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

void addThoseAfter(std::initializer_list<StringRef> Flags, const CompileUnit &Source,
                   Folders &Into) {
  const Strings &Words = Source.CommandLine;
  for (size_t At = 1; At < Words.size(); ++At)
    for (const StringRef Flag : Flags) {
      StringRef Folder = Words[At];
      if (!Folder.consume_front(Flag))
        continue;
      Folder.consume_front("=");
      if (Folder.empty() && At + 1 < Words.size())
        Folder = Words[At + 1];
      Into.insert(llvm::sys::path::is_absolute(Folder) ? Folder.str()
                                                       : Source.Directory + "/" + Folder.str());
    }
}

} // namespace

Strings includeFoldersOf(llvm::ArrayRef<CompileUnit> Units) {
  Folders All;
  for (const CompileUnit &Source : Units) {
    addThoseAfter({"-iquote"}, Source, All);
    addThoseAfter({"-I", "/I", "--include-directory"}, Source, All);
    addThoseAfter({"-isystem", "-imsvc", "/imsvc", "/external:I", "-idirafter"}, Source, All);
  }
  for (const StringRef Variable : {"CPATH", "CPLUS_INCLUDE_PATH"})
    if (const std::optional<std::string> List = llvm::sys::Process::GetEnv(Variable))
      for (const StringRef Folder : llvm::split(*List, ':'))
        All.insert(resolvePath(Folder));
  All.insert("/usr/local/include");
  All.insert("/usr/include");
  return All.takeVector();
}

} // namespace ndmigrate
