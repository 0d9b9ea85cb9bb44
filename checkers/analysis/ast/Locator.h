// Turns Clang's source locations into files and byte ranges.
#ifndef NDMIGRATE_CHECKERS_ANALYSIS_AST_LOCATOR_H
#define NDMIGRATE_CHECKERS_ANALYSIS_AST_LOCATOR_H

#include "checkers/source/Place.h"

#include "clang/Basic/SourceLocation.h"

#include <optional>

namespace clang {
class ASTContext;
class LangOptions;
} // namespace clang

namespace ndmigrate {

/// The real path of a file; empty for a buffer that is no file.
std::string pathOf(const clang::SourceManager &Sources, clang::FileID File);

class Locator {
public:
  /// Ranges are given only in the file that holds Home.
  explicit Locator(const clang::ASTContext &Context, clang::SourceLocation Home = {});

  const clang::SourceManager &sources() const { return Sources; }
  clang::FileID file() const { return File; }
  llvm::StringRef text() const;
  llvm::StringRef text(Range Bytes) const { return text().slice(Bytes.Begin, Bytes.End); }

  Place placeOf(clang::SourceLocation Loc) const;
  /// Where Loc is written, or the macro that makes it is used.
  unsigned offsetOf(clang::SourceLocation Loc) const;
  /// The bytes that spell exactly these tokens, in the file or in one argument of a macro.
  std::optional<Range> rangeOf(clang::SourceRange Tokens) const;
  /// The same, but only if the user wrote them: a macro's name does not spell its expansion.
  std::optional<Range> writtenRangeOf(clang::SourceRange Tokens) const;
  /// The bytes of these tokens, widened to the whole of any macro use that they touch.
  std::optional<Range> expandedRangeOf(clang::SourceRange Tokens) const;
  /// Whether Loc comes from a macro's definition, and not from its arguments.
  bool isFromMacroBody(clang::SourceLocation Loc) const;

private:
  std::optional<Range> bytesOf(clang::CharSourceRange Chars) const;

  const clang::SourceManager &Sources;
  const clang::LangOptions &Language;
  clang::FileID File;
};

} // namespace ndmigrate

#endif
