#include "checkers/profile/ProjectSettings.h"

#include "checkers/profile/ProfileFile.h"
#include "checkers/source/TextFile.h"

#include "llvm/Support/Path.h"

namespace ndmigrate {

using llvm::StringRef;
namespace path = llvm::sys::path;

std::optional<std::string> findSettingsFile(StringRef Start) {
  for (StringRef Folder = Start; !Folder.empty(); Folder = path::parent_path(Folder))
    if (std::string File = (Folder.rtrim('/') + "/" + SettingsFileName).str(); isPresent(File))
      return File;
  return std::nullopt;
}

llvm::Expected<Configuration> loadConfiguration(const std::optional<std::string> &Path,
                                                const Strings &IncludeFolders) {
  llvm::Expected<std::string> Text = Path ? readYamlFile(*Path) : "";
  if (!Text)
    return Text.takeError();
  const std::string Name = Path.value_or("/" + SettingsFileName.str());
  Configuration Result;
  ProjectSettings &Settings = Result.Settings;
  Strings Boundary;
  const Slots Keys = {{"boundary", GlobList{&Boundary}},
                      {"convert", GlobList{&Settings.Convert}},
                      {"keep", GlobList{&Settings.Keep}},
                      {"exclude", GlobList{&Settings.Exclude}},
                      {"vendored", GlobList{&Settings.Vendored}},
                      {"own", GlobList{&Settings.Own}},
                      {"neverDefined", &Settings.NeverDefined},
                      {"pairings", &Settings.Pairings},
                      {"flags.add", &Settings.AddedFlags},
                      {"flags.remove", GlobList{&Settings.RemovedFlags}}};
  if (llvm::Error Bad = readProfile({*Text, Name}, Keys, IncludeFolders).moveInto(Result.Library))
    return Bad;
  // The profile's defaults are known only now, and the file overrules them.
  Boundary = Result.Library.DefaultBoundary;
  Settings.Keep = Result.Library.DefaultKeep;
  llvm::cantFail(readKeys({*Text, Name}, Keys, OtherKeys::Skip));
  // A pattern that starts with "**" also finds an installed header, outside the project.
  for (const std::string &Pattern : Boundary)
    Settings.Boundary.add(Pattern, Pattern.starts_with("**") ? "/" : path::parent_path(Name));
  return Result;
}

} // namespace ndmigrate
