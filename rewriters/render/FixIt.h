// Converts a function that is private to one source file, as the fix-it of a check.
#ifndef NDMIGRATE_REWRITERS_RENDER_FIXIT_H
#define NDMIGRATE_REWRITERS_RENDER_FIXIT_H

#include "checkers/source/Place.h"

#include <vector>

namespace clang {
class FunctionDecl;
} // namespace clang

namespace ndmigrate {

class Library;
using FileEdits = std::vector<std::pair<Range, std::string>>;

/// A fix-it is not parsed again, so there are edits only where none of them can go wrong: no
/// template, overload, view or mention out of the parser's sight.
FileEdits convertInFile(const clang::FunctionDecl &Definition, const Library &Lib);

} // namespace ndmigrate

#endif
