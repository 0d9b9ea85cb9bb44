// What a check found, as a plain value that any output format can show.
#ifndef NDMIGRATE_TOOLS_NDMIGRATE_CHECK_FINDING_H
#define NDMIGRATE_TOOLS_NDMIGRATE_CHECK_FINDING_H

#include "llvm/ADT/StringRef.h"

#include <compare>
#include <string>
#include <vector>

namespace ndmigrate {

struct Finding {
  /// As an editor counts: from 1, and columns in Unicode code points.
  struct Position {
    unsigned Line = 0, Column = 0;

    auto operator<=>(const Position &) const = default;
  };

  /// Replaces Length bytes at Offset, which lie from Begin up to End.
  struct Fix {
    std::string File;
    unsigned Offset = 0, Length = 0;
    std::string Text;
    Position Begin, End;

    auto operator<=>(const Fix &) const = default;
  };

  /// A message about a place. Files are real paths; lines and byte columns count from 1.
  struct Remark {
    std::string File;
    unsigned Line = 0, Column = 0;
    std::string Message;
    std::vector<Fix> Fixes;
    Position InEditor;
    /// How many code points an editor marks from there.
    unsigned Width = 1;

    /// Whether there are fixes, and a format that holds only UTF-8 can give them unchanged.
    bool hasUtf8Fixes() const;

    auto operator<=>(const Remark &) const = default;
  };

  Remark Warning;
  std::string Check;
  std::vector<Remark> Notes;
  /// The bytes of the warning's line.
  std::string SourceLine;
  /// Empty until addFingerprints.
  std::string Fingerprint;

  auto operator<=>(const Finding &) const = default;
};

/// In code points: that of the name or number that Code starts with, or else 1.
unsigned widthOfFirstWord(llvm::StringRef Code);

/// In Clang's format. Files below the folder Here are named from there.
std::string asText(const Finding &Found, llvm::StringRef Here);

/// A line without its layout and trailing comment: what identifies a finding wherever it moves.
/// The message plays no part, so that a release may reword it.
std::string essenceOf(llvm::StringRef SourceLine);

/// Gives each of the sorted Findings a fingerprint of its own, which no line number affects.
void addFingerprints(std::vector<Finding> &Findings, llvm::StringRef Root);

} // namespace ndmigrate

#endif
