#include "tools/ndmigrate/check/ChangedFiles.h"

#include "tools/ndmigrate/check/UnreadFiles.h"

#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"

namespace ndmigrate {
namespace {

using llvm::StringRef;
namespace path = llvm::sys::path;

/// Such a file may change any unit's flags or generated headers.
bool describesBuild(StringRef Name) {
  static const Strings Names = {"CMakeLists.txt",
                                "CMake*Presets.json",
                                "*.cmake",
                                "*.in",
                                "compile_commands.json",
                                "*.rsp",
                                "[Mm]akefile",
                                "[Mm]akefile.*",
                                "GNUmakefile",
                                "*.mk",
                                "*.mak",
                                "*.make",
                                "configure",
                                "*.ac",
                                "*.am",
                                "*.m4",
                                "meson.build",
                                "meson.options",
                                "meson_options.txt",
                                "*.wrap",
                                "*.ninja",
                                "BUILD",
                                "WORKSPACE",
                                "*.bazel",
                                "*.bzl",
                                ".bazelrc",
                                "*.gn",
                                "*.gni",
                                "SConstruct",
                                "SConscript",
                                "*.pro",
                                "*.pri",
                                "xmake.lua",
                                "premake*.lua",
                                "conanfile.*",
                                "vcpkg.json"};
  return matchesAny(Names, Name);
}

} // namespace

ChangedFiles::ChangedFiles(const Strings &Paths, const Project &Code) {
  for (const std::string &Path : Paths) {
    const StringRef Name = path::filename(Path);
    // A build folder that git does not ignore would otherwise always count as changed.
    if (llvm::any_of(Code.BuildFolders, [&](StringRef Folder) { return isWithin(Path, Folder); }))
      continue;
    AffectsAll |= Name == SettingsFileName || describesBuild(Name);
    if (Name == ".clang-tidy")
      ReconfiguredFolders.push_back(path::parent_path(Path).str());
    else if (llvm::sys::fs::exists(Path))
      Changed.push_back(resolvePath(Path));
    else
      DeletedNames.push_back(Name.str());
  }
}

bool ChangedFiles::affects(const CompileUnit &Source, const Strings &Read) {
  return AffectsAll ||
         llvm::any_of(ReconfiguredFolders,
                      [&](StringRef Folder) { return isWithin(Source.File, Folder); }) ||
         llvm::any_of(Read, [&](StringRef File) {
           const auto [Entry, IsNew] = Touched.try_emplace(File);
           if (IsNew)
             Entry->second = touches(File);
           return Entry->second;
         });
}

bool ChangedFiles::holds(StringRef File) const {
  return llvm::any_of(Changed, [&](StringRef Path) { return isWithin(File, Path); });
}

bool ChangedFiles::touches(StringRef File) const {
  if (holds(File))
    return true;
  if (Changed.empty() && DeletedNames.empty())
    return false;
  const auto Buffer = llvm::MemoryBuffer::getFile(File);
  if (!Buffer)
    return true;
  const StringRef Text = (*Buffer)->getBuffer();
  // A header can decide a branch without being read.
  if (Text.contains("__has_include") &&
      llvm::any_of(Changed, [&](StringRef Path) { return mayInclude(Text, path::filename(Path)); }))
    return true;
  // No unit reads a deleted header. One that did now reads a namesake, or asks __has_include.
  return llvm::any_of(DeletedNames, [&](StringRef Name) {
    return path::filename(File) == Name || Text.contains(Name);
  });
}

} // namespace ndmigrate
