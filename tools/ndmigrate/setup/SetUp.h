// One run of 'init': the project that it sets up, what it made, and what it leaves to the user.
#ifndef NDMIGRATE_TOOLS_NDMIGRATE_SETUP_SETUP_H
#define NDMIGRATE_TOOLS_NDMIGRATE_SETUP_SETUP_H

#include "checkers/profile/ProjectSettings.h"
#include "checkers/source/PathSet.h"

#include <map>

namespace ndmigrate {

class SetUp {
public:
  explicit SetUp(std::string ProjectRoot);

  /// Absolute paths. Repository is the top of the work tree, where hooks and workflows start.
  std::string Root, Repository;
  Strings BuildFolders;

  /// Where the baseline is, if there is one.
  std::string baselineFile() const { return Root + "/ndmigrate.baseline"; }
  bool usesCMake() const;
  std::string fromRepository(llvm::StringRef Path) const;

  /// Path must be free. Makes the folders on the way to it too.
  llvm::Error write(const std::string &Path, llvm::StringRef Text, bool IsProgram = false);
  /// Records a free path at which something else makes a file.
  void adopt(const std::string &Path);
  /// Records a file that is there already, and needs no change.
  void keep(llvm::StringRef Path);
  /// Records what the user must do, and the text that it takes.
  void leave(const llvm::Twine &Task, llvm::StringRef Text = "");

  /// What was made in Folder so far will not be taken back.
  void spare(llvm::StringRef Folder);
  /// Removes what was made.
  void takeBack();
  void printSummary() const;

private:
  llvm::Error makeFolders(llvm::StringRef Path);

  Strings Made, Done, Tasks;
};

/// The way from Folder to Path, up as well as down, in a form that is not taken for an option.
std::string wayFrom(llvm::StringRef Folder, llvm::StringRef Path);

/// Whether the file can be read, and a line of it that is no comment matches the expression.
bool hasLine(llvm::StringRef Path, llvm::StringRef Expression);

/// Template with each %NAME% replaced.
std::string filled(llvm::StringRef Template, const std::map<llvm::StringRef, std::string> &Values);

/// What makes a POSIX shell see exactly these words.
std::string shellCommand(const Strings &Words);

/// A YAML scalar with exactly this text.
std::string yamlQuoted(llvm::StringRef Text);

} // namespace ndmigrate

#endif
