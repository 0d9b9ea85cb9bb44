#include "tools/ndmigrate/migrate/Repairs.h"

#include "checkers/analysis/facts/CheckInfo.h"
#include "checkers/source/Tokens.h"
#include "tools/ndmigrate/check/CheckRun.h"
#include "tools/ndmigrate/migrate/Culprits.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/Sequence.h"

namespace ndmigrate {
namespace {

std::vector<Finding::Fix> fixesOf(const Finding &Found) {
  std::vector<Finding::Fix> Fixes = Found.Warning.Fixes;
  for (const Finding::Remark &Note : Found.Notes)
    llvm::append_range(Fixes, Note.Fixes);
  return Fixes;
}

llvm::Expected<std::vector<Finding>> findRepairs(const Project &Code, const SourceIndex &Index) {
  const auto IsOurs = [&](llvm::StringRef Path) {
    return Code.isEditable(Path) && Code.isSelected(Path);
  };
  Strings Repairing;
  for (const CheckInfo &Each : registeredChecks())
    if (Each.HasRepair)
      Repairing.push_back(Each.Name.str());
  llvm::sort(Repairing);
  std::map<size_t, Strings> Checks;
  for (const std::string &Path : Index.ownFiles())
    if (IsOurs(Path))
      for (const size_t Unit : Index.unitsReading(Path))
        Checks[Unit] = Repairing;
  const std::map<size_t, CheckedUnit> Checked =
      checkUnits(Code, Index.runner(), Checks, IsOurs).ByUnit;
  std::set<Finding> Repairs;
  for (const CheckedUnit &Each : llvm::make_second_range(Checked)) {
    if (!Each.Errors.empty())
      return llvm::createStringError("a unit does not parse: " +
                                     describe(Each.Errors.front(), Code));
    for (const Finding &Found : Each.Findings)
      if (IsOurs(Found.Warning.File) && !fixesOf(Found).empty())
        Repairs.insert(Found);
  }
  return std::vector(Repairs.begin(), Repairs.end());
}

Range bytesOf(const Finding::Fix &Made) { return {Made.Offset, Made.Offset + Made.Length}; }

Range statementAround(Range Bytes, llvm::StringRef Text) {
  return {static_cast<unsigned>(Text.take_front(Bytes.Begin).find_last_of(";{}") + 1),
          static_cast<unsigned>(std::min(Text.find_first_of(";{}", Bytes.End), Text.size()))};
}

/// The functions that may be given a repaired value, but not those whose calls a repair changes.
NameSet calleesAround(const std::vector<Finding> &Repairs, const SourceIndex &Index) {
  NameSet Callees;
  std::string Changed;
  for (const Finding &Found : Repairs)
    for (const Finding::Fix &Each : fixesOf(Found)) {
      const llvm::StringRef Text = Index.text(Found.Warning.File);
      Changed += Text.substr(Each.Offset, Each.Length).str() + " " + Each.Text + " ";
      const std::vector<RawToken> Tokens = lexRange(Text, statementAround(bytesOf(Each), Text));
      for (const auto [Word, Next] : llvm::zip(Tokens, llvm::drop_begin(Tokens)))
        if (Word.isWord() && Next.isOneOf({"(", "<"}))
          Callees.insert(Word.Text.str());
    }
  std::erase_if(Callees, [&](const std::string &Name) { return containsWord(Changed, Name); });
  return Callees;
}

class Repairer {
public:
  Repairer(std::vector<Finding> Repairs, const Project &Code, SourceIndex &Index)
      : Repairs(std::move(Repairs)), Code(Code), Index(Index),
        Parser(reparserOf(Code, Index, {.Names = calleesAround(this->Repairs, Index)}, {})) {}

  llvm::Expected<std::vector<Finding>> run() {
    const auto All = llvm::seq(Repairs.size());
    Authors Kept(All.begin(), All.end());
    while (true) {
      llvm::Expected<std::vector<Trouble>> Found = tryOnly(Kept, {});
      if (!Found)
        return Found.takeError();
      if (Found->empty())
        break;
      llvm::Expected<Culprits> Guilty =
          findCulprits(*Found, Kept, "repair", std::bind_front(&Repairer::tryOnly, this));
      if (!Guilty)
        return Guilty.takeError();
      for (const auto &[Which, Caused] : *Guilty) {
        Kept.erase(Which);
        const Finding::Remark &At = Repairs[Which].Warning;
        llvm::errs() << "ndmigrate: warning: the repair at " << Code.relative(At.File) << ':'
                     << At.Line << ':' << At.Column << " is left out; " << Caused.Why.Detail
                     << '\n';
      }
    }
    for (auto &[Path, Text] : Latest.Texts)
      Index.overlay(Path, std::move(Text));
    std::vector<Finding> Made;
    for (const size_t Which : Kept)
      Made.push_back(Repairs[Which]);
    return Made;
  }

private:
  llvm::Expected<std::vector<Trouble>> tryOnly(const Authors &Chosen,
                                               llvm::ArrayRef<Trouble> Earlier) {
    std::map<std::string, EditBuffer> Files;
    for (const size_t Which : Chosen) {
      const std::string &Path = Repairs[Which].Warning.File;
      EditBuffer &File = Files.try_emplace(Path, Index.text(Path)).first->second;
      for (const Finding::Fix &Each : fixesOf(Repairs[Which])) {
        File.replace(bytesOf(Each), Each.Text);
        File.claim({Claim::CallSite, Which, statementAround(bytesOf(Each), File.original())});
      }
      if (File.hasConflict())
        return std::vector<Trouble>{{.Why = {Reason::ConflictingEdits, {}, "it overlaps another"},
                                     .Suspects = {Which},
                                     .IsDirect = true}};
    }
    Latest = {};
    for (const auto &[Path, File] : Files)
      if (llvm::Error Failed = Latest.add(Path, File))
        return Failed;
    return troublesOf(
        Parser.reparse("verifying repairs", unitsToTry(Latest.Texts, Index, Earlier), Latest.Texts),
        Latest, Code);
  }

  const std::vector<Finding> Repairs;
  const Project &Code;
  SourceIndex &Index;
  Reparser Parser;
  EditedFiles Latest;
};

} // namespace

llvm::Expected<std::vector<Finding>> repairBugs(const Project &Code, SourceIndex &Index) {
  llvm::Expected<std::vector<Finding>> Repairs = findRepairs(Code, Index);
  if (!Repairs)
    return Repairs.takeError();
  return Repairer(std::move(*Repairs), Code, Index).run();
}

} // namespace ndmigrate
