// Runs Clang on one unit, and gives its errors as plain values.
#ifndef NDMIGRATE_TOOLS_NDMIGRATE_PARSE_UNITPARSER_H
#define NDMIGRATE_TOOLS_NDMIGRATE_PARSE_UNITPARSER_H

#include "checkers/source/Place.h"
#include "tools/ndmigrate/parse/FileTexts.h"
#include "tools/ndmigrate/project/Project.h"

#include <memory>

namespace clang {
class FrontendAction;
} // namespace clang

namespace ndmigrate {

class Snapshot;

struct ParseError {
  std::string Message;
  /// Where the error is in a file, then where it is spelled if that differs, then the same for each
  /// of its notes. Empty for an error in the command line; Message then names the unit.
  std::vector<Place> Places;
  /// The parser went on after it, in a unit that may have errors.
  bool IsTolerable = false;
  /// In a function that runs only on the device, where no array object can be used.
  bool IsOnDevice = false;
};

/// Runs Action on the unit, reading Overlay in place of the files on disk. Prints nothing, and may
/// be called from several threads at once.
std::vector<ParseError> parseUnit(const CompileUnit &Source, const FileTexts &Overlay,
                                  std::unique_ptr<clang::FrontendAction> Action,
                                  Snapshot *Disk = nullptr);

/// The first error that rules out using the unit's AST, or null.
const ParseError *firstIntolerable(const std::vector<ParseError> &Errors);

/// The errors of After that Before does not have as often in their file.
std::vector<ParseError> newErrors(const std::vector<ParseError> &Before,
                                  const std::vector<ParseError> &After);

/// "file:line:column: message", with the file's path from the root.
std::string describe(const ParseError &Error, const Project &Code);

} // namespace ndmigrate

#endif
