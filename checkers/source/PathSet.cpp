#include "checkers/source/PathSet.h"

#include "checkers/source/Globs.h"

#include "llvm/ADT/SmallString.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

namespace ndmigrate {
namespace {

using llvm::StringRef;
namespace fs = llvm::sys::fs;
namespace path = llvm::sys::path;

/// LLVM's globs have no "**/". With a mark after each slash, in paths and globs alike, it can be
/// said as a "*" between a slash and a mark: one's own, or a later one's.
constexpr char Mark = '\0';

std::string markedPath(StringRef Path) {
  std::string Result = {'/', Mark};
  for (const char Byte : Path)
    Result += Byte == '/' ? std::string{'/', Mark} : std::string{Byte};
  return Result;
}

std::string markedGlob(StringRef Glob) {
  std::string Result = "/";
  for (const StringRef Name : llvm::split(Glob, '/'))
    Result += Name == "**" ? "*" : Mark + Name.str() + '/';
  // What a glob names may be a folder, so a path is matched with a slash at its end.
  return Result + '*';
}

} // namespace

std::string resolvePath(StringRef Name, StringRef Base) {
  llvm::SmallString<256> Absolute = Name;
  if (path::is_relative(Name))
    Absolute = (Base + "/" + Name).str();
  llvm::SmallString<256> Real;
  if (!fs::real_path(Absolute, Real))
    return Real.str().str();
  const StringRef Parent = path::parent_path(Absolute);
  if (Parent.empty())
    return Absolute.str().str();
  Real = resolvePath(Parent);
  path::append(Real, path::filename(Absolute));
  path::remove_dots(Real, /*remove_dot_dot=*/true);
  return Real.str().str();
}

bool isPresent(const llvm::Twine &Path) { return fs::exists(Path) || fs::is_symlink_file(Path); }

bool isWithin(StringRef Path, StringRef Folder) {
  return Path.consume_front(Folder.rtrim('/')) && (Path.empty() || Path.front() == '/');
}

StringRef pathFrom(StringRef Folder, StringRef Path) {
  return Path != Folder && isWithin(Path, Folder) ? Path.drop_front(Folder.size()).ltrim('/')
                                                  : Path;
}

void PathSet::add(StringRef Pattern, StringRef Base) {
  const size_t Wildcard = Pattern.find_first_of("*?[");
  if (std::string Plain = resolvePath(Pattern, Base);
      Wildcard == StringRef::npos || fs::exists(Plain)) {
    Entries.push_back({std::move(Plain), {}});
    return;
  }
  Pattern = Pattern.rtrim('/');
  const size_t Slash = Pattern.rfind('/', Wildcard);
  const StringRef Folder = Pattern.take_front(Slash == StringRef::npos ? 0 : Slash + 1);
  const std::string Glob =
      Pattern.contains('/') ? Pattern.drop_front(Folder.size()).str() : ("**/" + Pattern).str();
  Entries.push_back({resolvePath(Folder, Base), markedGlob(Glob)});
}

bool PathSet::contains(StringRef RealPath) const {
  return llvm::any_of(Entries, [&](const Entry &Each) {
    return isWithin(RealPath, Each.Start) &&
           (Each.Glob.empty() ||
            matchesAny({Each.Glob}, markedPath(pathFrom(Each.Start, RealPath)) + '/'));
  });
}

} // namespace ndmigrate
