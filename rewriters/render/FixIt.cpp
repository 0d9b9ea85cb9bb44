#include "rewriters/render/FixIt.h"

#include "checkers/analysis/ast/Library.h"
#include "checkers/analysis/collect/FileFacts.h"
#include "rewriters/plan/Forms.h"
#include "rewriters/plan/Safety.h"
#include "rewriters/render/Naming.h"
#include "rewriters/render/Render.h"

#include "llvm/ADT/STLExtras.h"

namespace ndmigrate {

FileEdits convertInFile(const clang::FunctionDecl &Definition, const Library &Lib) {
  const std::optional<FileFacts> Own = factsWithinFile(Definition, Lib);
  if (!Own)
    return {};
  const auto IsOwn = [&](llvm::StringRef Path) { return Path == Own->Path; };
  const auto Never = [](llvm::StringRef) { return false; };
  const Selection Chosen{{}, Lib.settings().Convert, IsOwn, IsOwn, Never, Never};
  std::vector<Candidate> Candidates = findCandidates(Own->Known, *Own->Config, Chosen);
  if (Candidates.size() != 1 || !Candidates.front().changesSignature())
    return {};
  reviewSafety(Candidates, Own->Known, *Own->Config);
  settleForms(Candidates.front());
  findLastingObstacles(Candidates, Own->Known, Chosen);
  chooseHandleNames(Candidates, Own->Known, Own->Config->Names);
  const Plan Decided = makePlan(Candidates, Own->Known, *Own->Config);
  if (!Decided.Candidates.front().converts())
    return {};
  const Edits Made =
      editsOf(Decided, Own->Known, *Own->Config, [&](const std::string &) { return Own->Text; });
  // Two fix-its that each added a support class could not both be applied.
  if (Made.Conflict || Made.AddsSupport)
    return {};
  const auto &All = Made.Files.at(Own->Path).edits();
  return {All.begin(), All.end()};
}

} // namespace ndmigrate
