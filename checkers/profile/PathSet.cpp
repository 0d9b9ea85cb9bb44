#include "checkers/profile/PathSet.h"

#include "checkers/profile/Profile.h"

#include "llvm/ADT/SmallString.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

namespace ndmigrate {
namespace {

using llvm::StringRef;
namespace fs = llvm::sys::fs;
namespace path = llvm::sys::path;

/// Glob with each "**/" both kept and left out, since LLVM's globs insist on its slash.
Strings spellingsOf(StringRef Glob) {
  const auto [Head, Tail] = Glob.split("**/");
  if (Head.size() == Glob.size())
    return {Glob.str()};
  Strings Result;
  for (const std::string &Rest : spellingsOf(Tail)) {
    Result.push_back((Head + Rest).str());
    Result.push_back((Head + "*/" + Rest).str());
  }
  return Result;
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
  Entry Added{resolvePath(Folder, Base), spellingsOf(Glob)};
  llvm::append_range(Added.Globs, spellingsOf(Glob + "/*"));
  Entries.push_back(std::move(Added));
}

bool PathSet::contains(StringRef RealPath) const {
  return llvm::any_of(Entries, [&](const Entry &Each) {
    return isWithin(RealPath, Each.Start) &&
           (Each.Globs.empty() || matchesAny(Each.Globs, pathFrom(Each.Start, RealPath)));
  });
}

} // namespace ndmigrate
