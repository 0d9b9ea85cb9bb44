// One file's text with the edits made so far. Ranges always mean the original text.
#ifndef NDMIGRATE_REWRITERS_TEXT_EDITBUFFER_H
#define NDMIGRATE_REWRITERS_TEXT_EDITBUFFER_H

#include "checkers/source/Place.h"

#include "llvm/ADT/StringRef.h"

#include <map>
#include <optional>
#include <vector>

namespace ndmigrate {

/// Who answers for a piece of text, should an error turn up in it.
struct Claim {
  enum Kind : std::uint8_t {
    SupportCode, ///< Added includes, the handle's typedef and support classes. It has no author.
    Api,         ///< Nor has this.
    Signature,
    Edit,
    CallSite,
    Surroundings, ///< Text that an edit nearby may break.
  };
  Kind What = Edit;
  /// The index of a function or of a repair.
  size_t Author = 0;
  Range Bytes;
};

class EditBuffer {
public:
  explicit EditBuffer(llvm::StringRef Original) : Original(Original) {}

  llvm::StringRef original() const { return Original; }
  /// With the edits inside it applied, so that code can be moved after it was rewritten.
  std::string text(Range Bytes) const;

  /// Takes the place of earlier edits inside Bytes; inside an earlier edit it does nothing.
  void replace(Range Bytes, llvm::StringRef Text);
  void erase(Range Bytes) { replace(Bytes, ""); }
  /// Erases Bytes, and its lines if nothing else is on them.
  void eraseWithLine(Range Bytes);
  /// After earlier insertions at the same offset. "\n" becomes the file's own line ending.
  void insert(unsigned Offset, llvm::StringRef Text);
  /// Before the statement that starts at Offset, on a line of its own if that one is.
  void insertStatement(unsigned Offset, const std::string &Text);

  void claim(const Claim &Made) { Claims.push_back({Made}); }
  /// Claims the text of each edit from now on, until it is called with none.
  void editAs(std::optional<Claim> Next) { Editor = Next; }

  unsigned lineStart(unsigned Offset) const;
  /// Where the line's ending starts.
  unsigned lineEnd(unsigned Offset) const;
  llvm::StringRef indentAt(unsigned Offset) const;
  bool startsLine(unsigned Offset) const;

  /// Two edits overlapped in part, and the result cannot be trusted.
  bool hasConflict() const { return Conflict; }

  const std::map<Range, std::string> &edits() const { return Edits; }

  struct Result {
    std::string Text;
    std::vector<Range> Changed; ///< In Text.
    std::vector<Claim> Claims;  ///< In Text.
  };
  Result apply() const;

private:
  struct PendingClaim {
    Claim Made;
    /// Which part it is of all that is inserted at its place.
    std::optional<Range> Inserted;
  };

  using EditMap = std::map<Range, std::string>;
  /// By edit, and for one past the last: how much those before it add to the text.
  using Growths = std::map<Range, unsigned>;

  /// The last replacement that starts before Offset, or else the first edit.
  EditMap::const_iterator firstThatMayReach(unsigned Offset) const;
  Range placeAfterEdits(const PendingClaim &Pending, const Growths &Before) const;
  std::string withOwnLineEnds(llvm::StringRef Text);
  Result apply(Range Bytes, bool TakesEdges) const;

  llvm::StringRef Original, Ending;
  EditMap Edits;
  std::vector<PendingClaim> Claims;
  std::optional<Claim> Editor;
  bool Conflict = false;
};

} // namespace ndmigrate

#endif
