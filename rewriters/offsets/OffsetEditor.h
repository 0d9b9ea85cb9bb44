// The edits that take a stored offset out of one function, and what stands in their way.
#ifndef NDMIGRATE_REWRITERS_OFFSETS_OFFSETEDITOR_H
#define NDMIGRATE_REWRITERS_OFFSETS_OFFSETEDITOR_H

#include "rewriters/offsets/OffsetRoles.h"
#include "rewriters/text/EditBuffer.h"

namespace ndmigrate {

class OffsetEditor {
public:
  OffsetEditor(const OffsetRoles &Roles, const Sketch &Code)
      : Roles(Roles), Code(Code), File(Roles.Setting.Text(Code.File)) {}

  const OffsetRoles &Roles;
  const Sketch &Code;
  EditBuffer File;
  /// The reads whose offset lives on in a local.
  NodeSet Moved;
  /// The expressions that the edits write a second time.
  NodeSet Repeated;
  /// The offset that goes with each argument which is a view.
  std::map<const Node *, std::string> Handed;
  std::set<Remark> Blockers;

  void block(const Node &Where, const std::string &Why);
  /// As in "the destructor" or "'primary'".
  std::string functionName() const;
  /// Whether the operator or call and its operands are spelled in the file. Blocks if not.
  bool canEdit(const Node &Whole);
  /// With the edits so far.
  std::string text(const Node &Part) const { return File.text(*Part.Text); }

  /// Erases all of Whole but Part.
  void keepOnly(const Node &Part, const Node &Whole);
  /// Also removes an "if" that this leaves with nothing to do.
  void removeStatement(const Node &Statement);
  /// Notes that the edits take it out, so that none is made in it.
  void discard(const Node &Part) { Removed.insert(&Part); }
  bool isRemoved(const Node &Part) const;
  /// Takes out the value, with its statement if nothing else is left of that. A keeper is still
  /// given it, and the flag gets its answer.
  void remove(const OffsetWrite &Write);
  /// Blocks at each place where code of this function that was not compiled names the variable.
  void requireAllUsesCompiled(const std::string &Variable);
  /// The value as the field would have held it, as an operand.
  std::string asStored(const Node &Value) const;

private:
  void removeInitialiser(const Node &Initialiser);
  void passToKeeper(const OffsetWrite &Write);
  void setFlag(const OffsetWrite &Write);
  bool holdsOnlyRemoved(const Node &Block) const;
  /// With a comment of one line above it that speaks of the offset.
  Range withCommentOnOffset(Range Statement) const;

  NodeSet Removed;
  /// A macro may repeat its argument, which must be edited once.
  std::set<Range> Kept;
};

/// Text with the ";" that follows it, if one does.
Range withSemicolon(Range Bytes, llvm::StringRef Text);

} // namespace ndmigrate

#endif
