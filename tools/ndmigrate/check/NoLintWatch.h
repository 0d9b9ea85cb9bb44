// Finds the NOLINT comments that name our checks, and tells which of them silence something.
#ifndef NDMIGRATE_TOOLS_NDMIGRATE_CHECK_NOLINTWATCH_H
#define NDMIGRATE_TOOLS_NDMIGRATE_CHECK_NOLINTWATCH_H

#include "checkers/source/NoLint.h"

#include "clang/Lex/Preprocessor.h"

namespace ndmigrate {

/// Sees only the comments in code that the unit compiles; another build may need the others.
class NoLintWatch : public clang::CommentHandler {
public:
  bool HandleComment(clang::Preprocessor &Lexer, clang::SourceRange Comment) override;

  /// Call when clang-tidy has silenced a finding.
  void noteSilenced(llvm::StringRef Check, clang::SourceLocation At,
                    const clang::SourceManager &Sources);

  NoLintUses uses() const;

private:
  struct Reach {
    NoLint Comment;
    clang::FileID File;
    unsigned FirstLine, LastLine;
    bool Used = false;
  };

  void add(NoLint Comment, NoLintWord::Kind What, clang::FileID File);

  std::vector<Reach> Reaches;
};

} // namespace ndmigrate

#endif
