#include "tools/ndmigrate/migrate/SavedBatches.h"

#include "tools/ndmigrate/system/Escaping.h"
#include "tools/ndmigrate/system/JsonFile.h"
#include "tools/ndmigrate/write/StateFolder.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/FileSystem.h"

namespace ndmigrate {
namespace {

namespace json = llvm::json;

constexpr int FormatVersion = 1;

std::string pathIn(llvm::StringRef Root) { return stateFolderOf(Root) + "/plan.json"; }

} // namespace

Batches idsOf(const Schedule &Order, const Plan &Decided) {
  Batches All;
  for (const Step &Each : Order.Steps) {
    All.resize(Each.Batch);
    for (const size_t Function : Each.Functions)
      All.back().push_back(validUtf8(Decided.Candidates[Function].Ids.front()));
  }
  return All;
}

std::optional<unsigned> batchOf(const Candidate &Subject, const Batches &All) {
  for (const auto [Index, Ids] : llvm::enumerate(All))
    for (const std::string &Id : Subject.Ids)
      if (llvm::is_contained(Ids, validUtf8(Id)))
        return Index + 1;
  return std::nullopt;
}

llvm::Error saveBatches(const Batches &All, llvm::StringRef Root) {
  if (llvm::Error Bad = makeStateFolder(Root))
    return Bad;
  return writeJsonFile(pathIn(Root), json::Object{{"version", FormatVersion}, {"batches", All}});
}

llvm::Expected<std::optional<Batches>> loadBatches(llvm::StringRef Root) {
  if (!llvm::sys::fs::exists(pathIn(Root)))
    return std::nullopt;
  Batches All;
  if (llvm::Error Bad =
          readJsonFile(pathIn(Root), "plan", FormatVersion,
                       [&](json::ObjectMapper &Keys) { return Keys.map("batches", All); }))
    return llvm::createStringError(llvm::toString(std::move(Bad)) + "; run 'ndmigrate plan' again");
  return All;
}

} // namespace ndmigrate
