// Finds a function's name in code that was never parsed, and sets aside what is plainly a namesake.
#ifndef NDMIGRATE_CHECKERS_ANALYSIS_FACTS_MENTIONS_H
#define NDMIGRATE_CHECKERS_ANALYSIS_FACTS_MENTIONS_H

#include "checkers/analysis/facts/Facts.h"
#include "checkers/source/Lexicon.h"

namespace ndmigrate {

/// What tokens can tell of one function.
struct MentionTarget {
  MentionTarget(const Function &Declared, const Lexicon &Names);

  const Function &Declared;
  const Lexicon &Names;
  /// Its own class or namespace, and the names that may stand for it. Empty at global scope.
  llvm::StringSet<> Owners;
  /// The macros that paste its name together, each with the argument that makes them do so.
  std::set<std::pair<std::string, std::string>> Pastings;
};

class MentionFinder {
public:
  explicit MentionFinder(llvm::ArrayRef<RawToken> Tokens);

  /// The offsets of the tokens that may mean the target.
  std::vector<unsigned> find(const MentionTarget &Target) const;
  /// Its identifiers, and what its literals hold.
  std::vector<llvm::StringRef> words() const;
  /// Whether the token at this offset plainly calls a function, and does not declare one.
  bool isCall(unsigned Offset) const;
  /// Whether the token at this offset names a function in the head of its definition.
  bool isDefinition(unsigned Offset) const;
  /// Whether a function of this name is declared with one of these words among its parameters.
  bool declaresWith(llvm::StringRef Name, llvm::ArrayRef<llvm::StringRef> Types) const;

private:
  struct Context {
    llvm::StringRef Owner; ///< The innermost class or namespace, or the one that a body is for.
    bool InFunction = false;
  };
  /// What is known of a name where a macro is given it, and so holds in the expansion.
  struct Surroundings {
    bool IsHidden = false; ///< A variable or another owner's member has the name.
    bool IsClass = false, LooksUpSymbols = false;
    size_t *ExpansionsLeft = nullptr;
  };
  size_t indexOf(unsigned Offset) const;
  Context contextOpenedAt(size_t Brace, Context Outer) const;
  const RawToken &before(size_t At, size_t Steps = 1) const;
  llvm::StringRef qualifierOf(size_t At) const;
  bool followsType(size_t At) const;
  bool declaresIn(size_t At, llvm::StringRef Owner) const;
  bool hasOtherArity(size_t Open, const MentionTarget &Target) const;
  bool hasOtherOwner(size_t At, llvm::ArrayRef<size_t> All, const MentionTarget &Target) const;
  bool definesFor(size_t At, llvm::StringRef Class) const;
  bool isVariableAt(size_t Declared, size_t At) const;
  bool namesSymbol(size_t At, const Function &Declared) const;
  bool mayMean(size_t At, llvm::ArrayRef<size_t> All, const MentionTarget &Target) const;
  bool namesClass(size_t At) const;
  std::optional<Strings> expansionsWith(size_t At, const Lexicon &Names) const;
  bool mayMeanThroughMacros(size_t At, llvm::ArrayRef<size_t> All,
                            const MentionTarget &Target) const;

  llvm::ArrayRef<RawToken> Tokens;
  Surroundings Around;
  std::vector<Context> Contexts;
  llvm::StringMap<std::vector<size_t>> Words, Literals;
};

} // namespace ndmigrate

#endif
