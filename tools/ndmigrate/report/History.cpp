#include "tools/ndmigrate/report/History.h"

#include "tools/ndmigrate/system/Escaping.h"
#include "tools/ndmigrate/system/JsonFile.h"
#include "tools/ndmigrate/write/StateFolder.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

namespace ndmigrate {
namespace {

namespace json = llvm::json;

constexpr llvm::StringLiteral Prefix = "report-";

struct Listed {
  std::string File, Name, Outcome, Shim;
  bool KeepsPieces = false;
};

bool fromJSON(const json::Value &Value, Listed &Into, json::Path Where) {
  json::ObjectMapper Keys(Value, Where);
  const json::Array *Left = Keys ? Value.getAsObject()->getArray("leftInPieces") : nullptr;
  Into.KeepsPieces = Left && !Left->empty();
  return Keys && Keys.map("file", Into.File) && Keys.map("name", Into.Name) &&
         Keys.map("outcome", Into.Outcome) && Keys.mapOptional("shim", Into.Shim);
}

struct Earlier {
  Milestone Run;
  std::vector<Listed> Functions;
  bool Written = false, IsComplete = true;

  bool converted(const Listed &Function) const {
    return Written && Function.Outcome == "converted" && !Function.KeepsPieces;
  }
};

std::string pathOf(unsigned Number, llvm::StringRef Root) {
  return stateFolderOf(Root) + "/" + Prefix.str() + std::to_string(Number) + ".json";
}

llvm::Expected<Earlier> read(const std::string &File) {
  Earlier Result{{llvm::sys::path::filename(File).str()}};
  if (llvm::Error Bad = readJsonFile(File, "report", ReportVersion, [&](json::ObjectMapper &Keys) {
        return Keys.map("functions", Result.Functions) && Keys.map("written", Result.Written) &&
               Keys.mapOptional("complete", Result.IsComplete);
      }))
    return Bad;
  llvm::sys::fs::file_status Status;
  if (const std::error_code Failure = llvm::sys::fs::status(File, Status))
    return llvm::createFileError(File, Failure);
  Result.Run.When = Status.getLastModificationTime();
  llvm::erase_if(Result.Functions, [](const Listed &Each) { return Each.Shim == "existing"; });
  Result.Run.Converted =
      llvm::count_if(Result.Functions, std::bind_front(&Earlier::converted, &Result));
  return Result;
}

} // namespace

llvm::Error addToHistory(const Report &Outcomes, llvm::StringRef Root) {
  return saveReport(Outcomes, pathOf(lastNumberOf(Prefix, Root) + 1, Root));
}

llvm::Expected<History> loadHistory(Strings Files, const Report &Now, llvm::StringRef Root) {
  if (Files.empty())
    for (unsigned Number = 1, Last = lastNumberOf(Prefix, Root); Number <= Last; ++Number)
      if (llvm::sys::fs::exists(pathOf(Number, Root)))
        Files.push_back(pathOf(Number, Root));
  std::set<std::pair<std::string, std::string>> Pending;
  size_t Left = 0;
  for (const Outcome &Each : Now.Functions)
    if (Each.OldForm != Candidate::Shim::Exists) {
      Pending.emplace(validUtf8(Each.Where.File), validUtf8(Each.Name));
      ++Left;
    }

  History Result;
  // Backwards, since a report of one batch tells what was left only by way of the next.
  for (const std::string &File : llvm::reverse(Files)) {
    llvm::Expected<Earlier> Old = read(File);
    if (!Old)
      return Old.takeError();
    size_t Lasting = 0;
    for (const Listed &Each : Old->Functions)
      if (!Pending.contains({Each.File, Each.Name}) && (Now.IsComplete || Old->converted(Each)))
        Lasting += Result.Done.emplace(Each.File, Each.Name).second;
    Old->Run.Left = Old->IsComplete ? Old->Functions.size() - Old->Run.Converted : Left;
    // A write that was undone has nothing lasting.
    if (Old->Written && Lasting == 0)
      continue;
    Left = Old->Run.Left + Old->Run.Converted;
    Result.Milestones.insert(Result.Milestones.begin(), Old->Run);
  }
  return Result;
}

} // namespace ndmigrate
