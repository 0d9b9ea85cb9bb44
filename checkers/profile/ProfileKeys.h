// The keys of a profile, and a profile as its files spell it.
#ifndef NDMIGRATE_CHECKERS_PROFILE_PROFILEKEYS_H
#define NDMIGRATE_CHECKERS_PROFILE_PROFILEKEYS_H

#include "checkers/profile/KeyReader.h"
#include "checkers/profile/Profile.h"

#include <optional>

namespace ndmigrate {

using ValuesByKey = std::map<std::string, std::string>;

Slots slotsOf(Profile &P);

/// As a file would spell it; none for a list.
std::optional<std::string> textIn(const Slot &Place);
/// Null for what is no list.
Strings *listIn(const Slot &Place);
void setText(const Slot &Place, llvm::StringRef Value);

/// Text with its placeholders filled in from Keys.
llvm::Expected<std::string> expandedWith(llvm::StringRef Text, const Slots &Keys);

/// A profile whose placeholders are not filled in yet.
struct Draft {
  Profile Written;
  /// The keys under "dialect" and "phrases", which only placeholders read.
  ValuesByKey Terms;
  /// The alternatives for each key that is read from the code, and what to say if none can be.
  Rows Choices, Questions;

  Slots slots();
  /// Fills in every value. OwnKeys are those that a project's file has set.
  llvm::Expected<Profile> finish(const Strings &OwnKeys);
};

} // namespace ndmigrate

#endif
