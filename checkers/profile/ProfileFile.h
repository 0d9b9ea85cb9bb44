// Reads a profile from YAML, over the built-in one that it extends.
#ifndef NDMIGRATE_CHECKERS_PROFILE_PROFILEFILE_H
#define NDMIGRATE_CHECKERS_PROFILE_PROFILEFILE_H

#include "checkers/profile/KeyReader.h"
#include "checkers/profile/Profile.h"

namespace ndmigrate {

/// Text may have MoreKeys too. What it leaves open is read from the library in IncludeFolders.
llvm::Expected<Profile> readProfile(llvm::MemoryBufferRef Text, Slots MoreKeys,
                                    const Strings &IncludeFolders);

/// The built-in profiles that apply wherever a unit declares their first class, without one whose
/// class Own describes.
std::vector<const Profile *> profilesBeside(const Profile &Own);

} // namespace ndmigrate

#endif
