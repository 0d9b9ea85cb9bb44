// Turns a plan into the new text of each file. Nothing is written here.
#ifndef NDMIGRATE_REWRITERS_RENDER_RENDER_H
#define NDMIGRATE_REWRITERS_RENDER_RENDER_H

#include "rewriters/plan/Plan.h"
#include "rewriters/text/EditBuffer.h"

#include "llvm/ADT/STLFunctionalExtras.h"

#include <functional>

namespace ndmigrate {

/// Gives the text that the facts were taken from, followed by a null byte.
using TextReader = llvm::function_ref<llvm::StringRef(const std::string &)>;

/// Before they are laid out.
struct Edits {
  std::map<std::string, EditBuffer> Files;
  std::optional<std::string> Conflict;
  /// The functions whose readings need different edits, each with the file.
  std::map<size_t, std::string> Disagreements;
  bool AddsSupport = false;
  /// The header that gets the handle's C API, if one does.
  std::string ApiHeader;
  /// The support header, if the new code needs it.
  std::string SupportHeader;
};

/// What only the project knows of the support header.
struct SupportPlacement {
  /// Where it is, or where it goes if these files are to use it.
  std::function<std::string(const Strings &Users)> PathFor;
  /// The files that must include it for this one: itself, unless it is only read between braces.
  std::function<Strings(const std::string &User)> IncludersFor;
  /// With its quotes or angle brackets.
  std::function<std::string(const std::string &Header, const std::string &Includer)> SpellingOf;
};

struct RenderOptions {
  /// The plan of which this one is a batch. What a file must declare is then added once, for the
  /// whole, so that the batches end in the same text as the whole would.
  const Plan *Whole = nullptr;
  bool AddsDeclarations = true, AddsApi = true;
  /// Without one, the support classes are used and not added.
  const SupportPlacement *Placement = nullptr;
};

Edits editsOf(const Plan &Decided, const Facts &Known, const Profile &Config, TextReader Read,
              const RenderOptions &How = {});

/// The texts of files after edits and layout.
struct EditedFiles {
  /// By real path, only for the files that change.
  std::map<std::string, std::string> Texts;
  std::map<std::string, std::vector<Claim>> Claims;

  llvm::Error add(const std::string &Path, const EditBuffer &File);
};

/// The authors of its claims are the plan's candidates.
struct Rendering : EditedFiles {
  /// A file in which two edits overlap or disagree. Its text must not be used.
  std::optional<std::string> Conflict;
  std::map<size_t, std::string> Disagreements;
  std::string ApiHeader, SupportHeader;
};

llvm::Expected<Rendering> render(const Plan &Decided, const Facts &Known, const Profile &Config,
                                 TextReader Read, const RenderOptions &How = {});

} // namespace ndmigrate

#endif
