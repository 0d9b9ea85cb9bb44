// Finds where a source in another language calls or binds a native function, and sets aside what is
// plainly a namesake.
#ifndef NDMIGRATE_CHECKERS_ANALYSIS_FACTS_FOREIGNMENTIONS_H
#define NDMIGRATE_CHECKERS_ANALYSIS_FACTS_FOREIGNMENTIONS_H

#include "checkers/analysis/facts/Facts.h"
#include "checkers/source/ForeignTokens.h"

namespace ndmigrate {

struct ForeignMention {
  /// What must hold for it to mean the native function.
  enum Condition : std::uint8_t {
    /// Its source has a binding.
    BindsHere,
    /// Its source has a binding, or uses a source that does.
    ReachesBinding,
    /// The same, or else nothing shows where the name comes from.
    Unexplained,
  };
  unsigned Offset;
  Condition Needs;
};

class ForeignSource {
public:
  /// Text must outlive this.
  ForeignSource(llvm::StringRef Text, const ForeignLanguage &Language);

  std::vector<ForeignMention> find(const Function &Declared) const;
  /// Whether it shows a sign of a binding to native code.
  bool binds() const;
  /// Whether it defines a function of this name.
  bool defines(llvm::StringRef Name) const;
  /// The words by which it may refer to other sources.
  std::set<llvm::StringRef> words() const;

private:
  using Verdict = std::optional<ForeignMention::Condition>;

  const RawToken &at(size_t Index) const;
  llvm::StringRef lineUpTo(size_t At) const;
  bool isMember(size_t At) const;
  bool followsType(size_t At) const;
  bool isDefinition(size_t At) const;
  bool isOwnFunction(size_t At, llvm::ArrayRef<size_t> All) const;
  Verdict judgeList(size_t At, llvm::ArrayRef<size_t> All, const Function &Declared) const;
  Verdict judgeName(size_t At, llvm::ArrayRef<size_t> All) const;
  Verdict judgeString(size_t At, const Function &Declared) const;

  llvm::StringRef Text;
  const ForeignLanguage *Language;
  std::vector<RawToken> Tokens;
};

} // namespace ndmigrate

#endif
